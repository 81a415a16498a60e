/* Writing down where the reader is, for Back and for a reload. session.js brings them back. */

import { all } from "../base/dom.js";
import { remember } from "../base/settings.js";
import { mendTabStops } from "./folding.js";
import { field, tree } from "./outline.js";
import { placeNow, returnTo, showCrumbs } from "./scrolling.js";
import { isBoxOpen, onChoice, state } from "./state.js";

// Browsers limit how often a page may write to its history.
const HISTORY_DELAY_MS = 250;
export const SESSION_KEY = `bidtree.session ${location.pathname}`;

let historyTimer = 0;

/** @param {boolean} [isNewStep] */
export function noteHistory(isNewStep = false) {
  clearTimeout(historyTimer);
  historyTimer = 0;
  const address = location.href.split("#")[0] + state.fragment;
  try {
    history[isNewStep ? "pushState" : "replaceState"]({ place: placeNow() }, "", address);
  } catch {
    // Some mail programs show an attachment in a frame that has no history.
  }
}

function noteHistorySoon() {
  clearTimeout(historyTimer);
  historyTimer = setTimeout(noteHistory, HISTORY_DELAY_MS);
}

function saveSession() {
  // A page that is being left may already be laid out anew, so trust the place noted before.
  const noted = history.state?.place;
  remember("sessionStorage", SESSION_KEY, {
    open: [...all(tree, '[aria-expanded="true"]')].map((row) => row.id),
    place: noted?.y === scrollY && !historyTimer ? noted : placeNow(),
    current: state.auction.row?.id,
    focused: state.isolatedRow?.id,
    pinned: state.pinnedRow?.id,
    seat: field("seat").value,
    vul: field("vul").value,
    differences: field("differences").checked,
    box: isBoxOpen(),
  });
}

/**
 * Makes a change to what is shown, while the line at the top stays there.
 * @param {() => void} change
 */
export function keepingPlace(change) {
  const place = placeNow();
  change();
  returnTo(place);
  mendTabStops();
  showCrumbs();
  noteHistorySoon();
}

export function startHistory() {
  onChoice(noteHistorySoon);
  addEventListener("scroll", noteHistorySoon, { passive: true });
  addEventListener("pagehide", saveSession);
  // A phone may discard a hidden tab without another word.
  document.addEventListener("visibilitychange", () => document.hidden && saveSession());
}
