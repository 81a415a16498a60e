/* Thirteen cards, and reading them as a player types them. */

import { Notation } from "../notation.js";

/**
 * @typedef {object} Hand
 * @property {string[]} holdings spades first, from the top down, with T for the ten and x for a small card
 * @property {number[]} shape
 * @property {number} hcp
 */

export const SUITS = "SHDC";
export const RANKS = "AKQJT98765432";
const ORDER = `${RANKS}x`;
const SYMBOLS = "♠♥♦♣";
const SMALL_CARDS = 9;
const ENGLISH = new Notation();

/** @param {string} holding */
export function highCardPoints(holding) {
  return [...holding].reduce((sum, card) => sum + "JQKA".indexOf(card) + 1, 0);
}

/**
 * @param {string[]} holdings known to be sound and in order
 * @returns {Hand}
 */
export function handOf(holdings) {
  return { holdings, shape: holdings.map(({ length }) => length), hcp: highCardPoints(holdings.join("")) };
}

/**
 * The holdings in `AKQ32.K4.QJ2.T93` or `♠AKQxx ♥Kx ♦QJx ♣10xx`, in the reader's notation or in
 * English; null for any other text. They may not be a whole hand: see `isWhole`.
 * @param {string} text
 * @param {Notation} notation
 */
export function readHoldings(text, notation) {
  const typed = text.replace(/\ufe0e|\ufe0f/g, "").trim();
  for (const each of [notation, ENGLISH]) {
    const holdings = bySuit(typed, each)?.map((holding) => readHolding(holding, each));
    if (holdings?.every((holding) => holding !== null)) return holdings;
  }
  return null;
}

/**
 * Whether one pack could give these as a hand.
 * @param {string[]} holdings
 */
export function isWhole(holdings) {
  const isSound = (/** @type {string} */ holding) =>
    !/([^x])\1/.test(holding) && holding.replace(/[AKQJ]/g, "").length <= SMALL_CARDS;
  return holdings.join("").length === RANKS.length && holdings.every(isSound);
}

/**
 * @param {string} typed
 * @param {Notation} notation
 */
function bySuit(typed, notation) {
  const words = typed.split(/\s+/);
  /** @type {(string | null)[]} */
  let suits;
  let parts;
  if (SYMBOLS.includes(typed[0])) {
    parts = typed.split(/([♠♥♦♣])/).slice(1);
    suits = parts.filter((_, at) => at % 2 === 0).map((symbol) => SUITS[SYMBOLS.indexOf(symbol)]);
  } else if (words.length === 2 * SUITS.length && !typed.includes(".")) {
    // As the page writes a hand when suits are letters.
    parts = words;
    suits = parts.filter((_, at) => at % 2 === 0).map((letter) => notation.parseSuit(letter));
  } else {
    parts = typed.includes(".") ? typed.split(".") : words;
    return parts.length === SUITS.length ? parts : null;
  }
  if (suits.includes(null) || new Set(suits).size < suits.length) return null;
  return [...SUITS].map((suit) => (suits.includes(suit) ? parts[2 * suits.indexOf(suit) + 1] : ""));
}

/**
 * @param {string} typed
 * @param {Notation} notation
 */
function readHolding(typed, notation) {
  const cards = typed.toLowerCase().replace(/[\s,.]/g, "");
  if (/^([-–—]*|void)$/.test(cards)) return "";
  const ranks = (cards.match(/10|./gu) ?? []).map((card) => (card === "x" ? card : notation.parseRanks(card)[0]));
  return ranks.every(Boolean) ? ranks.sort((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b)).join("") : null;
}
