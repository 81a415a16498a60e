/* What each player has shown so far: the page's copy of bidtree.hands.picture. */

import { agreedBy, Bidding, isNatural, naturalSuit } from "../bidding.js";
import { BIDS } from "../laws.js";
import { everything, limits, MOST_POINTS, withLength, withPoints } from "./cells.js";
import { allOf, ANY_HAND, conditions, leaves, resolved, rewritten, saysSomething } from "./expressions.js";
import { ADDED, bounds } from "./measures.js";
import { memo } from "../memo.js";
/** @import { Made } from "../bidding.js" */
/** @import { Cells, Span } from "./cells.js" */
/** @import { Expression } from "./expressions.js" */

/**
 * What one call says at its place in an auction, in plain suits and points.
 * @typedef {{promise: Expression, typical: Expression, whole: boolean}} Shown
 */
/**
 * All that one player's calls have shown. It is `whole` if every one of them was read whole.
 * `suits` are those really shown, the latest last; `raisable` is that of the latest bid, if natural.
 * @typedef {Shown & {suits: string, raisable: string}} Player
 */

const FREAK_LENGTH = 9;
const SEATS = "SWNE";
/** @type {Player} */
const UNKNOWN = { promise: ANY_HAND, typical: ANY_HAND, whole: true, suits: "", raisable: "" };

export class Picture {
  /** @param {Player[]} [passes] what our pass shows in each seat before the opener's */
  constructor(passes = []) {
    /** In the order of `SEATS`. */
    this.players = [UNKNOWN, UNKNOWN, UNKNOWN, UNKNOWN];
    /** Ours and theirs. */
    this.trumps = ["", ""];
    /** The suit that we, and they, showed last. */
    this.latest = ["", ""];
    /** The place in `SEATS` of whoever called last. */
    this.last = -1;
    this.passes = passes;
  }

  /** @param {Bidding} bidding */
  static of({ top, situation, trail }) {
    const passes = [];
    // The same vulnerability, one seat earlier each time.
    for (let earlier = situation >> 4; earlier; earlier >>= 4) {
      const row = top.rows.find(({ turn, when }) => turn.call === "P" && turn.ours && when & earlier);
      const pass = row && new Bidding(top, earlier).after(row.turn)?.last;
      passes.unshift(pass ? new Picture().after(pass).player(pass.bidder) : UNKNOWN);
    }
    return trail.reduce((picture, made) => picture.after(made), new Picture(passes));
  }

  /** @param {string} bidder */
  player(bidder) {
    return this.players[SEATS.indexOf(bidder)];
  }

  /** Whichever of us calls next. */
  get caller() {
    return this.players[this.next(true)];
  }

  /**
   * What a call would say as the next.
   * @param {Made} made
   * @param {number | null} [least] stands in if partner has no range
   * @returns {Shown}
   */
  read(made, least = null) {
    const { turn, says } = made;
    const { promise = ANY_HAND, typical = ANY_HAND, whole = false, artificial = false } = says.reading ?? {};
    const { me, partner, side } = this.seated(made);
    const suit = /^\d[SHDC]$/.test(turn.call) ? turn.call[1] : "";
    const agreed = agreedBy(made, partner.raisable);
    const raised = partner.suits.includes(suit) && isNatural(says) ? suit : "";
    const context = {
      suit,
      artificial: artificial || !isNatural(says),
      partnersSuit: agreed || raised || (partner.suits.length === 1 ? partner.suits : ""),
      theirSuit: this.latest[1 - side],
      trumps: agreed || this.trumps[side],
      shown: pointsOf(me.typical),
      partnersLeast: pointsOf(partner.typical)?.[0] ?? least,
      partnersLengths: fewestOf(partner.typical),
    };
    let usual = resolved(typical, context);
    if (usual.isMissing && !context.partnersSuit && partner.suits) {
      // Of partner's two suits, "support" is likely to be for the trumps or else the latest.
      usual = resolved(typical, { ...context, partnersSuit: context.trumps || partner.suits.slice(-1) });
    }
    return { promise: resolved(promise, context).plain, typical: usual.plain, whole: whole && !usual.isMissing };
  }

  /** @param {Made} made */
  after(made) {
    const { turn, says } = made;
    const { players, seat, side, me, partner } = this.seated(made);
    const call = this.read(made);
    const shown = suitsShown(made, call, partner, this.last < 0);
    let typical = allOf(me.typical, call.typical);
    if (saysSomething(me.typical) && saysSomething(call.typical) && !bounds(typical).outer) {
      // The hand has turned out to be one of the less usual.
      typical = allOf(me.promise, call.typical);
      if (!bounds(typical).outer) typical = allOf(me.promise, call.promise);
    }
    players[seat] = {
      promise: allOf(me.promise, call.promise),
      typical,
      whole: me.whole && (call.whole || (turn.call === "P" && !says.meaning && !says.shows)),
      suits: [...me.suits].filter((suit) => !shown.includes(suit)).join("") + shown,
      raisable: BIDS.includes(turn.call) ? naturalSuit(made) : me.raisable,
    };
    const next = new Picture();
    Object.assign(next, { players, trumps: [...this.trumps], latest: [...this.latest], last: seat });
    next.trumps[side] = agreedBy(made, partner.raisable) || this.trumps[side];
    next.latest[side] = shown.slice(-1) || (turn.ours ? "" : naturalSuit(made)) || this.latest[side];
    return next;
  }

  /**
   * @private
   * @param {boolean} ours
   */
  next(ours) {
    return (this.last + ((this.last % 2 === 0) === ours ? 2 : 1)) % 4;
  }

  /**
   * The players where this call has them: South is whichever of us first acts.
   * @private
   * @param {Made} made
   */
  seated({ turn, bidder }) {
    const seat = SEATS.indexOf(bidder);
    const turned = this.last >= 0 && this.next(turn.ours) !== seat ? 2 : 0;
    const players = this.players.map((_, at) => this.players[(at + turned) % 4]);
    // Only the opening tells which of us has passed.
    this.passes.forEach((passed, at) => {
      const place = (seat + 4 - this.passes.length + at) % 4;
      if (place % 2 === 0) players[place] = passed;
    });
    return { players, seat, side: seat % 2, me: players[seat], partner: players[(seat + 2) % 4] };
  }
}

/**
 * The suits that partner could support after this call, the main one last.
 * @param {Made} made
 * @param {Shown} call
 * @param {Player} partner
 * @param {boolean} opens
 */
function suitsShown(made, call, partner, opens) {
  /** @type {Record<string, number>} */
  const lengths = {};
  for (const [measure, low, , suit] of conditions(call.typical)) {
    if (measure === "length") lengths[suit] = Math.max(lengths[suit] ?? 0, low);
  }
  const bid = made.says.reading?.conventional ? "" : naturalSuit(made);
  const suits = Object.keys(lengths).filter((suit) => lengths[suit] >= 4).sort((a, b) => lengths[a] - lengths[b]);
  // A bare later bid may be a transfer or a relay for all that we know.
  const isPlain = (call.whole && saysSomething(call.typical)) || (opens && made.turn.call[0] === "1");
  const isReal = bid in lengths ? lengths[bid] >= 2 : !suits.length && (isPlain || partner.suits.includes(bid));
  return suits.filter((suit) => suit !== bid).join("") + (isReal ? bid : "");
}

/** @type {(typical: Expression) => number[]} */
const fewestOf = memo((typical) => {
  const { outer } = bounds(typical);
  return outer ? limits(outer).lengths.map(([low]) => low) : [0, 0, 0, 0];
});

/**
 * The range of a player's typical hands, once there is one. Points count as high cards here.
 * @type {(typical: Expression) => Span | null}
 */
const pointsOf = memo((typical) => {
  if (!leaves(typical).some(([measure]) => measure in ADDED)) return null;
  const plain = rewritten(typical, (leaf) => {
    const [measure, low, high] = leaf;
    if (!(measure in ADDED)) return leaf;
    const less = measure === "rule" ? 9 : 0;
    return ["hcp", low - less, high - less];
  });
  const { outer } = bounds(plain);
  return outer ? limits(outer).hcp : null;
});

/**
 * A player's points, and then the lengths from spades down; null if the calls contradict each other.
 * A limit that the others imply is left out, as 0 or Infinity. Unless `isHcp`, the points may count
 * distribution.
 * @param {Player} player
 * @returns {{spans: Span[], isHcp: boolean} | null}
 */
export function summaryOf({ typical }) {
  const { outer } = bounds(typical);
  if (!outer) return null;
  const { lengths } = limits(outer);
  /** @type {Span[]} */
  const spans = [[...(pointsOf(typical) ?? [0, MOST_POINTS])], ...lengths];
  /** @returns {Cells} */
  const within = () =>
    spans.reduce((cells, span, at) => cells & (at ? withLength(at - 1, ...span) : withPoints(...span)), everything());
  const whole = within();
  for (const [end, open] of [[1, Infinity], [0, 0]]) {
    for (const span of spans.filter(([low, high]) => low < high)) {
      const limit = span[end];
      span[end] = open;
      if (within() !== whole) span[end] = limit;
    }
  }
  // A suit this long is ruled out only by the points that it would add.
  for (const span of lengths) if (span[0] < span[1] && span[1] >= FREAK_LENGTH) span[1] = Infinity;
  return { spans, isHcp: leaves(typical).every(([measure]) => measure === "hcp" || !(measure in ADDED)) };
}
