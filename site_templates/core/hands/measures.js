/* Judging one hand by a resolved expression, and all hands at once: the page's copy of
   bidtree.hands.measures and .bounds. */

import { everything, shapes, withLength, withPoints, withShape } from "./cells.js";
import { NO_LIMIT } from "./expressions.js";
import { highCardPoints, SUITS } from "./hand.js";
import { memo } from "../memo.js";
/** @import { Cells, Span } from "./cells.js" */
/** @import { Expression } from "./expressions.js" */
/** @import { Hand } from "./hand.js" */

const [NO_STOPPER, DOUBTFUL_STOPPER, STOPPER, SURE_STOPPER] = [0, 1, 2, 3];

/** @param {number[]} figures */
function sum(figures) {
  return figures.reduce((total, figure) => total + figure, 0);
}

/** @param {number[]} shape */
function longestFirst(shape) {
  return [...shape].sort((a, b) => b - a);
}

/**
 * What each measure of strength adds to the high cards.
 * @type {Record<string, (shape: number[]) => number>}
 */
export const ADDED = {
  hcp: () => 0,
  points: (shape) => sum(shape.map((length) => Math.max(length - 4, 0))),
  "any points": (shape) => Math.max(ADDED.points(shape), sum(shape.map((length) => Math.max(5 - 2 * length, 0)))),
  rule: (shape) => sum(longestFirst(shape).slice(0, 2)),
};

/**
 * The high cards that meet a test of strength, when the shape adds so many points.
 * @param {Expression} test
 * @param {number} added
 * @returns {Span}
 */
function hcpNeeded([measure, low, high], added) {
  // "Any points" are in range with or without distribution.
  return [low - added, high - (measure === "any points" ? 0 : added)];
}

/**
 * @param {Hand} hand
 * @param {string} ranks
 * @param {string} [suit]
 */
function held({ holdings }, ranks, suit = "") {
  const cards = suit ? holdings[SUITS.indexOf(suit)] : holdings.join("");
  return sum([...ranks].map((rank) => cards.split(rank).length - 1));
}

/** @param {string} holding */
function losers(holding) {
  return [..."AKQ".slice(0, holding.length)].filter((honour) => !holding.includes(honour)).length;
}

/** @param {string} holding */
function stopper(holding) {
  // The top card's depth is the number of cards that must fall before it wins.
  const depth = "AKQJT".indexOf(holding[0] ?? "x");
  if (depth >= 0 && depth < Math.min(holding.length, 4)) {
    return depth < 2 || holding.startsWith("QJ") ? SURE_STOPPER : STOPPER;
  }
  const nearly = /^(QJ|JT)/.test(holding) && holding.length === depth;
  return nearly || holding.length >= (depth === 4 ? 4 : 5) ? DOUBTFUL_STOPPER : NO_STOPPER;
}

/** @type {Record<string, (hand: Hand, suit: string, ranks: string) => number>} */
const FIGURES = {
  length: (hand, suit) => hand.shape[SUITS.indexOf(suit)],
  cards: (hand, suit, ranks) => held(hand, ranks, suit),
  "key cards": (hand, suit) => held(hand, "A") + held(hand, "K", suit),
  controls: (hand) => held(hand, "AAK"),
  losers: (hand) => sum(hand.holdings.map(losers)),
  stopper: (hand, suit) => stopper(hand.holdings[SUITS.indexOf(suit)]),
};

/**
 * @param {Expression} test of a pattern, or that one suit is longer than another
 * @param {number[]} shape
 */
function shapeFits([kind, ...given], shape) {
  if (kind === "pattern") return given.includes(longestFirst(shape).join(""));
  return shape[SUITS.indexOf(given[0])] - shape[SUITS.indexOf(given[1])] >= given[2];
}

/**
 * @param {Expression} expression
 * @param {Hand} hand
 * @returns {boolean}
 */
export function holds(expression, hand) {
  const [kind, ...given] = expression;
  if (kind === "all") return given.every((part) => holds(part, hand));
  if (kind === "any") return given.some((part) => holds(part, hand));
  if (kind === "not") return !holds(given[0], hand);
  if (!(kind in ADDED || kind in FIGURES)) return shapeFits(expression, hand.shape);
  const [low, high] = kind in ADDED ? hcpNeeded(expression, ADDED[kind](hand.shape)) : given;
  const figure = kind in ADDED ? hand.hcp : FIGURES[kind](hand, given[2], given[3]);
  return low <= figure && figure <= high;
}

/**
 * Every hand in the inner cells fits, and none outside the outer. They are equal but for honours.
 * @type {(expression: Expression) => {inner: Cells, outer: Cells}}
 */
export const bounds = memo((expression) => {
  const [kind, ...given] = expression;
  if (kind === "all" || kind === "any") {
    const parts = given.map((part) => bounds(part));
    /** @param {Cells[]} sets */
    const join = (sets) => (kind === "all" ? sets.reduce((a, b) => a & b, everything()) : union(sets));
    return { inner: join(parts.map(({ inner }) => inner)), outer: join(parts.map(({ outer }) => outer)) };
  }
  if (kind === "not") {
    const { inner, outer } = bounds(given[0]);
    return { inner: everything() & ~outer, outer: everything() & ~inner };
  }
  const [low, high, suit] = given;
  let cells;
  if (kind === "length") {
    cells = withLength(SUITS.indexOf(suit), low, high);
  } else if (kind in ADDED) {
    cells = union(byAdded(kind).map(([added, set]) => set & withPoints(...hcpNeeded(expression, added))));
  } else if (kind in FIGURES) {
    const inner = low ? BigInt(0) : everything() & ~couldHave(expression, high + 1);
    return { inner, outer: couldHave(expression, low) };
  } else {
    cells = withShape((shape) => shapeFits(expression, shape));
  }
  return { inner: cells, outer: cells };
});

/** @param {Cells[]} sets */
function union(sets) {
  return sets.reduce((a, b) => a | b, BigInt(0));
}

/** @type {(measure: string) => [added: number, cells: Cells][]} */
const byAdded = memo((measure) =>
  [...new Set(shapes().map(ADDED[measure]))].map((added) => [
    added,
    withShape((shape) => ADDED[measure](shape) === added),
  ]),
);

/**
 * The cells with the points and the length that so many honours need.
 * @param {Expression} test
 * @param {number} number
 */
function couldHave([measure, , , suit, ranks], number) {
  let each = { "key cards": 3, controls: 2 }[measure] ?? 0;
  if (measure === "cards") each = Math.min(...[...ranks].map(highCardPoints));
  const cells = withPoints(each * number, NO_LIMIT);
  if (!suit || measure === "key cards") return cells;
  return cells & withLength(SUITS.indexOf(suit), measure === "cards" ? number : Math.min(number, 1), NO_LIMIT);
}
