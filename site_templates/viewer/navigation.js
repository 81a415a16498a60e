/* The chosen row, links, and the browser's back and forward. */

import { ALWAYS } from "../core/laws.js";
import { linkReadings } from "../core/lookup.js";
import { closest, removeClasses } from "../base/dom.js";
import { reveal } from "./filters.js";
import { setOpen, takeFocus } from "./folding.js";
import { noteHistory } from "./history.js";
import { auctionNode, auctionOf, phrase } from "./language.js";
import { closeMenus, hideNotice, showNotice } from "./menus.js";
import { hrefOf, lookup, rowAt, targetOf, ui } from "./outline.js";
import { returnTo, scrollToRead } from "./scrolling.js";
import { auctionTo, choose, state } from "./state.js";
/** @import { Found } from "../core/lookup.js" */
/** @import { Place } from "./scrolling.js" */
/** @import { Auction } from "./state.js" */

/**
 * Opens, scrolls to and chooses a line, or an entry at the back of the page.
 * @param {HTMLElement} element
 * @param {Auction} [auction] if it goes beyond the element's own
 */
export function arriveAt(element, auction = auctionTo(rowAt(element))) {
  reveal(element);
  setOpen(element, true);
  choose(auction);
  if (element.id) state.fragment = hrefOf(element.id);
  removeClasses(ui("main"), "arrived");
  if (element !== auction.row) element.classList.add("arrived");
  scrollToRead(element);
}

/**
 * Arrives at an element as a step that Back undoes, and gives it the keyboard.
 * @param {HTMLElement} element
 * @param {Auction} [auction]
 */
export function goTo(element, auction) {
  const [from, before] = [state.fragment, state.auction.row];
  noteHistory();
  closeMenus();
  hideNotice();
  arriveAt(element, auction);
  takeFocus(element);
  noteHistory(state.fragment !== from || state.auction.row !== before || !element.id);
}

/**
 * Goes to an auction, or as far along it as the system does, and says so.
 * @param {Found<HTMLElement>} found
 * @param {(element: HTMLElement, auction: Auction) => void} travel
 */
export function goToFound(found, travel) {
  const auction = { row: found.row, beyond: found.beyond, turns: found.reading.turns };
  if (found.row) travel(found.row, auction);
  else choose(auction);
  if (found.beyond.length || !found.reading.legal) showNotice(shortfall(found));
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
 * @param {(element: HTMLElement, auction?: Auction) => void} travel
 */
function followLink(hash, travel) {
  const fragment = decodeFragment(hash);
  const target = targetOf(fragment) ?? targetOf(fragment.split("~")[0]);
  const candidates = linkReadings(fragment.split("~")[0]);
  if (target) travel(target);
  else if (candidates.length) goToFound(lookup.findLongest(candidates, ALWAYS), travel);
  else if (fragment) showNotice(phrase("link.missing"));
}

/**
 * Shows what the address names, and then the place where the reader left it.
 * @param {Place | undefined} place
 */
export function enterHistory(place) {
  const { hash } = location;
  hideNotice();
  choose(auctionTo(null));
  followLink(hash, (element, auction) => {
    arriveAt(element, auction);
    takeFocus(element);
  });
  state.fragment = hash;
  if (place) returnTo(place);
}

export function startNavigation() {
  document.addEventListener("click", (event) => {
    const link = closest(event.target, 'a[href^="#"]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    followLink(link.getAttribute("href") ?? "", goTo);
  });
  addEventListener("popstate", (event) => enterHistory(event.state?.place));
}
