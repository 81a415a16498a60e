/* Reading what is typed in a search box as an auction, or as words with suits in them. */

import { readings } from "./laws.js";
import { isAnswered } from "./lookup.js";
/** @import { Reading } from "./laws.js" */
/** @import { Found } from "./lookup.js" */
/** @import { Notation } from "./notation.js" */

/**
 * @template Row
 * @typedef {object} Typed
 * @property {Found<Row>[]} found
 * @property {string[]} unsure the calls that could be either of two
 */

/**
 * An auction typed in haste or copied from a book, `1nt2c` or `1 NT, 2♣; 2♦ ?`, with its calls apart.
 * @param {string} query
 */
function spacedOut(query) {
  return query
    .replace(/[,;?]/g, " ")
    .replace(/([1-7])\s+(?=[\p{L}♠♥♦♣!])/gu, "$1")
    .replace(/([\p{L}♠♥♦♣])(?=[1-7])/gu, "$1 ");
}

/**
 * What a query means as an auction. A Polish `2K` is either red suit, so it gives both.
 * @template Row
 * @param {string} query
 * @param {Notation} notation
 * @param {(candidates: Reading[]) => Found<Row>} find
 * @returns {Typed<Row>}
 */
function typedAuctions(query, notation, find) {
  /** @type {Set<string>} */
  const unsure = new Set();
  /** @param {number} choice */
  const read = (choice) =>
    readings(query, (spelling) => {
      const either = notation.ambiguousCalls(spelling);
      if (either.length) unsure.add(spelling);
      // Each bit of `choice` settles one unsure call.
      return either[(choice >> [...unsure].indexOf(spelling)) & 1] ?? notation.parseCall(spelling);
    });
  const ways = [read(0)];
  for (let choice = 1; choice < 2 ** Math.min(unsure.size, 4); choice++) ways.push(read(choice));
  const found = ways.filter((way) => way.length).map(find);
  const whole = found.filter(isAnswered);
  return { found: whole.length ? whole : found.slice(0, 1), unsure: found.length ? [...unsure] : [] };
}

/**
 * The same, unless the query is likelier to be words: `double`, or the shape `4s5h`.
 * @template Row
 * @param {string} query
 * @param {Notation} notation
 * @param {(candidates: Reading[]) => Found<Row>} find
 * @param {boolean} isInText whether some line has its words
 * @returns {Typed<Row>}
 */
export function auctionsMeant(query, notation, find, isInText) {
  const exact = typedAuctions(query, notation, find);
  const typed = exact.found.length ? exact : typedAuctions(spacedOut(query), notation, find);
  const isPlain = typed === exact && /\d/.test(query);
  const isDefined = typed.found.some(isAnswered);
  return isPlain || isDefined || !isInText ? typed : { found: [], unsure: [] };
}

/**
 * A typed word with its suits as the page shows them: `5+h` gives `5+♥`.
 * @param {string} word
 * @param {Notation} notation
 */
export function withSuitsShown(word, notation) {
  /**
   * @param {string} whole
   * @param {string} before
   * @param {string} suit
   */
  const spell = (whole, before, suit) => {
    const call = notation.parseCall(`1${suit}`);
    return call ? before + notation.strains[call[1]] : whole;
  };
  return word.replace(/([\d+])(\p{L}+)/gu, spell).replace(/()(![shdc]|[♠♥♦♣])/gi, spell);
}
