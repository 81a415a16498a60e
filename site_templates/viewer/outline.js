/* Reading the tree from the document, which is its only copy.

   A line is a row, a heading or a note. A row's branch, or a heading's part, is its next sibling. */

import { ALWAYS, isWords, turnOf as readLabel } from "../core/laws.js";
import { anchorOf, linkReadings, Lookup, slug } from "../core/lookup.js";
import { all } from "../base/dom.js";
import { generalAnswer } from "./general.js";
/** @import { Choice } from "../core/lookup.js" */

export const tree = ui("tree");
export const LINE = ".row, .heading, .note";
/** @type {Map<HTMLElement | null, Choice<HTMLElement>[]>} */
const knownChoices = new Map();
export const lookup = new Lookup(choicesAfter, generalAnswer);

/**
 * One of the page's own elements. No row's id begins as these do.
 * @param {string} name
 */
export function ui(name) {
  return /** @type {HTMLElement} */ (document.getElementById(`ui.${name}`));
}

/** @param {string} name */
export function field(name) {
  return /** @type {HTMLInputElement} */ (ui(name));
}

/** @param {Element} element */
export function isBody(element) {
  return element.classList.contains("branch") || element.classList.contains("part");
}

/** @param {Element} line */
export function bodyOf(line) {
  const next = line.nextElementSibling;
  return next && isBody(next) ? /** @type {HTMLElement} */ (next) : null;
}

/** @param {Element} body */
export function headOf(body) {
  return /** @type {HTMLElement} */ (body.previousElementSibling);
}

/**
 * The row or heading that a line stands under.
 * @param {Element} line
 */
export function lineAbove(line) {
  const parent = line.parentElement;
  return parent && isBody(parent) ? headOf(parent) : null;
}

/** @param {Element} line */
export function rowAbove(line) {
  const branch = line.closest(".branch");
  return branch && headOf(branch);
}

/**
 * The row that a line is, or else stands under.
 * @param {HTMLElement} line
 */
export function rowAt(line) {
  return line.classList.contains("row") ? line : rowAbove(line);
}

/**
 * The rows from the opening down to this one.
 * @param {HTMLElement | null} row
 */
export function trailOf(row) {
  const rows = [];
  for (let at = row; at; at = rowAbove(at)) rows.push(at);
  return rows.reverse();
}

/**
 * The rows in a body and in its sections, without going down to their continuations.
 * @param {Element | null} body
 * @returns {HTMLElement[]}
 */
export function rowsIn(body) {
  return [...(body?.children ?? [])].flatMap((child) => {
    if (child.classList.contains("part")) return rowsIn(child);
    return child.classList.contains("row") ? [/** @type {HTMLElement} */ (child)] : [];
  });
}

/**
 * A line, then each row or heading that it stands under.
 * @param {HTMLElement | null} line
 */
export function linesUpFrom(line) {
  const found = [];
  for (let at = line; at; at = lineAbove(at)) found.push(at);
  return found;
}

/**
 * Where a line applies. It carries a condition only if that differs from the one above.
 * @param {HTMLElement | null} line
 */
export function whenOf(line) {
  for (let at = line; at; at = lineAbove(at)) {
    const when = at.getAttribute("data-when");
    if (when) return Number(when);
  }
  return ALWAYS;
}

/**
 * The last part of a row's auction: `2H` or `(1N:weak)`.
 * @param {HTMLElement} row
 */
export function labelOf(row) {
  return row.dataset.label ?? row.id.slice(row.id.lastIndexOf("-") + 1).split("~")[0];
}

/** @param {HTMLElement} row */
export function turnOf(row) {
  return readLabel(labelOf(row));
}

/**
 * Whether a row is one legal call. If not, its branch is for reading only.
 * @param {HTMLElement} row
 */
export function isDefinite(row) {
  return !row.classList.contains("fault") && !isWords(turnOf(row).call);
}

/** @param {HTMLElement} row */
export function isRule(row) {
  return row.classList.contains("rule");
}

/**
 * The class that gives a row its bidder's colour.
 * @param {HTMLElement} row
 */
export function colourOf(row) {
  return row.classList[1];
}

/** @param {HTMLElement} row */
export function callOf(row) {
  return /** @type {HTMLElement} */ (row.firstElementChild);
}

/** @param {HTMLElement} row */
export function meaningOf(row) {
  return /** @type {HTMLElement} */ (callOf(row).nextElementSibling);
}

/**
 * Whether an element is neither folded nor filtered out itself. Those above it may be.
 * @param {Element} element
 */
export function takesRoom(element) {
  return !element.hasAttribute("hidden") && getComputedStyle(element).display !== "none";
}

/**
 * The line itself if it can be seen, or else the nearest above it that can.
 * @param {HTMLElement} line
 */
export function nearestShown(line) {
  /** @type {HTMLElement | null} */
  let shown = takesRoom(line) ? line : null;
  for (let body = line.parentElement; body && isBody(body); body = body.parentElement) {
    if (!shown || !takesRoom(body)) shown = takesRoom(headOf(body)) ? headOf(body) : null;
  }
  return shown;
}

/**
 * The first or last line that can be seen in an element.
 * @param {Element} element
 * @param {boolean} first
 * @returns {HTMLElement | null}
 */
export function edgeLine(element, first) {
  if (!takesRoom(element)) return null;
  if (element.matches(LINE)) return /** @type {HTMLElement} */ (element);
  let child = first ? element.firstElementChild : element.lastElementChild;
  for (; child; child = first ? child.nextElementSibling : child.previousElementSibling) {
    const line = edgeLine(child, first);
    if (line) return line;
  }
  return null;
}

/**
 * The next line that can be seen, down or up.
 * @param {Element} line
 * @param {boolean} down
 */
export function stepFrom(line, down) {
  let at = /** @type {Element | null} */ (line);
  while (at && !at.classList.contains("tree")) {
    const next = down ? at.nextElementSibling : at.previousElementSibling;
    const found = next && edgeLine(next, down);
    if (found) return found;
    at = next ?? at.parentElement;
  }
  return null;
}

/**
 * The continuations of a row, or the openings.
 * @param {HTMLElement | null} parent
 */
function choicesAfter(parent) {
  let choices = knownChoices.get(parent);
  if (!choices) {
    const rows = rowsIn(parent ? bodyOf(parent) : tree).filter(isDefinite);
    choices = rows.map((row) => ({ ...turnOf(row), row, when: whenOf(row) }));
    knownChoices.set(parent, choices);
  }
  return choices;
}

/**
 * The rows of the same auction, or the headings of the same title in it, in every seat and
 * vulnerability. The line itself is among them.
 * @param {HTMLElement} line
 */
export function variantsOf(line) {
  if (trailOf(rowAt(line)).some(isRule)) return [line];
  /** @type {(HTMLElement | null)[]} */
  let rows = [null];
  for (const label of trailOf(rowAt(line)).map(labelOf)) {
    rows = rows.flatMap((row) => rowsIn(row ? bodyOf(row) : tree)).filter((row) => labelOf(row) === label);
  }
  if (line.classList.contains("row")) return rows.filter((row) => row !== null);
  const title = line.firstElementChild?.textContent;
  return [...all(tree, ".heading")].filter(
    (heading) => heading.firstElementChild?.textContent === title && rows.includes(rowAbove(heading)),
  );
}

/**
 * What a link leads to: an id, an auction however spelled, or a section's title.
 * @param {string} fragment decoded, without its #
 */
export function targetOf(fragment) {
  const exact = document.getElementById(fragment);
  if (exact) return ui("main").contains(exact) ? exact : null;
  for (const reading of linkReadings(fragment)) {
    const named = document.getElementById(anchorOf(reading.turns));
    if (named && whenOf(named) & reading.seats) return named;
    const row = lookup.follow(null, reading.turns, reading.seats) ?? named;
    if (row) return row;
  }
  return fragment.trim() ? document.getElementById(slug(fragment)) : null;
}

/**
 * The system may have been rebuilt since the id was saved.
 * @param {unknown} id
 */
export function rowWithId(id) {
  const element = document.getElementById(String(id ?? ""));
  return element?.classList.contains("row") ? element : null;
}

/** @param {string} id */
export function hrefOf(id) {
  return `#${encodeURI(id)}`;
}

/**
 * The line in the system that a pinned line is a copy of. Any other line is its own original.
 * @param {HTMLElement} line
 */
export function originalOf(line) {
  return document.getElementById(line.dataset.copyOf ?? "") ?? line;
}
