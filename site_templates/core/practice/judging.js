/* Where the notes give a clear answer for a hand, and what to say of another call. */

import { choices, isForced, options } from "../hands/choices.js";
import { leaves, saysSomething } from "../hands/expressions.js";
import { ADDED, holds } from "../hands/measures.js";
/** @import { Bidding, Made } from "../bidding.js" */
/** @import { Option } from "../hands/choices.js" */
/** @import { Hand } from "../hands/hand.js" */
/** @import { Syllabus } from "./syllabus.js" */

/**
 * `best` and `fits` are right. `unusual` keeps the call's promise, but is not typical of it.
 * @typedef {"best" | "fits" | "unusual" | "unjudged" | "wrong"} Verdict
 */

/**
 * Whether a hand that has this as its first choice is sure to be meant for it.
 * @param {Bidding} before
 * @param {Option} option
 */
export function isClear(before, option) {
  return option.whole && isTelling(before, option);
}

/**
 * Whether what was read of a call is reason enough to make it.
 * @param {Bidding} before
 * @param {Option} option
 */
export function isTelling(before, option) {
  const others = options(before).filter((other) => other !== option);
  if (!saysSomething(option.typical)) {
    // Such as completing a transfer: it is what is left when the others are ruled out.
    return option.whole && isForced(before) && others.every(({ whole, typical }) => whole && saysSomething(typical));
  }
  // With only its shape to go by, a hand may be far too weak to bid at all.
  return isForced(before) || leaves(option.typical).some(([measure]) => measure in ADDED || measure === "losers");
}

/**
 * The call that the notes give for a hand, if it is typical of one.
 * @param {Bidding} before
 * @param {Hand} hand
 */
export function firstChoice(before, hand) {
  const [first] = choices(before, hand);
  return first && holds(first.typical, hand) ? first : null;
}

/**
 * Only a broken promise is wrong, or a call that the notes do not have.
 * @param {Syllabus} syllabus
 * @param {Bidding} before
 * @param {Hand} hand one for which the notes give a clear answer
 * @param {string} call legal
 * @returns {{verdict: Verdict, made: Made}}
 */
export function judge(syllabus, before, hand, call) {
  const made = /** @type {Made} */ (before.after({ call, ours: true, tag: "" })?.last);
  const option = options(before).find((each) => each.made.turn.call === call);
  /** @returns {Verdict} */
  const verdict = () => {
    if (!option) return made.row || before.written.some((row) => syllabus.entryOf(row).written.vague) ? "unjudged" : "wrong";
    if (option === firstChoice(before, hand)) return "best";
    if (!holds(option.promise, hand)) return "wrong";
    if (!holds(option.typical, hand)) return "unusual";
    return option.whole && saysSomething(option.typical) ? "fits" : "unjudged";
  };
  return { verdict: verdict(), made };
}
