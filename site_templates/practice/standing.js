/* The weakest parts of the system, and the file that keeps the reader's progress. */

import { standing } from "../core/practice/standing.js";
import { make, spaced } from "../base/dom.js";
import { phrase, wordNode } from "../base/language.js";
import { button, meaningOf, notesLink, partNode, pathNode, show, warn } from "./drawing.js";
import { fragmentOf, loadProgress, NAME, now, progress, saveProgress, syllabus } from "./state.js";
/** @import { Tally } from "../core/practice/standing.js" */

const MOST_LISTED = 6;

export function showStanding() {
  loadProgress();
  const { lessons, seen, due, parts, calls } = standing(syllabus, progress, now());
  const weakParts = parts.slice(0, MOST_LISTED).map((each) => {
    const link = Object.assign(make("a", "", partNode(each.part)), { href: fragmentOf({ mode: each.mode, part: each.part }) });
    return tallied(link, each);
  });
  const weakCalls = calls.slice(0, MOST_LISTED).map(({ entry, ...tally }) =>
    tallied(spaced([notesLink(entry.row.anchor, pathNode(entry.path)), meaningOf(entry.row)]), tally),
  );
  const weak = [
    wordNode("practice.weakest", "h2"),
    make("ul", "tallies", ...weakParts),
    wordNode("practice.missed", "h2"),
    make("ul", "tallies", ...weakCalls),
  ];
  const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  chooser.addEventListener("change", () => chooser.files?.[0] && open(chooser.files[0]));
  show(
    make("p", "", phrase("practice.seen", { seen: String(seen), count: String(lessons), due: String(due) })),
    ...(calls.length ? weak : [wordNode("practice.no-misses", "p", "quiet")]),
    wordNode("practice.kept", "p", "quiet"),
    make("div", "parts", button("practice.download", download), button("practice.open", () => chooser.click()), chooser),
  );
}

/**
 * @param {HTMLElement} label
 * @param {Tally} tally
 */
function tallied(label, { right, wrong }) {
  const bar = make("span", "bar");
  bar.style.setProperty("--right", `${(100 * right) / (right + wrong)}%`);
  return make("li", "", label, bar, make("span", "score", `✓ ${right}/${right + wrong}`));
}

function download() {
  const href = URL.createObjectURL(new Blob([`${JSON.stringify(progress, null, 1)}\n`], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${NAME}.progress.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {File} file */
async function open(file) {
  const fault = progress.merge(await file.text().then(JSON.parse).catch(() => null));
  if (fault) warn(`practice.file.${fault}`);
  else warn(saveProgress() ? "practice.file.opened" : "practice.unsaved");
  showStanding();
}
