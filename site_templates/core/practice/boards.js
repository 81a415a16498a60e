/* Boards for two partners. Each depends only on the system, the part, the seed and its number. */

import { Finder, stepsTo } from "./auctions.js";
import { dealTo, isDealable } from "./hands.js";
import { firstChoice, isTelling } from "./judging.js";
import { seeded } from "./random.js";
import { branchOf } from "./syllabus.js";
/** @import { Bidding } from "../bidding.js" */
/** @import { Hand } from "../hands/hand.js" */
/** @import { Place, Step } from "./auctions.js" */
/** @import { Random } from "./random.js" */
/** @import { Syllabus } from "./syllabus.js" */

/**
 * @typedef {object} Board
 * @property {Record<string, Hand>} hands North's and South's
 * @property {Bidding} reached as far as the notes go
 * @property {Step[]} steps
 * @property {string} lastSeat who made the last step
 */

const ROUNDS = 25;
// For so many rounds, it holds out for a board on which we both have something to say.
const CHOOSY_ROUNDS = 4;
const ENOUGH_CALLS = 3;

/**
 * @param {Syllabus} syllabus
 * @param {string} part
 * @param {string} seed
 * @param {number} number
 * @returns {Board | null} null if no hands turn up
 */
export function dealBoard(syllabus, part, seed, number) {
  const random = seeded(`${number} ${seed}`);
  const lessons = syllabus.lessons(part).filter((lesson) => lesson.some(({ row, when }) => row.saysIn(when).reading?.typical));
  const finder = new Finder(syllabus, branchOf(part), random);
  /** @type {Board | null} */
  let best = null;
  for (let round = 0; lessons.length && round < (best ? CHOOSY_ROUNDS : ROUNDS); round++) {
    for (const place of finder.candidates(lessons, () => 1, () => {})) {
      const board = boardAt(syllabus, place, random);
      if (board && callsOn(board) >= ENOUGH_CALLS) return board;
      if (board && (!best || callsOn(board) > callsOn(best))) best = board;
    }
  }
  return best;
}

/** @param {Board} board */
function callsOn({ steps }) {
  return steps.filter(({ ours, made }) => ours && made && made.turn.call !== "P").length;
}

/**
 * @param {Syllabus} syllabus
 * @param {Place} place
 * @param {Random} random
 * @returns {Board | null}
 */
function boardAt(syllabus, { reached }, random) {
  const opening = stepsTo(syllabus, reached);
  const hands = opening.every((step) => !step.ours || isDealable(step)) && dealTo(reached, opening, random);
  if (!hands) return null;
  for (;;) {
    const next = firstChoice(reached, hands[1]);
    if (!next?.made.row || !syllabus.entryOf(next.made.row).isAgreed || !isTelling(reached, next)) break;
    reached = next.after;
    hands.reverse();
  }
  const steps = stepsTo(syllabus, reached);
  const [lastSeat, other] = random() < 0.5 ? "NS" : "SN";
  return { hands: { [lastSeat]: hands[0], [other]: hands[1] }, reached, steps, lastSeat };
}
