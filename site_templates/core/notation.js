/* The page's copy of bidtree.notation. What Python refuses with an error is null here. */
/// <reference path="./tables.d.ts" />

const RANK_ORDER = "AKQJT98765432";

/**
 * Looks up typed text, which may well be "constructor".
 * @template T
 * @param {Record<string, T>} table
 * @param {string} key
 * @returns {T | null}
 */
function entryOf(table, key) {
  return Object.hasOwn(table, key) ? table[key] : null;
}

/** @param {string} text */
function fold(text) {
  return text.replace(/\s|\ufe0e|\ufe0f/g, "").toLowerCase();
}

export class Notation {
  /**
   * An unknown locale is English and an unknown variant classic: a stored choice may be stale.
   * @param {string} [locale]
   * @param {string} [variant]
   * @param {boolean} [letters] whether calls and text show suits as letters, not symbols
   */
  constructor(locale = "en", variant = "classic", letters = false) {
    const language = locale.trim().toLowerCase().split(/[-_]/)[0];
    this.locale = entryOf(NOTATION_TABLES, language) ? language : "en";
    const { variants } = NOTATION_TABLES[this.locale];
    this.variant = entryOf(variants, variant) ? variant : "classic";
    this.table = variants[this.variant];
    /** Petit-bridge cards have no symbols. */
    this.letters = letters || this.variant !== "classic";
    /** What is shown for S, H, D, C and N. */
    this.strains = this.letters ? this.table.letters : this.table.symbols;
    /** Equal for notations that spell alike. */
    this.key = `${this.locale} ${this.variant} ${this.letters}`;
    this.validRanks = [...RANK_ORDER].filter((rank) => rank in this.table.ranks);
  }

  /** Each locale with its name in its own language, for a menu. */
  static locales() {
    return Object.entries(NOTATION_TABLES).map(([locale, { name }]) => ({ locale, name }));
  }

  /** @param {string} text */
  parseRanks(text) {
    const typed = fold(text);
    const ranks = [];
    for (let at = 0; at < typed.length; ) {
      const pair = typed.slice(at, at + 2);
      const token = entryOf(this.table.readRanks, pair) ? pair : typed[at];
      const rank = entryOf(this.table.readRanks, token);
      if (rank) ranks.push(rank);
      at += token.length;
    }
    return ranks;
  }

  /** @param {string} rank */
  formatRank(rank) {
    return entryOf(this.table.ranks, rank);
  }

  /** @param {Iterable<string>} ranks */
  formatRanks(ranks) {
    const inDeck = [...ranks].filter((rank) => this.formatRank(rank));
    return this.sortRanks(inDeck)
      .map((rank) => this.formatRank(rank))
      .join(" ");
  }

  /** @param {Iterable<string>} ranks */
  sortRanks(ranks) {
    return [...ranks].sort((a, b) => RANK_ORDER.indexOf(a) - RANK_ORDER.indexOf(b));
  }

  /** @param {string} text */
  parseSuit(text) {
    const suit = entryOf(this.table.readStrains, fold(text));
    return suit === "N" ? null : suit;
  }

  /**
   * Always the letter; `strains` has what the page shows.
   * @param {string} suit
   */
  formatSuit(suit) {
    return suit === "N" ? null : entryOf(this.table.letters, suit);
  }

  /**
   * The canonical call: 1N, 2H, P, X or XX.
   * @param {string} text
   */
  parseCall(text) {
    const typed = fold(text);
    const strain = /^[1-7]/.test(typed) && entryOf(this.table.readStrains, typed.slice(1));
    return strain ? typed[0] + strain : entryOf(this.table.readWords, typed);
  }

  /**
   * The calls to offer for text that could be either: Polish 2K gives 2H and 2D. Else none.
   * @param {string} text
   */
  ambiguousCalls(text) {
    const typed = fold(text);
    const suits = /^[1-7]/.test(typed) && entryOf(this.table.ambiguous, typed.slice(1));
    return (suits || []).map((suit) => typed[0] + suit);
  }

  /**
   * A canonical call as the reader sees it. Any other text comes back as it is.
   * @param {string} call
   */
  formatCall(call) {
    if (/^[1-7][SHDCN]$/.test(call)) return call[0] + this.strains[call[1]];
    return entryOf(this.table.words, call) ?? call;
  }
}
