/* Following an auction through the tree and the general rules: the page's copy of bidtree.tree.bidding. */

import { allOf, ANY_HAND } from "./hands/expressions.js";
import { afterTurn, BIDS, CALLS, isLegal, isTheirPass, isWords, labelOf, positionAfter } from "./laws.js";
/** @import { Turn } from "./laws.js" */
/** @import { Pattern, Row, Rule, Says, Tests } from "./system.js" */

/**
 * A call that has been made.
 * @typedef {object} Made
 * @property {Turn} turn
 * @property {string} bidder
 * @property {Row | null} row the tree's own, or a rule's put in its place
 * @property {Says} says
 */

const GAP = "...";

/** An auction so far, from its opening, as a system reads it in one situation. */
export class Bidding {
  /**
   * Before the opening.
   * @param {Row} top
   * @param {number} situation one bit
   */
  constructor(top, situation) {
    this.top = top;
    this.situation = situation;
    this.position = positionAfter([]);
    /** @type {Made[]} */
    this.trail = [];
    /** The rows whose continuations are written for this auction. The first with a meaning wins. */
    this.written = [top];
    /** The rules in force, the strongest first, each with the length of its branch's auction. */
    this.rules = this.rulesUnder([top]);
    /** @type {Map<string, Bidding | null>} */
    this.next = new Map();
    /** @type {Row[] | null} */
    this.knownCases = null;
  }

  /** The latest call. */
  get last() {
    return this.trail.at(-1) ?? null;
  }

  /**
   * After these canonical turns, or null if one is illegal.
   * @param {Turn[]} turns
   */
  follow(turns) {
    return turns.reduce((bidding, turn) => bidding && bidding.after(turn), /** @type {Bidding | null} */ (this));
  }

  /**
   * After one more call, or null if it is illegal. Their plain pass changes nothing.
   * @param {Turn} turn
   * @returns {Bidding | null}
   */
  after(turn) {
    const label = labelOf(turn);
    if (!this.next.has(label)) this.next.set(label, this.step(turn));
    return this.next.get(label) ?? null;
  }

  /**
   * After each next call of that side that has a row, in the order of the bidding box.
   * @param {boolean} [ours]
   */
  options(ours = true) {
    const rows = this.rowsUnder(ours ? [...this.written, ...this.cases()] : this.written);
    const turns = rows.map((row) => row.turn).filter((turn) => turn.ours === ours && !isTheirPass(turn));
    turns.sort((a, b) => CALLS.indexOf(a.call) - CALLS.indexOf(b.call));
    return [...new Set(turns.map((turn) => this.after(turn)))].filter((after) => after !== null);
  }

  /** The letter of the suit that we have agreed last, or nothing. */
  get trumps() {
    let trumps = "";
    const raisable = { S: "", N: "" };
    for (const made of this.trail.filter(({ turn }) => turn.ours)) {
      const isSouth = made.bidder === "S";
      trumps = agreedBy(made, raisable[isSouth ? "N" : "S"]) || trumps;
      if (BIDS.includes(made.turn.call)) raisable[isSouth ? "S" : "N"] = naturalSuit(made);
    }
    return trumps;
  }

  get isGameForced() {
    return this.trail.some(({ turn, says }) => turn.ours && forcingOf(says) === "game");
  }

  /** Those among our next calls, the strongest first. */
  preferences() {
    const stated = [...this.written, ...this.cases()].flatMap((row) => row.preferences);
    return stated.filter(([, when]) => when & this.situation).sort((a, b) => Number(a[2]) - Number(b[2]));
  }

  /** The top of each spelled-out rule whose tests hold for our next call, the strongest first. */
  cases() {
    if (this.knownCases) return this.knownCases;
    const { trail, trumps, position, isGameForced } = this;
    const turns = trail.map(({ turn }) => turn);
    const table = withPasses(turns);
    const opening = table.findIndex(({ call }) => call !== "P");
    const contested = turns.some(({ call, ours }) => !ours && call !== "P");
    const weOpened = opening < 0 ? null : turns[0].ours;
    const turn = opening < 0 ? 0 : (table.length - opening) % 4;
    /**
     * @param {Tests} tests
     * @param {string[][]} calls
     */
    const holds = (tests, calls) =>
      (tests.game_forced ?? isGameForced) === isGameForced &&
      (tests.contested ?? contested) === contested &&
      (tests.we_opened ?? weOpened) === weOpened &&
      (tests.turn ?? turn) === turn &&
      (tests.trumps === undefined || tests.trumps === trumps || tests.trumps === Boolean(trumps)) &&
      (!tests.through || position.bid <= BIDS.indexOf(tests.through)) &&
      (!tests.auction || matches(tests.auction, calls)) &&
      !tests.unless?.some((pattern) => matches(pattern, calls));

    /** @type {string[][][]} */
    const callsFrom = [];
    this.knownCases = this.rules.flatMap(({ rule, depth }) => {
      const calls = (callsFrom[depth] ??= withPasses(turns.slice(depth), turns[depth - 1]?.ours).map(spellings));
      return rule.cases.filter(({ tests }) => holds(tests, calls)).map(({ top }) => top);
    });
    return this.knownCases;
  }

  /**
   * @private
   * @param {Turn} turn
   */
  step(turn) {
    if (isWords(turn.call) || !isLegal(this.position, turn)) return null;
    if (isTheirPass(turn)) return this;
    let rows = this.among(this.written, turn);
    if (turn.ours && this.last?.turn.ours && !rows.length) {
      // Their pass is left out of an auction, but a tagged one has a branch of its own.
      const passed = this.rowsUnder(this.written).find((row) => row.turn.call === "P" && row.turn.tag);
      const there = passed && this.after(passed.turn);
      if (there?.among(there.written, turn).length) return there.after(turn);
    }
    const isSaid = (/** @type {Row} */ row) => row.saysIn(this.situation).meaning;
    if (turn.ours && !rows.some(isSaid)) rows = [...rows, ...this.among(this.cases(), turn)];

    const row = rows.find(isSaid) ?? rows.at(0) ?? null;
    let says = row?.saysIn(this.situation) ?? {};
    if (row?.rule) for (const path of rows.slice(0, -1)) says = merged(says, path.saysIn(this.situation));
    const next = new Bidding(this.top, this.situation);
    next.position = afterTurn(this.position, turn);
    next.trail = [...this.trail, { turn: row?.turn ?? turn, bidder: next.position.bidder, row, says }];
    next.written = rows;
    next.rules = [...next.rulesUnder(rows), ...this.rules];
    return next;
  }

  /**
   * The rows for a call, up to the first that has a meaning: those before it are paths.
   * @private
   * @param {Row[]} parents
   * @param {Turn} turn
   */
  among(parents, { call, ours, tag }) {
    const same = this.rowsUnder(parents).filter(({ turn }) => turn.call === call && turn.ours === ours);
    // Their call without a tag means the first of its branches.
    const meant = tag || (same.every(({ turn }) => turn.tag) ? same[0]?.turn.tag : "");
    const rows = same.filter(({ turn }) => turn.tag === meant);
    return rows.slice(0, rows.findIndex((row) => row.saysIn(this.situation).meaning) + 1 || rows.length);
  }

  /**
   * @private
   * @param {Row[]} parents
   */
  rowsUnder(parents) {
    return parents.flatMap((parent) => parent.rows).filter((row) => row.when & this.situation);
  }

  /**
   * @private
   * @param {Row[]} parents
   * @returns {{rule: Rule, depth: number}[]}
   */
  rulesUnder(parents) {
    const rules = parents.flatMap((parent) => parent.rules).filter((rule) => rule.when & this.situation);
    return rules.map((rule) => ({ rule, depth: this.trail.length }));
  }
}

/**
 * A rule's row takes the details of a path that it stands in for.
 * @param {Says} says
 * @param {Says} path
 * @returns {Says}
 */
function merged(says, path) {
  if (says.shows || !path.shows) return { ...path, ...says };
  const [own = {}, stated = {}] = [says.reading, path.reading];
  /** @param {"promise" | "typical"} name */
  const joined = (name) => allOf((path.shows === "and" && own[name]) || ANY_HAND, stated[name] ?? ANY_HAND);
  const whole = path.shows !== "and" || own.whole;
  return { ...path, ...says, reading: { ...own, promise: joined("promise"), typical: joined("typical"), whole } };
}

/** @param {Says} says */
export function forcingOf(says) {
  return says.forcing ?? says.forces;
}

/** @param {Says} says */
export function isNatural(says) {
  return !(says.artificial ?? says.alerted);
}

/**
 * The letter of the suit that a call bids, unless it is artificial.
 * @param {Made} made
 */
export function naturalSuit({ turn, says }) {
  return /^\d[SHDC]$/.test(turn.call) && isNatural(says) ? turn.call[1] : "";
}

/**
 * The suit that a call makes trumps, if any.
 * @param {Made} made
 * @param {string} partners the natural suit of partner's latest bid
 */
export function agreedBy(made, partners) {
  return made.says.agrees ?? (naturalSuit(made) === partners ? partners : "");
}

/**
 * Every call at the table up to our next turn.
 * @param {Turn[]} turns
 * @param {boolean} [oursBefore] the side that called last
 */
function withPasses(turns, oursBefore) {
  const calls = [];
  for (const turn of turns) {
    if (turn.ours === oursBefore) calls.push({ call: "P", ours: !turn.ours, tag: "" });
    calls.push(turn);
    oursBefore = turn.ours;
  }
  return oursBefore ? [...calls, { call: "P", ours: false, tag: "" }] : calls;
}

/**
 * A label with no tag matches whatever tag their call has.
 * @param {Turn} turn
 */
function spellings(turn) {
  return [labelOf(turn), labelOf({ ...turn, tag: "" })];
}

/**
 * Whether the whole of `calls` matches. A miss lets the latest gap take one call more.
 * @param {Pattern} pattern
 * @param {string[][]} calls the spellings of each
 */
function matches(pattern, calls) {
  let [at, taken, gap, gapEnd] = [0, 0, -1, -1];
  while (taken < calls.length) {
    const labels = pattern[at] ?? [];
    if (labels[0] === GAP) {
      gap = at++;
      gapEnd = taken;
    } else if (labels.includes(calls[taken][0]) || labels.includes(calls[taken][1])) {
      at++;
      taken++;
    } else if (gap < 0) {
      return false;
    } else {
      at = gap + 1;
      taken = ++gapEnd;
    }
  }
  while (pattern[at]?.[0] === GAP) at++;
  return at >= pattern.length;
}
