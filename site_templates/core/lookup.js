/* Finding a row by its auction: the page's copy of bidtree.tree.lookup. */

import { isWords, labelOf, readings } from "./laws.js";
import { Notation } from "./notation.js";
/** @import { Turn, Reading } from "./laws.js" */

/**
 * A call that has an agreement, and the situations in which it has it.
 * @template Row
 * @typedef {Turn & {row: Row, when: number}} Choice
 */
/**
 * How far the system follows a reading: its last row, and the calls after that.
 * If a general rule answers the last of those, `general` is a situation in which it does.
 * @template Row
 * @typedef {{reading: Reading, row: Row | null, beyond: Turn[], general?: number}} Found
 */

const ENGLISH = new Notation();

/**
 * Each page has its own kind of row: an element in the notes, or plain data.
 * @template Row
 */
export class Lookup {
  /**
   * @param {(row: Row | null) => Choice<Row>[]} choicesAfter a row's continuations, or the openings
   * @param {(turns: Turn[], situation: number) => unknown} [isGeneral] whether a general rule answers
   */
  constructor(choicesAfter, isGeneral = () => false) {
    this.choicesAfter = choicesAfter;
    this.isGeneral = isGeneral;
  }

  /**
   * The row at the end of these canonical turns, among those that apply somewhere in `when`.
   * @param {Row | null} start
   * @param {Turn[]} turns
   * @param {number} when
   * @returns {Row | null}
   */
  follow(start, turns, when) {
    const { call, ours, tag } = turns[0];
    const choices = this.choicesAfter(start).filter((choice) => choice.when & when);
    const same = choices.filter((choice) => choice.call === call && choice.ours === ours);
    let chosen = same.filter((choice) => choice.tag === tag);
    if (!chosen.length && !tag) chosen = same.slice(0, 1);
    for (const { row } of chosen) {
      const found = turns.length > 1 ? this.follow(row, turns.slice(1), when) : row;
      if (found) return found;
    }
    // Their pass is left out of an auction, but a tagged one has a branch of its own.
    const tagged = choices.find((choice) => choice.call === "P" && choice.tag);
    return ours && tagged && !chosen.length ? this.follow(tagged.row, turns, when) : null;
  }

  /**
   * Every row that these turns can mean, as seat, vulnerability or an untyped tag may give several.
   * @param {Turn[]} turns
   * @param {number} when
   */
  followAll(turns, when) {
    /** @type {(Row | null)[]} */
    let rows = [null];
    for (const { call, ours, tag } of turns) {
      rows = rows
        .flatMap((row) => this.choicesAfter(row))
        .filter((next) => next.when & when && next.call === call && next.ours === ours)
        .filter((next) => !tag || next.tag === tag)
        .map((next) => next.row);
    }
    return rows.filter((row) => row !== null);
  }

  /**
   * The answer to the likeliest reading, in the earliest situation of `when` that has one.
   * @param {Reading[]} candidates
   * @param {number} when
   * @param {boolean} [withRules]
   * @returns {Found<Row> | null}
   */
  findWhole(candidates, when, withRules = true) {
    for (let bit = 0; bit < 16; bit++) {
      for (const reading of when & (1 << bit) ? candidates : []) {
        if (!reading.legal) continue;
        const situation = seated(reading, bit);
        const row = this.follow(null, reading.turns, situation);
        if (row) return { reading, row, beyond: [] };
        if (withRules && this.isGeneral(reading.turns, situation)) return this.generalIn(reading, situation);
      }
    }
    return null;
  }

  /**
   * @param {Reading} reading which a general rule answers
   * @param {number} situation
   * @returns {Found<Row>}
   */
  generalIn(reading, situation) {
    return { ...this.longestWritten([reading], situation), general: situation };
  }

  /**
   * The whole answer, or else the longest part that is defined and the calls beyond it.
   * @param {Reading[]} candidates at least one
   * @param {number} when
   * @returns {Found<Row>}
   */
  findLongest(candidates, when) {
    return this.findWhole(candidates, when) ?? this.longestWritten(candidates, when);
  }

  /**
   * @param {Reading[]} candidates at least one
   * @param {number} when
   */
  longestWritten(candidates, when) {
    /** @type {Found<Row>} */
    let best = { reading: candidates[0], row: null, beyond: candidates[0].turns };
    let longest = 0;
    for (const reading of candidates) {
      for (let count = longest + 1; count <= reading.turns.length; count++) {
        const start = { ...reading, turns: reading.turns.slice(0, count), legal: true };
        const part = this.findWhole([start], when, false);
        if (!part) break;
        best = { reading, row: part.row, beyond: reading.turns.slice(count) };
        longest = count;
      }
    }
    return best;
  }
}

/**
 * Whether a row or a general rule answers the whole auction.
 * @param {{beyond: Turn[], general?: number}} found
 */
export function isAnswered({ beyond, general }) {
  return !beyond.length || Boolean(general);
}

/**
 * One situation, moved to a seat that the auction's own opening passes allow.
 * @param {Reading} reading
 * @param {number} bit
 */
function seated(reading, bit) {
  if ((1 << bit) & reading.seats) return 1 << bit;
  const allowed = reading.seats & (0x1111 << bit % 4);
  return allowed & -allowed;
}

/** @param {string} title */
export function slug(title) {
  const letters = title.toLowerCase().replace(/[♣♦♥♠]/g, (suit) => "cdhs"["♣♦♥♠".indexOf(suit)]);
  return letters.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "section";
}

/**
 * The id of an auction's row, or of the earliest of its rows.
 * @param {Turn[]} turns
 */
export function anchorOf(turns) {
  const parts = turns.map(({ call, ours, tag }) => {
    const name = isWords(call) ? `_${slug(call).replaceAll("-", "_")}` : call;
    return labelOf({ call: name, ours, tag });
  });
  return parts.join("-");
}

/**
 * A link means the same to every reader, so it is in English.
 * @param {string} fragment
 */
export function linkReadings(fragment) {
  return readings(fragment, (spelling) => ENGLISH.parseCall(spelling));
}
