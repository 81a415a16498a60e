/* Finding an auction for a row, and telling how common it is. */

import { count, everything } from "../hands/cells.js";
import { saysSomething } from "../hands/expressions.js";
import { bounds } from "../hands/measures.js";
import { Picture } from "../hands/picture.js";
import { inSeat, labelOf, situationsIn, turnOf } from "../laws.js";
import { memo } from "../memo.js";
import { drawer, pick } from "./random.js";
import { GAP, isUnder } from "./syllabus.js";
/** @import { Bidding, Made } from "../bidding.js" */
/** @import { Expression } from "../hands/expressions.js" */
/** @import { Tests } from "../system.js" */
/** @import { Random } from "./random.js" */
/** @import { Entry, Lesson, Syllabus } from "./syllabus.js" */

/**
 * One call at the table.
 * @typedef {object} Step
 * @property {boolean} ours
 * @property {Made | null} made null for a pass that the auction leaves out
 * @property {Bidding} before
 */
/** @typedef {{lesson: Lesson, entry: Entry, reached: Bidding}} Place */

const SEAT_WEIGHTS = [8, 4, 2, 1];
const TRIES_FOR_A_RULE = 24;
const CANDIDATES = 6;
// How often a call is made by a hand that may make it, where the notes do not tell.
const [OUR_SHARE, THEIR_SHARE] = [0.3, 0.1];

/** @param {number} situation */
export function seatOf(situation) {
  return [1, 2, 3, 4].findIndex((seat) => inSeat(seat) & situation) + 1;
}

/**
 * Every call from the dealer's on.
 * @param {Syllabus} syllabus
 * @param {Bidding} reached not empty
 * @returns {Step[]}
 */
export function stepsTo(syllabus, { situation, trail }) {
  /** @type {Step[]} */
  const steps = [];
  for (let passes = seatOf(situation) - 1; passes; passes--) {
    const ours = trail[0].turn.ours === (passes % 2 === 0);
    steps.push({ ours, made: null, before: syllabus.start(situation >> (4 * passes)) });
  }
  let before = syllabus.start(situation);
  for (const made of trail) {
    const { ours } = made.turn;
    if (steps.at(-1)?.ours === ours) steps.push({ ours: !ours, made: null, before });
    steps.push({ ours, made, before });
    before = before.after(made.turn) ?? before;
  }
  return steps;
}

/** Finds auctions within a branch, or anywhere. */
export class Finder {
  /**
   * @param {Syllabus} syllabus
   * @param {string} branch
   * @param {Random} random
   */
  constructor(syllabus, branch, random) {
    this.syllabus = syllabus;
    this.branch = branch;
    this.random = random;
    /** @type {Map<Entry, (random: Random) => Entry>} */
    this.beneath = new Map();
  }

  /**
   * A few places, in an order in which the commoner tend to come first. Working out every
   * auction's chance would take too long, so they are drawn by depth and then weighed.
   * @param {Lesson[]} lessons at least one
   * @param {(lesson: Lesson) => number} need
   * @param {(lesson: Lesson) => void} failed hears of one for which no auction was found
   */
  candidates(lessons, need, failed) {
    const likeliest = (/** @type {Lesson} */ lesson) => lesson.reduce((most, each) => Math.max(most, guess(each)), 0);
    const draw = drawer(lessons, (lesson) => need(lesson) * likeliest(lesson));
    const weighed = [];
    for (let drawn = 0; drawn < CANDIDATES; drawn++) {
      const lesson = draw(this.random);
      const place = this.place(lesson);
      // The root keeps rare auctions from never coming up.
      if (place) weighed.push({ place, weight: Math.sqrt(chanceOf(place.reached)) / likeliest(lesson) });
      else failed(lesson);
    }
    const ordered = [];
    while (weighed.length) {
      const next = pick(weighed, this.random, ({ weight }) => weight);
      ordered.push(weighed.splice(weighed.indexOf(next), 1)[0].place);
    }
    return ordered;
  }

  /**
   * An auction that ends in one of a lesson's rows, if one turns up.
   * @param {Lesson} lesson
   * @param {Entry} [wanted]
   * @returns {Place | null}
   */
  place(lesson, wanted) {
    for (let tries = lesson[0].root ? TRIES_FOR_A_RULE : 1; tries; tries--) {
      const entry = wanted ?? pick(lesson, this.random, guess);
      const situation = pick(situationsIn(entry.when), this.random, (each) => SEAT_WEIGHTS[seatOf(each) - 1]);
      const reached = this.reach(entry, situation);
      if (reached?.last?.row === entry.row && this.isFair(reached)) return { lesson, entry, reached };
    }
    return null;
  }

  /**
   * @private
   * @param {Bidding} reached
   */
  isFair({ trail }) {
    const isAgreed = (/** @type {Made} */ { turn, row }) =>
      row ? this.syllabus.entryOf(row).isAgreed : !turn.ours || turn.call === "P";
    return trail.every(isAgreed) && isUnder(trail.map(({ turn }) => labelOf(turn)).join("-"), this.branch);
  }

  /**
   * @private
   * @param {Entry} entry
   * @param {number} situation
   * @returns {Bidding | null}
   */
  reach({ above, tests, row }, situation) {
    if (!above) return this.syllabus.start(situation);
    if (!tests) return this.reach(above, situation)?.after(row.turn) ?? null;
    return this.meeting(tests, above, situation).find((each) => each.cases().some((top) => top === row)) ?? null;
  }

  /**
   * Auctions beneath an entry that may well meet a rule's tests.
   * @private
   * @param {Tests} tests
   * @param {Entry} above
   * @param {number} situation
   */
  meeting({ auction = [[GAP]] }, above, situation) {
    const [first, last] = [auction.findIndex(isGap), auction.map(isGap).lastIndexOf(true)];
    if (first < 0) return [this.spell(this.reach(above, situation), auction)].filter((each) => each !== null);
    const head = auction.slice(0, first);
    let stem = head.length ? this.spell(this.reach(above, situation), head) : this.reach(this.somewhere(above), situation);
    const tail = auction.slice(last + 1);
    const found = [];
    for (let more = 0; stem && more < 4; more++) {
      // The stem may end in some of the calls that are wanted.
      for (let held = 0; held <= tail.length; held++) found.push(this.spell(stem, tail.slice(held)));
      const options = stem.options();
      stem = options.length ? pick(options, this.random, lowFirst) : null;
    }
    return found.filter((each) => each !== null);
  }

  /**
   * An entry of the tree, at or beneath this one.
   * @private
   * @param {Entry} above
   */
  somewhere(above) {
    if (above.root) return above;
    let draw = this.beneath.get(above);
    if (!draw) {
      const fits = (/** @type {Entry} */ { root, path }) => !root && isUnder(path, above.path) && isUnder(path, this.branch);
      this.beneath.set(above, (draw = drawer([above, ...this.syllabus.entries.filter(fits)], ({ depth }) => 1 / (1 + depth))));
    }
    return draw(this.random);
  }

  /**
   * @private
   * @param {Bidding | null} bidding
   * @param {string[][]} calls the labels that each may have
   */
  spell(bidding, calls) {
    return calls.reduce((before, labels) => {
      const legal = labels.map((label) => before?.after(turnOf(label)) ?? null).filter((after) => after !== null);
      return legal.length ? pick(legal, this.random, lowFirst) : null;
    }, bidding);
  }
}

/** @param {string[]} labels */
function isGap([label]) {
  return label === GAP;
}

/**
 * @param {Bidding} _
 * @param {number} at
 */
function lowFirst(_, at) {
  return 1 / (4 + at * at);
}

/**
 * How common a row is, going by its depth alone. Browsers may round a power differently.
 * @param {Entry} entry
 */
function guess({ depth }) {
  return 1 / (1 << Math.min(30, (3 * depth) >> 1));
}

/** @type {(typical: Expression) => number} */
const handsThatFit = memo((typical) => count(bounds(typical).outer));
const allHands = memo(() => count(everything()));

/**
 * About how often an auction arises, taking the four hands to be independent.
 * @param {Bidding} reached
 */
function chanceOf(reached) {
  let chance = Picture.of(reached).players.reduce((share, { typical }) => (share * handsThatFit(typical)) / allHands(), 1);
  for (const { turn, says } of reached.trail) {
    const isRead = says.reading?.typical && saysSomething(says.reading.typical);
    if (!turn.ours) chance *= isRead ? OUR_SHARE : THEIR_SHARE / Number(/^\d/.exec(turn.call) ?? 1);
    else if (!isRead) chance *= OUR_SHARE;
  }
  return chance;
}
