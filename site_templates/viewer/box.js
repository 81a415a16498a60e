/* The bidding box. It continues the chosen auction, and the tree follows it. */

import { afterTurn, canonical, isLegal, positionAfter } from "../core/laws.js";
import { all, closest, make } from "../base/dom.js";
import { word } from "../base/language.js";
import { withTextSuits } from "../base/respell.js";
import { callKeys } from "../base/table.js";
import { generalMeaning } from "./answers.js";
import { widenUnless } from "./filters.js";
import { estimate, mendTabStops, setAllOpen } from "./folding.js";
import { generalAnswer } from "./general.js";
import { quoted, withoutLinks } from "./language.js";
import { showNotice } from "./menus.js";
import { arriveAt, arriveOutside } from "./navigation.js";
import {
  bodyOf, field, isDefinite, lookup, meaningOf, rowsIn, takesRoom, trailOf, tree, ui,
} from "./outline.js";
import { showPanel } from "./panel.js";
import { isCramped, scrollToRead } from "./scrolling.js";
import { holdSeat, releaseSeat, spare } from "./seats.js";
import { auctionTo, auctionWith, isBoxOpen, onChoice, situations, situationsOf, state } from "./state.js";
/** @import { Turn } from "../core/laws.js" */

let isOurCall = true;

/** The chosen auction, short of any call in words or against the laws, which no box holds. */
function boxTurns() {
  const end = trailOf(state.auction.row).findIndex((row) => !isDefinite(row));
  return end < 0 ? state.auction.turns : state.auction.turns.slice(0, end);
}

/**
 * What a call would mean, by a row or by a general rule; null if there is no agreement.
 * @param {string} call
 */
function meaningOfCall(call) {
  const reading = canonical([...boxTurns(), { call, ours: isOurCall, tag: "" }]);
  const found = lookup.findWhole([reading], situationsOf(state.auction));
  const answer = found?.general && generalAnswer(reading.turns, found.general);
  if (answer) return withoutLinks(generalMeaning(answer));
  return found?.row ? withoutLinks(quoted(meaningOf(found.row), "span")) : null;
}

/** @param {boolean} [ours] whose call is next */
export function showBox(ours = isOurCall) {
  if (!isBoxOpen()) return;
  isOurCall = ours;
  const turns = boxTurns();
  const position = positionAfter(turns);
  ui("we").setAttribute("aria-pressed", String(ours));
  ui("they").setAttribute("aria-pressed", String(!ours));
  field("undo").disabled = field("restart").disabled = !turns.length;
  for (const key of ui("calls").querySelectorAll("button")) {
    const call = key.dataset.call ?? "";
    const turn = { call, ours, tag: "" };
    key.disabled = !isLegal(position, turn);
    const meaning = key.disabled ? null : meaningOfCall(call);
    key.className = meaning ? `agreed ${afterTurn(position, turn).bidder.toLowerCase()}` : "";
    key.title = key.disabled ? "" : withTextSuits(meaning?.textContent ?? word("box.none"));
  }
  ui("preview").replaceChildren();
}

/** @param {string} call */
function previewOf(call) {
  return meaningOfCall(call) ?? make("span", "unagreed", word("box.none"));
}

/** @param {Turn[]} turns */
function bidTo(turns) {
  const isOpened = turns.some(({ call }) => call !== "P");
  if (isOpened) holdSeat(canonical(turns));
  else releaseSeat();
  const when = isOpened ? situationsOf(state.auction) : situations();
  const auction = turns.length ? auctionWith(turns, when) : auctionTo(null);
  if (auction.row) {
    // Closed, its continuations are a list of what each call means next.
    const branch = bodyOf(auction.row);
    if (branch) setAllOpen(branch, false);
    arriveAt(auction.row, auction);
  } else {
    arriveOutside(auction);
    if (!turns.length) showOpenings();
  }
  // The key just pressed is seldom legal again, and a disabled key loses the keyboard.
  if (document.activeElement?.matches(":disabled")) {
    const keys = ui("calls");
    const next = all(keys, ".agreed")[0] ?? all(keys, ":enabled")[0] ?? ui("undo");
    next.focus({ preventScroll: true });
  }
}

function showOpenings() {
  showNotice([...spare(tree), ...widenUnless(() => false)]);
  setAllOpen(tree, false);
  estimate(tree);
  mendTabStops();
  scrollToRead(rowsIn(tree).find(takesRoom) ?? tree);
}

/** @param {boolean} open */
export function setBoxOpen(open) {
  ui("box").hidden = !open;
  ui("open-box").setAttribute("aria-expanded", String(open));
  ui("side").classList.toggle("boxing", open);
  showBox(true);
  showPanel();
}

export function startBox() {
  onChoice(() => showBox(true));
  const keys = ui("calls");
  keys.append(...callKeys());
  keys.addEventListener("click", (event) => {
    const call = closest(event.target, "button:enabled")?.dataset.call;
    if (call) bidTo([...boxTurns(), { call, ours: isOurCall, tag: "" }]);
  });
  for (const type of ["pointerover", "focusin"]) {
    keys.addEventListener(type, (event) => {
      const call = closest(event.target, "button:enabled")?.dataset.call;
      ui("preview").replaceChildren(call ? previewOf(call) : "");
    });
  }
  ui("we").addEventListener("click", () => showBox(true));
  ui("they").addEventListener("click", () => showBox(false));
  ui("undo").addEventListener("click", () => bidTo(boxTurns().slice(0, -1)));
  ui("restart").addEventListener("click", () => bidTo([]));
  ui("open-box").addEventListener("click", () => {
    setBoxOpen(!isBoxOpen());
    if (!isBoxOpen()) return;
    ui("we").focus({ preventScroll: true });
    if (!isCramped()) return;
    if (state.auction.row) arriveAt(state.auction.row, state.auction);
    else if (state.auction.general) arriveOutside(state.auction);
    else showOpenings();
  });
}
