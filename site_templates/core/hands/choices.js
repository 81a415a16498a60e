/* Our next calls, in the order in which a hand would choose: the page's copy of bidtree.hands.choices. */

import { forcingOf } from "../bidding.js";
import { BIDS } from "../laws.js";
import { count, Pool } from "./cells.js";
import { leaves, saysSomething } from "./expressions.js";
import { bounds, holds } from "./measures.js";
import { memo } from "../memo.js";
import { Picture } from "./picture.js";
/** @import { Bidding, Made } from "../bidding.js" */
/** @import { Preference } from "../system.js" */
/** @import { Expression } from "./expressions.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Shown } from "./picture.js" */

/** @typedef {Shown & {after: Bidding, made: Made}} Option */

const GAMES = ["3N", "4H", "4S"];
const SAMPLE = 100;
/** @type {WeakMap<Bidding, Option[]>} */
const known = new WeakMap();

/**
 * The calls that a hand may make next, the best first, as `System.choices` gives them.
 * @param {Bidding} bidding
 * @param {Hand} hand
 */
export function choices(bidding, hand) {
  const among = options(bidding);
  const fits = among.filter(({ typical }) => holds(typical, hand));
  if (!isForced(bidding) || fits.some(({ typical }) => saysSomething(typical))) return fits;
  return among.filter(({ promise }) => holds(promise, hand));
}

/**
 * Each call of ours that has an agreement, the best first. The order holds for any hand.
 * @param {Bidding} bidding
 */
export function options(bidding) {
  const earlier = known.get(bidding);
  if (earlier) return earlier;
  const picture = Picture.of(bidding);
  const found = bidding.options().flatMap((after) => {
    const made = after.last;
    return made?.says.meaning || made?.says.shows ? [{ after, made, ...askedOfAHand(picture, made) }] : [];
  });
  sortBy(found, ({ typical }) => breadth(picture.caller.promise, typical));
  for (const preference of bidding.preferences().reverse()) reorder(found, preference);
  known.set(bidding, sortBy(found, ({ typical }) => Number(!saysSomething(typical))));
  return found;
}

/**
 * Whether partner has plainly forced, and they have passed since.
 * @param {Bidding} bidding
 */
export function isForced({ last, isGameForced }) {
  if (!last?.turn.ours) return false;
  const [forcing, rank] = [forcingOf(last.says), BIDS.indexOf(last.turn.call)];
  if (forcing === true || rank < 0) return Boolean(forcing);
  return forcing !== false && !isGame(last.turn.call) && isGameForced;
}

/**
 * Opposite no range, a game or a `together` in `shows=` needs the points in this hand alone.
 * @param {Picture} picture
 * @param {Made} made
 * @returns {Shown}
 */
function askedOfAHand(picture, made) {
  const [call, promise] = [picture.read(made), made.says.reading?.promise];
  const isStated = promise && leaves(promise).some(([kind]) => kind === "together");
  return isStated || isGame(made.turn.call) ? { ...picture.read(made, 0), whole: call.whole } : call;
}

/** @param {string} call */
function isGame(call) {
  return GAMES.includes(call) || BIDS.indexOf(call) >= BIDS.indexOf("5C");
}

/**
 * @param {Option[]} found
 * @param {(option: Option) => number} key
 */
function sortBy(found, key) {
  return found.sort((a, b) => key(a) - key(b));
}

/**
 * @param {Option[]} found
 * @param {Preference} preference
 */
function reorder(found, [calls, , yields]) {
  /** @param {Option} option */
  const place = ({ made }) => {
    const at = calls.findIndex((each) => each.includes(made.turn.call));
    return at < 0 ? calls.length : at;
  };
  const slots = [...found.keys()].filter((at) => !yields || place(found[at]) < calls.length);
  sortBy(slots.map((at) => found[at]), place).forEach((option, at) => (found[slots[at]] = option));
}

/**
 * How many of the hands that a player may still hold are typical of a call.
 * @type {(earlier: Expression, typical: Expression) => number}
 */
const breadth = memo((earlier, typical) => {
  const own = bounds(typical);
  const outer = bounds(earlier).outer & own.outer || own.outer;
  if (own.inner === own.outer) return count(outer);
  const pool = new Pool(outer);
  let fits = 0;
  for (let at = 1; at <= SAMPLE; at++) {
    fits += Number(holds(typical, pool.hand(Math.floor((pool.size * at) / (SAMPLE + 1)))));
  }
  return (pool.size * (fits + 1)) / (SAMPLE + 1);
});
