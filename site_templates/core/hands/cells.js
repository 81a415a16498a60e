/* Sets of hands by shape and high-card points: the page's copy of bidtree.hands.cells.

   A set is one BigInt. Bit `560 * points + shape` stands for all the hands with those points and
   that shape. Cells that no hand has are never set, so an empty set is 0n. */

import { handOf, highCardPoints, RANKS } from "./hand.js";
import { memo } from "../memo.js";
/** @import { Hand } from "./hand.js" */

/** @typedef {bigint} Cells */
/** @typedef {[low: number, high: number]} Span */

export const MOST_POINTS = 37;
const WIDTH = 560;

/** @param {number} length */
function range(length) {
  return Array.from({ length }, (_, at) => at);
}

export const shapes = memo(() =>
  range(14).flatMap((s) => range(14 - s).flatMap((h) => range(14 - s - h).map((d) => [s, h, d, 13 - s - h - d]))),
);

/**
 * Every holding of a length from the ranks at `from` down, in Python's order.
 * @type {(length: number, from: number) => string[]}
 */
const combinations = memo((length, from) => {
  if (!length || from === RANKS.length) return length ? [] : [""];
  const withIt = combinations(length - 1, from + 1).map((rest) => RANKS[from] + rest);
  return [...withIt, ...combinations(length, from + 1)];
});

/** Every holding of a length, by its points. */
const holdingsOf = memo((/** @type {number} */ length) => {
  /** @type {Map<number, string[]>} */
  const found = new Map();
  for (const holding of combinations(length, 0)) {
    const points = highCardPoints(holding);
    if (!found.get(points)?.push(holding)) found.set(points, [holding]);
  }
  return [...found];
});

/**
 * How many ways suits of these lengths have to hold each count of points.
 * @type {(lengths: number[]) => number[]}
 */
const waysOf = memo((lengths) => {
  if (!lengths.length) return [1];
  const ways = new Array(MOST_POINTS + 1).fill(0);
  const others = waysOf(lengths.slice(1));
  for (const [held, { length }] of holdingsOf(lengths[0])) {
    others.forEach((count, points) => count && (ways[held + points] += count * length));
  }
  return ways;
});

/** @param {number[]} lengths in any order */
function ways(lengths) {
  return waysOf([...lengths].sort((a, b) => a - b));
}

/** The number of hands in each cell. */
const sizes = memo(() => {
  const columns = shapes().map(ways);
  return range(WIDTH * (MOST_POINTS + 1)).map((cell) => columns[cell % WIDTH][Math.floor(cell / WIDTH)]);
});

/** @param {unknown[]} flags the lowest first */
function binary(flags) {
  return flags.map((flag) => (flag ? "1" : "0")).reverse().join("");
}

export const everything = memo(() => BigInt(`0b${binary(sizes())}`));

/** Makes the tables in short steps, for a page with time to spare. Otherwise their first use does. */
export function* prepareCells() {
  for (const shape of shapes()) yield void ways(shape);
  everything();
}

/**
 * @param {number} low
 * @param {number} high
 * @returns {Cells}
 */
export function withPoints(low, high) {
  const [from, to] = [Math.max(low, 0), Math.min(high, MOST_POINTS) + 1];
  const bit = (/** @type {number} */ points) => BigInt(1) << BigInt(WIDTH * points);
  return from < to ? (bit(to) - bit(from)) & everything() : BigInt(0);
}

/** One bit for each count of points, so that multiplying by it repeats a set of shapes. */
const firstShape = memo(() => BigInt(`0b${"1".padStart(WIDTH, "0").repeat(MOST_POINTS + 1)}`));

/**
 * @param {(shape: number[]) => boolean} fits
 * @returns {Cells}
 */
export function withShape(fits) {
  return (BigInt(`0b${binary(shapes().map(fits))}`) * firstShape()) & everything();
}

/** `suit` is a place in a shape, so spades are 0. */
export const withLength = memo((/** @type {number} */ suit, /** @type {number} */ low, /** @type {number} */ high) =>
  withShape((shape) => low <= shape[suit] && shape[suit] <= high),
);

/**
 * @param {Hand} hand
 * @returns {Cells}
 */
export function cellOf({ hcp, shape }) {
  const place = shapes().findIndex((each) => each.every((length, suit) => length === shape[suit]));
  return BigInt(1) << BigInt(WIDTH * hcp + place);
}

/** @param {Cells} cells */
function placesIn(cells) {
  const digits = cells.toString(2);
  const places = [];
  for (let place = 0; place < digits.length; place++) {
    if (digits[digits.length - 1 - place] === "1") places.push(place);
  }
  return places;
}

/**
 * The exact number of hands.
 * @param {Cells} cells
 */
export function count(cells) {
  const each = sizes();
  return placesIn(cells).reduce((sum, place) => sum + each[place], 0);
}

/**
 * The least and the most that the hands of a set hold. It must not be empty.
 * @param {Cells} cells
 */
export function limits(cells) {
  /** @type {(most: number, exactly: (figure: number) => Cells) => Span} */
  const span = (most, exactly) => {
    const held = range(most + 1).filter((figure) => cells & exactly(figure));
    return [held[0], held[held.length - 1]];
  };
  return {
    hcp: span(MOST_POINTS, (points) => withPoints(points, points)),
    lengths: range(4).map((suit) => span(13, (length) => withLength(suit, length, length))),
  };
}

/** The hands of a set of cells, numbered as in Python, so that each is as likely to be drawn. */
export class Pool {
  /** @param {Cells} cells not empty */
  constructor(cells) {
    const each = sizes();
    this.places = placesIn(cells);
    this.starts = [0];
    for (const [at, place] of this.places.entries()) this.starts.push(this.starts[at] + each[place]);
    this.size = this.starts[this.places.length];
  }

  /** @param {() => number} [random] from 0 up to 1 */
  draw(random = Math.random) {
    return this.hand(Math.floor(random() * this.size));
  }

  /** @param {number} number from 0 up to `size` */
  hand(number) {
    let [at, end] = [0, this.places.length];
    while (end - at > 1) {
      const middle = (at + end) >> 1;
      if (this.starts[middle] <= number) at = middle;
      else end = middle;
    }
    const shape = shapes()[this.places[at] % WIDTH];
    let [points, left] = [Math.floor(this.places[at] / WIDTH), number - this.starts[at]];
    /** @type {string[]} */
    const holdings = [];
    for (const [suit, length] of shape.entries()) {
      const others = ways(shape.slice(suit + 1));
      for (const [held, choices] of holdingsOf(length)) {
        const size = (others[points - held] ?? 0) * choices.length;
        if (left < size) {
          holdings.push(choices[left % choices.length]);
          [points, left] = [points - held, Math.floor(left / choices.length)];
          break;
        }
        left -= size;
      }
    }
    return handOf(holdings);
  }
}
