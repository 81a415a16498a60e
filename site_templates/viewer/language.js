/* Words, calls and auctions in the reader's language and notation. */

import { ALWAYS, isWords } from "../core/laws.js";
import { all, copyOf, make, removeMarks } from "../base/dom.js";
import { callNodes, respell } from "../base/respell.js";
import {
  ANY_CALLS, callOf, colourOf, hrefOf, isRule, lineAbove, linesUpFrom, rowAbove, rowAt, trailOf, turnOf, ui,
} from "./outline.js";
import { state } from "./state.js";
/** @import { Turn } from "../core/laws.js" */

const STRINGS = /** @type {Record<string, Record<string, string>>} */ (
  JSON.parse(ui("strings").textContent ?? "")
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
  return STRINGS[state.notation.locale][key];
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
  respell(parent, state.notation);
  for (const element of all(parent, "[data-t]")) translateWord(element);
}

/** @param {HTMLElement} element */
export function translateWord(element) {
  const text = word(element.getAttribute("data-t") ?? "");
  if (element.textContent !== text) element.textContent = text;
}

/**
 * A translated copy of what is inside a part of a line, whether or not the sweep has reached it.
 * @param {HTMLElement} element
 * @param {string} tag
 * @param {string} [classes]
 */
export function quoted(element, tag, classes = "") {
  const copy = make(tag, classes, ...removeMarks(copyOf(element)).childNodes);
  translate(copy);
  return copy;
}

/** @param {Turn} turn */
export function turnNodes({ call, ours, tag }) {
  if (call === ANY_CALLS) return ["…"];
  const shown = isWords(call) ? make("i", "", call.slice(1, -1)) : callNodes(call, state.notation);
  const nodes = tag ? [shown, " ", make("small", "", tag)] : [shown];
  return ours ? nodes : ["(", ...nodes, ")"];
}

/** @param {Turn[]} turns */
export function auctionNode(turns) {
  return make("b", "", ...turns.flatMap((turn, at) => [at ? "–" : "", ...turnNodes(turn)]));
}

/** @param {HTMLElement | null} row */
export function auctionOf(row) {
  return auctionNode(trailOf(row).map(turnOf));
}

/**
 * Copies of the badges that set a line's conditions, from the top down.
 * @param {HTMLElement | null} line
 * @param {number} [known] situations: a badge that holds in all of them is left out
 */
export function conditionsOf(line, known = ALWAYS) {
  const setters = linesUpFrom(line).filter((each) => known & ~Number(each.dataset.when ?? ALWAYS));
  const badges = setters.reverse().flatMap((each) => [...all(each, ".when")].map(copyOf));
  badges.forEach(translateWord);
  return badges;
}

/**
 * The auction that a line is or stands under, with the conditions and tests that the lines above it set.
 * @param {HTMLElement} line
 */
export function contextOf(line) {
  const auction = auctionOf(rowAt(line));
  auction.append(...conditionsOf(lineAbove(line)).flatMap((badge) => [" ", badge]));
  for (const rule of trailOf(rowAbove(line)).filter(isRule)) auction.append(" ", quoted(all(rule, ".tests")[0], "small"));
  return auction;
}

/** @param {HTMLElement} row */
export function callLink(row) {
  const link = quoted(callOf(row), "a", `call ${colourOf(row)}`);
  link.setAttribute("href", hrefOf(row.id));
  return link;
}

/** @param {HTMLElement} copy */
export function withoutLinks(copy) {
  for (const link of all(copy, "a")) {
    link.replaceWith(link.firstChild ? make("span", link.className, ...link.childNodes) : "");
  }
  return copy;
}
