/* Where the notes give a clear answer for a hand, and what to say of another call. */

import { withPoints } from "../hands/cells.js";
import { choices, isForced, options } from "../hands/choices.js";
import { leaves, saysSomething } from "../hands/expressions.js";
import { ADDED, bounds, holds } from "../hands/measures.js";
/** @import { Bidding } from "../bidding.js" */
/** @import { Option } from "../hands/choices.js" */
/** @import { Hand } from "../hands/hand.js" */
/** @import { Step } from "./auctions.js" */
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
 * @param {Step[]} steps the last is the one that was asked
 * @param {Hand} hand one for which the notes give a clear answer
 * @param {string} call legal
 * @returns {{verdict: Verdict, after: Bidding}}
 */
export function judge(syllabus, steps, hand, call) {
  const { before } = steps[steps.length - 1];
  const after = /** @type {Bidding} */ (before.after({ call, ours: true, tag: "" }));
  const option = options(before).find(({ made }) => made.turn.call === call);
  if (option) return { verdict: verdictOn(option, before, hand), after };
  /** @type {(bidding: Bidding, side: "weInWords" | "theyInWords") => boolean} */
  const hasWords = (bidding, side) => [...bidding.written, ...bidding.cases()].some((row) => syllabus.entryOf(row).written[side]);
  const mayBeAgreed =
    after.last?.row || hasWords(before, "weInWords") || steps.some((step) => step.made && !step.ours && hasWords(step.before, "theyInWords"));
  if (mayBeAgreed) return { verdict: "unjudged", after };
  return { verdict: call === "P" && mayPass(before, hand) ? "unusual" : "wrong", after };
}

/**
 * A call that needs no points, such as a preempt, leaves the player free to pass.
 * @param {Bidding} before
 * @param {Hand} hand
 */
function mayPass(before, hand) {
  const best = firstChoice(before, hand);
  return !isForced(before) && Boolean(best && bounds(best.typical).outer & withPoints(0, 0));
}

/**
 * @param {Option} option
 * @param {Bidding} before
 * @param {Hand} hand
 * @returns {Verdict}
 */
function verdictOn(option, before, hand) {
  if (option === firstChoice(before, hand)) return "best";
  if (!holds(option.promise, hand)) return "wrong";
  if (!holds(option.typical, hand)) return "unusual";
  return option.whole && saysSomething(option.typical) ? "fits" : "unjudged";
}

/**
 * Whether the calls open to a hand count points for long suits.
 * @param {Bidding} before
 */
export function countsLength(before) {
  return options(before).some(({ typical }) => leaves(typical).some(([measure]) => measure === "points"));
}
