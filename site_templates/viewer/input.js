/* Keys, mouse and finger on the rows. */

import { all, closest } from "../base/dom.js";
import { answers } from "./answers.js";
import { setBoxOpen } from "./box.js";
import { focusTree, isOpen, mendTabStops, setAllOpen, setOpen, takeFocus } from "./folding.js";
import { closeMenus, hideNotice } from "./menus.js";
import {
  bodyOf, callOf, edgeLine, field, LINE, lineAbove, originalOf, rowAt, stepFrom, takesRoom, tree, ui,
} from "./outline.js";
import { hover } from "./panel.js";
import { isCramped, isDocked, keepInView } from "./scrolling.js";
import { auctionTo, choose, isBoxOpen, state } from "./state.js";

let pointerType = "mouse";
/**
 * The line from which the keyboard went to the actions.
 * @type {HTMLElement | null}
 */
let actedOn = null;

/**
 * Chooses a line that the reader has reached in the tree itself.
 * @param {HTMLElement} line
 */
function visit(line) {
  const row = rowAt(line);
  // The rules' answers belong to the auction that is chosen already.
  if (line !== answers) choose(auctionTo(row && originalOf(row)));
  takeFocus(line);
  keepInView(line);
}

/**
 * Does what a key asks, and gives the line to move to; undefined if the key is not ours.
 * @param {HTMLElement} line
 * @param {string} key
 * @returns {HTMLElement | null | undefined}
 */
function pressKey(line, key) {
  const body = bodyOf(line);
  const pane = /** @type {HTMLElement} */ (line.closest(".tree"));
  switch (key) {
    case "ArrowDown":
    case "ArrowUp":
      return stepFrom(line, key === "ArrowDown");
    case "Home":
    case "End":
      return edgeLine(pane, key === "Home");
    case "ArrowRight":
      if (body && !body.hidden) return edgeLine(body, true);
      setOpen(line, true);
      return line;
    case "ArrowLeft": {
      const above = lineAbove(line);
      if (!isOpen(line)) return above && takesRoom(above) ? above : null;
      setOpen(line, false);
      return line;
    }
    case "Enter":
    case " ":
      setOpen(line, !isOpen(line));
      return line;
    case "*":
      setOpen(line, true);
      if (body) setAllOpen(body, true);
      return line;
    default:
      return undefined;
  }
}

/**
 * On a Greek keyboard it is the key in A's place.
 * @param {KeyboardEvent} event
 */
function isKeyA({ key, code }) {
  return /^[a-z]$/i.test(key) ? key.toLowerCase() === "a" : code === "KeyA";
}

/** @param {HTMLElement} line */
function focusActions(line) {
  // Where room is short, the box has taken their place.
  if (!takesRoom(ui("actions")) && isCramped()) setBoxOpen(false);
  visit(line);
  actedOn = line;
  ui("focus").focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.key === "/" && target !== ui("search")) {
    event.preventDefault();
    ui("search").focus({ preventScroll: true });
    field("search").select();
  } else if (event.key === "Escape") {
    dismiss();
  } else if (target.matches(LINE) && isKeyA(event)) {
    event.preventDefault();
    focusActions(target);
  } else if (target.matches(LINE)) {
    const next = pressKey(target, event.key);
    if (next !== undefined) event.preventDefault();
    if (next) visit(next);
  }
}

/** Escape puts away one thing at a time. */
function dismiss() {
  const opener = all(ui("bar"), '.opener[aria-expanded="true"]:not(.open-box)')[0];
  if (opener) {
    closeMenus();
    opener.focus({ preventScroll: true });
  } else if (ui("actions").contains(document.activeElement)) {
    if (actedOn?.isConnected && actedOn.tabIndex === 0) actedOn.focus({ preventScroll: true });
    else focusTree();
  } else if (!ui("notice").hidden) {
    hideNotice();
  } else if (isBoxOpen()) {
    setBoxOpen(false);
    focusTree();
  } else if (state.isolatedRow) {
    ui("widen").click();
  } else {
    choose(auctionTo(null));
  }
}

export function startKeyboard() {
  // Without a script there are no tree keys, and a screen reader should see a plain document.
  if (tree.firstElementChild) {
    tree.setAttribute("role", "tree");
    tree.setAttribute("aria-labelledby", "ui.title");
  }
  mendTabStops();
  document.addEventListener("keydown", onKey);
  document.addEventListener("focusin", (event) => {
    const line = /** @type {HTMLElement} */ (event.target);
    // A pointer's focus comes before its click, which must still know what was chosen before.
    if (line.matches(".row:focus-visible") && originalOf(line) !== state.auction.row) visit(line);
  });
  ui("skip").addEventListener("click", focusTree);
}

/**
 * The call folds its branch; the meaning shows the auction.
 * @param {MouseEvent} event
 */
function onRowClick(event) {
  const row = closest(event.target, ".row");
  if (!row || closest(event.target, "a")) return;
  if (callOf(row).contains(/** @type {Node} */ (event.target))) {
    const open = !isOpen(row);
    const branch = bodyOf(row);
    setOpen(row, open);
    if (event.shiftKey && branch) setAllOpen(branch, open);
    // A tap that only folds does not bring up the dock.
    if (row.hasAttribute("aria-expanded") && pointerType !== "mouse" && !state.auction.row && isDocked()) return;
  } else if (pointerType === "mouse") {
    if (getSelection()?.isCollapsed === false) return;
    // Hovering shows the auction, so a click may fold too. An open row closes on a second click.
    setOpen(row, !isOpen(row) || originalOf(row) !== state.auction.row);
  }
  visit(row);
}

export function startPointer() {
  document.addEventListener("pointerdown", (event) => (pointerType = event.pointerType), true);
  for (const pane of [tree, ui("pinned")]) {
    pane.addEventListener("click", onRowClick);
    // Not pointerover, which also fires when the keyboard scrolls rows under a resting mouse.
    pane.addEventListener("pointermove", (event) => {
      const line = closest(event.target, LINE);
      if (event.pointerType === "mouse" && line) hover(line === answers ? null : rowAt(line));
    });
    pane.addEventListener("pointerleave", () => hover(null));
  }
}
