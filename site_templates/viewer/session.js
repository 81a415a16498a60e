/* What a reload keeps, and the hook by which watch mode shows what the rebuild changed. */

import { ALWAYS } from "../core/laws.js";
import { removeClasses } from "../base/dom.js";
import { recall } from "../base/settings.js";
import { setBoxOpen } from "./box.js";
import { applyDifferences, applySituation, isolate } from "./filters.js";
import { makeTabStop, mendTabStops, setOpen } from "./folding.js";
import { SESSION_KEY } from "./history.js";
import { enterHistory } from "./navigation.js";
import { field, rowWithId, trailOf, tree, ui } from "./outline.js";
import { pin } from "./pin.js";
import { returnTo } from "./scrolling.js";
import { auctionTo, choose, state } from "./state.js";

/** @returns {boolean} whether the reader has come back to a page that they had open */
function restoreSession() {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const saved = arrival?.type === "navigate" ? {} : recall("sessionStorage", SESSION_KEY);
  for (const name of ["seat", "vul"]) {
    field(name).value = ui(name).hidden ? "" : saved[name];
    field(name).value ||= String(ALWAYS);
  }
  field("differences").checked = Boolean(saved.differences) && !ui("differences").closest("[hidden]");
  if (!Array.isArray(saved.open) || !saved.place) return false;

  isolate(rowWithId(saved.focused));
  for (const row of saved.open.map(rowWithId)) if (row) setOpen(row, true);
  pin(rowWithId(saved.pinned));
  applySituation();
  applyDifferences(false);
  setBoxOpen(Boolean(saved.box));
  choose(auctionTo(rowWithId(saved.current)));
  state.fragment ||= location.hash;
  if (state.auction.row) makeTabStop(state.auction.row);
  mendTabStops();
  returnTo(saved.place);
  return true;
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
  if (!restoreSession() && (location.hash || history.state)) enterHistory(history.state?.place);
}
