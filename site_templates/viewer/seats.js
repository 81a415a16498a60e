/* The seat and vulnerability, which hold through every link, search and tap.

   The two selectors are their only home. Passes before the opening set the seat's selector too. */

import { ALWAYS, inSeat } from "../core/laws.js";
import { all, spaced } from "../base/dom.js";
import { phrase, wordNode } from "../base/language.js";
import { conditionsOf } from "./language.js";
import { bodyOf, field, linesUpFrom, ui, variantsOf, whenOf } from "./outline.js";
import { situations, state } from "./state.js";
/** @import { Reading } from "../core/laws.js" */

/** Hides the lines that do not apply. */
export function applySituation() {
  const wanted = situations();
  // A branch pinned from another seat stays whole, to be compared with this one.
  const pinned = whenOf(state.pinnedRow) & wanted ? null : ui("pin");
  for (const element of all(document, "[data-when]")) {
    const isShown = Number(element.dataset.when) & wanted || isSpared(element) || pinned?.contains(element);
    element.classList.toggle("off", !isShown);
  }
  for (const name of ["seat", "vul"]) {
    ui(name).classList.toggle("chosen", Number(field(name).value) !== ALWAYS);
  }
  const seats = [1, 2, 3, 4].filter((seat) => inSeat(seat) & wanted);
  if (seats.length < 4) ui("open-menu").dataset.seats = seats.join("/");
  else delete ui("open-menu").dataset.seats;
  markNarrowed();
}

/** On a phone the filters are in the menu, so its button shows that one is on. */
export function markNarrowed() {
  ui("open-menu").classList.toggle("narrowed", situations() !== ALWAYS || field("differences").checked);
}

/** @param {Element} element */
export function isSpared(element) {
  const line = state.sparedLine;
  return Boolean(line && (line === element || bodyOf(line)?.contains(element)));
}

/**
 * The seats that hold once an auction is reached: its passes tell them, if it begins with any.
 * @param {Reading} reading
 */
export function seatsAfter({ seats }) {
  if (seats === ALWAYS || !seats || ui("seat").hidden) return Number(field("seat").value);
  return Number(state.seatBeforePasses ?? field("seat").value) & seats || seats;
}

/** @param {Reading} reading */
export function situationsAfter(reading) {
  return seatsAfter(reading) & Number(field("vul").value);
}

/** @param {Reading} reading */
export function holdSeat(reading) {
  const seats = String(seatsAfter(reading));
  if (seats === field("seat").value) return;
  state.seatBeforePasses ??= field("seat").value;
  field("seat").value = seats;
  applySituation();
}

/** Gives the selector back the seat that it had before any passes. */
export function releaseSeat() {
  if (state.seatBeforePasses === null) return;
  field("seat").value = state.seatBeforePasses;
  state.seatBeforePasses = null;
  applySituation();
}

/**
 * A badge for each selector that is set.
 * @param {number} [seat]
 * @param {number} [vul]
 */
export function situationBadges(seat = Number(field("seat").value), vul = Number(field("vul").value)) {
  return Object.entries({ seat, vul })
    .filter(([, value]) => value !== ALWAYS)
    .map(([name, value]) => wordNode(all(ui(name), `[value="${value}"]`)[0].dataset.t ?? "", "i", "badge when"));
}

/**
 * The variant of a link's target that is for the reader's seat and vulnerability, if there is one.
 * @param {HTMLElement} target
 * @param {number} from where the line that holds the link applies
 */
export function variantForReader(target, from) {
  const wanted = situations();
  if (whenOf(target) & wanted || isSpared(target)) return target;
  const variants = variantsOf(target);
  // A link to an auction is built to its earliest variant. A link to any other asks for just that.
  if (target.id.includes("~") && earliestIn(variants, from) !== target) return target;
  return earliestIn(variants, wanted & from) ?? earliestIn(variants, wanted) ?? target;
}

/**
 * @param {HTMLElement[]} variants
 * @param {number} when
 */
function earliestIn(variants, when) {
  const covered = variants.reduce((bits, line) => bits | whenOf(line), 0) & when;
  return variants.find((line) => whenOf(line) & covered & -covered);
}

/**
 * Shows a line even if it is for another seat or vulnerability, and keeps the reader's choice.
 * @param {HTMLElement} line
 * @returns {Node[]} what to tell the reader
 */
export function spare(line) {
  const outermost = linesUpFrom(line).reverse().find((each) => !(whenOf(each) & situations())) ?? null;
  if (outermost !== state.sparedLine) {
    state.sparedLine = outermost;
    applySituation();
  }
  if (!outermost) return [];
  return [phrase("situation.other", { chosen: spaced(situationBadges()), applies: spaced(conditionsOf(line)) })];
}
