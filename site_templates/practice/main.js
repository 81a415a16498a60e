/* Shows the view and the part of the system that the address names. */

import { branchOf } from "../core/practice/syllabus.js";
import { all, closest, make, root } from "../base/dom.js";
import { reader, translate, word } from "../base/language.js";
import { withTextSuits } from "../base/respell.js";
import { followSettings } from "../base/settings.js";
import { partNode, warn } from "./drawing.js";
import { showPartner } from "./partner.js";
import { startQuiz, stopQuiz } from "./questions.js";
import { showStanding } from "./standing.js";
import { address, fragmentOf, loadProgress, syllabus, ui } from "./state.js";

const PARTS = syllabus.parts();

function chosen() {
  const { mode = "", part = "" } = address();
  return { mode: ["mean", "partner", "progress"].includes(mode) ? mode : "bid", part };
}

/** @param {string} part */
function optionFor(part) {
  return new Option(withTextSuits(partNode(part).textContent ?? ""), part);
}

/** A branch is narrowed one call at a time, since there may be thousands. */
function showParts() {
  const { part } = chosen();
  const calls = branchOf(part).split("-").filter(Boolean);
  const trail = calls.map((_, at) => calls.slice(0, at + 1).join("-"));
  const asParts = (/** @type {string[]} */ auctions) => auctions.map((auction) => `branch:${auction}`);
  const branches = syllabus.branchesAfter("").flatMap((opening) => (opening === trail[0] ? trail : opening));
  /** @type {[string, string[]][]} */
  const groups = [
    ["practice.branches", asParts(branches)],
    ["practice.sections", PARTS.filter((each) => each.startsWith("section:"))],
    ["practice.conventions", PARTS.filter((each) => each.startsWith("convention:")).sort()],
  ];
  const single = ["", ...["lately", "rules"].filter((each) => PARTS.includes(each))];
  const isListed = [single, ...groups.map(([, parts]) => parts)].flat().includes(part);
  const menu = /** @type {HTMLSelectElement} */ (ui("part"));
  menu.replaceChildren(
    ...single.map(optionFor),
    // An old link may name a part that is gone.
    ...(isListed ? [] : [new Option(part.replace(/^\w+:/, ""), part)]),
    ...groups
      .filter(([, parts]) => parts.length)
      .map(([key, parts]) => Object.assign(make("optgroup", "", ...parts.map(optionFor)), { label: word(key) })),
  );
  menu.value = part;
  menu.setAttribute("aria-label", word("practice.part"));
  const deeper = calls.length ? asParts(syllabus.branchesAfter(branchOf(part))) : [];
  ui("narrow").replaceChildren(new Option(word("practice.narrow"), part), ...deeper.map(optionFor));
  ui("narrow").setAttribute("aria-label", word("practice.narrow"));
  ui("narrow").hidden = !deeper.length;
}

function showView() {
  const { mode, part } = chosen();
  for (const tab of all(ui("modes"), "button")) tab.setAttribute("aria-pressed", String(tab.dataset.mode === mode));
  ui("parts").hidden = mode === "progress";
  showParts();
  warn();
  stopQuiz();
  if (mode === "bid" || mode === "mean") startQuiz(mode, part);
  else if (mode === "partner") showPartner();
  else showStanding();
}

loadProgress();
followSettings((notation) => {
  reader.notation = notation;
  root.lang = notation.locale;
  translate(document.body);
  document.title = withTextSuits(`${ui("title").textContent} · ${word("links.practice")}`);
  showParts();
});
showView();
addEventListener("hashchange", showView);
// A new mode or part ends a set of boards, since partner's link would no longer give the same.
ui("modes").addEventListener("click", (event) => {
  const mode = closest(event.target, "button")?.dataset.mode;
  if (mode) location.hash = fragmentOf({ ...chosen(), mode });
});
ui("parts").addEventListener("change", ({ target }) => {
  location.hash = fragmentOf({ ...chosen(), part: /** @type {HTMLSelectElement} */ (target).value });
});
