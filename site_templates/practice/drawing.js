/* Hands, auctions and meanings, as every view shows them. */

import { ADDED } from "../core/hands/measures.js";
import { ANY_CALLS, CLOCKWISE, turnOf } from "../core/laws.js";
import { anchorOf } from "../core/lookup.js";
import { branchOf, OPEN } from "../core/practice/syllabus.js";
import { all, make, spaced } from "../base/dom.js";
import { auctionNode, phrase, reader, translate, turnNodes, wordNode } from "../base/language.js";
import { callNodes, handFigure, suitNode } from "../base/respell.js";
import { inFours } from "../base/table.js";
import { syllabus, ui } from "./state.js";
/** @import { Bidding, Made } from "../core/bidding.js" */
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
 * Where the notes have a call. They put a general rule's answer in its place in the auction.
 * @param {Bidding} before
 * @param {Made} made
 */
function anchorFor({ trail }, made) {
  return made.row?.rule ? anchorOf([...trail, made].map(({ turn }) => turn)) : (made.row?.anchor ?? "");
}

/** A row's `shows=`, without the author's shorthand. @param {string} shows @param {string} call */
function stated(shows, call) {
  const suit = "♣♦♥♠"["CDHS".indexOf(call[1])] ?? "#";
  return shows.replace(/^and\b/i, "… and").replaceAll("#", suit);
}

/**
 * The last call of an auction, with all that it shows and a link to its row.
 * @param {Bidding} before
 * @param {Made} made
 * @param {string} classes the colour of its seat, or of a verdict
 */
export function callInFull(before, made, classes) {
  const { turn, row, says } = made;
  const parts = [row && says.meaning ? meaningOf(row) : wordNode("box.none", "i")];
  if (row?.rule) parts.push(wordNode("general", "i", "badge"));
  if (row) parts.push(notesLink(anchorFor(before, made), wordNode("practice.row")));
  const shows = row && syllabus.entryOf(row).written.shows;
  if (shows) parts.push(make("small", "shows", phrase("practice.shows", { hands: plain(stated(shows, turn.call)) })));
  return make("ul", "trail", make("li", "", make("b", `call ${classes}`, ...turnNodes(turn)), spaced(parts)));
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
 */
export function callList(steps, lastSeat, isShown) {
  const seats = seatsOf(steps, lastSeat);
  const lines = steps.flatMap(({ before, made }, at) => {
    if (!made?.row || !made.says.meaning || !isShown(made, at)) return [];
    // Their row would give our answer away.
    const call = made.turn.ours ? notesLink(anchorFor(before, made), ...turnNodes(made.turn)) : make("b", "", ...turnNodes(made.turn));
    call.className = `call ${seats[at].toLowerCase()}`;
    return make("li", "", call, meaningOf(made.row));
  });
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
 * @param {boolean} withLength whether long suits count
 * @param {string} [seat]
 */
export function handNode(hand, withLength, seat) {
  const points = [String(hand.hcp), wordNode("hand.hcp")];
  const caption = spaced(seat ? [wordNode(`bidder.${seat}`), "·", ...points] : points);
  const added = withLength ? ADDED.points(hand.shape) : 0;
  if (added) caption.append(make("br", ""), phrase("practice.length", { count: String(hand.hcp + added) }));
  return handFigure(hand, reader.notation, caption);
}
