/* Dealing hands that would have made an auction. */

import { Bidding } from "../bidding.js";
import { Pool } from "./cells.js";
import { choices } from "./choices.js";
import { saysSomething } from "./expressions.js";
import { bounds, holds } from "./measures.js";
import { Picture } from "./picture.js";
/** @import { Expression } from "./expressions.js" */
/** @import { Hand } from "./hand.js" */

// Two hands drawn apart share no card about once in 80 tries.
const TRIES = 1500;
const FRESH_STARTS = 6;

/**
 * A hand that passes a test, each as likely as any other; null if none turns up.
 * @param {Expression} test resolved
 * @param {(hand: Hand) => boolean} [accepts]
 * @param {() => number} [random] from 0 up to 1
 */
export function dealHand(test, accepts = () => true, random = Math.random) {
  const { outer } = bounds(test);
  if (!outer) return null;
  const pool = new Pool(outer);
  for (let tries = 0; tries < TRIES; tries++) {
    const hand = pool.draw(random);
    if (holds(test, hand) && accepts(hand)) return hand;
  }
  return null;
}

/**
 * Typical hands for South and North from one pack; null if none turn up. Where it can, it gives
 * hands whose first choice was each of their calls.
 * @param {Bidding} bidding
 * @param {() => number} [random]
 * @returns {{S: Hand, N: Hand} | null}
 */
export function dealPair(bidding, random = Math.random) {
  const picture = Picture.of(bidding);
  const steps = stepsOf(bidding);
  for (let start = 0; start < FRESH_STARTS; start++) {
    /** @type {(bidder: string, other?: Hand) => Hand | null} */
    const deal = (bidder, other) => {
      const own = start < FRESH_STARTS / 2 ? steps.filter((step) => step.bidder === bidder) : [];
      /** @param {Hand} hand */
      const accepts = (hand) =>
        !(other && shareACard(hand, other)) &&
        own.every(({ before, call }) => choices(before, hand).at(0)?.made.turn.call === call);
      return dealHand(picture.player(bidder).typical, accepts, random);
    };
    const S = deal("S");
    const N = S && deal("N", S);
    if (S && N) return { S, N };
  }
  return null;
}

/**
 * Each call of ours that says something of the hand, with the auction before it.
 * @param {Bidding} bidding
 */
function stepsOf({ top, situation, trail }) {
  let steps = [];
  let before = new Bidding(top, situation);
  for (const made of trail) {
    const { turn, bidder } = made;
    // Until one of us acts, our passes are North's, whoever made them.
    if (!before.position.acted) steps = [];
    if (turn.ours && saysSomething(Picture.of(before).read(made).typical)) steps.push({ before, call: turn.call, bidder });
    before = before.after(turn) ?? before;
  }
  return steps;
}

/**
 * @param {Hand} one
 * @param {Hand} other
 */
export function shareACard(one, other) {
  return one.holdings.some((holding, suit) => [...holding].some((card) => other.holdings[suit].includes(card)));
}
