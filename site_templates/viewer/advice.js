/* Our call for a hand that is typed in the search box. */

import { choices } from "../core/hands/choices.js";
import { saysSomething } from "../core/hands/expressions.js";
import { handOf, isWhole, readHoldings } from "../core/hands/hand.js";
import { ALWAYS, canonical, inSeat, isTheirPass, situationsIn } from "../core/laws.js";
import { auctionsMeant } from "../core/typed.js";
import { make, spaced } from "../base/dom.js";
import { auctionNode, phrase, word, wordNode } from "../base/language.js";
import { assumedBadges, generalMeaning } from "./answers.js";
import { alikeForHands, biddingAfter } from "./general.js";
import { quoted, withoutLinks } from "./language.js";
import { findForReader, goToFound, jump, shortfall } from "./navigation.js";
import { lookup, meaningOf, rowWithId } from "./outline.js";
import { situationsAfter } from "./seats.js";
import { situationsOf, state } from "./state.js";
/** @import { Option } from "../core/hands/choices.js" */
/** @import { Hand } from "../core/hands/hand.js" */
/** @import { Reading } from "../core/laws.js" */
/** @import { Hit } from "./finder.js" */

// With fewer cards it is likelier to be a shape or an auction, and no hand takes more words.
const FEWEST_CARDS = 9;
const MOST_WORDS = 20;

/**
 * A hand at the end of what was typed, and the auction before it, if any.
 * @param {string} typed
 */
function handIn(typed) {
  const words = typed.split(/\s+/);
  for (let at = Math.max(0, words.length - MOST_WORDS); at < words.length; at++) {
    const holdings = readHoldings(words.slice(at).join(" "), state.notation);
    if (!holdings || holdings.join("").length < FEWEST_CARDS) continue;
    const [found] = auctionsMeant(words.slice(0, at).join(" "), state.notation, findForReader, false).found;
    if (found || !at) return { holdings, found };
  }
  return null;
}

/**
 * Passes alone only tell the seat in which we may open.
 * @param {Reading} reading
 * @returns {Reading}
 */
function beforeOurCall(reading) {
  const { turns, seats } = reading;
  if (turns.length !== 1 || turns[0].call !== "P" || turns[0].tag) return reading;
  const [{ ours }] = turns;
  // An opponent may have passed unwritten before our first pass.
  const passer = seats === ALWAYS ? inSeat(1) | inSeat(ours ? 2 : 1) : seats;
  const later = [1, 2, 3].reduce((found, seat) => found | (passer & inSeat(seat) && inSeat(seat + (ours ? 2 : 1))), 0);
  return { turns: [], seats: later, legal: later !== 0 };
}

/**
 * @param {Option} option
 * @param {Reading} before
 * @param {number} situation
 * @param {Node[]} badges
 * @returns {Hit}
 */
function hitFor({ made }, before, situation, badges) {
  const turns = [...before.turns.filter((turn) => !isTheirPass(turn)), made.turn];
  const row = made.row?.rule ? null : rowWithId(made.row?.anchor);
  const meaning = withoutLinks(row ? quoted(meaningOf(row), "span") : generalMeaning(made));
  const go = () => jump(() => goToFound(lookup.findLongest([{ ...before, turns }], situation)));
  return { element: make("div", "hit", auctionNode(turns), spaced([...badges, meaning])), go };
}

/**
 * All the calls that fit in the earliest situation that has any, and then the best in each other.
 * @param {Hand} hand
 * @param {Reading} before
 * @param {number} wanted
 */
function hitsFor(hand, before, wanted) {
  /** @type {Map<string, {options: Option[], when: number}>} */
  const groups = new Map();
  for (const situation of situationsIn(wanted)) {
    const bidding = biddingAfter(before.turns, alikeForHands(situation));
    const options = bidding ? choices(bidding, hand) : [];
    const best = options.at(0)?.made.row;
    const key = best ? best.anchor + best.turn.call + best.html : "";
    const group = groups.get(key) ?? { options, when: 0 };
    if (best) groups.set(key, { ...group, when: group.when | situation });
  }
  return [...groups.values()].flatMap(({ options, when }, later) =>
    options.slice(0, later ? 1 : undefined).map((option, at) => {
      const key = saysSomething(option.typical) ? (at ? "hand.also" : "hand.call") : "hand.unjudged";
      const badges = [wordNode(key, "i", `badge ${key.replace(".", "-")}`), ...assumedBadges(when, wanted)];
      return hitFor(option, before, when & -when, badges);
    }),
  );
}

/**
 * The answer to a search that ends in a hand, at the auction typed before it or else the chosen one.
 * @param {string} typed
 * @returns {{hits: Hit[], remarks: (Node | string)[], reading?: Reading} | null} null if there is no hand in it
 */
export function adviceFor(typed) {
  const { holdings, found } = handIn(typed) ?? {};
  if (!holdings) return null;
  if (!isWhole(holdings)) {
    const count = holdings.reduce((sum, cards) => sum + cards.replace(/([^x])\1+/g, "$1").length, 0);
    return { hits: [], remarks: [phrase("hand.wrong", { count: String(count) })] };
  }
  if (found && !found.reading.legal) return { hits: [], remarks: [shortfall(found)] };

  const before = beforeOurCall(found?.reading ?? canonical(state.auction.turns));
  const chosen = found || !before.turns.length ? situationsAfter(before) : situationsOf(state.auction);
  const hand = handOf(holdings);
  const hits = hitsFor(hand, before, chosen & before.seats || before.seats);
  const where = before.turns.length ? phrase("hand.after", { auction: auctionNode(before.turns) }) : word("hand.opening");
  const remarks = [`${hand.hcp} ${word("hand.hcp")},`, `${hand.shape.join("=")},`, where];
  if (!hits.length) remarks.push(make("b", "", word("hand.no-call")));
  return { hits, remarks, reading: before };
}
