/* Our two hands for an auction, each of which would have made all of its calls and passes. */

import { naturalSuit } from "../bidding.js";
import { limits } from "../hands/cells.js";
import { options } from "../hands/choices.js";
import { dealHand, shareACard } from "../hands/dealing.js";
import { saysSomething } from "../hands/expressions.js";
import { SUITS } from "../hands/hand.js";
import { bounds } from "../hands/measures.js";
import { Picture } from "../hands/picture.js";
import { firstChoice } from "./judging.js";
/** @import { Bidding } from "../bidding.js" */
/** @import { Hand } from "../hands/hand.js" */
/** @import { Step } from "./auctions.js" */
/** @import { Random } from "./random.js" */

const FRESH_STARTS = 4;
// A wilder hand calls for judgement, so it is dealt only where the calls leave little else.
const MOST_IN_TWO_SUITS = 10;
const MOST_FOR_A_PASS = 11;
// What an opponent is taken to hold for a bid of which the notes say nothing.
const [TO_OPEN, TO_COME_IN, THEIR_LENGTH] = [10, 6, 4];

/**
 * Our call at a step, if it has an agreement.
 * @param {Step} step
 */
export function optionAt({ before, made }) {
  return options(before).find((option) => option.made.turn.call === (made?.turn.call ?? "P"));
}

/**
 * The steps of one player.
 * @param {Step[]} steps
 * @param {number} back 0 for whoever called last, and 2 for their partner
 */
export function stepsOfPlayer(steps, back) {
  return steps.filter((_, at) => (steps.length - 1 - at) % 4 === back);
}

/**
 * Whether enough was read of a call to deal a hand for it.
 * @param {Step} step
 */
export function isDealable(step) {
  const option = optionAt(step);
  if (!option) return (step.made?.turn.call ?? "P") === "P";
  // Of several cases, one that was read in part may let in quite another kind of hand.
  return option.whole || (saysSomething(option.typical) && option.typical[0] !== "any");
}

/**
 * Whether our calls among these were read whole, so that hands that were dealt for them surely fit.
 * @param {Step[]} steps
 */
export function areSure(steps) {
  return steps.every((step) => !step.ours || (optionAt(step)?.whole ?? true));
}

/**
 * @param {Bidding} reached ends in a call of ours
 * @param {Step[]} steps
 * @param {Random} random
 * @returns {[last: Hand, partner: Hand] | null}
 */
export function dealTo(reached, steps, random) {
  const picture = Picture.of(reached);
  const left = leftByThem(reached, picture);
  /** @type {(back: number, isTame: boolean, other?: Hand) => Hand | null} */
  const deal = (back, isTame, other) => {
    const own = stepsOfPlayer(steps, back).filter(isDealable).map(wouldMake);
    /** @param {Hand} hand */
    const accepts = (hand) =>
      !(other && shareACard(hand, other)) &&
      !(isTame && isWild(hand)) &&
      hand.hcp + (other?.hcp ?? 0) <= left.hcp &&
      hand.shape.every((length, suit) => length + (other?.shape[suit] ?? 0) <= left.lengths[suit]) &&
      own.every((test) => test(hand));
    return dealHand(picture.players[(picture.last + back) % 4].typical, accepts, random);
  };
  for (let start = 0; start < FRESH_STARTS; start++) {
    const isTame = start < FRESH_STARTS / 2;
    const last = deal(0, isTame);
    const partner = last && deal(2, isTame, last);
    if (last && partner) return [last, partner];
  }
  return null;
}

/** @param {Hand} hand */
function isWild({ shape }) {
  const [longest, second, , shortest] = [...shape].sort((a, b) => b - a);
  return longest + second > MOST_IN_TWO_SUITS || !shortest;
}

/**
 * @param {Step} step
 * @returns {(hand: Hand) => boolean}
 */
function wouldMake(step) {
  const option = optionAt(step);
  return (hand) => {
    const first = firstChoice(step.before, hand);
    if (option && saysSomething(option.typical)) return first === option;
    return !(first && saysSomething(first.typical)) && Boolean(step.made || hand.hcp <= MOST_FOR_A_PASS);
  };
}

/**
 * The most that our two hands can hold.
 * @param {Bidding} reached
 * @param {Picture} picture
 */
function leftByThem({ trail }, picture) {
  const left = { hcp: 40, lengths: [13, 13, 13, 13] };
  for (const bidder of "WE") {
    const { outer } = bounds(picture.player(bidder).typical);
    if (!outer) continue;
    const { hcp, lengths } = limits(outer);
    const acts = trail.filter((made) => made.bidder === bidder && made.turn.call !== "P");
    const suits = acts.filter(({ says }) => !says.meaning).map(naturalSuit);
    left.hcp -= hcp[0] || (acts.length && (acts[0] === trail[0] && acts[0].turn.call[0] === "1" ? TO_OPEN : TO_COME_IN));
    lengths.forEach(([least], suit) => (left.lengths[suit] -= Math.max(least, suits.includes(SUITS[suit]) ? THEIR_LENGTH : 0)));
  }
  return left;
}
