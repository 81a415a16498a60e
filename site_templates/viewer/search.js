/* Finding words in meanings, notes and headings, as the reader sees them. */

import { ALWAYS } from "../core/laws.js";
import { Query, RANKS } from "../core/matching.js";
import { withSuitsShown } from "../core/typed.js";
import { make } from "../base/dom.js";
import { quoted, withoutLinks } from "./language.js";
import { meaningOf, ui, whenOf } from "./outline.js";
import { situations, state } from "./state.js";
import { finishSweep, lines, lineTexts, otherKinds, proseOf, textPieces } from "./sweep.js";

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
 */
export function searchLines(query) {
  finishSweep();
  const wanted = situations();
  /** @returns {HTMLElement[][]} */
  const byRank = () => Object.values(RANKS).map(() => []);
  const found = { row: byRank(), heading: byRank(), prose: byRank() };
  lineTexts.forEach((text, at) => {
    const rank = query.rank(text);
    if (!rank || (wanted !== ALWAYS && !(whenOf(lines[at]) & wanted))) return;
    found[otherKinds.get(at) ?? "row"][rank].push(lines[at]);
  });
  return Object.values(found).flatMap((kind) => kind.reverse()).reduce((all, some) => all.concat(some));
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
