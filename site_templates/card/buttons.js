// The convention buttons, in their groups and subgroups.

import { foldText, Query } from "../core/matching.js";
import { differences, MODEL } from "./core/model.js";
import { isComplete, litMacros, toggle } from "./core/presses.js";
import { labelOf, lackReport, pressReport } from "./core/reports.js";
import { button, byId, make, setPressed } from "./dom.js";
import { commit, state } from "./session.js";
import { placesOf } from "./sheet.js";

/** Each button, with the line that says what it lacks. @type {Map<Macro, HTMLElement[]>} */
const macroButtons = new Map();

/** @param {Macro} macro */
function pressMacro(macro) {
  const before = state.card;
  const { card, presses } = toggle(state, macro);
  const [element] = macroButtons.get(macro) ?? [];
  const { top } = element.getBoundingClientRect();
  commit(card, { presses });
  byId("pressed").textContent = pressReport(macro, before, card);
  // Lines come and go above the button, which must stay under the finger.
  byId("palette").scrollTop += element.getBoundingClientRect().top - top;
  if (isComplete(macro)) return;
  for (const element of placesOf(differences(before, card))) {
    element.animate({ backgroundColor: ["#ffe27a", "transparent"] }, 1500);
  }
}

export function drawMacros() {
  /** @type {Map<string, Map<string, Macro[]>>} */
  const groups = new Map();
  for (const macro of MODEL.macros) {
    const [title, ...rest] = macro.group.split(" / ").map((part) => part.trim());
    const group = groups.get(title) ?? new Map();
    const subgroup = rest.join(" / ");
    groups.set(title, group.set(subgroup, [...(group.get(subgroup) ?? []), macro]));
  }
  for (const [title, subgroups] of groups) {
    const group = make("details", { open: "" }, make("summary", {}, title));
    for (const [subtitle, macros] of subgroups) {
      const row = make("div", { class: "subgroup", role: "group" });
      row.setAttribute("aria-label", `${title} ${subtitle}`.trim());
      if (subtitle) row.append(make("span", { class: "subtitle" }, subtitle));
      for (const macro of macros) {
        const id = `lacks-${macroButtons.size}`;
        const attributes = { title: macro.about, "aria-describedby": id };
        const element = button(labelOf(macro), () => pressMacro(macro), attributes);
        const lacks = make("p", { id, class: "lacks" });
        macroButtons.set(macro, [element, lacks]);
        row.append(element, lacks);
      }
      group.append(row);
    }
    byId("macros").append(group);
  }
}

/** @param {Card} card */
export function showMacros(card) {
  const lit = litMacros(card);
  for (const [macro, [element, lacks]] of macroButtons) {
    const words = lackReport(card, macro, lit);
    setPressed(element, words ? "mixed" : lit.includes(macro));
    if (lacks.textContent !== words) lacks.textContent = words;
  }
  byId("pressed").replaceChildren();
}

/** @param {string} typed */
export function filterMacros(typed) {
  const query = new Query(typed, MODEL.aliases);
  for (const [macro, [element]] of macroButtons) {
    const name = `${macro.name} ${macro.python?.replaceAll("_", " ") ?? ""}`;
    element.hidden = !query.rank(foldText(`${name} ${macro.group} ${macro.about}`));
  }
  for (const part of byId("macros").querySelectorAll("details, .subgroup")) {
    part.toggleAttribute("hidden", !part.querySelector("button:not([hidden])"));
    if (typed && part instanceof HTMLDetailsElement) part.open = true;
  }
}
