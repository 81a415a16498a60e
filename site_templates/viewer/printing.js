/* Makes what is printed, when it is asked for: the booklet, or the summary on one sheet. */

import { describe } from "../core/conditions.js";
import { ALWAYS, CLOCKWISE } from "../core/laws.js";
import { Schemes } from "../core/schemes.js";
import { all, copyOf, make, removeMarks, root } from "../base/dom.js";
import { word } from "../base/language.js";
import { Booklet } from "./booklet.js";
import { depthShown } from "./depth.js";
import { isDifference } from "./differences.js";
import { excerpt } from "./excerpt.js";
import { closeMenus } from "./menus.js";
import { bodyOf, field, isRule, trailOf, turnOf, ui, whenOf } from "./outline.js";
import { situations, state } from "./state.js";

/** The sizes of type that the summary tries, in points. */
const SUMMARY_SIZES = [11, 10, 9, 8.5, 8, 7.5, 7, 6.5, 6];
/** What A4 and Letter both have room for, in CSS pixels. */
const SHEET_HEIGHT = 930;

const paper = make("div", "paper");
let wantsSummary = false;

/**
 * A part of the page, without its ids or what the filters hide.
 * @param {Element} element
 */
function reprint(element) {
  const copy = removeMarks(copyOf(element));
  for (const hidden of all(copy, ".off, .links")) hidden.remove();
  for (const each of [copy, ...all(copy, "[id]")]) each.removeAttribute("id");
  return copy;
}

/**
 * @param {string[]} remarks what was left out
 * @param {boolean} isWhole
 */
function masthead(remarks, isWhole) {
  const head = reprint(all(ui("main"), ".masthead")[0]);
  if (!isWhole) all(head, ".description")[0].remove();
  head.append(make("p", "printed", remarks.filter(Boolean).join(" · ")));
  return head;
}

function setBooklet() {
  const only = state.isolatedRow;
  const trail = trailOf(only);
  const when = whenOf(only) & situations() ? situations() : ALWAYS;
  const depth = depthShown();
  const marksChanges = field("differences").checked;
  /** @param {Element} line */
  const isInBranch = (line) => !only || line === only || bodyOf(line)?.contains(only) || bodyOf(only)?.contains(line);
  const entries = excerpt({
    when,
    depth: depth ? depth + trail.filter((row) => !isRule(row)).length : Infinity,
    passes: (line) => Boolean(isInBranch(line)) && (!marksChanges || isDifference(line)),
    marksChanges,
  });
  const booklet = new Booklet(entries, new Schemes(entries));
  const remarks = [
    only ? (ui("narrowed-text").textContent ?? "") : "",
    describe(when, ALWAYS, word),
    depth ? `${word("depth")} ${depth}` : "",
    marksChanges ? word("differences") : "",
  ];
  const head = masthead(remarks, !only && !marksChanges);
  if (booklet.references.size) head.append(make("p", "guide", word("scheme.guide")));
  if (booklet.contents.children.length > 1) head.append(make("h2", "", word("contents")), booklet.contents);
  paper.replaceChildren(head, booklet.lines);
  if (ui("removed") && !only) booklet.lines.append(reprint(ui("removed")));
  const index = booklet.index();
  if (index.length) booklet.lines.append(make("h2", "", word("conventions")), ...index);
  booklet.numberLinks(paper);
}

/** Our openings and their first responses, in the largest type that fits one sheet. */
function setSummary() {
  /** @param {Element} line */
  const passes = (line) => line.matches(".row") ? turnOf(/** @type {HTMLElement} */ (line)).ours : line.matches(".heading");
  const entries = excerpt({ when: situations(), depth: 2, passes, marksChanges: false });
  const booklet = new Booklet(entries);
  paper.replaceChildren(masthead([word("summary"), describe(situations(), ALWAYS, word)], false), booklet.lines);
  booklet.numberLinks(paper);
  paper.classList.add("measuring");
  for (const size of SUMMARY_SIZES) {
    paper.style.fontSize = `${size}pt`;
    if (paper.offsetHeight <= SHEET_HEIGHT) break;
  }
  paper.classList.remove("measuring");
}

function prepareToPrint() {
  document.body.append(paper);
  paper.removeAttribute("style");
  paper.classList.toggle("summary", wantsSummary);
  if (wantsSummary) setSummary();
  else setBooklet();
  root.classList.add("typeset");
  root.style.setProperty("--title", JSON.stringify(document.title));

  const initials = [...CLOCKWISE].map((seat) => word(`bidder.${seat}`)[0]);
  [...CLOCKWISE].forEach((seat, at) => {
    const initial = new Set(initials).size === 4 ? initials[at] : seat;
    paper.style.setProperty(`--initial-${seat.toLowerCase()}`, JSON.stringify(initial));
  });
}

export function startPrinting() {
  addEventListener("beforeprint", prepareToPrint);
  addEventListener("afterprint", () => (wantsSummary = false));
  for (const name of ["print", "print-summary"]) {
    ui(name).addEventListener("click", () => {
      closeMenus();
      wantsSummary = name === "print-summary";
      print();
    });
  }
}
