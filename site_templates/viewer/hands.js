/* What each of us has shown so far, in the panel, and hands that would have bid so. */

import { dealPair } from "../core/hands/dealing.js";
import { saysSomething } from "../core/hands/expressions.js";
import { SUITS } from "../core/hands/hand.js";
import { Picture, summaryOf } from "../core/hands/picture.js";
import { make, spaced } from "../base/dom.js";
import { wordNode } from "../base/language.js";
import { handFigure, suitNode } from "../base/respell.js";
import { biddingAfter, fromOpening } from "./general.js";
import { ui } from "./outline.js";
import { situationsOf, state } from "./state.js";
/** @import { Bidding } from "../core/bidding.js" */
/** @import { Span } from "../core/hands/cells.js" */
/** @import { Player } from "../core/hands/picture.js" */
/** @import { Auction } from "./state.js" */

/** @type {Bidding | null} */
let shownBidding = null;
/**
 * Those of us who have shown something there.
 * @type {("S" | "N")[]}
 */
let bidders = [];

/** @param {Span} span */
function spanText([low, high]) {
  if (low === high) return String(low);
  return high === Infinity ? `${low}+` : `${low}–${high}`;
}

/** @param {Player} player */
function limitsOf(player) {
  const summary = summaryOf(player);
  if (!summary) return [wordNode("hand.impossible", "i")];
  const points = summary.isHcp ? "hand.hcp" : "hand.points";
  const limits = summary.spans.flatMap((span, at) => {
    if (span[0] === 0 && span[1] === Infinity) return [];
    const unit = at ? [suitNode(SUITS[at - 1], state.notation)] : [" ", wordNode(points)];
    return make("span", "limit", spanText(span), ...unit);
  });
  // Honours are in no limit, and neither is what was not understood.
  return player.whole && limits.length ? limits : [...limits, wordNode("hand.more", "i")];
}

/** @param {Auction} auction */
export function showHands(auction) {
  const { turns, when } = fromOpening(auction.turns, situationsOf(auction));
  const bidding = turns.length ? biddingAfter(turns, when) : null;
  if (bidding === shownBidding) return;
  shownBidding = bidding;
  const picture = bidding ? Picture.of(bidding) : new Picture();
  bidders = /** @type {const} */ (["S", "N"]).filter((bidder) => saysSomething(picture.player(bidder).typical));
  const lines = bidders.flatMap((bidder) => [
    wordNode(`bidder.${bidder}`, "dt", `call ${bidder.toLowerCase()}`),
    make("dd", "", spaced(limitsOf(picture.player(bidder)))),
  ]);
  ui("hands").hidden = !bidders.length;
  ui("shown").replaceChildren(...lines);
  ui("examples").replaceChildren();
}

export function showExamples() {
  const pair = shownBidding && dealPair(shownBidding);
  const figures = bidders.flatMap((bidder) => {
    if (!pair) return [];
    const caption = spaced([wordNode(`bidder.${bidder}`), `· ${pair[bidder].hcp}`, wordNode("hand.hcp")]);
    return handFigure(pair[bidder], state.notation, caption);
  });
  ui("examples").replaceChildren(...(pair ? figures : [wordNode("hand.no-example", "i")]));
}
