/* What the reader has chosen. The parts of the page that show it listen with `onChoice`. */

import { canonical } from "../core/laws.js";
import { anchorOf } from "../core/lookup.js";
import { reader } from "../base/language.js";
import { field, hrefOf, lookup, trailOf, turnOf, ui, whenOf } from "./outline.js";
/** @import { Turn } from "../core/laws.js" */

/**
 * @typedef {object} Auction
 * @property {HTMLElement | null} row the last call that has a row in the tree
 * @property {Turn[]} beyond the calls after it
 * @property {number} [general] if a general rule answers the last of those, a situation in which it does
 * @property {Turn[]} turns all the calls, with any passes before the opening
 */

export const state = {
  get notation() {
    return reader.notation;
  },
  /** What the panel shows and the bidding box continues. Only `choose` sets it. */
  auction: auctionTo(null),
  /** The fragment that this entry of the history should have. */
  fragment: location.hash,
  /** The seat selector's value before passes ahead of the opening set it, while they hold it. */
  seatBeforePasses: /** @type {string | null} */ (null),
  /** A line that a link led to, shown with its body though it is for another seat or vulnerability. */
  sparedLine: /** @type {HTMLElement | null} */ (null),
  /** The row of "Only this branch". */
  isolatedRow: /** @type {HTMLElement | null} */ (null),
  pinnedRow: /** @type {HTMLElement | null} */ (null),
};

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export function onChoice(listener) {
  listeners.push(listener);
}

/** @param {Auction} auction */
export function choose(auction) {
  state.auction.row?.classList.remove("current");
  state.auction.row?.removeAttribute("aria-current");
  state.auction = auction;
  auction.row?.classList.add("current");
  auction.row?.setAttribute("aria-current", "true");
  state.fragment = fragmentOf(auction);
  for (const listener of listeners) listener();
}

/** @param {Auction} auction */
export function fragmentOf({ row, turns, general }) {
  if (general) return hrefOf(anchorOf(turns));
  return row ? hrefOf(row.id) : "";
}

/**
 * @param {HTMLElement | null} row
 * @returns {Auction}
 */
export function auctionTo(row) {
  return { row, beyond: [], turns: trailOf(row).map(turnOf) };
}

/**
 * Calls that may go beyond the system.
 * @param {Turn[]} turns at least one
 * @param {number} when
 * @returns {Auction}
 */
export function auctionWith(turns, when) {
  const { row, beyond, general } = lookup.findLongest([canonical(turns)], when);
  return { row, beyond, general, turns };
}

/** The situations that the reader has asked for. */
export function situations() {
  return Number(field("seat").value) & Number(field("vul").value);
}

/**
 * The situations that fit an auction's calls, and the selectors too if any does. None is earlier
 * than the one in which a general rule has answered.
 * @param {Auction} auction
 */
export function situationsOf({ row, general = 1 }) {
  const when = whenOf(row) & -general;
  return when & situations() || when;
}

export function isBoxOpen() {
  return !ui("box").hidden;
}
