/* Finding words in meanings, notes and headings, as the reader sees them. */

import { ALWAYS } from "../core/laws.js";
import { matchedIn } from "../core/matching.js";
import { make } from "../base/dom.js";
import { quoted, withoutLinks } from "./language.js";
import { meaningOf, whenOf } from "./outline.js";
import { situations } from "./state.js";
import { finishSweep, lines, lineTexts, proseLines, proseOf } from "./sweep.js";

const SNIPPET_BEFORE = 40;
const SNIPPET_LENGTH = 170;

/**
 * The lines that have every term. Those that have them as a phrase come first, and meanings before
 * notes; otherwise they keep the page's order.
 * @param {string[][]} terms
 */
export function searchLines(terms) {
  finishSweep();
  const wanted = situations();
  const together = terms.map((forms) => forms[0]).join(" ");
  /** @type {HTMLElement[][]} */
  const ranks = [[], [], [], []];
  lineTexts.forEach((text, at) => {
    if (!terms.every((forms) => forms.some((form) => text.includes(form)))) return;
    if (wanted !== ALWAYS && !(whenOf(lines[at]) & wanted)) return;
    ranks[(text.includes(together) ? 0 : 2) + (proseLines.has(at) ? 1 : 0)].push(lines[at]);
  });
  return ranks.flat();
}

/**
 * @param {HTMLElement} element
 * @param {string[][]} terms
 */
function markTerms(element, terms) {
  const matched = matchedIn(element.textContent ?? "", terms);
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  let offset = 0;
  for (const text of texts) {
    const runs = [];
    for (let start = 0, end = 1; end <= text.length; end++) {
      if (end < text.length && matched[offset + end] === matched[offset + start]) continue;
      const run = text.data.slice(start, end);
      runs.push(matched[offset + start] ? make("mark", "", run) : run);
      start = end;
    }
    offset += text.length;
    text.replaceWith(...runs);
  }
  return element;
}

/**
 * A row's meaning, or the part of a note around its first match, with the terms marked.
 * @param {HTMLElement} line
 * @param {string[][]} terms
 */
export function excerptOf(line, terms) {
  if (line.classList.contains("row")) return markTerms(withoutLinks(quoted(meaningOf(line), "span")), terms);
  const text = proseOf(line);
  const first = matchedIn(text, terms).indexOf(true);
  const start = first > SNIPPET_BEFORE ? text.lastIndexOf(" ", first - SNIPPET_BEFORE) + 1 : 0;
  const after = text.indexOf(" ", start + SNIPPET_LENGTH);
  const rest = after < 0 ? "" : text.slice(after).trim();
  const snippet = (start ? "… " : "") + text.slice(start, rest ? after : undefined) + (rest && " …");
  const pieces = snippet
    .split(/([♠♥♦♣])/)
    .map((piece, at) => (at % 2 ? make(`b-${"shdc"["♠♥♦♣".indexOf(piece)]}`, "", piece) : piece));
  return markTerms(make("span", line.classList.contains("heading") ? "title" : "", ...pieces), terms);
}
