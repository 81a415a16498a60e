/* What lies on the table: the auction in four columns, and the bidding box. controls.css draws them. */

import { BIDS, CLOCKWISE } from "../core/laws.js";
import { make } from "./dom.js";
import { reader } from "./language.js";
import { callNodes } from "./respell.js";

/**
 * Rows that begin with West.
 * @param {HTMLElement[]} calls a cell for each, passes included
 * @param {string} lastSeat
 */
export function inFours(calls, lastSeat) {
  const cells = [...calls];
  while (cells.length && (cells.length - 1) % 4 !== CLOCKWISE.indexOf(lastSeat)) cells.unshift(make("td", ""));
  while (cells.length % 4) cells.push(make("td", ""));
  const rows = [];
  for (let at = 0; at < cells.length; at += 4) rows.push(make("tr", "", ...cells.slice(at, at + 4)));
  return rows;
}

/** A button for each call, which is its `data-call`. */
export function callKeys() {
  return [...BIDS, "P", "X", "XX"].map((call) => {
    const key = make("button", "", callNodes(call, reader.notation));
    key.dataset.call = call;
    return /** @type {HTMLButtonElement} */ (key);
  });
}
