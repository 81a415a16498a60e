/* Entries in words: their auctions, their conditions, and how one scheme is read from another. */

import { describe } from "../core/conditions.js";
import { make } from "../base/dom.js";
import { phrase, turnNodes, word, wordNode } from "../base/language.js";
import { state } from "./state.js";
/** @import { Entry } from "../core/entries.js" */
/** @import { Reference } from "../core/schemes.js" */

/** @typedef {(Node | string)[]} Nodes */

/**
 * @param {Nodes[]} parts
 * @param {string} between
 */
export function joined(parts, between) {
  return parts.filter((part) => part.length).flatMap((part, at) => (at ? [between, ...part] : part));
}

/**
 * @param {Entry} entry
 * @returns {Nodes}
 */
export function callOfEntry({ kind, turn }) {
  return turn ? turnNodes(turn) : kind === "rule" ? ["…"] : [];
}

/**
 * The calls down to an entry.
 * @param {Entry | undefined} entry
 * @param {Entry} [from] the calls down to this one are left out
 */
export function pathOf(entry, from) {
  const calls = [];
  for (let at = entry; at && at !== from; at = at.above) calls.push(callOfEntry(at));
  return joined(calls.reverse(), "–");
}

/**
 * @param {number} when
 * @param {number} within
 * @returns {Nodes}
 */
export function badge(when, within) {
  const text = describe(when, within, word);
  return text ? [make("i", "badge when", text)] : [];
}

/**
 * Our own markup, read back from the page.
 * @param {string} tag
 * @param {string} classes
 * @param {string} html
 */
export function markup(tag, classes, html) {
  return Object.assign(make(tag, classes), { innerHTML: html });
}

/** @param {string} scheme a convention's id */
export function nameOf(scheme) {
  return markup("span", "name", document.getElementById(scheme)?.firstElementChild?.innerHTML ?? "");
}

/** @param {string} letter */
function suitNode(letter) {
  return make(`b-${letter.toLowerCase()}`, "", state.notation.strains[letter]);
}

/**
 * What a reader must know to carry a model over.
 * @param {Reference} reference
 * @returns {Nodes[]}
 */
export function remarksOn({ carry, missing, use }) {
  const remarks = carry.steps ? [[wordNode("scheme.steps")]] : [];
  const trades = Object.entries(carry.suits).map(([old, suit]) => [phrase("scheme.suit", { new: suitNode(suit), old: suitNode(old) })]);
  const suits = make("span", "suits", ...joined(trades, ", "));
  if (trades.length) remarks.push([phrase(carry.inCalls ? "scheme.suits" : "scheme.meanings", { suits })]);
  const gaps = missing.map(({ above, model, turn, when }) => {
    const last = turn ? turnNodes(turn) : [markup("i", "", model.meanings[0].html)];
    const path = joined([pathOf(above, use.above), last], "–");
    return [make("span", "missing", ...joined([path, badge(when, use.above.when)], " "))];
  });
  if (gaps.length) remarks.push([phrase("scheme.without", { calls: make("span", "", ...joined(gaps, ", ")) })]);
  return remarks;
}
