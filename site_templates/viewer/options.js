/* The options of language, notation and colour. A switch rewrites what is on screen at once. */

import { Notation } from "../core/notation.js";
import { all, root } from "../base/dom.js";
import { chosenSettings, rememberSetting } from "../base/settings.js";
import { showBox } from "./box.js";
import { showIsolatedAuction } from "./filters.js";
import { STRINGS, translate, word } from "./language.js";
import { hideNotice } from "./menus.js";
import { edgeLine, field, stepFrom, tree, ui } from "./outline.js";
import { topLine } from "./scrolling.js";
import { state } from "./state.js";
import { restartSweep } from "./sweep.js";

const LINES_ON_A_SCREEN = 120;
const SWITCHES = ["letters", "four-colour", "petit-bridge"];

function translateScreen() {
  const top = topLine() ?? edgeLine(tree, false);
  const near = [];
  for (const down of [true, false]) {
    let line = top;
    for (let count = down ? LINES_ON_A_SCREEN : 20; line && count; count--) {
      near.push(line);
      line = stepFrom(line, down);
    }
  }
  near.forEach(translate);
}

function labelControls() {
  const controls = [ui("bar"), ui("side")].flatMap((part) => [...all(part, "[data-t-label]")]);
  for (const element of [...controls, ui("side"), ui("pin")]) {
    element.setAttribute("aria-label", word(element.dataset.tLabel ?? ""));
  }
  for (const opener of all(ui("bar"), ".opener")) opener.title = opener.textContent ?? "";
  field("search").placeholder = word("search.hint");
  document.title = ui("title").textContent ?? "";
}

/** @param {Notation} chosen */
function useNotation(chosen) {
  if (chosen.key === state.notation.key) return;
  state.notation = chosen;
  translateScreen();
  for (const part of [ui("bar"), ui("contents"), ui("side"), ui("pin"), ui("crumbs")]) {
    if (part) translate(part);
  }
  translate(/** @type {HTMLElement} */ (ui("title").parentElement));
  root.lang = state.notation.locale;
  root.classList.toggle("letters", state.notation.letters);
  root.classList.toggle("petit-bridge", state.notation.variant === "petit-bridge");
  labelControls();
  hideNotice();
  showBox();
  showIsolatedAuction();
  restartSweep();
}

function applySettings() {
  const variant = field("petit-bridge").checked ? "petit-bridge" : "classic";
  useNotation(new Notation(field("locale").value, variant, field("letters").checked));
  root.classList.toggle("four-colour", field("four-colour").checked);
  // Petit-bridge has letters and colours of its own.
  field("letters").disabled = field("four-colour").disabled = variant !== "classic";
}

export function startOptions() {
  const chosen = chosenSettings();
  /**
   * @param {string} name
   * @param {string | boolean} value
   */
  const change = (name, value) => {
    rememberSetting(name, value);
    applySettings();
  };

  const locale = field("locale");
  locale.value = Object.hasOwn(STRINGS, chosen.locale) ? chosen.locale : state.notation.locale;
  locale.addEventListener("change", () => change("locale", locale.value));
  for (const name of SWITCHES) {
    field(name).checked = Boolean(chosen[name] ?? name === state.notation.variant);
    field(name).addEventListener("change", () => change(name, field(name).checked));
  }
  labelControls();
  applySettings();
}
