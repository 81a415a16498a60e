/* Finding words in meanings, notes and headings, as the reader sees them. */

import { ALWAYS } from "../core/laws.js";
import { foldText, Query, RANKS } from "../core/matching.js";
import { withSuitsShown } from "../core/typed.js";
import { make } from "../base/dom.js";
import { quoted, withoutLinks } from "./language.js";
import { meaningOf, ui, whenOf } from "./outline.js";
import { situations, state } from "./state.js";
import { finishSweep } from "./sweep.js";
import { kinds, proseOf, textOfRow, textPieces } from "./texts.js";

const ALIASES = /** @type {string[][]} */ (JSON.parse(ui("aliases").textContent ?? ""));
const SNIPPET_BEFORE = 40;
const SNIPPET_LENGTH = 170;

/** @param {string} typed */
export function queryOf(typed) {
  return new Query(typed, ALIASES, (each) => withSuitsShown(each, state.notation));
}

/**
 * The lines that match: rows, then headings, then prose. Each kind has its best matches first, and
 * otherwise keeps the page's order.
 * @param {Query} query
 * @returns {{count: number, has: (row: HTMLElement) => boolean, first: (limit: number) => HTMLElement[]}}
 */
export function searchLines(query) {
  finishSweep();
  const wanted = situations();
  const groups = Object.values(kinds).flatMap(({ texts, lineAt }) => {
    const byRank = Object.values(RANKS).map(() => ({ lineAt, places: /** @type {number[]} */ ([]) }));
    for (let at = 0; at < texts.length; at++) {
      const rank = query.rank(texts[at]);
      if (rank && (wanted === ALWAYS || whenOf(lineAt(at)) & wanted)) byRank[rank].places.push(at);
    }
    return byRank.reverse();
  });
  return {
    count: groups.reduce((sum, { places }) => sum + places.length, 0),
    has: (row) => Boolean(whenOf(row) & wanted && query.rank(foldText(textOfRow(row)))),
    first: (limit) => groups.flatMap(({ lineAt, places }) => places.slice(0, limit).map(lineAt)).slice(0, limit),
  };
}

/**
 * Highlights what matches in a line, or in a copy of its parts.
 * @param {HTMLElement} element
 * @param {Query} query
 */
export function markMatches(element, query) {
  const pieces = textPieces(element);
  const whole = pieces.map((piece) => piece.data).join("");
  const matched = new Array(whole.length).fill(false);
  for (const [start, end] of query.spans(whole).flat()) matched.fill(true, start, end);
  let offset = 0;
  for (const piece of pieces) {
    const { data } = piece;
    const runs = [];
    for (let start = 0, end = 1; end <= data.length; end++) {
      if (end < data.length && matched[offset + end] === matched[offset + start]) continue;
      const run = data.slice(start, end);
      runs.push(matched[offset + start] ? make("mark", "", run) : run);
      start = end;
    }
    offset += data.length;
    if (piece instanceof Text) piece.replaceWith(...runs);
  }
  return element;
}

/**
 * Enough of a long text to show the first match of each word.
 * @param {string} text
 * @param {Query} query
 */
function snippetOf(text, query) {
  const firsts = query.spans(text).map((spans) => spans[0]);
  const length = SNIPPET_LENGTH / Math.min(firsts.length || 1, 2);
  let [snippet, shown] = ["", 0];
  for (const [first, last] of firsts.length ? firsts.sort((a, b) => a[0] - b[0]) : [[0, 0]]) {
    if (shown && last <= shown) continue;
    const start = Math.max(shown, text.lastIndexOf(" ", first - SNIPPET_BEFORE) + 1);
    const end = `${text} `.indexOf(" ", Math.min(text.length, Math.max(start + length, last)));
    snippet += (start > shown + 1 ? " … " : text.slice(shown, start)) + text.slice(start, end);
    shown = end;
  }
  return shown < text.length ? `${snippet} …` : snippet;
}

/**
 * A row's meaning, or the parts of a note around its matches.
 * @param {HTMLElement} line
 * @param {Query} query
 */
export function excerptOf(line, query) {
  if (line.classList.contains("row")) return withoutLinks(quoted(meaningOf(line), "span"));
  const pieces = snippetOf(proseOf(line).trim(), query)
    .split(/([♠♥♦♣])/)
    .map((piece, at) => (at % 2 ? make(`b-${"shdc"["♠♥♦♣".indexOf(piece)]}`, "", piece) : piece));
  return make("span", line.classList.contains("heading") ? "title" : "", ...pieces);
}
