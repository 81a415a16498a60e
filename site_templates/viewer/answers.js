/* Showing the general rules' answers. Beneath the chosen row stand the calls that go beyond it, and
   the next calls that rules offer there. */

import { ALWAYS, inSeat, situationsIn } from "../core/laws.js";
import { anchorOf } from "../core/lookup.js";
import { make } from "../base/dom.js";
import { auctionNode, translate, turnNodes, wordNode } from "../base/language.js";
import { mendTabStops } from "./folding.js";
import { alikeTo, biddingAfter, fromOpening, generalAnswer, generalVariants, HAS_RULES } from "./general.js";
import { bodyOf, hrefOf, tree } from "./outline.js";
import { situationBadges } from "./seats.js";
import { onChoice, situationsOf, state } from "./state.js";
/** @import { Made } from "../core/bidding.js" */
/** @import { Turn } from "../core/laws.js" */

/** The one line that shows them, wherever the reader is. */
export const answers = make("div", "note answers");

/**
 * A rule's meaning, with a link to the rule.
 * @param {Made} made
 */
export function generalMeaning({ row }) {
  const meaning = make("span", "");
  // The build wrote it, as it wrote the rows.
  meaning.innerHTML = row?.html ?? "";
  translate(meaning);
  const link = wordNode("general", "a", "aside general");
  link.setAttribute("href", hrefOf(row?.rule ?? ""));
  meaning.append(" ", link);
  return meaning;
}

/**
 * Badges for a seat and a vulnerability in which an answer holds, unless it holds in all of `wanted`.
 * @param {number} when where it holds
 * @param {number} wanted
 */
export function assumedBadges(when, wanted) {
  const bit = Math.log2(when & -when);
  const [seat, vul] = [inSeat((bit >> 2) + 1), 0x1111 << bit % 4];
  const widest = [[ALWAYS, ALWAYS], [seat, ALWAYS], [ALWAYS, vul]];
  const [seats, vuls] = widest.find(([seats, vuls]) => !(wanted & seats & vuls & ~when)) ?? [seat, vul];
  return situationBadges(seats, vuls);
}

/**
 * The same for the answer that the rules give to these calls.
 * @param {Turn[]} turns canonical
 * @param {number} when the earliest of these situations is taken
 * @param {number} wanted
 */
export function badgesOfAnswer(turns, when, wanted) {
  const holds = generalVariants(turns, wanted).find((each) => each & when & -when);
  return holds ? assumedBadges(holds, wanted) : [];
}

/**
 * @param {Node} call
 * @param {Node} meaning
 * @param {Node[]} badges
 */
function line(call, meaning, badges) {
  return make("li", "", call, make("span", "", ...badges.flatMap((badge) => [badge, " "]), meaning));
}

/**
 * The next calls that rules offer in any of these situations.
 * @param {Turn[]} turns canonical
 * @param {number} when
 */
function offered(turns, when) {
  /** @type {Map<string, {made: Made, holds: number}>} */
  const found = new Map();
  for (const situation of situationsIn(when)) {
    const bidding = biddingAfter(turns, alikeTo(situation));
    for (const { last, written } of [...(bidding?.options() ?? []), ...(bidding?.options(false) ?? [])]) {
      // A path that takes a rule's meaning stands in the tree already.
      if (!last?.row || !written[0].rule) continue;
      const key = anchorOf([last.turn]) + last.row.rule + last.row.html;
      found.set(key, { made: last, holds: (found.get(key)?.holds ?? 0) | situation });
    }
  }
  return [...found.values()].map(({ made, holds }) => {
    const call = make("a", `call ${made.bidder.toLowerCase()}`, ...turnNodes(made.turn));
    call.setAttribute("href", hrefOf(anchorOf([...turns, made.turn])));
    return line(call, generalMeaning(made), assumedBadges(holds, when));
  });
}

function placeAnswers() {
  const { row, beyond } = state.auction;
  const { turns, when } = fromOpening(state.auction.turns, situationsOf(state.auction));
  const lines = turns.length ? offered(turns, when) : [];
  const answer = beyond.length ? generalAnswer(turns, when) : null;
  answers.remove();
  if (!lines.length && !answer) return;

  const parts = lines.length ? [make("ul", "", ...lines)] : [];
  if (beyond.length) {
    const meaning = answer ? generalMeaning(answer) : wordNode("box.none", "span", "unagreed");
    parts.unshift(make("p", "", auctionNode(turns), " ", meaning));
  }
  answers.replaceChildren(...parts);
  answers.classList.toggle("beyond", beyond.length > 0);
  const branch = row ? bodyOf(row) : tree;
  answers.classList.toggle("indented", !branch && !beyond.length);
  if (!branch) row?.after(answers);
  else if (beyond.length) branch.prepend(answers);
  else branch.append(answers);
}

export function startAnswers() {
  if (!HAS_RULES) return;
  answers.setAttribute("role", "treeitem");
  onChoice(() => {
    // The row that was just chosen stays under the pointer, though the line above it goes.
    const top = () => state.auction.row?.getBoundingClientRect().top ?? 0;
    const before = top();
    const hadFocus = answers.contains(document.activeElement);
    placeAnswers();
    scrollBy(0, top() - before);
    mendTabStops();
    if (hadFocus && answers.isConnected) answers.focus({ preventScroll: true });
  });
}
