/* Bid with partner: the link carries a seed, and each browser deals the same boards from it. */

import { dealBoard } from "../core/practice/boards.js";
import { areSure } from "../core/practice/hands.js";
import { countsLength } from "../core/practice/judging.js";
import { fingerprint } from "../core/practice/random.js";
import { make, spaced } from "../base/dom.js";
import { phrase, turnNodes, word, wordNode } from "../base/language.js";
import { auctionTable, button, callList, footer, handNode, meaningOf, seatsOf, show, vulnerability, warn } from "./drawing.js";
import { showNoHands } from "./questions.js";
import { address, fragmentOf, go, syllabus, ui } from "./state.js";
/** @import { Board } from "../core/practice/boards.js" */

let knownBuild = "";

/** Differs between two pages that might deal differently. */
function build() {
  return (knownBuild ||= fingerprint(["system", "written", "script"].map((name) => ui(name).textContent).join()));
}

export function showPartner() {
  const { seed, seat, board = "1", part = "", build: theirs } = address();
  if (!seed) return showStart();
  if (theirs !== build()) warn("practice.other-build");
  const number = /^[1-9]\d{0,5}$/.test(board) ? Number(board) : 1;
  const dealt = dealBoard(syllabus, part, seed, number);
  if (dealt) showBoard(dealt, number, seat === "N" ? "N" : "S", fingerprint(JSON.stringify(dealt.hands)).slice(-4));
  else showNoHands();
}

function showStart() {
  const start = () => go({ seed: fingerprint(String(Math.random())), build: build(), seat: "S", board: "1" });
  // A link to a file leads nowhere on partner's device, but their own copy can take it.
  const field = /** @type {HTMLInputElement} */ (make("input", ""));
  field.addEventListener("input", () => {
    const fragment = field.value.trim().replace(/^[^#]*/, "");
    if (/[#&]seed=.*&seat=/.test(fragment)) location.hash = fragment;
  });
  show(
    wordNode("practice.how", "p"),
    button("practice.start", start, "main"),
    make("label", "field", wordNode("practice.paste"), field),
  );
}

/**
 * @param {string} seat partner's
 * @param {boolean} isOpen
 */
function invitation(seat, isOpen) {
  const { part, seed, build: built, board } = address();
  const link = new URL(fragmentOf({ mode: "partner", part, seed, build: built, board, seat }), location.href).href;
  const field = Object.assign(document.createElement("input"), { value: link, readOnly: true });
  field.setAttribute("aria-label", word("practice.invite"));
  const said = make("span", "quiet");
  said.setAttribute("role", "status");
  const copy = async () => {
    field.select();
    try {
      await navigator.clipboard.writeText(link);
      said.replaceChildren(wordNode("link.copied"));
    } catch {
      // The link is selected, for the reader to copy.
    }
  };
  const hint = location.protocol === "file:" ? wordNode("practice.from-disk", "p", "quiet") : "";
  const node = make("details", "invitation", wordNode("practice.invite", "summary"), make("div", "parts", field, button("link.copy", copy)), said, hint);
  return Object.assign(node, { open: isOpen });
}

/**
 * What each opponent does, turn by turn. It tells nothing of our own calls.
 * @param {Board} board
 */
function opponents({ steps, lastSeat }) {
  const seats = seatsOf(steps, lastSeat);
  const lines = steps.flatMap(({ ours, made }, at) => {
    if (ours || !made) return [];
    const turn = phrase("practice.turn", { count: String((at >> 2) + 1) });
    const call = make("b", `call ${seats[at].toLowerCase()}`, ...turnNodes({ ...made.turn, ours: true }));
    const who = make("i", "", wordNode(`bidder.${seats[at]}`), ", ", turn);
    return make("li", "", call, spaced([who, ...(made.row && made.says.meaning ? ["·", meaningOf(made.row)] : [])]));
  });
  if (!lines.length) return [wordNode("practice.silent", "p", "quiet")];
  return [wordNode("practice.opponents", "p", "quiet"), make("ul", "trail", ...lines)];
}

/**
 * @param {Board} board
 * @param {number} number
 * @param {string} seat
 * @param {string} code the same for both partners, if their boards are
 */
function showBoard(board, number, seat, code) {
  const { hands, reached, steps, lastSeat } = board;
  const heading = make("div", "prompt", make("h2", "", phrase("practice.board", { count: String(number) })), make("span", "score", `#${code}`));
  const withLength = steps.some(({ ours, before }) => ours && countsLength(before));
  const turnTo = (/** @type {number} */ next) => () => go({ board: String(next) });
  const back = number > 1 ? [button("practice.previous", turnTo(number - 1))] : [];
  const turnOver = () => {
    const next = button("practice.next", turnTo(number + 1), "main");
    show(
      heading,
      make("div", "deal both", ...[..."NS"].map((each) => handNode(hands[each], withLength, each))),
      wordNode("practice.given", "h3"),
      auctionTable(steps, lastSeat, seat, reached.situation).node,
      callList(steps, lastSeat, () => true),
      wordNode("practice.end", "p", "quiet"),
      areSure(steps) ? "" : wordNode("practice.unsure", "p", "quiet"),
      footer(...back, next),
    );
    next.focus({ preventScroll: true });
  };
  const facts = [
    phrase("practice.seat", { seat: wordNode(`bidder.${seat}`, "b") }),
    phrase("practice.dealer", { seat: wordNode(`bidder.${seatsOf(steps, lastSeat)[0]}`, "b") }),
    vulnerability(reached.situation),
  ];
  show(
    heading,
    make("div", "deal", handNode(hands[seat], withLength), make("div", "facts", ...facts)),
    ...opponents(board),
    invitation(seat === "N" ? "S" : "N", seat === "S" && number === 1),
    footer(...back, button("practice.both", turnOver, "main")),
  );
}
