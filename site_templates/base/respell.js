/* Writes and re-spells the markup of bidtree.text.html. */

import { SUITS } from "../core/hands/hand.js";
import { make } from "./dom.js";
/** @import { Hand } from "../core/hands/hand.js" */
/** @import { Notation } from "../core/notation.js" */

/**
 * Re-spells every suit, call and holding inside `root`. It reads no layout, and leaves alone what
 * is already right, so it is cheap to call again.
 * @param {ParentNode} root
 * @param {Notation} notation
 */
export function respell(root, notation) {
  for (const element of root.querySelectorAll("b-s, b-h, b-d, b-c, b-n, b-p, b-r")) {
    const text = spellingOf(element, notation);
    if (element.textContent !== text) element.textContent = text;
  }
}

/**
 * A canonical call in the markup that `respell` knows. Any other text is only text.
 * @param {string} call
 * @param {Notation} notation
 */
export function callNodes(call, notation) {
  const nodes = document.createDocumentFragment();
  if (/^([1-7][SHDCN]|P)$/.test(call)) {
    nodes.append(call.slice(0, -1), document.createElement(`b-${call.slice(-1).toLowerCase()}`));
    respell(nodes, notation);
  } else {
    nodes.append(call);
  }
  return nodes;
}

/**
 * @param {string} suit its letter
 * @param {Notation} notation
 */
export function suitNode(suit, notation) {
  return make(`b-${suit.toLowerCase()}`, "", notation.strains[suit]);
}

/**
 * A hand as bidtree.site.diagrams draws it, for hand.css.
 * @param {Hand} hand
 * @param {Notation} notation
 * @param {Node | string} caption
 */
export function handFigure({ holdings }, notation, caption) {
  const lines = holdings.flatMap((cards, at) => [
    make("span", "", suitNode(SUITS[at], notation)),
    make("span", "", cards ? make("b-r", "", cards) : "–"),
  ]);
  const figure = make("figure", "hand", ...lines, make("figcaption", "", caption));
  respell(figure, notation);
  return figure;
}

/**
 * @param {Element} element
 * @param {Notation} notation
 */
function spellingOf(element, notation) {
  const kind = element.localName[2].toUpperCase();
  if (kind === "P") return notation.table.words.P;
  if (kind !== "R") return notation.strains[kind];

  // A holding without data-r is still in English.
  let cards = element.getAttribute("data-r");
  if (cards === null) {
    cards = (element.textContent ?? "").trim().replaceAll("10", "T");
    element.setAttribute("data-r", cards);
  }
  const followsLetter =
    notation.letters && /^B-[SHDC]$/.test(element.previousSibling?.nodeName ?? "");
  const shown = [...cards].map((card) => notation.formatRank(card) ?? "x").join("");
  return followsLetter ? `\u00a0${shown}` : shown;
}

/**
 * For a tab's title or a tooltip, which no style reaches: each suit asks not to be an emoji.
 * @param {string} text
 */
export function withTextSuits(text) {
  return text.replace(/([♠♥♦♣])[\ufe0e\ufe0f]?/g, "$1\ufe0e");
}
