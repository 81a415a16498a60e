/* Going to a line: by a link, from a search, or as the bidding box leads. */

import { ALWAYS } from "../core/laws.js";
import { isAnswered, linkReadings } from "../core/lookup.js";
import { closest, removeClasses } from "../base/dom.js";
import { auctionNode, phrase } from "../base/language.js";
import { answers } from "./answers.js";
import { reveal } from "./filters.js";
import { setOpen, takeFocus } from "./folding.js";
import { asNewEntry } from "./history.js";
import { auctionOf } from "./language.js";
import { closeMenus, showNotice } from "./menus.js";
import { hrefOf, LINE, lookup, originalOf, rowAt, targetOf, ui, whenOf } from "./outline.js";
import { scrollToRead } from "./scrolling.js";
import { holdSeat, situationsAfter, variantForReader } from "./seats.js";
import { auctionTo, choose, situations, state } from "./state.js";
/** @import { Reading } from "../core/laws.js" */
/** @import { Found } from "../core/lookup.js" */
/** @import { Auction } from "./state.js" */

/**
 * Opens, scrolls to and chooses a line, or an entry at the back of the page.
 * @param {HTMLElement} element
 * @param {Auction} [auction] if it goes beyond the element's own
 * @param {Node[]} [remarks] to tell the reader
 */
export function arriveAt(element, auction = auctionTo(rowAt(element)), remarks = []) {
  const filters = reveal(element);
  setOpen(element, true);
  choose(auction);
  if (element.id && !auction.general) state.fragment = hrefOf(element.id);
  removeClasses(ui("main"), "arrived");
  if (element !== auction.row) element.classList.add("arrived");
  // First, so that the scroll allows for the room that it takes.
  showNotice([...remarks, ...filters]);
  scrollToRead(element);
}

/**
 * Chooses an auction whose opening has no row. General rules may still have something to say.
 * @param {Auction} auction
 * @param {Node[]} [remarks] to tell the reader
 */
export function arriveOutside(auction, remarks = []) {
  choose(auction);
  showNotice([...remarks, ...(answers.isConnected ? reveal(answers) : [])]);
  if (answers.isConnected) scrollToRead(answers);
}

/**
 * Arrives at an element and gives it the keyboard.
 * @param {HTMLElement} element
 */
export function goTo(element) {
  arriveAt(element);
  takeFocus(element);
}

/**
 * Goes to an auction, or as far along it as the system does, and says so.
 * @param {Found<HTMLElement>} found
 */
export function goToFound(found) {
  const { reading, row, beyond, general } = found;
  const auction = { row, beyond, general, turns: reading.turns };
  const remarks = isAnswered(found) && reading.legal ? [] : [shortfall(found)];
  holdSeat(reading);
  if (row) arriveAt(row, auction, remarks);
  else arriveOutside(auction, remarks);
  const line = general ? answers : row;
  if (line) takeFocus(line);
}

/**
 * The row for an auction that was typed or linked, in the reader's seat and vulnerability.
 * @param {Reading[]} candidates at least one
 */
export function findForReader(candidates) {
  return lookup.findLongest(candidates, situationsAfter(candidates[0]));
}

/** @param {Found<HTMLElement>} found */
export function shortfall({ reading, row }) {
  const key = reading.legal ? "search.undefined" : "search.illegal";
  const message = phrase(key, { auction: auctionNode(reading.turns) });
  if (row) message.append(" ", phrase("search.nearest", { auction: auctionOf(row) }));
  return message;
}

/** @param {string} hash */
function decodeFragment(hash) {
  try {
    return decodeURIComponent(hash.slice(1));
  } catch {
    return hash.slice(1);
  }
}

/**
 * A link made before the system changed may name an auction that is gone.
 * @param {string} hash
 * @param {number} [from] where the line that holds the link applies
 */
export function followLink(hash, from = ALWAYS) {
  const fragment = decodeFragment(hash);
  const [name] = fragment.split("~");
  const target = targetOf(fragment) ?? targetOf(name);
  const candidates = linkReadings(name);
  const tellsSeat = candidates.length && candidates[0].seats !== ALWAYS && target?.id !== fragment;
  const found = candidates.length ? findForReader(candidates) : null;
  // A row for another seat gives way to a general rule that answers in the reader's.
  const givesWay = found?.general && name === fragment && !(whenOf(target) & situations());
  if (target && !tellsSeat && !givesWay) goTo(variantForReader(target, from));
  else if (found) goToFound(found);
  else if (fragment) showNotice([phrase("link.missing")]);
}

/**
 * Travels as a step that Back undoes.
 * @param {() => void} travel
 */
export function jump(travel) {
  closeMenus();
  asNewEntry(travel);
}

export function startNavigation() {
  document.addEventListener("click", (event) => {
    const link = closest(event.target, 'a[href^="#"]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    const line = closest(link, ".trail") ? state.auction.row : closest(link, LINE);
    jump(() => followLink(link.getAttribute("href") ?? "", whenOf(line && originalOf(line))));
  });
}
