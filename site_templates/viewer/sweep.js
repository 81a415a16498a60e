/* The work that waits until the browser is idle: respelling every line, noting its text for the
   search, and getting ready for rules and hands.

   It runs in short slices, so that a page of 30,000 rows never stalls. Whatever needs every line
   right calls `finishSweep` first. */

import { all } from "../base/dom.js";
import { translate, translateWord } from "../base/language.js";
import { prepareHands } from "./general.js";
import { tree, ui } from "./outline.js";
import { noteTexts } from "./texts.js";

const SLICE_MS = 8;
const FRAME_MS = 17;
/** A page that is never idle gets a slice this often. */
const LONGEST_WAIT_MS = 50;

/** @type {Iterator<void>} */
let sweep = noteTexts();
const preparation = prepareHands();
let isWaiting = false;

function* respellLines() {
  for (const line of all(tree, "[role=treeitem]")) yield translate(line);
  for (const back of all(ui("main"), ".back")) {
    for (const line of all(back, "h2, p, li")) yield line.hasAttribute("data-t") ? translateWord(line) : translate(line);
  }
  yield* noteTexts();
}

/** @param {IdleDeadline} [idle] */
function runSlice(idle) {
  isWaiting = false;
  const spare = idle && !idle.didTimeout ? idle.timeRemaining() : SLICE_MS;
  // Some steps of the preparation are long, so it waits until no frame is due.
  const mayPrepare = !idle || spare > FRAME_MS;
  const deadline = performance.now() + Math.min(spare, SLICE_MS);
  do {
    if (!sweep.next().done) continue;
    if (!mayPrepare) break;
    if (preparation.next().done) return;
  } while (performance.now() < deadline);
  awaitSlice();
}

function awaitSlice() {
  if (isWaiting) return;
  isWaiting = true;
  // Safari does not tell when it is idle.
  if (typeof requestIdleCallback === "function") requestIdleCallback(runSlice, { timeout: LONGEST_WAIT_MS });
  else setTimeout(runSlice);
}

export function finishSweep() {
  while (!sweep.next().done);
}

/** Begins again, after a change of notation. */
export function restartSweep() {
  sweep = respellLines();
  awaitSlice();
}

export function startSweep() {
  // The first screen does not wait for the search's index.
  requestAnimationFrame(() => setTimeout(awaitSlice, LONGEST_WAIT_MS));
}
