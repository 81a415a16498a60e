/* Bringing back a view after Back or a reload, and the hook by which watch mode marks changed rows.

   The system may have been rebuilt since a view was saved, so nothing in one is taken on trust. */

import { ALWAYS } from "../core/laws.js";
import { removeClasses } from "../base/dom.js";
import { setBoxOpen } from "./box.js";
import { applyDifferences } from "./differences.js";
import { isolate } from "./filters.js";
import { mendTabStops, setFolds, takeFocus } from "./folding.js";
import { enterEntry, noteHistory } from "./history.js";
import { followLink } from "./navigation.js";
import { field, rowWithId, trailOf, tree, ui, whenOf } from "./outline.js";
import { pin } from "./pin.js";
import { returnTo } from "./scrolling.js";
import { applySituation, isSpared } from "./seats.js";
import { auctionTo, auctionWith, choose, situations, state } from "./state.js";
/** @import { View } from "./history.js" */

/** @param {Partial<View>} view */
function restoreFilters(view) {
  for (const name of /** @type {const} */ (["seat", "vul"])) {
    field(name).value = ui(name).hidden ? "" : (view[name] ?? "");
    field(name).value ||= String(ALWAYS);
  }
  state.seatBeforePasses = ui("seat").hidden ? null : (view.seatBeforePasses ?? null);
  state.sparedLine = view.spared ? document.getElementById(view.spared) : null;
  field("differences").checked = Boolean(view.differences) && !ui("differences").closest("[hidden]");
  applySituation();
  applyDifferences(false);
  const row = rowWithId(view.focused);
  isolate(row && (whenOf(row) & situations() || isSpared(row)) ? row : null);
}

/**
 * The pin and the box are tools that the reader has out, so Back within the page leaves them be.
 * @param {Partial<View>} view
 */
function restoreTools(view) {
  pin(rowWithId(view.pinned));
  if (view.pinnedFolds) setFolds(ui("pinned"), view.pinnedFolds);
  ui("pin").scrollTop = view.pinnedScroll ?? 0;
  setBoxOpen(Boolean(view.box));
}

/** @param {Partial<View>} view */
function restoreView(view) {
  setFolds(tree, view);
  restoreFilters(view);
  const row = rowWithId(view.current);
  const { turns = [] } = view;
  if (view.isBeyond) choose(auctionWith(turns, (view.general ?? whenOf(row)) & situations() || situations()));
  else choose(row && turns.length ? { row, beyond: [], turns } : auctionTo(row));
  state.fragment = view.fragment ?? location.hash;
  removeClasses(ui("main"), "arrived");
  if (row) takeFocus(row);
  mendTabStops();
}

/** @param {boolean} isLoading whether the page has just been loaded */
function showEntry(isLoading) {
  const { hash } = location;
  const view = enterEntry();
  const place = view?.place ?? history.state?.place;
  if (view) {
    if (isLoading) restoreTools(view);
    restoreView(view);
  } else {
    choose(auctionTo(null));
    followLink(hash);
    // The address stays as it was typed, unless the reader's seat has led to another row.
    if (!state.fragment || situations() === ALWAYS || state.seatBeforePasses) state.fragment = hash;
  }
  if (place) returnTo(place);
  noteHistory();
}

/** @param {string[]} anchors */
function highlight(anchors) {
  removeClasses(tree, "updated", "holds-updated");
  for (const row of anchors.map(rowWithId)) {
    row?.classList.add("updated");
    for (const above of trailOf(row).slice(0, -1)) above.classList.add("holds-updated");
  }
}

export function startSession() {
  document.addEventListener("bidtree:highlight", (event) => {
    highlight(/** @type {CustomEvent<string[]>} */ (event).detail);
  });
  addEventListener("popstate", () => showEntry(false));
  showEntry(true);
}
