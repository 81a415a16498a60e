// Draws the WBF card: its two sides, and the supplementary notes after them.

import { respell } from "../base/respell.js";
import { changeSetting, followSettings } from "../base/settings.js";
import { Notation } from "../core/notation.js";
import { cellReader, sharedText, TABLES } from "./core/cells.js";
import { fieldTitle, heldText, MODEL } from "./core/model.js";
import { byId, make } from "./dom.js";
import { moveOverflow } from "./overflow.js";
import { lineNodes, rankNode, spelled } from "./prose.js";
import { refresh } from "./session.js";

const DISCLAIMER = "Drawn by bidtree after the WBF’s system card. It is not a WBF product.";
/** A longer line may be parted between the card and its note. */
const LONG_LINE = 160;
/** Milliseconds without a keystroke. */
const PAUSE = 400;
/** @type {Record<string, string>} */
const RANKS = { Ace: "A", King: "K", Queen: "Q", Jack: "J", 10: "T" };

const sheet = make("div", { class: "wbf" });
let notation = new Notation();
/** What the sheet was last drawn from. */
let drawn = "";
let pause = 0;
let isDue = false;

/** @typedef {(cell: string) => Line[]} Reader */

/** @param {Line} line @param {boolean} isOwn whether the pair wrote it */
function pieces({ text, first }, isOwn) {
  const parts = isOwn && text.length > LONG_LINE ? text.split(/(?<=[.;] )/) : [text];
  return parts.map((part, at) => {
    const piece = make("span", { class: "piece" }, ...(at ? spelled(part) : lineNodes(part)));
    piece.classList.toggle("first", first);
    piece.classList.toggle("ends", at === parts.length - 1);
    return piece;
  });
}

/** @param {Card} card @param {string} name @param {Line[]} lines @returns {Node[]} */
function contents(card, name, lines) {
  const [text] = lines.map((line) => line.text);
  if (name.endsWith("_artificial")) return text === "yes" ? [new Text("✓")] : [];
  if (name !== "wbf_category") return lines.flatMap((line) => pieces(line, name in card.fields));
  if (!text) return [];
  const colour = make("b", { class: "colour", "data-colour": text }, text);
  return name in card.fields ? [colour] : [colour, make("i", {}, " suggested, not yet confirmed")];
}

/**
 * @param {Card} card @param {string[]} names those that share it
 * @param {Line[]} lines @param {string} title
 */
function drawCell(card, names, lines, title = fieldTitle(names[0])) {
  const words = make("div", { class: "words" }, ...contents(card, names[0], lines));
  const cell = make("div", { class: "wbf-cell", role: "button", tabindex: "0", title: names[0] }, words);
  Object.assign(cell.dataset, { cells: names.join(" "), title: title.replace("WBF ", "") });
  cell.setAttribute("aria-description", title);
  cell.classList.toggle("own", names.some((name) => name !== "names" && name in card.fields));
  return cell;
}

/** @param {Part} part @param {(Node | string)[]} label @param {HTMLElement[]} cells */
function band(part, label, cells) {
  const heads = label.length ? [make("div", { class: "label" }, ...label)] : [];
  const element = make("div", { class: "band", "data-lines": String(part.lines) }, ...heads, ...cells);
  element.style.flexGrow = String(part.lines);
  return element;
}

/** @param {Card} card @param {Part} part @param {Reader} read */
function drawPart(card, part, read) {
  const { title, prompt, hint, heads, label = "", cells = [] } = part;
  if (title) return make("h2", {}, title);
  if (prompt) {
    return make("h3", {}, ...spelled(prompt), make("small", {}, ...spelled(hint ? ` (${hint})` : "")));
  }
  if (heads) {
    const spans = heads.map((head) => make("div", {}, make("span", {}, ...spelled(head))));
    return make("div", { class: "heads" }, ...spans);
  }
  const isRank = label in RANKS && notation.locale !== "en";
  const named = isRank ? [rankNode(RANKS[label])] : label ? spelled(label) : [];
  return band(part, named, cells.map((name) => drawCell(card, [name], read(name))));
}

/**
 * The lines of each column, if these openings can share a row.
 * @param {Part[]} rows @param {Reader} read
 */
function shared(rows, read) {
  const calls = rows.map((row) => row.opening ?? "");
  const columns = (rows[0].cells ?? []).map((_, at) => {
    const cells = rows.map((row) => read(row.cells?.[at] ?? ""));
    const texts = cells.map((lines) => lines.map(({ text }) => text).join("\n"));
    const text = sharedText(calls, texts)?.split("\n");
    return text && cells[0].map((line, index) => ({ ...line, text: text[index] }));
  });
  return columns.every(Boolean) ? /** @type {Line[][]} */ (columns) : null;
}

/** Neighbouring suits of one level share a row if they are alike. @param {Part[]} parts @param {Reader} read */
function likeOpenings(parts, read) {
  /** @type {Part[][]} */
  const groups = [];
  for (const part of parts) {
    const group = groups.at(-1) ?? [];
    const [level, strain] = part.opening ?? "";
    const isNext = group[0]?.opening?.[0] === level && strain && strain !== "N";
    const columns = isNext && shared([...group, part], read);
    // Low openings that are still empty wait to be written one by one.
    if (columns && (level > "2" || columns.flat().length)) group.push(part);
    else groups.push([part]);
  }
  return groups;
}

/** @param {Card} card @param {Part[]} rows @param {Reader} read */
function drawOpenings(card, rows, read) {
  if (!rows[0].opening) return drawPart(card, rows[0], read);
  const calls = rows.map((row) => MODEL.bids[row.opening ?? ""]);
  const cells = (shared(rows, read) ?? []).map((lines, at) => {
    const names = rows.map((row) => row.cells?.[at] ?? "");
    return drawCell(card, names, lines, fieldTitle(names[0]).replace(calls[0], calls.join("/")));
  });
  const element = band(rows[0], spelled(calls.join(" ")), cells);
  element.classList.add("opening");
  return element;
}

/** @param {string} kind @param {HTMLElement[][]} stacks @param {string} foot */
function side(kind, stacks, foot) {
  const columns = stacks.map((parts) => make("div", { class: "stack" }, ...parts));
  const footer = make("footer", {}, make("span", {}, foot), make("span", {}, DISCLAIMER));
  return make("section", { class: `side ${kind}` }, ...columns, footer);
}

/** @param {Card} card */
function draw(card) {
  const read = cellReader(card);
  const front = TABLES.front.map((parts) => parts.map((part) => drawPart(card, part, read)));
  const back = likeOpenings(TABLES.back, read).map((rows) => drawOpenings(card, rows, read));
  const suits = "Their calls are in brackets. x, y and z are suits, M a major and m a minor.";
  const key = "A length in brackets is the usual one. PH: by a passed hand.";
  sheet.replaceChildren(side("front", front, suits), side("back", [back], key));
  respell(sheet, notation);
  const notes = moveOverflow(sheet).map(({ cell, number, moved }) => {
    const named = (cell.dataset.title ?? "").replace(/^./, (letter) => letter.toUpperCase());
    const title = make("h3", {}, `Note ${number}. `, ...spelled(named));
    return make("li", {}, title, ...moved);
  });
  if (!notes.length) return;
  const title = ["Supplementary notes", heldText(card, "names")].filter(Boolean).join(": ");
  const list = make("ol", {}, ...notes);
  sheet.append(make("section", { class: "supplement" }, make("h2", {}, title), list));
  respell(list, notation);
}

/** @param {Card} card */
export function showTables(card) {
  if (!sheet.isConnected) byId("sheet").replaceChildren(sheet);
  const now = JSON.stringify([card, notation.key]);
  if (now === drawn) return;
  clearTimeout(pause);
  // Fitting a full card is too slow to do at each keystroke.
  if (!isDue && drawn && document.activeElement?.matches("textarea, .entry-text input")) {
    pause = setTimeout(drawNow, PAUSE);
    return;
  }
  drawn = now;
  draw(card);
}

export function drawNow() {
  isDue = true;
  refresh();
  isDue = false;
}

/** The cells that show these fields. @param {string[]} names */
export function cellsOf(names) {
  const cells = names.flatMap((name) => [...sheet.querySelectorAll(`[data-cells~="${name}"]`)]);
  return /** @type {HTMLElement[]} */ (cells);
}

export function wireTables() {
  addEventListener("beforeprint", () => sheet.isConnected && drawNow());
  // The reader's notation is the one chosen for the notes.
  const select = /** @type {HTMLSelectElement} */ (byId("notation"));
  select.append(...Notation.locales().map(({ locale, name }) => make("option", { value: locale }, name)));
  select.addEventListener("change", () => changeSetting("locale", select.value));
  followSettings((chosen) => {
    notation = chosen;
    select.value = chosen.locale;
    refresh();
  });
}
