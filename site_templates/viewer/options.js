/* The options of language, notation and colour. A switch rewrites what is on screen at once. */

import { all, root } from "../base/dom.js";
import { reader, translate, word } from "../base/language.js";
import { withTextSuits } from "../base/respell.js";
import { changeSetting, followSettings } from "../base/settings.js";
import { answers } from "./answers.js";
import { showBox } from "./box.js";
import { showReferences } from "./differences.js";
import { showIsolatedAuction } from "./filters.js";
import { hideNotice } from "./menus.js";
import { edgeLine, field, stepFrom, tree, ui } from "./outline.js";
import { topLine } from "./scrolling.js";
import { state } from "./state.js";
import { restartSweep } from "./sweep.js";
/** @import { Notation } from "../core/notation.js" */

const LINES_ON_A_SCREEN = 120;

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
  document.title = withTextSuits(ui("title").textContent ?? "");
}

/** @param {Notation} chosen */
function useNotation(chosen) {
  if (chosen.key === state.notation.key) return;
  reader.notation = chosen;
  translateScreen();
  for (const part of [ui("bar"), ui("contents"), ui("side"), ui("pin"), ui("crumbs"), answers]) {
    if (part) translate(part);
  }
  translate(/** @type {HTMLElement} */ (ui("title").parentElement));
  root.lang = state.notation.locale;
  labelControls();
  hideNotice();
  showBox();
  showIsolatedAuction();
  showReferences();
  restartSweep();
}

export function startOptions() {
  labelControls();
  followSettings((notation, settings) => {
    field("locale").value = notation.locale;
    field("petit-bridge").checked = notation.variant === "petit-bridge";
    for (const name of ["letters", "four-colour"]) {
      field(name).checked = Boolean(settings[name]);
      // Petit-bridge has letters and colours of its own.
      field(name).disabled = field("petit-bridge").checked;
    }
    useNotation(notation);
  });
  ui("locale").addEventListener("change", () => changeSetting("locale", field("locale").value));
  for (const name of ["letters", "four-colour", "petit-bridge"]) {
    ui(name).addEventListener("change", () => changeSetting(name, field(name).checked));
  }
}
