/* The text of every line, as the search reads it. */

import { foldText } from "../core/matching.js";
import { memo } from "../core/memo.js";
import { all } from "../base/dom.js";
import { reader } from "../base/language.js";
import { callOf, isBody, meaningOf, tree, ui } from "./outline.js";

/**
 * The lines of one kind, in the page's order.
 * @typedef {object} Kind
 * @property {string[]} texts folded
 * @property {(at: number) => HTMLElement} lineAt
 */

/** What a branch may hold besides calls and their meanings. A browser finds one at a time sooner. */
const NOT_PLAIN = ["[data-label]", ".note", ".heading", ".share", ".was", ".also"];

const rows = memo(() => all(tree, ".row"));
/** @type {HTMLElement[]} */
const headings = [];
/** @type {HTMLElement[]} */
const prose = [];

/** @type {Record<"row" | "heading" | "prose", Kind>} */
export const kinds = {
  row: { texts: [], lineAt: (at) => rows()[at] },
  heading: { texts: [], lineAt: (at) => headings[at] },
  prose: { texts: [], lineAt: (at) => prose[at] },
};

/** Fills `kinds` afresh, in short steps. */
export function* noteTexts() {
  for (const list of [headings, prose, ...Object.values(kinds).map(({ texts }) => texts)]) list.length = 0;
  noteLine(all(ui("main"), ".description")[0]);
  yield* noteBody(tree, leadingBid());
}

/**
 * @param {Element} body
 * @param {RegExp} bid
 * @returns {Generator<void>}
 */
function* noteBody(body, bid) {
  // A copy, since the rules' answers may come and go between two steps.
  for (const child of /** @type {HTMLElement[]} */ ([...body.children])) {
    if (!isBody(child)) noteLine(child);
    else if (!notePlainBranch(child, bid)) yield* noteBody(child, bid);
    yield;
  }
}

/** @param {HTMLElement} line */
function noteLine(line) {
  if (line.classList.contains("row")) {
    kinds.row.texts.push(foldText(textOfRow(line)));
  } else if (!line.classList.contains("answers")) {
    const isHeading = line.classList.contains("heading");
    (isHeading ? headings : prose).push(line);
    (isHeading ? kinds.heading : kinds.prose).texts.push(foldText(proseOf(line)));
  }
}

/**
 * Reads a branch's text in one piece, if it has only plain rows. That is far quicker than a visit
 * to each. The build ends every row with a line break.
 * @param {HTMLElement} body
 * @param {RegExp} bid
 */
function notePlainBranch(body, bid) {
  if (NOT_PLAIN.some((selector) => body.querySelector(selector))) return false;
  const [inside, lines] = [all(body, ".row"), (body.textContent ?? "").split("\n").slice(0, -1)];
  if (lines.length !== inside.length) return false;
  for (let at = 0; at < lines.length; at++) {
    bid.lastIndex = 0;
    kinds.row.texts.push(foldText(bid.test(lines[at]) ? lines[at].slice(bid.lastIndex) : textOfRow(inside[at])));
  }
  return true;
}

/** Matches the bid before a meaning, unless its end is in doubt: `1SA` may be 1S and then an A. */
function leadingBid() {
  const strains = Object.values(reader.notation.strains);
  const sure = strains.filter((strain) => strains.filter((other) => other[0] === strain[0]).length === 1);
  const bid = `[1-7](?:${sure.join("|") || "(?!)"})`;
  return new RegExp(`${bid}|\\(${bid}\\)`, "y");
}

/**
 * A call in words, and a tag, are searched too.
 * @param {HTMLElement} row
 */
export function textOfRow(row) {
  return meaningOf(row).textContent + (row.hasAttribute("data-label") ? `  ${callOf(row).textContent}` : "");
}

/**
 * The text nodes of a line. Two spaces end each of its parts, so that no match runs into the next.
 * @param {Node} node
 * @returns {(Text | {data: string})[]}
 */
export function textPieces(node) {
  if (!(node instanceof Element)) return node instanceof Text ? [node] : [];
  const pieces = [...node.childNodes].flatMap(textPieces);
  return /^(p|li|td|th|h\d|pre|br)$/.test(node.localName) ? [...pieces, { data: "  " }] : pieces;
}

/** @param {HTMLElement} line */
export function proseOf(line) {
  return textPieces(line)
    .map((piece) => piece.data)
    .join("");
}
