/* Where the reader is on the page, and the auction that stays at its top. */

import { callLink, quoted, withoutLinks } from "./language.js";
import { bodyOf, isBody, meaningOf, nearestShown, rowAbove, stepFrom, trailOf, tree, ui } from "./outline.js";
import { state } from "./state.js";

/** @typedef {{id: string, top: number, y: number}} Place */

export const IS_TOUCH = matchMedia("(pointer: coarse)").matches;
const CRUMBS_HEIGHT = IS_TOUCH ? 48 : 40;
const MAX_CRUMBS = 14;
const MAX_CRUMBS_IF_SHORT = 6;
// As in panel.css.
const SHORT_WINDOW = matchMedia("(max-height: 30rem)");
const FRAMES_HELD = 10;

/** Counts scrolls, so that a later one ends the hold of an earlier one. */
let scrolls = 0;
/** @type {HTMLElement | null} */
let crumbsRow = null;
/** The row that the crumbs would name if they took one line, and the height that they do take. */
let firstGuess = { row: /** @type {HTMLElement | null} */ (null), height: 0 };

export function barBottom() {
  return ui("bar").offsetHeight;
}

/** Whether the auction is a dock at the foot of the window, and not a column. */
export function isDocked() {
  return getComputedStyle(ui("side")).position === "fixed";
}

/** Whether so few rows fit that the one being read belongs at the top. */
export function isCramped() {
  return isDocked() || SHORT_WINDOW.matches;
}

export function viewBottom() {
  return innerHeight - (isDocked() ? ui("side").offsetHeight : 0);
}

/**
 * The first line that reaches below a height in the window.
 * @param {number} [y]
 * @param {Element} [body]
 * @returns {HTMLElement | null}
 */
export function topLine(y = barBottom(), body = tree) {
  for (let child = body.firstElementChild; child; child = child.nextElementSibling) {
    if (child.hasAttribute("hidden") || child.getBoundingClientRect().bottom <= y) continue;
    const line = isBody(child) ? topLine(y, child) : /** @type {HTMLElement} */ (child);
    if (line) return line;
  }
  return null;
}

/**
 * Scrolls an element to a height in the window. On a large page the branches around it trade their
 * estimated heights for true ones over the next frames, so it is held there meanwhile.
 * @param {HTMLElement} element
 * @param {number} top
 */
function scrollToHeight(element, top) {
  const mine = ++scrolls;
  let frames = tree.classList.contains("large") ? FRAMES_HELD : 0;
  const distance = () => element.getBoundingClientRect().top - top;
  const align = () => {
    if (mine !== scrolls) return;
    if (Math.abs(distance()) > innerHeight) element.scrollIntoView();
    if (Math.abs(distance()) >= 1) scrollBy(0, distance());
    if (frames-- > 0) requestAnimationFrame(align);
  };
  align();
}

/**
 * Brings an element to the top, unless it is near there already with room for what follows it.
 * @param {HTMLElement} element
 */
export function scrollToRead(element) {
  const first = barBottom() + CRUMBS_HEIGHT;
  let { top } = element.getBoundingClientRect();
  if (isCramped() || top < first || top > innerHeight / 2) top = first;
  scrollToHeight(element, top);
  showCrumbs();
  // The auction of a deep row takes several lines on a phone.
  top = Math.max(top, ui("crumbs").getBoundingClientRect().bottom + 2);
  scrollToHeight(element, top);
  // The browser scrolls to a new fragment too, after we have.
  element.style.scrollMarginTop = `${top}px`;
}

/**
 * Scrolls no further than it takes to get a line clear of the toolbar and the dock.
 * @param {HTMLElement} line
 */
export function keepInView(line) {
  scrolls++;
  if (!tree.contains(line)) return line.scrollIntoView({ block: "nearest" });
  const { top, height } = line.getBoundingClientRect();
  const first = Math.max(barBottom(), ui("crumbs").getBoundingClientRect().bottom);
  const wanted = Math.max(first, Math.min(top, viewBottom() - height - 4));
  if (wanted === top) return;
  scrollToHeight(line, top < first ? Math.max(first, barBottom() + CRUMBS_HEIGHT) : wanted);
}

/** @returns {Place} */
export function placeNow() {
  let line = tree.getBoundingClientRect().top < barBottom() ? topLine() : null;
  while (line && !line.id) line = stepFrom(line, false);
  return { id: line?.id ?? "", top: line?.getBoundingClientRect().top ?? 0, y: scrollY };
}

/** @param {Place} place */
export function returnTo(place) {
  const line = document.getElementById(place.id);
  const shown = line && nearestShown(line);
  scrolls++;
  if (shown) scrollToHeight(shown, shown === line ? place.top : barBottom() + CRUMBS_HEIGHT);
  else scrollTo(0, place.y);
}

/**
 * The row that the first line clear of the crumbs continues.
 * @param {number} height of the crumbs
 */
function rowContinuedBelow(height) {
  const y = barBottom() + height + 2;
  const line = tree.getBoundingClientRect().top < y ? topLine(y) : null;
  return line && line !== state.isolatedRow ? rowAbove(line) : null;
}

/** Shows the auction that the lines at the top of the window continue. */
export function showCrumbs() {
  const row = rowContinuedBelow(CRUMBS_HEIGHT);
  if (row !== firstGuess.row) {
    writeCrumbs(row);
    firstGuess = { row, height: ui("crumbs").offsetHeight };
  }
  // A long auction takes several lines, and must include the calls that those cover.
  const lower = row && firstGuess.height > CRUMBS_HEIGHT ? rowContinuedBelow(firstGuess.height + 2) : null;
  writeCrumbs(row && bodyOf(row)?.contains(lower) ? lower : row);
}

/** @param {HTMLElement | null} row */
function writeCrumbs(row) {
  if (row === crumbsRow) return;
  crumbsRow = row;
  ui("crumbs").hidden = !row;
  if (!row) return;
  const trail = trailOf(row);
  const calls = trail.slice(SHORT_WINDOW.matches ? -MAX_CRUMBS_IF_SHORT : -MAX_CRUMBS).map(callLink);
  const meaning = withoutLinks(quoted(meaningOf(row), "span", "meaning"));
  ui("crumbs").replaceChildren(trail.length > calls.length ? "…" : "", ...calls, meaning);
}

/** Tells the styles how much room the toolbar and the dock take. */
export function measureBars() {
  const bar = `${barBottom()}px`;
  const dock = `${innerHeight - viewBottom()}px`;
  // Set where they are used: on the root, each change would restyle every row.
  for (const part of [ui("bar"), ui("contents"), ui("side"), ui("pin"), ui("crumbs").parentElement]) {
    part?.style.setProperty("--bar", bar);
  }
  ui("main").style.marginBottom = ui("pinned").style.marginBottom = dock;
}

export function startScrolling() {
  history.scrollRestoration = "manual";
  addEventListener("scroll", showCrumbs, { passive: true });
  addEventListener("resize", showCrumbs);
  for (const type of ["wheel", "touchmove", "pointerdown", "keydown"]) {
    addEventListener(type, () => scrolls++, { passive: true, capture: true });
  }

  const observer = new ResizeObserver(() => requestAnimationFrame(measureBars));
  observer.observe(ui("bar"));
  observer.observe(ui("side"));
  document.addEventListener("bidtree:row", measureBars);
}
