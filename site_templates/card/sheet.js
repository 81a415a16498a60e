// Draws the card from its layout, and keeps it showing the open card.

import { isWbf } from "./core/cells.js";
import { MODEL } from "./core/model.js";
import { INKS, spilled } from "./core/words.js";
import { CONTROLS } from "./controls.js";
import { showHelp } from "./dialogs.js";
import { button, byId, make } from "./dom.js";
import { fitBlanks, fitRows, fitSheet } from "./fit.js";
import { state } from "./session.js";
import { cellsOf, showTables } from "./tables.js";

const HALF_WIDTH = 288;
/** @typedef {{element: HTMLElement, controls: Control[]}} Sheet */
/** @type {Map<string, Sheet>} */
const sheets = new Map();

/**
 * @param {HTMLElement} element
 * @param {Rectangle} box
 * @param {number} x
 * @param {number} y its parent's corner
 */
function place(element, [left, right, top, bottom], x, y) {
  Object.assign(element.style, {
    left: `${left - x}pt`,
    top: `${top - y}pt`,
    width: `${right - left}pt`,
    height: `${bottom - top}pt`,
  });
  return element;
}

/** @param {Section} section */
function heading({ title, topic }) {
  return button(title, () => showHelp(title, topic), { class: "heading", title: `Help: ${title}` });
}

/** @param {Item} item @param {Section} section @param {Control[]} controls */
function drawItem(item, section, controls) {
  if (item.type === "title") return heading(section);
  if (item.type === "push") return make("span", { class: "push" });
  const control = CONTROLS[item.type]?.(item);
  const element =
    control?.element ?? make("span", { class: `caption ${item.style ?? ""}` }, item.text ?? "");
  if (control) controls.push(control);
  if (item.ink) element.classList.add(INKS[item.ink]);
  if (item.style === "large") {
    const red = (/** @type {string} */ part) =>
      /[♦♥]/.test(part) ? make("span", { class: "alert" }, part) : part;
    element.replaceChildren(...(item.text ?? "").split(/([♦♥])/).map(red));
  }
  return element;
}

/** @param {Row} row @param {Section} section @param {Control[]} controls */
function drawRow(row, section, controls) {
  const element = make("div", { class: "row" });
  element.classList.toggle("ruled", Boolean(row.ruled));
  element.classList.toggle("tabbed", Boolean(row.widths));
  element.classList.toggle("centred", Boolean(row.centred));
  row.cells.forEach((items, column) => {
    const drawn = items.map((item) => drawItem(item, section, controls));
    if (!row.widths) return element.append(...drawn);
    const cell = make("span", { class: "cell" }, ...drawn);
    if (row.widths[column]) cell.style.flex = `0 0 ${row.widths[column]}pt`;
    element.append(cell);
  });
  return element;
}

/** @param {Section} section @param {Section[]} following @param {Control[]} controls */
function drawSection(section, following, controls) {
  const [left, , top, bottom] = section.box;
  const element = make("div", { class: "section", role: "group", "aria-label": section.title });
  element.dataset.topic = section.topic;
  if (section.strip && section.strip !== "continued") {
    const end = following.findIndex((next) => next.strip !== "continued");
    const last = following.slice(0, end < 0 ? undefined : end).at(-1);
    const strip = heading(section);
    strip.classList.add("strip", section.strip);
    strip.style.height = `${(last?.box[3] ?? bottom) - top}pt`;
    element.append(strip);
  }
  for (const { box, rows, framed } of section.blocks) {
    const drawn = rows.map((row) => drawRow(row, section, controls));
    const block = make("div", { class: framed ? "block framed" : "block" }, ...drawn);
    element.append(place(block, box, left, top));
  }
  return element;
}

/**
 * A border is rounded to whole pixels, so the rules between sections are drawn.
 * @param {Section[]} sections
 * @param {number} x
 */
function drawRules(sections, x) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag),
  );
  const outlines = sections.map(({ box: [l, r, t, b] }) => `M${l} ${t}H${r}V${b}H${l}Z`);
  path.setAttribute("d", outlines.join(""));
  svg.setAttribute("viewBox", `${x} 0 ${HALF_WIDTH} 612`);
  svg.setAttribute("aria-hidden", "true");
  svg.append(path);
  return svg;
}

/**
 * The halves are apart so that a phone can show one above the other.
 * @param {string} layout
 * @returns {Sheet}
 */
function drawSheet(layout) {
  /** @type {Control[]} */
  const controls = [];
  const halves = [HALF_WIDTH, 0].map((x) => {
    const sections = MODEL.layouts[layout].sections.filter(
      ({ box: [, right] }) => right > x && right <= x + HALF_WIDTH,
    );
    const drawn = sections.map((section, index) =>
      place(drawSection(section, sections.slice(index + 1), controls), section.box, x, 0),
    );
    return make("div", { class: x ? "half right" : "half left" }, drawRules(sections, x), ...drawn);
  });
  return { element: make("div", { class: `sheet layout-${layout}` }, ...halves), controls };
}

/** Shows the card, and gives the blanks that its words do not fit. @param {Card} card */
export function showSheet(card) {
  const isNew = byId("paper").dataset.layout !== card.layout;
  byId("paper").dataset.layout = card.layout;
  byId("landscape").setAttribute("media", isWbf(card) ? "all" : "not all");
  if (isWbf(card)) showTables(card);
  const tooLong = isWbf(card) ? [] : fitBlanks(showBoxes(card));
  if (isNew || isWbf(card)) fitSheet();
  return tooLong;
}

/** @param {Card} card */
function showBoxes(card) {
  const drawn = sheets.get(card.layout);
  const sheet = drawn ?? drawSheet(card.layout);
  sheets.set(card.layout, sheet);
  if (!sheet.element.isConnected) byId("sheet").replaceChildren(sheet.element);
  if (!drawn) fitRows(sheet.element);
  const words = spilled(card);
  for (const control of sheet.controls) control.show(card, words);
  return sheet.element;
}

/** Where the sheet shows these fields, in their order. @param {string[]} names */
export function placesOf(names, carriedToo = true) {
  if (isWbf(state.card)) return cellsOf(names);
  const { element, controls } = /** @type {Sheet} */ (sheets.get(state.card.layout));
  return names.flatMap((name) => {
    const own = controls.filter((control) => control.fields.includes(name)).map((c) => c.element);
    const ticked = own.filter((box) => box.querySelector(":checked:not(option)"));
    const carried = element.querySelector(`[data-carries="${name}"]`)?.closest(".blank");
    if (carried instanceof HTMLElement) return carriedToo ? [carried] : [];
    return ticked.length ? ticked : own;
  });
}
