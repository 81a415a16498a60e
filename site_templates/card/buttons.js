// The macro buttons, in their groups and subgroups.

import { applyMacro, holdsMacro, removeMacro } from "./core/engine.js";
import { differences, MODEL } from "./core/model.js";
import { button, byId, make, notify, setPressed } from "./dom.js";
import { commit, state } from "./session.js";
import { placesOf } from "./sheet.js";

/** @type {Map<Macro, HTMLElement>} */
const macroButtons = new Map();

/** @param {Macro} macro */
function pressMacro(macro) {
  const on = holdsMacro(state.card, macro);
  const before = state.card;
  commit(on ? removeMacro(before, macro) : applyMacro(before, macro));
  const changed = differences(before, state.card);
  if (!on && !changed.length) {
    notify("news", `${macro.name} has nothing to set on this card. ${macro.about}`);
  }
  if (macro.steps[0]?.[0] === "blank") return;
  for (const element of placesOf(changed)) {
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
        const element = button(macro.name, () => pressMacro(macro), { title: macro.about });
        macroButtons.set(macro, element);
        row.append(element);
      }
      group.append(row);
    }
    byId("macros").append(group);
  }
}

/** @param {Card} card */
export function showMacros(card) {
  for (const [macro, element] of macroButtons) {
    setPressed(element, holdsMacro(card, macro));
  }
}

/** @param {string} typed */
export function filterMacros(typed) {
  const words = typed.toLowerCase().split(/\s+/);
  for (const [macro, element] of macroButtons) {
    const text = `${macro.name} ${macro.group}`.toLowerCase();
    element.hidden = !words.every((word) => text.includes(word));
  }
  for (const part of byId("macros").querySelectorAll("details, .subgroup")) {
    part.toggleAttribute("hidden", !part.querySelector("button:not([hidden])"));
    if (typed && part instanceof HTMLDetailsElement) part.open = true;
  }
}
