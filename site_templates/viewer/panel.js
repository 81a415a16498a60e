/* The auction that leads to a row: as a table of four seats, and call by call with the meanings. */

import { afterTurn, ALWAYS, canonical, isLegal, positionAfter } from "../core/laws.js";
import { make, spaced } from "../base/dom.js";
import { phrase, turnNodes, wordNode } from "../base/language.js";
import { callNodes } from "../base/respell.js";
import { inFours } from "../base/table.js";
import { badgesOfAnswer, generalMeaning } from "./answers.js";
import { fromOpening, generalAnswer } from "./general.js";
import { showExamples, showHands } from "./hands.js";
import { callLink, conditionsOf, quoted } from "./language.js";
import { showNotice } from "./menus.js";
import {
  callOf, colourOf, field, hrefOf, meaningOf, originalOf, trailOf, turnOf, ui, variantsOf, whenOf,
} from "./outline.js";
import { IS_TOUCH, isDocked, viewBottom } from "./scrolling.js";
import { situationBadges } from "./seats.js";
import { auctionTo, choose, fragmentOf, isBoxOpen, onChoice, situations, situationsOf, state } from "./state.js";
/** @import { Turn } from "../core/laws.js" */
/** @import { Auction } from "./state.js" */

const COPIED_MS = 4000;

/** @type {HTMLElement | null} */
let hoveredRow = null;

/**
 * Every call in turn from West, with the passes that go unwritten. Only the last caller's seat is
 * certain, since South is whichever of us acts first, so the seats are counted back from there.
 * @param {Turn[]} turns
 */
function tableRows(turns) {
  const cells = turns.flatMap((turn, at) => {
    const cell = make("td", "", ...turnNodes({ ...turn, ours: true }));
    const implied = at > 0 && turns[at - 1].ours === turn.ours;
    return implied ? [make("td", "implied", callNodes("P", state.notation)), cell] : [cell];
  });
  return inFours(cells, positionAfter(turns).bidder);
}

/** @param {Auction} auction */
function trailItems(auction) {
  const { row, beyond } = auction;
  const trail = trailOf(row);
  const items = trail.map((each) => {
    // These lines are too close together for a finger to choose among.
    const call = IS_TOUCH ? quoted(callOf(each), "b", `call ${colourOf(each)}`) : callLink(each);
    return make("li", "", call, quoted(meaningOf(each), "span"));
  });
  let position = positionAfter(trail.map(turnOf));
  const { turns, when } = fromOpening(auction.turns, situationsOf(auction));
  for (const [at, turn] of beyond.entries()) {
    const answer = generalAnswer(turns.slice(0, turns.length - beyond.length + at + 1), when);
    const key = isLegal(position, turn) ? "box.none" : "illegal";
    position = afterTurn(position, turn);
    const call = make("b", `call ${position.bidder.toLowerCase()}`, ...turnNodes(turn));
    items.push(make("li", "", call, answer ? generalMeaning(answer) : wordNode(key, "span", "unagreed")));
  }
  return items;
}

/**
 * Says for which seat and vulnerability the meanings are, and links to the auction's other rows.
 * @param {Auction} auction
 */
function showAssumed({ row, turns, general }) {
  const wanted = situations();
  const fits = whenOf(row) & wanted;
  const badges = fits ? [...situationBadges(), ...conditionsOf(row, wanted)] : conditionsOf(row);
  if (general && fits) badges.push(...badgesOfAnswer(canonical(turns).turns, general, fits));
  const others = row && wanted & ~fits ? variantsOf(row).filter((each) => whenOf(each) & wanted & ~fits) : [];
  const links = others.map((other) => {
    const link = make("a", "", spaced(conditionsOf(other, fits ? wanted : ALWAYS)));
    link.setAttribute("href", hrefOf(other.id));
    return link;
  });
  ui("assumed").hidden = !badges.length;
  ui("assumed-text").replaceChildren(spaced(badges));
  ui("others").replaceChildren(links.length ? spaced([wordNode("situation.others"), ...links]) : "");
  ui("release").hidden = state.seatBeforePasses === null;
}

/** A long auction scrolls within the panel. Its last call matters most, or the hands just dealt. */
function scrollToLastCall() {
  const auction = ui("auction");
  ui("more").hidden = true;
  ui("more").hidden = auction.scrollHeight <= auction.clientHeight + 1;
  const last = /** @type {HTMLElement | null} */ (ui("trail").lastElementChild);
  auction.scrollTop = ui("examples").firstChild ? auction.scrollHeight : (last?.offsetTop ?? 0);
  markCutEnds();
}

function markCutEnds() {
  const { scrollTop, scrollHeight, clientHeight } = ui("auction");
  ui("panel").classList.toggle("cut-above", scrollTop > 1);
  ui("panel").classList.toggle("cut-below", scrollTop + clientHeight < scrollHeight - 1);
}

/** Shows the row under the pointer, or else the chosen one. */
export function showPanel() {
  const auction = hoveredRow ? auctionTo(hoveredRow) : state.auction;
  const side = ui("side");
  side.classList.toggle("hovering", auction.row !== state.auction.row);
  ui("panel").classList.toggle("empty", !auction.turns.length);
  ui("table").replaceChildren(...tableRows(auction.turns));
  ui("trail").replaceChildren(...trailItems(auction));
  for (const name of ["focus", "pin-this"]) field(name).disabled = !auction.row;
  field("copy").disabled = !fragmentOf(auction);
  showHands(auction);
  showAssumed(auction);
  scrollToLastCall();

  const anchor = auction.row?.id ?? "";
  ui("extra").dataset.anchor = anchor;
  document.dispatchEvent(new CustomEvent("bidtree:row", { detail: anchor }));
}

/**
 * Shows a row's auction while the pointer is on it.
 * @param {HTMLElement | null} line
 */
export function hover(line) {
  const row = line && !(isDocked() && isBoxOpen()) ? originalOf(line) : null;
  if (row === hoveredRow) return;
  hoveredRow = row;
  showPanel();
  // In a narrow window the dock must not come up over the very row that is being read.
  const covers = line && row && isDocked() && line.getBoundingClientRect().bottom > viewBottom();
  ui("side").classList.toggle("at-top", Boolean(covers));
}

async function copyLink() {
  const address = new URL(fragmentOf(state.auction), location.href).href;
  try {
    await navigator.clipboard.writeText(address);
    showNotice([phrase("link.copied")], COPIED_MS);
  } catch {
    // No clipboard on a plain http page, or no permission: the reader can copy it from here.
    showNotice([make("span", "address", address)]);
  }
}

export function startPanel() {
  onChoice(() => {
    hoveredRow = null;
    ui("side").classList.remove("at-top");
    showPanel();
  });
  new ResizeObserver(() => requestAnimationFrame(scrollToLastCall)).observe(ui("side"));
  ui("auction").addEventListener("scroll", markCutEnds, { passive: true });
  ui("more").addEventListener("click", () => {
    if (ui("panel").classList.contains("cut-above")) ui("auction").scrollTop = 0;
    else scrollToLastCall();
  });
  ui("example").addEventListener("click", () => {
    showExamples();
    scrollToLastCall();
  });
  ui("copy").addEventListener("click", copyLink);
  ui("close").addEventListener("click", () => choose(auctionTo(null)));
}
