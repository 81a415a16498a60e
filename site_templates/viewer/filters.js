/* Showing less: one branch, and the controls of every filter. */

import { canonical } from "../core/laws.js";
import { removeClasses, root } from "../base/dom.js";
import { phrase, word } from "../base/language.js";
import { applyDifferences, isDifference, showRepeated } from "./differences.js";
import { focusTree, openAbove, setOpen, takeFocus } from "./folding.js";
import { keepingPlace } from "./history.js";
import { contextOf } from "./language.js";
import { hideNotice, showNotice } from "./menus.js";
import { bodyOf, field, tree, ui, whenOf } from "./outline.js";
import { returnTo, scrollToRead } from "./scrolling.js";
import { applySituation, releaseSeat, spare } from "./seats.js";
import { auctionWith, choose, situations, state } from "./state.js";

/**
 * Hides all but one branch; null shows everything again.
 * @param {HTMLElement | null} row
 */
export function isolate(row) {
  state.isolatedRow = row;
  removeClasses(ui("main"), "around", "inside");
  root.classList.toggle("focusing", Boolean(row));
  ui("narrowed").hidden = !row;
  if (!row) return;
  openAbove(row);
  setOpen(row, true);
  row.classList.add("inside");
  bodyOf(row)?.classList.add("inside");
  for (let body = row.parentElement; body && tree.contains(body); body = body.parentElement) {
    body.classList.add("around");
  }
  showIsolatedAuction();
}

export function showIsolatedAuction() {
  if (!state.isolatedRow) return;
  ui("narrowed-text").replaceChildren(phrase("focus.showing", { auction: contextOf(state.isolatedRow) }));
}

/** @param {string} key of the filter's name */
function turnedOff(key) {
  return phrase("filter.off", { filter: word(key) });
}

/**
 * Ends "Only this branch" if it is in the way.
 * @param {(row: HTMLElement) => unknown} mayStay
 * @returns {Node[]} what to tell the reader
 */
export function widenUnless(mayStay) {
  if (!state.isolatedRow || mayStay(state.isolatedRow)) return [];
  isolate(null);
  return [turnedOff("focus")];
}

/**
 * Gets an element past every filter, and opens the way to it.
 * @param {HTMLElement} element
 * @returns {Node[]} what to tell the reader
 */
export function reveal(element) {
  const remarks = [...spare(element), ...widenUnless(() => element.closest(".inside"))];
  if (field("differences").checked && !isDifference(element) && !element.closest(".removed")) {
    field("differences").checked = false;
    applyDifferences(false);
    remarks.push(turnedOff("differences"));
  }
  showRepeated(element);
  openAbove(element);
  return remarks;
}

/** After a change of seat or vulnerability, the same calls may lead to another row. */
function changeSituation() {
  const { row, beyond } = state.auction;
  // The selector now tells the seat, whatever passes came before the opening.
  const { turns } = canonical(state.auction.turns);
  const holds = !turns.length || (!beyond.length && whenOf(row) & situations());
  state.sparedLine = null;
  keepingPlace(() => {
    applySituation();
    choose(holds ? { row, beyond, turns } : auctionWith(turns, situations()));
    if (!holds && state.auction.row) openAbove(state.auction.row);
    showNotice(widenUnless((isolated) => whenOf(isolated) & situations()));
  });
}

function changeDifferences() {
  keepingPlace(() => {
    hideNotice();
    applyDifferences(true);
    showNotice(widenUnless((row) => !field("differences").checked || row.classList.contains("differs")));
  });
}

export function startFilters() {
  ui("seat").addEventListener("change", () => {
    state.seatBeforePasses = null;
    changeSituation();
  });
  ui("vul").addEventListener("change", changeSituation);
  ui("release").addEventListener("click", () => {
    releaseSeat();
    changeSituation();
    focusTree();
  });
  ui("differences").addEventListener("change", changeDifferences);
  ui("focus").addEventListener("click", () => {
    const { row } = state.auction;
    if (!row) return;
    hideNotice();
    isolate(null);
    showNotice(reveal(row));
    isolate(row);
    returnTo({ id: "", top: 0, y: 0 });
    takeFocus(row);
  });
  ui("widen").addEventListener("click", () => {
    const row = state.isolatedRow;
    isolate(null);
    if (!row) return;
    scrollToRead(row);
    takeFocus(row);
  });
}
