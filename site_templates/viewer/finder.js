/* The search box and its list of results. */

import { isAnswered } from "../core/lookup.js";
import { auctionsMeant } from "../core/typed.js";
import { all, closest, make, removeMarks, spaced } from "../base/dom.js";
import { auctionNode, phrase, word } from "../base/language.js";
import { adviceFor } from "./advice.js";
import { assumedBadges, generalMeaning } from "./answers.js";
import { focusTree } from "./folding.js";
import { generalAnswer, generalVariants } from "./general.js";
import { contextOf, quoted, withoutLinks } from "./language.js";
import { closeMenus, hideNotice, hideResults } from "./menus.js";
import { findForReader, goTo, goToFound, jump, shortfall } from "./navigation.js";
import { callOf, field, lookup, meaningOf, ui, whenOf } from "./outline.js";
import { scrollToRead, viewBottom } from "./scrolling.js";
import { excerptOf, markMatches, queryOf, searchLines } from "./search.js";
import { seatsAfter, situationBadges, situationsAfter } from "./seats.js";
import { onChoice, state } from "./state.js";
/** @import { Reading } from "../core/laws.js" */
/** @import { Query } from "../core/matching.js" */

/** @typedef {{element: HTMLElement, go: () => void}} Hit */

const HITS_AT_A_TIME = 40;

/** @type {Hit[]} */
let hits = [];
let selectedHit = 0;
/** @type {HTMLElement | null} */
let markedLine = null;

/**
 * @param {HTMLElement} line
 * @param {Query} query
 * @returns {Hit}
 */
function hitForWords(line, query) {
  const context = contextOf(line);
  // A call in words, and a tag, are searched too.
  if (line.hasAttribute("data-label")) for (const part of all(context, "i, small")) markMatches(part, query);
  const element = make("div", "hit", context, markMatches(excerptOf(line, query), query));
  return { element, go: () => showMatches(line, query) };
}

/**
 * @param {HTMLElement} row
 * @param {() => void} go
 * @returns {Hit}
 */
function hitForAuction(row, go) {
  return { element: make("div", "hit", contextOf(row), withoutLinks(quoted(meaningOf(row), "span"))), go };
}

/**
 * One for each answer that the general rules give where the tree has no row.
 * @param {Reading} reading
 * @param {number} wanted
 * @param {HTMLElement[]} rows those of the same auction
 * @returns {Hit[]}
 */
function hitsForRules(reading, wanted, rows) {
  const unwritten = rows.reduce((left, row) => left & ~whenOf(row), wanted);
  return generalVariants(reading.turns, unwritten).flatMap((when) => {
    const answer = generalAnswer(reading.turns, when);
    if (!answer) return [];
    const meaning = spaced([...assumedBadges(when, wanted), withoutLinks(generalMeaning(answer))]);
    const go = () => jump(() => goToFound(lookup.generalIn(reading, when & -when)));
    return { element: make("div", "hit", auctionNode(reading.turns), meaning), go };
  });
}

/**
 * Goes to a line and highlights its words. In a long note they may lie far below its top.
 * @param {HTMLElement} line
 * @param {Query} query
 */
function showMatches(line, query) {
  jump(() => goTo(line));
  const isRow = line.classList.contains("row");
  for (const part of isRow ? [callOf(line), meaningOf(line)] : [line]) markMatches(part, query);
  markedLine = line;
  const [first] = all(line, "mark");
  if (first && first.getBoundingClientRect().bottom > viewBottom()) scrollToRead(first);
}

/**
 * The auctions that the text may be, and the lines that have its words.
 * @param {string} typed
 * @param {number} limit how many of the lines to list
 */
function resultsFor(typed, limit) {
  const query = queryOf(typed);
  const withWords = searchLines(query);
  const { found, unsure } = auctionsMeant(typed, state.notation, findForReader, withWords.count > 0);
  /** @type {Set<HTMLElement>} */
  const listed = new Set();

  /** @type {(Node | string)[]} */
  const remarks = unsure.map((call) => phrase("search.ambiguous", { call }));
  /** @type {Hit[]} */
  const hits = [];
  for (const auction of found) {
    const { row, reading, general } = auction;
    if (!isAnswered(auction) || !reading.legal) remarks.push(shortfall(auction));
    const wanted = reading.seats & situationsAfter(reading);
    const rows = lookup.followAll(reading.turns, wanted);
    const byRules = hitsForRules(reading, wanted, auction.beyond.length || !row ? rows : [row, ...rows]);
    const written = [...new Set(row && !general ? [row, ...rows] : rows)].map((each) => {
      listed.add(each);
      const there = each === row ? auction : { reading, row: each, beyond: [] };
      return hitForAuction(each, () => jump(() => goToFound(there)));
    });
    hits.push(...(general ? [...byRules, ...written] : [...written, ...byRules]));
  }
  const auctions = hits.length;
  const matches = withWords.count - [...listed].filter(withWords.has).length;
  const lines = withWords.first(limit + listed.size).filter((line) => !listed.has(line));
  for (const line of lines.slice(0, limit)) hits.push(hitForWords(line, query));
  if (matches > limit) {
    const at = hits.length;
    const go = () => {
      showResults(limit * 3);
      selectHit(at);
    };
    hits.push({ element: make("div", "hit more", word("search.more")), go });
  }
  const count = String(matches + auctions);
  if (matches) remarks.push(phrase("search.count", { count }));
  else if (!found.length) remarks.push(phrase("search.none"));
  return { hits, remarks, reading: found.at(0)?.reading };
}

/** @param {number} [limit] how many of the lines found to list */
function showResults(limit = HITS_AT_A_TIME) {
  const typed = field("search").value.trim();
  if (!typed) return hideResults();
  const results = adviceFor(typed) ?? resultsFor(typed, limit);
  const { remarks, reading } = results;
  hits = results.hits;
  const assumed = situationBadges(reading && seatsAfter(reading));
  if (assumed.length) remarks.push(spaced([remarks.length ? "·" : "", word("situation.assumed"), ...assumed]));

  hits.forEach(({ element }, at) => {
    element.id = `hit.${at}`;
    element.setAttribute("role", "option");
  });
  ui("summary").replaceChildren(remarks.length ? spaced(remarks) : "");
  ui("hits").replaceChildren(...hits.map((hit) => hit.element));
  ui("hits").hidden = !hits.length;
  ui("results").hidden = false;
  ui("search").setAttribute("aria-expanded", String(hits.length > 0));
  ui("results").scrollTop = 0;
  selectHit(0);
}

/** @param {number} at */
function selectHit(at) {
  hits[selectedHit]?.element.removeAttribute("aria-selected");
  selectedHit = (at + hits.length) % hits.length;
  const element = hits[selectedHit]?.element;
  if (!element) return ui("search").removeAttribute("aria-activedescendant");
  element.setAttribute("aria-selected", "true");
  ui("search").setAttribute("aria-activedescendant", element.id);

  // scrollIntoView would move the page too, to clear the toolbar that the list hangs from.
  const list = ui("results");
  const bottom = element.offsetTop + element.offsetHeight;
  const least = Math.max(list.scrollTop, bottom - list.clientHeight);
  list.scrollTop = selectedHit ? Math.min(element.offsetTop, least) : 0;
}

/** @param {KeyboardEvent} event */
function onSearchKey(event) {
  const wasHidden = ui("results").hidden;
  if (event.isComposing) return;
  if (event.key === "Escape") {
    hideResults();
    focusTree();
  } else if (event.key === "Enter") {
    if (wasHidden) showResults();
    if (!ui("results").hidden) hits[selectedHit]?.go();
  } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    if (wasHidden) showResults();
    else selectHit(selectedHit + (event.key === "ArrowDown" ? 1 : -1));
  } else {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

export function startFinder() {
  onChoice(() => {
    if (markedLine) removeMarks(markedLine);
    markedLine = null;
  });
  const search = ui("search");
  for (const type of ["input", "focus"]) {
    search.addEventListener(type, () => {
      closeMenus();
      hideNotice();
      showResults();
    });
  }
  search.addEventListener("keydown", onSearchKey);
  // The keyboard stays in the box while a result is pressed.
  ui("hits").addEventListener("mousedown", (event) => event.preventDefault());
  ui("hits").addEventListener("click", (event) => {
    hits.find((hit) => hit.element === closest(event.target, ".hit"))?.go();
  });
}
