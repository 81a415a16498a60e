/* Reads the lines that pass some filters into plain entries. */

import { group, joinVariants } from "../core/entries.js";
import { all, copyOf, removeMarks } from "../base/dom.js";
import { bodyOf, colourOf, isBody, isRule, labelOf, meaningOf, tree, turnOf } from "./outline.js";
import { finishSweep } from "./sweep.js";
/** @import { Entry } from "../core/entries.js" */

/**
 * @typedef {object} Filters
 * @property {number} when
 * @property {number} depth how many calls of each auction
 * @property {(line: Element) => boolean} passes
 * @property {boolean} marksChanges whether a meaning says how it stands to the base system's
 */

const SUIT = /<b-([cdhs])>[^<]*<\/b-\1>/g;

/** @param {Filters} filters */
export function excerpt(filters) {
  finishSweep();
  return joinVariants(group("heading", filters.when, entriesIn(tree, filters.when, filters.depth, filters)));
}

/**
 * @param {Element} body
 * @param {number} within
 * @param {number} depth
 * @param {Filters} filters
 */
function entriesIn(body, within, depth, filters) {
  /** @type {Entry[]} */
  const entries = [];
  for (const line of /** @type {Iterable<HTMLElement>} */ (body.children)) {
    const when = within & Number(line.dataset.when ?? within);
    if (isBody(line) || !when || line.matches(".answers") || !filters.passes(line)) continue;
    const entry = entryFor(line, when, filters.marksChanges);
    const inner = bodyOf(line);
    const left = depth - Number(entry.kind === "row");
    entry.isCut = !left;
    if (inner && (left || !line.hasAttribute("aria-expanded"))) entry.items = entriesIn(inner, when, left, filters);
    entries.push(entry);
  }
  return entries;
}

/**
 * @param {HTMLElement} line
 * @param {number} when
 * @param {boolean} marksChanges
 * @returns {Entry}
 */
function entryFor(line, when, marksChanges) {
  const kind = isRule(line) ? "rule" : line.matches(".row") ? "row" : line.matches(".note") ? "note" : "heading";
  const source = { note: line, heading: line.children[0], row: meaningOf(line), rule: meaningOf(line) }[kind];
  const copy = removeMarks(copyOf(source));
  if (line.dataset.when) copy.querySelector(".when")?.remove();
  for (const extra of all(copy, ".aside:not(.general), .kind, .added, .changed")) extra.remove();
  let html = line.matches(".see") ? `<p class="see">${copy.innerHTML}</p>` : copy.innerHTML.trim();
  const text = html.replace(SUIT, (_, suit) => "♣♦♥♠"["cdhs".indexOf(suit)]);
  for (const mark of marksChanges ? all(line, ".added, .changed, .was") : []) html += ` ${mark.outerHTML}`;
  /** @type {Entry} */
  const entry = { kind, name: text, when, meanings: [{ html, text, when }], items: [], ids: line.id ? [line.id] : [] };
  if (kind !== "row") return entry;
  const origin = source.querySelector("a.origin")?.getAttribute("href");
  return Object.assign(entry, {
    name: labelOf(line) + (source.querySelector(".passed")?.getAttribute("data-t") ?? ""),
    turn: turnOf(line),
    bidder: colourOf(line),
    scheme: line.dataset.scheme,
    origin: origin ? decodeURIComponent(origin.slice(1)) : undefined,
  });
}
