/* Words, calls and auctions in the reader's language and notation. */

import { ANY_CALLS, isWords } from "../core/laws.js";
import { Notation } from "../core/notation.js";
import { all, make, root } from "./dom.js";
import { callNodes, respell } from "./respell.js";
/** @import { Turn } from "../core/laws.js" */

/** A page sets this when the reader's settings change. */
export const reader = { notation: new Notation(root.dataset.locale, root.dataset.variant) };

const STRINGS = /** @type {Record<string, Record<string, string>>} */ (
  JSON.parse(document.getElementById("ui.strings")?.textContent ?? "")
);

/**
 * A string of the interface, with nodes or text in its {placeholders}.
 * @param {string} key
 * @param {Record<string, Node | string>} [values]
 */
export function phrase(key, values = {}) {
  const pieces = word(key).split(/\{(\w+)\}/);
  return make("span", "", ...pieces.map((piece, at) => (at % 2 ? values[piece] : piece)));
}

/** @param {string} key */
export function word(key) {
  return STRINGS[reader.notation.locale][key];
}

/**
 * A word of the interface that `translate` keeps in the reader's language.
 * @param {string} key
 * @param {string} [tag]
 * @param {string} [classes]
 */
export function wordNode(key, tag = "span", classes = "") {
  const node = make(tag, classes, word(key));
  node.dataset.t = key;
  return node;
}

/**
 * Puts everything inside an element in the reader's language and notation.
 * @param {ParentNode} parent
 */
export function translate(parent) {
  respell(parent, reader.notation);
  for (const element of all(parent, "[data-t]")) translateWord(element);
}

/** @param {HTMLElement} element */
export function translateWord(element) {
  const text = word(element.getAttribute("data-t") ?? "");
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Turn} turn */
export function turnNodes({ call, ours, tag }) {
  if (call === ANY_CALLS) return ["…"];
  const shown = isWords(call) ? make("i", "", call.slice(1, -1)) : callNodes(call, reader.notation);
  const nodes = tag ? [shown, " ", make("small", "", tag)] : [shown];
  return ours ? nodes : ["(", ...nodes, ")"];
}

/** @param {Turn[]} turns */
export function auctionNode(turns) {
  return make("b", "", ...turns.flatMap((turn, at) => [at ? "–" : "", ...turnNodes(turn)]));
}
