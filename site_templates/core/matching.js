/* Matching a query's words in a text, for every page's search. */

/** @typedef {[start: number, end: number]} Span */
/**
 * A word of a query, or several that make one name. A text must have all the words, or an alias.
 * @typedef {{words: Pattern[], aliases: Pattern | null}} Term
 */

/** How well a text matches. */
export const RANKS = { none: 0, alias: 1, words: 2, phrase: 3 };

const LIGATURES = Object.entries({ œ: "oe", æ: "ae", ß: "ss" });
const GAP = "(?: ?- ?| )?";
const MAX_QUERY = 300;
const MAX_WORDS_IN_NAME = 5;
/** With fewer, `majors` would find "major suit". */
const MIN_LETTERS_AFTER_GAP = 3;

/**
 * Case, accents and the kind of dash or space make no difference to a search.
 * @param {string} text
 */
export function foldText(text) {
  // Lowering a text that has a suit in it is slow, even where it changes nothing.
  if (!/[^ -@[-~♠♥♦♣]/.test(text)) return text;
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
 * Without the spaces and hyphens inside it. One at an end means something, as in `4-`.
 * @param {string} text
 */
function joined(text) {
  return text.replace(/([^ -])[ -]+(?=[^ -])/g, "$1");
}

/** @param {string | undefined} character */
function isWordCharacter(character) {
  return /[\p{L}\p{N}]/u.test(character ?? "");
}

/** Any of some spellings, whatever spaces and hyphens break it up. */
class Pattern {
  /**
   * @param {string[]} spellings folded
   * @param {boolean} isWhole whether it must be whole words, or their plural
   */
  constructor(spellings, isWhole) {
    const escape = (/** @type {string} */ text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    const longestFirst = spellings.map(joined).sort((a, b) => b.length - a.length);
    const sources = longestFirst.map((spelling) => [...spelling].map(escape).join(GAP));
    sources.push(...spellings.map(escape));
    this.expression = new RegExp(`(?:${sources.join("|")})${isWhole ? "s?" : ""}`, "g");
    this.spellings = spellings;
    this.isWhole = isWhole;
  }

  /**
   * @param {string} text folded
   * @param {number} [from]
   * @returns {Span | null}
   */
  find(text, from = 0) {
    const { expression } = this;
    expression.lastIndex = from;
    for (let found; (found = expression.exec(text)); expression.lastIndex = found.index + 1) {
      const [start, end] = [found.index, expression.lastIndex];
      const pieces = found[0].split(/[ -]+/);
      if (!this.isWhole && (pieces.length === 1 || this.spellings.includes(found[0]))) return [start, end];
      // The end of one word and the start of the next are no match: "in order" has no `no`.
      const mayStopShort = !this.isWhole && pieces[pieces.length - 1].length >= MIN_LETTERS_AFTER_GAP;
      if (!isWordCharacter(text[start - 1]) && (mayStopShort || !isWordCharacter(text[end]))) {
        return [start, end];
      }
    }
    return null;
  }

  /**
   * Most texts that match have a spelling just as it is, which is much quicker to look for.
   * @param {string} text folded
   */
  isIn(text) {
    return (!this.isWhole && text.includes(this.spellings[0])) || this.find(text) !== null;
  }

  /** @param {string} text folded */
  findAll(text) {
    const spans = [];
    for (let span = this.find(text); span; span = this.find(text, span[1])) spans.push(span);
    return spans;
  }
}

export class Query {
  /**
   * An empty query matches every text.
   * @param {string} typed
   * @param {string[][]} aliases bidtree.text.aliases.ALIASES
   * @param {(word: string) => string} [shown] how the page would show a word: `5+h` as `5+♥`
   */
  constructor(typed, aliases, shown = (word) => word) {
    const words = typed.slice(0, MAX_QUERY).split(/\s+/).filter(foldText);
    const groups = aliases.map((names) => names.map((name) => joined(foldText(name))));
    /** @type {Term[]} */
    this.terms = [];
    for (let at = 0; at < words.length; ) {
      const { count, names } = nameAt(words.slice(at, at + MAX_WORDS_IN_NAME), groups);
      this.terms.push({
        words: words.slice(at, at + count).map((word) => new Pattern(spellingsOf(word, shown), false)),
        aliases: names && new Pattern([...names, ...names.map((name) => foldText(shown(name)))], true),
      });
      at += count;
    }
    const phrases = [words, words.map(shown)].map((each) => foldText(each.join(" ")));
    this.phrase = words.length > 1 ? new Pattern(phrases, false) : null;
  }

  /**
   * One of RANKS.
   * @param {string} text from `foldText`
   */
  rank(text) {
    let isTyped = true;
    // Plain loops, since the first search runs this for every row before the browser has compiled it.
    for (let at = 0; at < this.terms.length; at++) {
      const { words, aliases } = this.terms[at];
      let found = 0;
      while (found < words.length && words[found].isIn(text)) found++;
      if (found === words.length) continue;
      if (!aliases?.find(text)) return RANKS.none;
      isTyped = false;
    }
    if (!isTyped) return RANKS.alias;
    return !this.phrase || this.phrase.find(text) ? RANKS.phrase : RANKS.words;
  }

  /**
   * Where a text matches: a list of places for each word or alias that it has.
   * @param {string} text as it is shown
   * @returns {Span[][]}
   */
  spans(text) {
    const pieces = text.split("").map(foldText);
    const folded = pieces.join("");
    // Folding drops accents that stand alone, so each folded character notes where it came from.
    const origins = [...pieces.flatMap((piece, at) => piece.split("").map(() => at)), text.length];
    return this.terms
      .flatMap(({ words, aliases }) => {
        const typed = words.map((word) => word.findAll(folded));
        return [...(typed.every((spans) => spans.length) ? typed : []), aliases?.findAll(folded) ?? []];
      })
      .filter((spans) => spans.length)
      .map((spans) => spans.map(([start, end]) => [origins[start], origins[end]]));
  }
}

/**
 * The longest name with aliases that these words begin with, or else the first word alone.
 * @param {string[]} words
 * @param {string[][]} groups
 */
function nameAt(words, groups) {
  for (let count = words.length; count; count--) {
    const name = joined(foldText(words.slice(0, count).join("")));
    const names = groups.find((group) => group.some((each) => name === each || name === `${each}s`));
    if (names) return { count, names };
  }
  return { count: 1, names: null };
}

/**
 * @param {string} word
 * @param {(word: string) => string} shown
 */
function spellingsOf(word, shown) {
  const plain = foldText(word);
  const either = LIGATURES.flatMap(([one, two]) => [plain.replaceAll(one, two), plain.replaceAll(two, one)]);
  return [...new Set([foldText(shown(word)), plain, ...either])];
}
