/* The chosen row, links, and the browser's back and forward. */

// Browsers limit how often a page may write to its history.
const HISTORY_DELAY_MS = 250;

/** @type {Auction} */
let current = { row: null, beyond: [], turns: [] };
/** The fragment that this entry of the history should have. */
let fragmentNow = location.hash;
let historyTimer = 0;

/** @param {string} id */
function hrefOf(id) {
  return `#${encodeURI(id)}`;
}

/**
 * Makes an auction the one that the panel and the bidding box show.
 * @param {Auction} auction
 */
function choose(auction) {
  current.row?.classList.remove("current");
  current.row?.removeAttribute("aria-current");
  current = auction;
  current.row?.classList.add("current");
  current.row?.setAttribute("aria-current", "true");
  glancedRow = null;
  ui("side").classList.remove("aloft");
  fragmentNow = current.row ? hrefOf(current.row.id) : "";
  showBox();
  showPanel();
  noteHistorySoon();
}

/** After a change of seat or vulnerability, the same calls may lead to another row. */
function chooseAgain() {
  if (!current.turns.length || (!current.beyond.length && whenOf(current.row) & situations())) {
    return showBox();
  }
  const { row, beyond } = findLongest([canonical(current.turns)], situations());
  choose({ row, beyond, turns: current.turns });
}

/**
 * Opens, scrolls to and chooses a line, or an entry at the back of the page.
 * @param {HTMLElement} element
 * @param {Auction} [auction] if it goes beyond the element's own
 */
function arriveAt(element, auction = auctionTo(rowAt(element))) {
  reveal(element);
  setOpen(element, true);
  choose(auction);
  if (element.id) fragmentNow = hrefOf(element.id);
  unmark(ui("main"), "arrived");
  if (element !== auction.row) element.classList.add("arrived");
  scrollToRead(element);
}

/**
 * Arrives at an element as a step that Back undoes, and gives it the keyboard.
 * @param {HTMLElement} element
 * @param {Auction} [auction]
 */
function goTo(element, auction) {
  const [from, before] = [fragmentNow, current.row];
  noteHistory();
  closeMenus();
  hideNotice();
  arriveAt(element, auction);
  takeFocus(element);
  noteHistory(fragmentNow !== from || current.row !== before || !element.id);
}

/**
 * Goes to an auction, or as far along it as the system does, and says so.
 * @param {Found} found
 * @param {(element: HTMLElement, auction: Auction) => void} travel
 */
function goToFound(found, travel) {
  const auction = { row: found.row, beyond: found.beyond, turns: found.reading.turns };
  if (found.row) travel(found.row, auction);
  else choose(auction);
  if (found.beyond.length || !found.reading.legal) showNotice(shortfall(found));
}

/** @param {Found} found */
function shortfall({ reading, row }) {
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
  else if (candidates.length) goToFound(findLongest(candidates, ALWAYS), travel);
  else if (fragment) showNotice(phrase("link.missing"));
}

/** @param {boolean} [isNewStep] */
function noteHistory(isNewStep = false) {
  clearTimeout(historyTimer);
  historyTimer = 0;
  const address = location.href.split("#")[0] + fragmentNow;
  try {
    history[isNewStep ? "pushState" : "replaceState"]({ place: placeNow() }, "", address);
  } catch {
    // Some mail programs show an attachment in a frame that has no history.
  }
}

function noteHistorySoon() {
  clearTimeout(historyTimer);
  historyTimer = setTimeout(noteHistory, HISTORY_DELAY_MS);
}

/**
 * Shows what the address names, and then the place where the reader left it.
 * @param {Place | undefined} place
 */
function enterHistory(place) {
  const { hash } = location;
  hideNotice();
  choose(auctionTo(null));
  followLink(hash, (element, auction) => {
    arriveAt(element, auction);
    takeFocus(element);
  });
  fragmentNow = hash;
  if (place) returnTo(place);
}

function startNavigation() {
  document.addEventListener("click", (event) => {
    const link = closest(event.target, 'a[href^="#"]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    followLink(link.getAttribute("href") ?? "", goTo);
  });
  addEventListener("popstate", (event) => enterHistory(event.state?.place));
  addEventListener("scroll", noteHistorySoon, { passive: true });
}
