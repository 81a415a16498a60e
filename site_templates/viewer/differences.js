/* "Differences only": what an extension added or changed, with each scheme once. */

import { beneath } from "../core/entries.js";
import { ALWAYS } from "../core/laws.js";
import { Schemes } from "../core/schemes.js";
import { all, make, removeClasses, root } from "../base/dom.js";
import { phrase, wordNode } from "../base/language.js";
import { excerpt } from "./excerpt.js";
import { estimate, setOpen } from "./folding.js";
import { bodyOf, field, headOf, hrefOf, isBody, isRule, linesUpFrom, tree } from "./outline.js";
import { badge, joined, pathOf, remarksOn } from "./references.js";
import { markNarrowed } from "./seats.js";
/** @import { Entry } from "../core/entries.js" */
/** @import { Reference } from "../core/schemes.js" */

/**
 * @typedef {object} Overview
 * @property {Set<Entry>} repeats the entries that say nothing new, and lead to nothing new
 * @property {Map<Entry, Reference[]>} references by the row that tells of them
 */

/** A general rule is said once already. Its first calls are shown, and the reader opens the rest. */
const IN_RULE = ".rule + .branch *";

/** @type {Overview | undefined} */
let overview;

/**
 * Whether a line differs from the base system, or leads to one that does.
 * @param {Element} line
 */
export function isDifference(line) {
  return line.matches(".differs:not(.branch, .part), .own-notes > .note");
}

/** @param {boolean} opens whether to open the way to each difference */
export function applyDifferences(opens) {
  const isOn = field("differences").checked;
  root.classList.toggle("differences", isOn);
  if (isOn) {
    for (const row of all(tree, ".row.added, .row.changed")) mark(row);
    overview ??= findRepeats();
    for (const entry of overview.repeats) for (const line of linesOf(entry)) line.classList.add("repeated");
    for (const line of opens ? all(tree, `.row.differs:not(.repeated, ${IN_RULE})`) : []) {
      if (bodyOf(line)?.querySelector(".row.differs:not(.repeated)")) setOpen(line, true);
    }
  }
  showReferences();
  estimate(tree);
  markNarrowed();
}

/** @param {HTMLElement} row */
function mark(row) {
  const branch = bodyOf(row);
  row.classList.add("differs");
  if (branch?.querySelector(":scope > .note")) branch.classList.add("differs", "own-notes");
  for (const inner of branch && isRule(row) ? [branch, ...all(branch, ".row, .heading, .branch, .part")] : []) {
    inner.classList.add("differs", ...(isBody(inner) ? ["own-notes"] : []));
  }
  for (let body = row.parentElement; body && isBody(body); body = body.parentElement) {
    body.classList.add("differs");
    headOf(body).classList.add("differs");
  }
}

/** @param {Entry} entry */
function linesOf({ ids }) {
  return ids.flatMap((id) => document.getElementById(id) ?? []);
}

/** @param {Entry} entry */
function isNew(entry) {
  return linesOf(entry).some((line) => line.matches(".added, .changed"));
}

/** @returns {Overview} */
function findRepeats() {
  /** @type {Overview} */
  const found = { repeats: new Set(), references: new Map() };
  if (!tree.querySelector("[data-scheme], .origin")) return found;
  // All is read, since what was added may be a copy of what was not.
  const entries = excerpt({ when: ALWAYS, depth: Infinity, passes: (line) => !line.matches(IN_RULE), marksChanges: false });
  const { implied, references } = new Schemes(entries);
  for (const reference of references) {
    const news = reference.pairs.filter(([row]) => implied.has(row) && isNew(row));
    if (!news.length) continue;
    const side = Number(news.every(([, model]) => isNew(model)));
    const holder = rowAt(reference.scheme ? reference.pairs[0][side] : [reference.use, reference.model][side].above);
    found.references.set(holder, [...(found.references.get(holder) ?? []), reference]);
  }
  for (const entry of beneath(entries).reverse()) {
    const isNeeded = found.references.has(entry) || (!implied.has(entry) && isNew(entry));
    if (!isNeeded && entry.items.every((item) => found.repeats.has(item))) found.repeats.add(entry);
  }
  return found;
}

/** @param {Entry} entry */
function rowAt(entry) {
  return entry.kind === "variant" ? (entry.above ?? entry) : entry;
}

/**
 * Says what is hidden. A model that changed too lists the places that follow it. Any other
 * reference stands where it is used.
 */
export function showReferences() {
  for (const list of overview ? all(tree, ".also") : []) list.remove();
  for (const [holder, references] of (field("differences").checked && overview?.references) || []) {
    const parts = references.map((reference) => {
      const { scheme, use, model, pairs } = reference;
      const isHere = holder === (scheme ? pairs[0][0] : rowAt(use.above));
      const other = scheme ? pairs[0][Number(isHere)] : rowAt((isHere ? model : use).above);
      const link = make("a", "", ...pathOf(other));
      link.setAttribute("href", hrefOf(other.ids[0]));
      const remarks = joined([badge((isHere ? model : use).above.when, ALWAYS), ...remarksOn(reference)], ", ");
      const auction = make("span", "", link, ...(remarks.length ? [" (", ...remarks, ")"] : []));
      return { isHere, nodes: [isHere ? phrase(scheme ? "scheme.as" : "scheme.after", { auction }) : auction] };
    });
    for (const side of [true, false]) {
      const nodes = joined(parts.filter(({ isHere }) => isHere === side).map((part) => part.nodes), " · ");
      const title = side ? [] : [wordNode("scheme.also", "b"), " "];
      if (nodes.length) linesOf(holder)[0]?.append(make("div", "also", ...title, ...nodes));
    }
  }
}

/**
 * Shows a line, with all that is beneath it, though it repeats another.
 * @param {HTMLElement} line
 */
export function showRepeated(line) {
  for (const each of linesUpFrom(line)) each.classList.remove("repeated");
  const body = bodyOf(line);
  if (body) removeClasses(body, "repeated");
}
