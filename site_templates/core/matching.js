/* Matching the words of a query in a text. */

/** @import { Notation } from "./notation.js" */

const LIGATURES = Object.entries({ œ: "oe", æ: "ae", ß: "ss" });

/**
 * Case, accents and the kind of dash or space make no difference to a search.
 * @param {string} text
 */
export function foldText(text) {
  const lower = text.toLowerCase();
  if (!/[^ -~♠♥♦♣]/.test(lower)) return lower;
  return lower
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[‐‑‒–—−]/g, "-")
    .replace(/’/g, "'")
    .replace(/[ςłøı]/g, (letter) => "σloi"["ςłøı".indexOf(letter)])
    .replace(/\s/g, " ");
}

/**
 * Each word of a query in the ways that the page may show it: `5+h` is also `5+♥`.
 * @param {string} query
 * @param {Notation} notation
 * @returns {string[][]}
 */
export function termsOf(query, notation) {
  /**
   * @param {string} whole
   * @param {string} before
   * @param {string} suit
   */
  const spell = (whole, before, suit) => {
    const call = notation.parseCall(`1${suit}`);
    return call ? before + notation.strains[call[1]] : whole;
  };
  return (query.match(/\S+/g) ?? []).map((typed) => {
    const spelled = typed.replace(/([\d+])(\p{L}+)/gu, spell).replace(/()(![shdc]|[♠♥♦♣])/gi, spell);
    const plain = foldText(typed);
    // Not in foldText, which must leave each character in its place.
    const either = LIGATURES.flatMap(([one, two]) => [plain.replaceAll(one, two), plain.replaceAll(two, one)]);
    return [...new Set([foldText(spelled), plain, ...either])].filter(Boolean);
  });
}

/**
 * Which characters of a text belong to a term.
 * @param {string} text
 * @param {string[][]} terms
 */
export function matchedIn(text, terms) {
  // Folded one at a time, so that each keeps its position.
  const folded = text.replace(/[^]/g, (character) => foldText(character)[0] ?? character);
  const matched = new Array(text.length).fill(false);
  for (const form of terms.flat()) {
    for (let at = folded.indexOf(form); at >= 0; at = folded.indexOf(form, at + form.length)) {
      matched.fill(true, at, at + form.length);
    }
  }
  return matched;
}
