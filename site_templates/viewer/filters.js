/* Showing less: one seat and vulnerability, one branch, or what differs from the base system. */

import { ALWAYS, canonical } from "../core/laws.js";
import { all, removeClasses, root } from "../base/dom.js";
import { estimate, openAbove, setOpen, takeFocus } from "./folding.js";
import { keepingPlace } from "./history.js";
import { contextOf, phrase } from "./language.js";
import { bodyOf, field, headOf, isBody, lookup, tree, ui, whenOf } from "./outline.js";
import { returnTo, scrollToRead } from "./scrolling.js";
import { choose, situations, state } from "./state.js";

export function applySituation() {
  const wanted = situations();
  // A branch pinned from another seat stays whole, to be compared with this one.
  const spared = whenOf(state.pinnedRow) & wanted ? null : ui("pin");
  for (const element of all(document, "[data-when]")) {
    element.classList.toggle("off", !(Number(element.dataset.when) & wanted) && !spared?.contains(element));
  }
  for (const name of ["seat", "vul"]) {
    ui(name).classList.toggle("chosen", Number(field(name).value) !== ALWAYS);
  }
  if (state.isolatedRow && !(whenOf(state.isolatedRow) & wanted)) isolate(null);
  markNarrowed();
}

/** @param {boolean} reveal whether to open the way to each difference */
export function applyDifferences(reveal) {
  const isOn = field("differences").checked;
  root.classList.toggle("differences", isOn);
  for (const row of isOn ? all(tree, ".row.added, .row.changed") : []) {
    const branch = bodyOf(row);
    row.classList.add("differs");
    if (branch?.querySelector(":scope > .note")) branch.classList.add("differs", "own-notes");
    for (let body = row.parentElement; body && isBody(body); body = body.parentElement) {
      body.classList.add("differs");
      headOf(body).classList.add("differs");
      if (reveal) setOpen(headOf(body), true);
    }
  }
  if (isOn && state.isolatedRow && !state.isolatedRow.classList.contains("differs")) isolate(null);
  estimate(tree);
  markNarrowed();
}

/** On a phone the filters are in the menu, so its button shows that one is on. */
function markNarrowed() {
  ui("open-menu").classList.toggle("narrowed", situations() !== ALWAYS || field("differences").checked);
}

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

/**
 * Lifts each filter that hides an element, and opens the way to it.
 * @param {HTMLElement} element
 */
export function reveal(element) {
  if (state.isolatedRow && !element.closest(".inside")) isolate(null);
  const when = whenOf(element);
  for (const name of ["seat", "vul"]) {
    if (!(when & Number(field(name).value))) field(name).value = String(ALWAYS);
  }
  if (!(when & situations())) field("seat").value = String(ALWAYS);
  if (ui("open-menu").classList.contains("narrowed")) applySituation();
  if (field("differences").checked && !element.closest(".differs:not(.branch, .part), .removed")) {
    field("differences").checked = false;
    applyDifferences(false);
  }
  openAbove(element);
}

/** After a change of seat or vulnerability, the same calls may lead to another row. */
function chooseAgain() {
  if (!state.auction.turns.length || (!state.auction.beyond.length && whenOf(state.auction.row) & situations())) {
    return choose(state.auction);
  }
  const { row, beyond } = lookup.findLongest([canonical(state.auction.turns)], situations());
  choose({ row, beyond, turns: state.auction.turns });
}

export function startFilters() {
  for (const name of ["seat", "vul"]) {
    ui(name).addEventListener("change", () => {
      keepingPlace(applySituation);
      chooseAgain();
    });
  }
  ui("differences").addEventListener("change", () => keepingPlace(() => applyDifferences(true)));
  ui("focus").addEventListener("click", () => {
    const { row } = state.auction;
    if (!row) return;
    reveal(row);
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
