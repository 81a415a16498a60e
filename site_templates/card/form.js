// The card as a form, with controls large enough for fingers.

import { isCell, isWbf } from "./core/cells.js";
import {
  FIELD_NAMES,
  FIELDS,
  filledFields,
  held,
  LAYOUT_NAMES,
  MODEL,
  setting,
} from "./core/model.js";
import { fieldsOf, inkOf, layoutItems, sectionItems } from "./core/words.js";
import { CONTROLS, showText, textInput } from "./controls.js";
import { showHelp } from "./dialogs.js";
import { button, byId, make } from "./dom.js";
import { state, userEdit } from "./session.js";
import { cellChoice, cellControl } from "./writing.js";

/** Each field's row, once its section has been opened. @type {Map<string, Control>} */
const rows = new Map();
/** @type {Map<string, HTMLDetailsElement>} */
const parts = new Map();

/** @param {string} name @returns {Control} */
function tickControl(name) {
  const input = make("input", { type: "checkbox", name });
  input.addEventListener("change", () => userEdit({ [name]: input.checked }));
  return { element: input, fields: [name], show: (card) => (input.checked = name in card.fields) };
}

/** @param {string} name @returns {Control} */
function lineControl(name) {
  const input = textInput(name);
  return { element: input, fields: [name], show: (card) => showText(input, card) };
}

/** @param {string} name @returns {Control} */
function controlFor(name) {
  const { kind } = FIELDS[name];
  if (isCell(name)) return kind === "cell" ? cellControl(name) : cellChoice(name);
  if (kind === "box") return tickControl(name);
  if (kind === "text") return lineControl(name);
  if (kind !== "lead") return CONTROLS[kind]({ type: kind, fields: [name] });
  const items = [state.card.layout, ...LAYOUT_NAMES].flatMap(layoutItems);
  return CONTROLS.lead(/** @type {Item} */ (items.find((item) => item.fields?.[0] === name)));
}

/** @param {string} name @returns {Control} */
export function drawEntry(name, label = FIELDS[name].label) {
  const { kind } = FIELDS[name];
  const control = controlFor(name);
  const caption = make("span", { class: "label" }, label);
  const tag = kind === "box" || kind === "text" ? "label" : "div";
  const element = make(tag, { class: `entry entry-${kind}` }, caption, control.element);
  return {
    element,
    fields: [name],
    show(card, words) {
      control.show(card, words);
      caption.className = `label ${inkOf(card, name)}`;
    },
  };
}

/** @param {string} area */
function drawRows(area) {
  const names = FIELD_NAMES.filter((name) => FIELDS[name].area === area && !rows.has(name));
  for (const name of names) {
    const row = drawEntry(name);
    rows.set(name, row);
    parts.get(area)?.append(row.element);
  }
  const section = MODEL.layouts[state.card.layout].sections.find((each) =>
    sectionItems(each).some((item) => fieldsOf(item).some((name) => names.includes(name))),
  );
  if (!section) return;
  const help = () => showHelp(MODEL.areas[area], section.topic);
  parts.get(area)?.append(button("What these mean", help));
}

export function drawForm() {
  for (const [area, title] of Object.entries(MODEL.areas)) {
    const part = make("details", {}, make("summary", {}, make("b", {}, title), make("small")));
    part.addEventListener("toggle", () => showForm(state.card));
    parts.set(area, part);
    byId("form").append(part);
  }
}

/** @param {Card} card */
export function showForm(card) {
  const filled = filledFields(card);
  for (const [area, part] of parts) {
    if (part.open) drawRows(area);
    const said = filled.filter((name) => FIELDS[name].area === area);
    part.hidden = isCell(area) && !isWbf(card) && !said.length;
    const words = said.map((name) => (name === "names" ? held(card, name) : setting(card, name)));
    const empty = isCell(area) ? "Nothing written by hand" : "Empty";
    part.querySelector("small")?.replaceChildren(words.join(" · ") || empty);
  }
  const onLayout = new Set(isWbf(card) ? FIELD_NAMES : layoutItems(card.layout).flatMap(fieldsOf));
  for (const [name, row] of rows) {
    const inUse = name in card.fields || row.element.contains(document.activeElement);
    row.element.hidden = !onLayout.has(name) && !inUse;
    row.show(card, new Map());
  }
}

/** Opens the form at these fields, and gives their rows. @param {string[]} names */
export function rowsOf(names) {
  for (const name of names) parts.get(FIELDS[name].area)?.setAttribute("open", "");
  showForm(state.card);
  const found = names.flatMap((name) => rows.get(name)?.element ?? []);
  return found.filter((row) => !row.hidden);
}
