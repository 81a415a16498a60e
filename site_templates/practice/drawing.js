/* Hands, auctions and meanings, as every view shows them. */

import { ANY_CALLS, CLOCKWISE, turnOf } from "../core/laws.js";
import { branchOf, OPEN } from "../core/practice/syllabus.js";
import { all, make, spaced } from "../base/dom.js";
import { auctionNode, reader, translate, turnNodes, wordNode } from "../base/language.js";
import { callNodes, handFigure, suitNode } from "../base/respell.js";
import { inFours } from "../base/table.js";
import { syllabus, ui } from "./state.js";
/** @import { Made } from "../core/bidding.js" */
/** @import { Hand } from "../core/hands/hand.js" */
/** @import { Step } from "../core/practice/auctions.js" */
/** @import { Row } from "../core/system.js" */

const NOTES = ui("notes").getAttribute("href");
const VULS = ["none", "us", "them", "both"];
const STRAIN = /([♠♥♦♣]|\b[1-7]NT?\b|\bNT\b)/;

/** @param {(Node | string)[]} children */
export function show(...children) {
  ui("view").replaceChildren(...children);
}

/** @param {string} [key] nothing takes the warning away */
export function warn(key) {
  ui("warning").replaceChildren(key ? wordNode(key) : "");
}

/**
 * @param {string} key
 * @param {() => void} act
 * @param {string} [classes]
 */
export function button(key, act, classes = "") {
  const node = wordNode(key, "button", classes);
  node.addEventListener("click", act);
  return node;
}

/**
 * The main buttons, within reach of a thumb.
 * @param {HTMLElement[]} buttons
 */
export function footer(...buttons) {
  return make("div", "footer", ...buttons);
}

/**
 * Stored text that has no markup.
 * @param {string} text
 */
function plain(text) {
  const nodes = text.split(STRAIN).map((piece, at) => {
    if (at % 2 === 0) return piece;
    const strain = "SHDC"["♠♥♦♣".indexOf(piece)] ?? "N";
    return /^\d/.test(piece) ? callNodes(piece.slice(0, 2), reader.notation) : suitNode(strain, reader.notation);
  });
  return make("span", "", ...nodes);
}

/** @param {Row} row */
export function meaningOf(row) {
  const { html = row.html, meaning = "" } = syllabus.entryOf(row).written;
  if (!html) return plain(meaning);
  const node = make("span", "");
  node.innerHTML = html;
  for (const link of all(node, 'a[href^="#"]')) link.setAttribute("href", NOTES + (link.getAttribute("href") ?? ""));
  for (const link of all(node, "a")) link.setAttribute("target", "_blank");
  translate(node);
  return node;
}

/**
 * A link to the notes. They open beside this page, so that the question is not lost.
 * @param {string} anchor
 * @param {(Node | string)[]} children
 */
export function notesLink(anchor, ...children) {
  const link = make("a", "", ...children);
  return Object.assign(link, { href: `${NOTES}#${encodeURI(anchor)}`, target: "_blank" });
}

/** @param {string} path an entry's */
export function pathNode(path) {
  return auctionNode(path.split("-").map((label) => turnOf(label === OPEN ? ANY_CALLS : label)));
}

/** @param {string} part */
export function partNode(part) {
  if (branchOf(part)) return pathNode(branchOf(part));
  return part.includes(":") ? plain(part.slice(part.indexOf(":") + 1)) : wordNode(`practice.${part || "whole"}`);
}

/**
 * A call and what it shows.
 * @param {Made} made
 * @param {string} classes the colour of its seat, or of a verdict
 * @param {boolean} [isLinked]
 */
export function callLine({ turn, row, says }, classes, isLinked = false) {
  const parts = [row && says.meaning ? meaningOf(row) : wordNode("box.none", "i")];
  if (row?.rule) parts.push(wordNode("general", "i", "badge"));
  if (row && isLinked) parts.push(notesLink(row.anchor, wordNode("practice.row")));
  return make("li", "", make("b", `call ${classes}`, ...turnNodes(turn)), spaced(parts));
}

/**
 * The seat of each step.
 * @param {Step[]} steps
 * @param {string} lastSeat
 */
export function seatsOf(steps, lastSeat) {
  return steps.map((_, at) => CLOCKWISE[(CLOCKWISE.indexOf(lastSeat) + 3 * (steps.length - 1 - at)) % 4]);
}

/**
 * The meanings of some of the calls.
 * @param {Step[]} steps
 * @param {string} lastSeat
 * @param {(made: Made, at: number) => boolean} isShown
 * @param {boolean} [isLinked]
 */
export function callList(steps, lastSeat, isShown, isLinked = false) {
  const seats = seatsOf(steps, lastSeat);
  const lines = steps.flatMap(({ made }, at) =>
    made?.says.meaning && isShown(made, at) ? callLine(made, seats[at].toLowerCase(), isLinked && made.turn.ours) : [],
  );
  return lines.length ? make("ul", "trail", ...lines) : "";
}

/** @param {number} situation */
export function vulnerability(situation) {
  return wordNode(`vul.${VULS[Math.log2(situation) % 4]}`);
}

/**
 * @param {Step[]} steps
 * @param {string} lastSeat
 * @param {string} you the reader's seat
 * @param {number} situation
 */
export function auctionTable(steps, lastSeat, you, situation) {
  const cells = steps.map(({ made }) =>
    made ? make("td", "", ...turnNodes(turnOf(made.turn.call))) : make("td", "implied", callNodes("P", reader.notation)),
  );
  const heads = [...CLOCKWISE].map((seat) => wordNode(seat === you ? "practice.you" : `bidder.${seat}`, "th", seat.toLowerCase()));
  const table = make(
    "table",
    "",
    make("caption", "", vulnerability(situation)),
    make("thead", "", make("tr", "", ...heads)),
    make("tbody", "", ...inFours(cells, lastSeat)),
  );
  const node = make("div", "auction", table);
  return { node, lastCell: cells[cells.length - 1] };
}

/**
 * @param {Hand} hand
 * @param {string} [whose] a key
 */
export function handNode(hand, whose) {
  const points = [String(hand.hcp), wordNode("hand.hcp")];
  return handFigure(hand, reader.notation, spaced(whose ? [wordNode(whose), "·", ...points] : points));
}
