// A cell's words as elements, with suits and holdings in the markup that `respell` knows.

import { MODEL } from "./core/model.js";
import { make } from "./dom.js";

const LETTERS = Object.fromEntries(Object.entries(MODEL.suits).map(([key, suit]) => [suit, key]));
const HOLDING = "(?=[AKQJT][KQJT2-9x]|[AKQJ]10)A?K?Q?J?(?:T|10)?9?8?7?6?5?4?3?2?x*";
const EDGE = "[\\p{L}\\p{N}]";
const SPELLED = new RegExp(
  `([♣♦♥♠]|(?<!\\p{L})NT(?!${EDGE})|(?<=(?<!${EDGE})[1-7])N(?!${EDGE})` +
    `|(?<!${EDGE})(?:${HOLDING}|Pass(?=:))(?!${EDGE}))`,
  "u",
);

/** @param {string} kind @param {string} text */
function marked(kind, text) {
  const element = document.createElement(`b-${kind}`);
  element.textContent = text;
  return element;
}

/** @param {string} text */
export function spelled(text) {
  return text.split(SPELLED).map((part, at) => {
    if (at % 2 === 0) return part;
    if (part in LETTERS) return marked(LETTERS[part].toLowerCase(), part);
    return marked({ N: "n", NT: "n", Pass: "p" }[part] ?? "r", part);
  });
}

/** One rank, as the leads table names its rows. @param {string} rank */
export function rankNode(rank) {
  return marked("r", rank);
}

/** A line, with the calls that head it in bold. @param {string} text */
export function lineNodes(text) {
  const [, head, rest] = /^([^:]{1,130}:)( .*)/.exec(text) ?? [];
  const isHead = head && !/^\d+[-+]/.test(head);
  return isHead ? [make("b", {}, ...spelled(head)), ...spelled(rest)] : spelled(text);
}
