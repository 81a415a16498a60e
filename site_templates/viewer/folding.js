/* Opening and closing branches, and each tree's one stop for Tab, which must stay in sight. */

import { all } from "../base/dom.js";
import {
  bodyOf, edgeLine, field, isBody, isRule, nearestShown, rowAbove, rowsIn, trailOf, tree, ui,
} from "./outline.js";

/** @typedef {{open?: string[], closed?: string[]}} Folds */

const MANY_OPEN = 200;

/**
 * The style that a body was built with, whose height is right when all is open. Noted when first changed.
 * @type {Map<HTMLElement, string>}
 */
const fullEstimates = new Map();
/**
 * Each tree's stop for Tab, which would take long to look for.
 * @type {Map<Element, HTMLElement>}
 */
const tabStops = new Map();

/** @param {Element} row */
export function isOpen(row) {
  return row.getAttribute("aria-expanded") === "true";
}

/**
 * A browser without `until-found` takes it as plain `hidden`, and only its own find suffers.
 * @param {Element} row
 * @param {boolean} open
 */
export function setOpen(row, open) {
  if (row.getAttribute("aria-expanded") === String(!open)) turn(row, open);
}

/**
 * @param {Element} row one that has a branch
 * @param {boolean} open
 */
function turn(row, open) {
  row.setAttribute("aria-expanded", open ? "true" : "false");
  if (open) row.nextElementSibling?.removeAttribute("hidden");
  else row.nextElementSibling?.setAttribute("hidden", "until-found");
}

/** @param {HTMLElement} line */
export function openAbove(line) {
  for (const row of trailOf(rowAbove(line))) setOpen(row, true);
}

/**
 * @param {HTMLElement} body
 * @param {boolean} open
 */
export function setAllOpen(body, open) {
  const rows = all(body, `[aria-expanded="${!open}"]`);
  for (let at = 0, count = rows.length; at < count; at++) turn(rows[at], open);
  if (!open) return;
  for (const [estimated, style] of fullEstimates) {
    if (!body.contains(estimated)) continue;
    estimated.setAttribute("style", style);
    fullEstimates.delete(estimated);
  }
}

/**
 * Shows so many calls of every auction in a body.
 * @param {HTMLElement} body
 * @param {number} depth
 */
export function openToDepth(body, depth) {
  for (const row of rowsIn(body)) {
    const branch = bodyOf(row);
    const left = isRule(row) ? depth : depth - 1;
    setOpen(row, left > 0);
    if (branch && left) openToDepth(branch, left);
    else if (branch?.firstElementChild) setAllOpen(branch, false);
  }
}

/**
 * Tells the browser how tall the open branches are, as it does not lay out those off screen.
 * @param {HTMLElement} body
 * @returns {number} about how many lines can be seen in it
 */
export function estimate(body) {
  const onlyDifferences = field("differences").checked;
  let count = 0;
  for (let child = body.firstElementChild; child; child = child.nextElementSibling) {
    if (child.hasAttribute("hidden") || (onlyDifferences && !child.matches(".differs:not(.repeated, .repeated + .branch, .repeated + .part)"))) continue;
    count += isBody(child) ? estimate(/** @type {HTMLElement} */ (child)) : 1;
  }
  const style = isBody(body) && body.getAttribute("style");
  if (style && style !== `--lines:${count}`) {
    if (!fullEstimates.has(body)) fullEstimates.set(body, style);
    // Not through `style`: the browser would no longer share its work among like branches.
    body.setAttribute("style", `--lines:${count}`);
  }
  return count;
}

/**
 * @param {HTMLElement} element
 */
function makeTabStop(element) {
  const pane = element.closest(".tree");
  if (pane) {
    tabStops.get(pane)?.setAttribute("tabindex", "-1");
    tabStops.set(pane, element);
  }
  element.tabIndex = pane ? 0 : -1;
}

/** @param {HTMLElement} element */
export function takeFocus(element) {
  makeTabStop(element);
  element.focus({ preventScroll: true });
}

/** Moves each tree's stop to a line that can be seen. */
export function mendTabStops() {
  for (const pane of [tree, ui("pinned")]) {
    const stop = tabStops.get(pane);
    const shown = (stop?.isConnected ? nearestShown(stop) : null) ?? edgeLine(pane, true);
    if (shown && shown !== stop) makeTabStop(shown);
  }
}

export function focusTree() {
  mendTabStops();
  tabStops.get(tree)?.focus({ preventScroll: true });
}

/** @param {HTMLElement} row in either tree */
function idOf(row) {
  return row.dataset.copyOf ?? row.id;
}

/**
 * Which branches of a tree are open. With most of a large one open, it lists the closed.
 * @param {HTMLElement} pane
 * @returns {Folds}
 */
export function foldsOf(pane) {
  const open = all(pane, '[aria-expanded="true"]');
  const closed = open.length > MANY_OPEN ? all(pane, '[aria-expanded="false"]') : open;
  return closed.length < open.length ? { closed: [...closed].map(idOf) } : { open: [...open].map(idOf) };
}

/**
 * @param {HTMLElement} pane
 * @param {Folds} folds
 */
export function setFolds(pane, { open, closed }) {
  const listed = new Set([closed ?? open].flat());
  for (const row of all(pane, "[aria-expanded]")) setOpen(row, listed.has(idOf(row)) !== Boolean(closed));
}
