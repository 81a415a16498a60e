// Fitting the WBF card to its two sides. The longest cells give up lines to numbered notes.

import { make } from "./dom.js";

/** No row is cut to less than a line and the number of its note. In pixels. */
const LEAST = 13;

/**
 * @typedef {object} Cut
 * @property {HTMLElement} text the cell's words
 * @property {HTMLElement[]} pieces in the order that they are kept
 * @property {HTMLElement} mark
 * @property {number} room
 * @property {number} fits so many pieces do
 * @property {number} fails and so many do not
 */

/** @param {Element} parent @param {string} selector */
function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * The height for each line of a row's share, such that the rows together give up `excess`.
 * @param {{height: number, share: number, least: number}[]} rows @param {number} excess
 */
function allowance(rows, excess) {
  let [low, high] = [0, 1000];
  while (high - low > 0.25) {
    const middle = (low + high) / 2;
    const saved = rows.map(({ height, share, least }) => height - Math.max(middle * share, least));
    if (saved.reduce((sum, each) => sum + Math.max(each, 0), 0) >= excess) low = middle;
    else high = middle;
  }
  return low;
}

/** How much taller than its page a stack of rows is. @param {HTMLElement} stack */
function excessOf(stack) {
  return stack.scrollHeight - stack.clientHeight;
}

/** @param {HTMLElement} stack @returns {Cut[]} */
function cutsOf(stack) {
  if (excessOf(stack) <= 0) return [];
  const rows = all(stack, ".band").map((band) => {
    const texts = all(band, ".words");
    const height = Math.max(...texts.map((text) => text.offsetHeight));
    // A long cell gets more than its printed share, but not at the cost of every short one.
    const share = Math.sqrt(Number(band.dataset.lines));
    const [described] = all(band, '[data-cells$="_description"] .words');
    return { texts, height, share, least: Math.max(described?.offsetHeight ?? 0, LEAST) };
  });
  // Heights are rounded, by up to a pixel in each row.
  const excess = excessOf(stack) + rows.length;
  // Descriptions stay whole, unless they would leave the other rows next to nothing.
  if (allowance(rows, excess) < LEAST / 2) for (const row of rows) row.least = LEAST;
  const each = allowance(rows, excess);
  return rows.flatMap(({ texts, share, least }) => {
    const room = Math.max(each * share, least);
    return texts
      .filter((text) => text.offsetHeight > room)
      .map((text) => {
        const pieces = [...all(text, ".piece.first"), ...all(text, ".piece:not(.first)")];
        // One that could never fit must not keep the others off the card.
        pieces.sort((a, b) => Number(a.offsetHeight > room) - Number(b.offsetHeight > room));
        const mark = make("span", { class: "see" }, "Note 00");
        return { text, pieces, mark, room, fits: 0, fails: pieces.length };
      });
  });
}

/** @param {Cut} cut @param {number} count */
function keep({ pieces }, count) {
  pieces.forEach((piece, at) => (piece.hidden = at >= count));
}

/** All the cells are tried at once, since each measuring lays the page out. @param {Cut[]} cuts */
function shorten(cuts) {
  const middle = (/** @type {Cut} */ cut) => (cut.fits + cut.fails) >> 1;
  for (const { text, mark } of cuts) text.append(mark);
  for (let open = cuts; open.length; open = open.filter((cut) => cut.fails - cut.fits > 1)) {
    for (const cut of open) keep(cut, middle(cut));
    for (const cut of open) cut[cut.text.offsetHeight <= cut.room ? "fits" : "fails"] = middle(cut);
  }
  for (const cut of cuts) keep(cut, cut.fits);
}

/**
 * Whole lines leave gaps, so the cells take turns to have a piece back.
 * @param {HTMLElement} stack @param {Cut[]} cuts
 */
function refill(stack, cuts) {
  const show = (/** @type {Cut} */ cut, /** @type {number} */ count) => {
    keep(cut, count);
    cut.mark.hidden = count === cut.pieces.length;
  };
  const grows = (/** @type {Cut} */ cut) => {
    if (cut.fits === cut.pieces.length) return false;
    show(cut, cut.fits + 1);
    const fits = excessOf(stack) <= 0;
    if (fits) cut.fits += 1;
    else show(cut, cut.fits);
    return fits;
  };
  let open = cuts;
  while (open.length) open = open.filter(grows);
}

/**
 * Cuts the cells that do not fit, and gives the note for each.
 * @param {HTMLElement} sheet
 */
export function moveOverflow(sheet) {
  const stacks = all(sheet, ".stack");
  const cuts = stacks.map(cutsOf);
  shorten(cuts.flat());
  stacks.forEach((stack, at) => refill(stack, cuts[at]));
  return cuts
    .flat()
    .filter(({ mark }) => !mark.hidden)
    .map(({ text, mark }, at) => {
      mark.textContent = `Note ${at + 1}`;
      const moved = all(text, ".piece[hidden]").map((piece) => {
        const copy = /** @type {HTMLElement} */ (piece.cloneNode(true));
        copy.hidden = false;
        return copy;
      });
      return { cell: /** @type {HTMLElement} */ (text.parentElement), number: at + 1, moved };
    });
}
