// Making text fit the printed card, and owning up when it cannot.
// The sheet is only ever scaled by a transform, so what fits on screen fits on paper.

import { FIELDS, fieldTitle } from "./core/model.js";
import { byId, make } from "./dom.js";

/** Sizes in points to try, on one line and then on two. Anything smaller is not legible. */
const ONE_LINE = [7.5, 7, 6.5, 6, 5.6];
const TWO_LINES = [5.4, 5];

/**
 * Labels are set for a narrow font. Where the device has none, crowded rows get smaller type.
 * @param {HTMLElement} sheet
 */
export function fitRows(sheet) {
  let crowded = /** @type {HTMLElement[]} */ ([...sheet.querySelectorAll(".row")]);
  for (let size = 100; size >= 56 && crowded.length; size -= 4) {
    crowded = crowded.filter((row) => [row, ...row.querySelectorAll(".cell")].some(overflows));
    for (const row of crowded) {
      row.classList.add("tight");
      row.style.fontSize = `${size}%`;
    }
  }
  for (const strip of /** @type {NodeListOf<HTMLElement>} */ (sheet.querySelectorAll(".strip"))) {
    const share = strip.clientHeight / strip.scrollHeight;
    if (share < 1) strip.style.fontSize = `${6 * share}pt`;
  }
}

/** @param {Element} element */
function overflows(element) {
  return element.scrollWidth > element.clientWidth;
}

/** @param {HTMLElement} blank */
function fitBlank(blank) {
  const written = /** @type {HTMLElement} */ (blank.firstElementChild);
  blank.classList.remove("unfitted", "too-long", "two-lines");
  written.style.fontSize = "";
  const fitsAt = (/** @type {number} */ size) => {
    written.style.fontSize = `${size}pt`;
    return !overflows(written);
  };
  if (!written.textContent || ONE_LINE.some(fitsAt)) return;
  blank.classList.add("two-lines");
  // A third line would make it three times as high as its type, which is 4/3 px to the point.
  if (TWO_LINES.some((size) => fitsAt(size) && written.offsetHeight < (size * 2.5 * 4) / 3)) return;
  blank.classList.replace("two-lines", "too-long");
  written.style.fontSize = `${ONE_LINE.at(-1)}pt`;
}

/**
 * Fits what has changed. Each blank that is still too long gets a number, under which its whole
 * text is printed below the card.
 * @param {HTMLElement} sheet
 */
export function fitBlanks(sheet) {
  const blanks = (/** @type {string} */ selector) =>
    /** @type {HTMLElement[]} */ ([...sheet.querySelectorAll(selector)]);
  blanks(".unfitted").forEach(fitBlank);
  const tooLong = blanks(".too-long").map((blank, index) => {
    const name = blank.dataset.blank ?? "";
    blank.dataset.note = String(index + 1);
    return { blank, title: name in FIELDS ? fieldTitle(name) : "Leads" };
  });
  byId("footnotes").replaceChildren(
    ...tooLong.map(({ blank, title }) =>
      make("li", {}, make("b", {}, `${title}. `), blank.firstElementChild?.textContent ?? ""),
    ),
  );
  return tooLong;
}

/** Scales the sheet to the room that it has. A narrow screen shows one half above the other. */
export function fitSheet() {
  const frame = byId("frame");
  const stacked = frame.clientWidth < 620;
  const tables = frame.querySelector(".wbf");
  const halves = stacked ? [392, 1640] : [768, 816];
  const [width, height] = tables ? [tables.clientWidth + 1, tables.clientHeight + 32] : halves;
  // The WBF card's small print is never shrunk past reading.
  const least = tables ? (stacked ? 1.1 : 0.8) : 0;
  const scale = Math.min(Math.max(frame.clientWidth / width, least), 1.6);
  frame.classList.toggle("stacked", stacked);
  frame.style.setProperty("--scale", String(scale));
  frame.style.setProperty("--height", `${height * scale}px`);
}
