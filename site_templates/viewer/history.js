/* Writing down what each entry of the browser's history shows. session.js brings it back.

   An entry itself holds only a name and a place, as it is rewritten while the reader scrolls. Its
   whole view is stored under that name when the reader leaves it. */

import { recall, remember } from "../base/settings.js";
import { foldsOf, mendTabStops } from "./folding.js";
import { field, tree, ui } from "./outline.js";
import { placeNow, returnTo, showCrumbs } from "./scrolling.js";
import { isBoxOpen, onChoice, situations, state } from "./state.js";

/** @typedef {ReturnType<typeof viewNow>} View */

// Browsers limit how often a page may write to its history, and how many entries a tab has.
const HISTORY_DELAY_MS = 250;
const MAX_ENTRIES = 50;
const SESSION_KEY = `bidtree.session ${location.pathname}`;

/**
 * Kept here too, in case storage is blocked.
 * @type {Map<string, View>}
 */
const views = new Map();
let entry = "";
/** Noted at each scroll: by the time that an entry is left, the browser may have moved the page. */
let place = { id: "", top: 0, y: 0 };
let historyTimer = 0;

function viewNow() {
  const { row, beyond, general, turns } = state.auction;
  return {
    ...foldsOf(tree),
    place,
    fragment: state.fragment,
    current: row?.id,
    turns,
    isBeyond: beyond.length > 0,
    general,
    seat: field("seat").value,
    seatBeforePasses: state.seatBeforePasses,
    vul: field("vul").value,
    spared: state.sparedLine?.id,
    differences: field("differences").checked,
    focused: state.isolatedRow?.id,
    pinned: state.pinnedRow?.id,
    pinnedFolds: foldsOf(ui("pinned")),
    pinnedScroll: ui("pin").scrollTop,
    box: isBoxOpen(),
  };
}

function saveView() {
  views.set(entry, viewNow());
  const stored = Object.entries(recall("sessionStorage", SESSION_KEY).entries ?? {});
  const latest = [...stored.filter(([name]) => name !== entry), [entry, views.get(entry)]];
  remember("sessionStorage", SESSION_KEY, { entries: Object.fromEntries(latest.slice(-MAX_ENTRIES)) });
}

/**
 * Takes up the entry that the browser has moved to.
 * @returns {Partial<View> | undefined} its view, if the reader has been here before
 */
export function enterEntry() {
  const isFirst = !entry;
  if (!isFirst) saveView();
  entry = history.state?.entry ?? newName();
  const stored = recall("sessionStorage", SESSION_KEY);
  if (stored.entries || !isFirst) return views.get(entry) ?? stored.entries?.[entry];
  // bidtree 0.1 stored one view for the whole page.
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return arrival?.type !== "navigate" && stored.place ? stored : undefined;
}

function newName() {
  return `${Date.now()} ${Math.random()}`;
}

/** @param {"pushState" | "replaceState"} [method] */
export function noteHistory(method = "replaceState") {
  clearTimeout(historyTimer);
  place = placeNow();
  try {
    history[method]({ entry, place }, "", location.href.split("#")[0] + state.fragment);
  } catch {
    // Some mail programs show an attachment in a frame that has no history.
  }
}

function noteHistorySoon() {
  clearTimeout(historyTimer);
  place = placeNow();
  historyTimer = setTimeout(noteHistory, HISTORY_DELAY_MS);
}

/**
 * Makes a change as a step that Back undoes, unless it leaves the reader where they were.
 * @param {() => void} change
 */
export function asNewEntry(change) {
  const whereabouts = () =>
    [state.fragment, placeNow().id, situations(), field("differences").checked, state.isolatedRow?.id].join();
  const before = whereabouts();
  noteHistory();
  saveView();
  change();
  if (whereabouts() === before) return noteHistory();
  entry = newName();
  noteHistory("pushState");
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
  const leave = () => {
    if (place.y !== scrollY) place = placeNow();
    saveView();
  };
  onChoice(noteHistorySoon);
  addEventListener("scroll", noteHistorySoon, { passive: true });
  addEventListener("pagehide", leave);
  // A phone may discard a hidden tab without another word.
  document.addEventListener("visibilitychange", () => document.hidden && leave());
}
