/* A pass over every line, which respells it and notes its text for the search.

   It runs in short slices, so that a page of 30,000 rows never stalls. Whatever needs every line
   right calls `finishSweep` first. */

import { foldText } from "../core/matching.js";
import { all } from "../base/dom.js";
import { translate, translateWord } from "../base/language.js";
import { callOf, LINE, meaningOf, ui } from "./outline.js";

const SLICE_MS = 8;

export const lines = all(ui("main"), `${LINE}, .description, .back > h2, .back > p, .back li`);
/**
 * The folded text of each of `lines`, as far as the sweep has come.
 * @type {string[]}
 */
export const lineTexts = [];
/**
 * The places in `lines` of those that are not rows.
 * @type {Map<number, "heading" | "prose">}
 */
export const otherKinds = new Map();
let isRespelled = false;
let swept = 0;
let sweepTimer = 0;

/**
 * Brings lines up to date, and notes their text for the search, until the time is up.
 * @param {number} milliseconds
 */
function sweep(milliseconds) {
  clearTimeout(sweepTimer);
  const deadline = performance.now() + milliseconds;
  for (; swept < lines.length; swept++) {
    if (swept % 64 === 63 && performance.now() > deadline) {
      sweepTimer = setTimeout(sweep, 0, SLICE_MS);
      return;
    }
    if (isRespelled) translateLine(lines[swept]);
    indexLine(swept);
  }
}

export function finishSweep() {
  sweep(Infinity);
}

/** @param {HTMLElement} line */
function translateLine(line) {
  if (line.hasAttribute("data-t")) translateWord(line);
  else translate(line);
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

/** @param {number} at */
function indexLine(at) {
  const line = lines[at];
  let text = "";
  // Not classList, which makes an object for each row.
  if (line.className.startsWith("row")) {
    text = meaningOf(line).textContent ?? "";
    if (line.hasAttribute("data-label")) text += `  ${callOf(line).textContent}`;
  } else {
    if (!line.closest(".back")) text = proseOf(line);
    otherKinds.set(at, line.className.startsWith("heading") ? "heading" : "prose");
  }
  lineTexts[at] = foldText(text);
}

/** Begins again, after a change of notation. */
export function restartSweep() {
  isRespelled = true;
  swept = 0;
  sweep(SLICE_MS);
}

export function startSweep() {
  // The first screen does not wait for the search's index.
  requestAnimationFrame(() => (sweepTimer ||= setTimeout(sweep, 50, SLICE_MS)));
}
