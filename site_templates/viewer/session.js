/* What a reload keeps, and the hook by which watch mode shows what the rebuild changed. */

const SESSION_KEY = `bidtree.session ${location.pathname}`;

function saveSession() {
  // A page that is being left may already be laid out anew, so trust the place noted before.
  const noted = history.state?.place;
  remember("sessionStorage", SESSION_KEY, {
    open: [...all(tree, '[aria-expanded="true"]')].map((row) => row.id),
    place: noted?.y === scrollY && !historyTimer ? noted : placeNow(),
    current: current.row?.id,
    focused: focusedRow?.id,
    pinned: pinnedRow?.id,
    seat: field("seat").value,
    vul: field("vul").value,
    differences: field("differences").checked,
    box: isBoxOpen(),
  });
}

/**
 * The system may have been rebuilt since the id was saved.
 * @param {unknown} id
 */
function rowWithId(id) {
  const element = document.getElementById(String(id ?? ""));
  return element?.classList.contains("row") ? element : null;
}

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

  focusOn(rowWithId(saved.focused));
  for (const row of saved.open.map(rowWithId)) if (row) setOpen(row, true);
  pin(rowWithId(saved.pinned));
  applySituation();
  applyDifferences(false);
  setBoxOpen(Boolean(saved.box));
  choose(auctionTo(rowWithId(saved.current)));
  fragmentNow ||= location.hash;
  if (current.row) makeTabStop(current.row);
  mendTabStops();
  returnTo(saved.place);
  return true;
}

/** @param {string[]} anchors */
function highlight(anchors) {
  unmark(tree, "updated", "holds-updated");
  for (const row of anchors.map(rowWithId)) {
    row?.classList.add("updated");
    for (const above of trailOf(row).slice(0, -1)) above.classList.add("holds-updated");
  }
}

function startSession() {
  addEventListener("pagehide", saveSession);
  // A phone may discard a hidden tab without another word.
  document.addEventListener("visibilitychange", () => document.hidden && saveSession());
  document.addEventListener("bidtree:highlight", (event) => {
    highlight(/** @type {CustomEvent<string[]>} */ (event).detail);
  });
  if (!restoreSession() && (location.hash || history.state)) enterHistory(history.state?.place);
}
