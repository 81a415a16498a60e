/* Quoting the page's lines in the reader's language and notation. */

import { ALWAYS } from "../core/laws.js";
import { all, copyOf, make, removeMarks } from "../base/dom.js";
import { auctionNode, translate, translateWord } from "../base/language.js";
import {
  callOf, colourOf, hrefOf, isRule, lineAbove, linesUpFrom, rowAbove, rowAt, trailOf, turnOf,
} from "./outline.js";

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
