/* What the reader has chosen. The parts of the page that show it listen with `onChoice`. */

import { canonical } from "../core/laws.js";
import { Notation } from "../core/notation.js";
import { root } from "../base/dom.js";
import { field, hrefOf, lookup, trailOf, turnOf, ui } from "./outline.js";
/** @import { Turn } from "../core/laws.js" */

/**
 * @typedef {object} Auction
 * @property {HTMLElement | null} row the last call that has an agreement
 * @property {Turn[]} beyond the calls after it, which have none
 * @property {Turn[]} turns all the calls, with any passes before the opening
 */

export const state = {
  notation: new Notation(root.dataset.locale, root.dataset.variant),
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
  state.fragment = auction.row ? hrefOf(auction.row.id) : "";
  for (const listener of listeners) listener();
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
  const { row, beyond } = lookup.findLongest([canonical(turns)], when);
  return { row, beyond, turns };
}

/** The situations that the reader has asked for. */
export function situations() {
  return Number(field("seat").value) & Number(field("vul").value);
}

export function isBoxOpen() {
  return !ui("box").hidden;
}
