// What each cell of the WBF card says: the pair's own words, or else what the system's bids
// drafted, followed by the agreements that they leave out.

import { cardingCells } from "./carding.js";
import { isTrue } from "./logic.js";
import { FIELDS, fieldTitle, held, heldText, MODEL, phrases, showValue } from "./model.js";
import { inWords } from "./words.js";

export const WBF = MODEL.layoutNames.find((name) => MODEL.layouts[name].tables) ?? "";
export const TABLES = /** @type {Tables} */ (MODEL.layouts[WBF].tables);
/** In these cells a draft is the whole truth, so no agreement is added to it. */
const WHOLE = /_(category|artificial|length|negative|description)$/;
const CALL = /^(?:[1-7](?:NT|[♣♦♥♠])|XX?)(?=[:/ ])/;

/** @param {Card} card */
export function isWbf(card) {
  return card.layout === WBF;
}

/** @param {string} name */
export function isCell(name) {
  return name.startsWith("wbf_");
}

/** @param {Card} card @param {string} name @param {string | Record<string, string>} words */
function phraseOf(card, name, words) {
  if (typeof words !== "string") return words[heldText(card, name)] ?? "";
  return words ? words.replace("{}", () => showValue(name, held(card, name))) : inWords(card, name);
}

/** Two settings for one call make one line. @param {string[]} all */
function joined(all) {
  /** @type {Map<string, string[]>} */
  const heads = new Map();
  for (const phrase of new Set(all)) {
    const [, head = phrase, said] = /^([^:]+): (.*)/.exec(phrase) ?? [];
    heads.set(head, [...(heads.get(head) ?? []), ...(said ? [said] : [])]);
  }
  return [...heads].map(([head, said]) => (said.length ? `${head}: ${said.join(", ")}` : head));
}

/** Whether the drafted lines have this phrase's call, its range or its very words. @param {Line[]} lines @param {string} phrase */
function isDrafted(lines, phrase) {
  const call = CALL.exec(phrase)?.[0];
  const words = /(?<=: )\d+-\d+$|(?<=^Style: ).*|^\w+ \w+ forcing(?=:)/.exec(phrase)?.[0] ?? phrase;
  return lines.some(({ text }) =>
    call
      ? text.split(":")[0].split(/[-/, ]/).includes(call)
      : text.toLowerCase().includes(words.toLowerCase()),
  );
}

/** @param {string} text @returns {Line[]} */
function linesOf(text) {
  if (!text || text === TABLES.empty) return [];
  return text.split("\n").map((line) => {
    const first = line.startsWith(TABLES.first);
    return { text: first ? line.slice(TABLES.first.length) : line, first };
  });
}

/**
 * What a cell says when nothing is written in it.
 * @param {Card} card @param {string} cell
 * @returns {Line[]}
 */
export function filledIn(card, cell, carding = cardingCells(card)) {
  const draft = card.drafted?.[cell];
  const lines = linesOf(String(draft ?? carding[cell] ?? ""));
  if (draft && WHOLE.test(cell)) return lines;
  const said = (TABLES.phrases[cell] ?? [])
    .filter(([name, , test]) => name in card.fields && isTrue(test, card))
    .filter(([name]) => !draft || card.drafted?.[name] !== card.fields[name])
    .flatMap(([name, words]) => {
      const phrase = phraseOf(card, name, words);
      return words === "{}" && !WHOLE.test(cell) ? phrases(phrase) : phrase;
    })
    .filter((phrase) => phrase && !isDrafted(lines, phrase));
  if (cell.endsWith("_description") && said.length) {
    return [{ text: [...new Set(said)].join(", "), first: true }];
  }
  // Among doubles, the named conventions matter more than a system's general rules.
  const first = !draft || cell === "wbf_doubles";
  const added = joined(said).map((text) => ({
    text: WHOLE.test(cell) ? text : text.replace(/^[a-w]/, (letter) => letter.toUpperCase()),
    first,
  }));
  const all = first ? [...added, ...lines] : [...lines, ...added];
  return all.sort((a, b) => Number(a.text === TABLES.more) - Number(b.text === TABLES.more));
}

/** Gives the lines of any cell of this card. @param {Card} card */
export function cellReader(card) {
  const carding = cardingCells(card);
  return (/** @type {string} */ cell) => {
    const own = heldText(card, cell);
    if (!own) return filledIn(card, cell, carding);
    return own === TABLES.empty ? [] : own.split("\n").map((text) => ({ text, first: true }));
  };
}

/** The agreements that a cell is filled in from. @param {string} cell */
export function sourcesOf(cell) {
  const [, table, side] = /^wbf_(lead|signal)_(?:\w+_)??(suit|nt)(?:_|$)/.exec(cell) ?? [];
  if (!table) return [...new Set((TABLES.phrases[cell] ?? []).map(([name]) => name))];
  const area = table === "lead" ? `${side}_leads` : "signals";
  return Object.keys(FIELDS).filter((name) => FIELDS[name].area === area);
}

/** What an adequately filled card has and this one lacks. @param {Card} card @returns {Essential[]} */
export function lacking(card) {
  const agreements = MODEL.essentials.filter((need) => !isTrue(need.test, card));
  if (!isWbf(card)) return agreements;
  const read = cellReader(card);
  const need = (/** @type {string} */ what, /** @type {string} */ name) =>
    /** @type {Essential} */ ({ what, test: ["has", name], fields: [name] });
  return [
    ...agreements.filter(({ fields }) => fields[0] === "names"),
    ...(held(card, "wbf_category") ? [] : [need("The category, confirmed", "wbf_category")]),
    ...TABLES.needed
      .filter((cell) => !held(card, cell) && !read(cell).length)
      .map((cell) => need(fieldTitle(cell), cell)),
  ];
}

/**
 * The text that like openings share, or null if they differ in more than their own suit.
 * @param {string[]} calls @param {string[]} texts one for each
 */
export function sharedText(calls, texts) {
  if (texts.every((text) => text === texts[0])) return texts[0];
  const general = calls.map(([, letter], at) => {
    const name = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" }[letter];
    const length = `(\\d\\+|(?<![\\d-])[6-9]|six|seven|eight)(${MODEL.suits[letter]}| ${name})`;
    return texts[at].replace(new RegExp(length, "g"), "$1 cards");
  });
  return general.every((text) => text === general[0]) ? general[0] : null;
}
