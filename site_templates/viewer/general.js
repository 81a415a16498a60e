/* Following an auction in the page's data, for what the tree cannot tell: general rules, and hands. */

import { Bidding } from "../core/bidding.js";
import { prepareCells } from "../core/hands/cells.js";
import { options } from "../core/hands/choices.js";
import { memo } from "../core/memo.js";
import { ALWAYS, canonical, inSeat, isTheirPass, situationsIn } from "../core/laws.js";
import { Row } from "../core/system.js";
/** @import { Made } from "../core/bidding.js" */
/** @import { Turn } from "../core/laws.js" */

const source = document.getElementById("ui.system");
export const HAS_RULES = Boolean(source?.hasAttribute("data-rules"));

/** The data is parsed when it is first needed. */
const topRow = memo(() => new Row(JSON.parse(source?.textContent ?? "")));
const startIn = memo((/** @type {number} */ situation) => new Bidding(topRow(), situation));

/**
 * Null if a call is illegal, or is in words.
 * @param {Turn[]} turns canonical
 * @param {number} when the earliest of these situations is taken
 */
export function biddingAfter(turns, when) {
  return startIn(when & -when).follow(turns);
}

/**
 * The situations that have just the rows and rules of the earliest of these. One stands for all.
 * @param {number} when
 */
export function alikeTo(when) {
  return topRow().data.alike.find((group) => group & when & -when) ?? when;
}

/**
 * The earliest situation in which hands are read just as in this one. That takes the same seat, and
 * the same rows in each seat before it, where one of us may have passed.
 * @param {number} situation
 */
export function alikeForHands(situation) {
  const seat = inSeat((Math.log2(situation) >> 2) + 1);
  const isAlike = (/** @type {number} */ other) =>
    [0, 4, 8, 12].every((back) => alikeTo(other >> back) === alikeTo(situation >> back));
  return situationsIn(seat).find(isAlike) ?? situation;
}

/** Does in short steps what the first hand or row chosen would otherwise wait for. */
export function* prepareHands() {
  topRow();
  yield;
  yield* prepareCells();
  for (const situation of situationsIn(ALWAYS)) {
    options(startIn(alikeForHands(situation)));
    yield;
  }
}

/**
 * The last of these calls, if a general rule gives it.
 * @param {Turn[]} turns canonical
 * @param {number} when the earliest of these situations is taken
 * @returns {Made | null}
 */
export function generalAnswer(turns, when) {
  if (!HAS_RULES || isTheirPass(turns[turns.length - 1])) return null;
  const last = biddingAfter(turns, alikeTo(when))?.last;
  return last?.row?.rule ? last : null;
}

/**
 * For each answer that the rules give to these calls, the situations in which they give it.
 * @param {Turn[]} turns canonical
 * @param {number} when
 */
export function generalVariants(turns, when) {
  /** @type {Map<string, number>} */
  const variants = new Map();
  for (const situation of situationsIn(when)) {
    const row = generalAnswer(turns, situation)?.row;
    if (row) variants.set(row.rule + row.html, (variants.get(row.rule + row.html) ?? 0) | situation);
  }
  return [...variants.values()];
}

/**
 * The calls of an auction from its opening, and the situations that its passes leave of `when`.
 * @param {Turn[]} written
 * @param {number} when
 */
export function fromOpening(written, when) {
  const { turns, seats } = canonical(written);
  return { turns, when: when & seats || seats || ALWAYS };
}
