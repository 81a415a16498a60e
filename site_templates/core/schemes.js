/* Finds the conventions and copies that repeat, so that each is given once.

   A later use is compared with another as a reader would carry it over: with the same calls or the
   same steps, and perhaps other suits. A row that this does not give exactly is a difference.
   Only entries that passed the reader's filters are here, so no reference can lead to any other. */

import { beneath, branchesOf, notesOf } from "./entries.js";
import { afterTurn, BIDS, isLegal, positionAfter } from "./laws.js";
/** @import { Entry, Meaning } from "./entries.js" */
/** @import { Position, Turn } from "./laws.js" */

/** @typedef {{above: Entry, rows: Entry[], isReference?: boolean}} Use the first calls of a scheme in one place */
/**
 * @typedef {object} Carry
 * @property {boolean} steps each bid is as many steps above the bid before it
 * @property {Record<string, string>} suits where the model has one letter's suit, read the other's
 * @property {boolean} inCalls the suits change in the calls too, and not only in the meanings
 */
/**
 * @typedef {object} Reference
 * @property {string} scheme the convention's id, or empty for a copy
 * @property {Use} use
 * @property {Use} model
 * @property {Carry} carry
 * @property {[Entry, Entry][]} pairs each row that is carried over, with its model
 * @property {Entry[]} same those of them that need no line of their own
 * @property {Entry[]} notes the notes beside the first calls, if they are the model's too
 * @property {{above: Entry, model: Entry, turn?: Turn, when: number}[]} missing what must not be carried over
 */

const SYMBOLS = "♣♦♥♠";
const LETTERS = "CDHS";
const NAMES = ["club", "diamond", "heart", "spade"];
const SUIT = /[♣♦♥♠]|\b(?:club|diamond|heart|spade)(?=s?\b)/g;
/** How many uses of one scheme a later one is compared with. */
const MOST_MODELS = 24;
const START = positionAfter([]);

export class Schemes {
  /** @param {Entry} root */
  constructor(root) {
    /** @type {Reference[]} */
    this.references = [];
    /** @type {Set<Entry>} the rows and notes that a reference gives */
    this.implied = new Set();
    /** @type {Set<Entry>} the rows whose continuations a reference gives */
    this.carried = new Set();
    /** @type {Map<Entry, Entry[]>} where a reader is sent for an entry's continuations */
    this.leads = new Map();
    /** @type {Map<string | Entry, Use[]>} by convention, or by what was copied */
    this.models = new Map();
    /** @type {Map<string, Entry>} */
    this.byId = new Map();
    /** @type {Map<Entry | undefined, Position>} */
    this.positions = new Map([[root, START]]);
    for (const entry of beneath(root)) {
      for (const id of entry.ids) this.byId.set(id, entry);
      const before = this.positionAfter(entry.above);
      const after = entry.kind === "rule" ? { ...START, vague: true } : entry.turn && afterTurn(before, entry.turn);
      this.positions.set(entry, after ?? before);
    }
    this.visit(root);
  }

  /** @param {Entry | undefined} entry */
  positionAfter(entry) {
    return this.positions.get(entry) ?? START;
  }

  /** @param {Entry} above */
  visit(above) {
    const rows = branchesOf(above);
    const free = () => rows.filter((row) => !this.carried.has(row));
    const sources = new Set(free().flatMap(({ origin }) => (origin ? [this.sourceOf(origin)] : [])));
    for (const source of sources) if (this.place(source, { above, rows: free().filter(isOurs) }, "")) break;
    for (const scheme of new Set(free().map((row) => row.scheme))) {
      if (scheme) this.place(scheme, { above, rows: free().filter((row) => row.scheme === scheme) }, scheme);
    }
    for (const row of rows) this.visit(row);
  }

  /**
   * What a row was copied from beneath. If the filters have left that out, only its auction.
   * @param {string} origin
   */
  sourceOf(origin) {
    const auction = origin.slice(0, origin.lastIndexOf("-"));
    return this.byId.get(origin)?.above ?? this.byId.get(auction) ?? auction;
  }

  /**
   * Refers a use to an earlier one, and says whether it could.
   * @param {string | Entry} key
   * @param {Use} use
   * @param {string} scheme
   */
  place(key, use, scheme) {
    const models = this.models.get(key) ?? (typeof key === "string" ? [] : [{ above: key, rows: branchesOf(key).filter(isOurs) }]);
    this.models.set(key, models);
    const best = this.bestReference(use, models, scheme);
    if (best) {
      this.references.push(best);
      for (const [row] of best.pairs) this.carried.add(row);
      for (const [from, to] of [[use.above, best.model.above], ...best.pairs]) {
        this.leads.set(from, [...(this.leads.get(from) ?? []), to]);
      }
      for (const entry of [...best.same, ...best.notes]) this.implied.add(entry);
    }
    // A use that differs may serve later ones, but a reader is sent on no more than once.
    const isNew = !best || (!best.model.isReference && differencesIn(best) > 0);
    if (isNew && models.length < MOST_MODELS) {
      models.push({ above: use.above, rows: scheme ? use.rows : branchesOf(use.above).filter(isOurs), isReference: Boolean(best) });
    }
    return Boolean(best);
  }

  /**
   * @param {Use} use
   * @param {Use[]} models
   * @param {string} scheme
   */
  bestReference(use, models, scheme) {
    let best = null;
    // A reference that saves less is not worth looking up.
    let most = 1;
    const size = use.rows.flatMap((row) => beneath(row, [row])).filter(({ turn }) => turn).length;
    for (const model of models) {
      const hasSteps = [use, model].every(({ above }) => this.positionAfter(above).bid >= 0);
      for (const carry of carries(use, model, hasSteps)) {
        /** @type {Reference} */
        const found = { scheme, use, model, carry, pairs: [], same: [], notes: [], missing: [] };
        if (!this.compare(use, model, found, carry.steps)) continue;
        const saved = found.same.length - differencesIn(found) - (model.isReference ? 0.5 : 0);
        if (saved > most && !this.isCircular(found)) [best, most] = [found, saved];
        if (best && most >= size) return withNotes(best);
      }
    }
    return best && withNotes(best);
  }

  /**
   * Adds to `found` how some rows stand to their models.
   * @param {Use} here
   * @param {Use} there
   * @param {Reference} found
   * @param {boolean} steps
   * @returns {boolean} false if a reader could not tell which row answers to which
   */
  compare(here, there, found, steps) {
    const { carry, pairs, same, missing } = found;
    const position = this.positionAfter(here.above);
    const shift = steps ? position.bid - this.positionAfter(there.above).bid : 0;
    const taken = new Set();
    for (const model of there.rows) {
      const turn = model.turn && carriedTurn(model.turn, carry, shift);
      const when = carriedWhen(model.when, here.above.when, found);
      if (!when || (turn && !(turn.call && isLegal(position, turn)))) continue;
      const name = turn ? model.name.replace(model.turn?.call ?? "", turn.call) : withSuits(model.name, carry.suits);
      const [row, twin] = here.rows.filter((each) => each.name === name);
      if (twin || taken.has(name) || (model.kind === "variant" && row?.when !== when)) return false;
      taken.add(name);
      const gap = { above: here.above, model, turn, when: when & here.above.when };
      if (row && when > 0 && row.when & when) {
        const lengths = [pairs.length, same.length, missing.length];
        const isSame = readAlike(row.meanings, model.meanings, row.when, found)
          && readAlike(noteTexts(row), noteTexts(model), row.when, found);
        pairs.push([row, model]);
        if (isSame) same.push(row);
        if (when & ~row.when) missing.push({ ...gap, when: when & ~row.when });
        const [next, models] = [branchesOf(row), row.isCut ? [] : branchesOf(model)];
        if (!this.compare({ above: row, rows: next }, { above: model, rows: models }, found, steps && row.kind !== "rule")) return false;
        if (same.length > lengths[1] || !(models.length || row.scheme) || row.kind === "variant") continue;
        // Nothing in this branch is the model's, so it stands alone.
        [pairs.length, same.length, missing.length] = lengths;
      }
      // A reference to a convention names the first calls that it gives.
      if (here !== found.use || !found.scheme) missing.push(gap);
    }
    return true;
  }

  /**
   * Whether a reader who followed a reference would be sent back to it.
   * @param {Reference} reference
   */
  isCircular({ use, model, pairs }) {
    const needed = new Set([model.above, ...pairs.map((pair) => pair[1])]);
    for (const entry of needed) {
      for (const next of [entry.above ?? entry, ...(this.leads.get(entry) ?? [])]) needed.add(next);
    }
    return needed.has(use.above);
  }
}

/** @param {Entry} entry */
function isOurs({ turn }) {
  return Boolean(turn?.ours);
}

/**
 * A call that a reader must remember to leave out counts double.
 * @param {Reference} reference
 */
function differencesIn({ pairs, same, missing }) {
  return pairs.length - same.length + 2 * missing.length;
}

/** @param {Reference} reference */
function withNotes(reference) {
  const { use, model } = reference;
  const notes = notesOf(use.above);
  const found = notesOf(model.above).map((old) => notes.find((note) => readAlike(note.meanings, old.meanings, use.above.when, reference)));
  if (found.every((note) => note !== undefined)) reference.notes = found;
  return reference;
}

/**
 * The ways worth trying, the plainest first.
 * @param {Use} use
 * @param {Use} model
 * @param {boolean} hasSteps
 * @returns {Generator<Carry>}
 */
function* carries(use, model, hasSteps) {
  const ways = hasSteps ? [false, true] : [false];
  for (const steps of ways) yield { steps, suits: {}, inCalls: false };
  const other = otherSuits(use, model);
  // Two suits usually trade places: what was a side suit is now trumps.
  const traded = other.length === 1 ? [[...other, [...other[0]].reverse()]] : [];
  for (const suits of other.length ? [other, ...traded].map((each) => Object.fromEntries(each)) : []) {
    yield { steps: false, suits, inCalls: true };
    for (const steps of ways) yield { steps, suits, inCalls: false };
  }
}

/**
 * Pairs of letters: the suits that stand for the model's, going by the meanings near the top.
 * @param {Use} use
 * @param {Use} model
 */
function otherSuits(use, model) {
  const [before, after] = [model, use].map(({ rows }) => {
    const texts = [...rows, ...rows.flatMap(branchesOf)].map(({ meanings }) => meanings[0]?.text ?? "");
    return new Map(texts.reverse().map((text) => [text.replace(SUIT, "?"), (text.match(SUIT) ?? []).map(letterOf)]));
  });
  /** @type {Record<string, number>} */
  const votes = {};
  for (const [text, suits] of before) {
    after.get(text)?.forEach((suit, at) => (votes[suits[at] + suit] = (votes[suits[at] + suit] ?? 0) + 1));
  }
  const ranked = Object.keys(votes).sort((a, b) => votes[b] - votes[a]);
  return [...LETTERS].flatMap((old) => {
    const suit = ranked.find((pair) => pair[0] === old)?.[1] ?? old;
    return suit === old ? [] : [[old, suit]];
  });
}

/** @param {string} suit a symbol or an English name */
function letterOf(suit) {
  return LETTERS[suit.length > 1 ? NAMES.indexOf(suit) : SYMBOLS.indexOf(suit)];
}

/**
 * @param {string} text
 * @param {Carry["suits"]} suits
 */
function withSuits(text, suits) {
  return text.replace(SUIT, (suit) => (suit.length > 1 ? NAMES : SYMBOLS)[LETTERS.indexOf(suits[letterOf(suit)])] ?? suit);
}

/**
 * Its call is empty if the steps run past 7NT.
 * @param {Turn} turn
 * @param {Carry} carry
 * @param {number} shift
 */
function carriedTurn(turn, { suits, inCalls }, shift) {
  const { call } = turn;
  if (!BIDS.includes(call)) return turn;
  return { ...turn, call: inCalls ? call[0] + (suits[call[1]] ?? call[1]) : (BIDS[BIDS.indexOf(call) + shift] ?? "") };
}

/**
 * Where a line of the model would apply. A model for other situations than the use's lends only
 * the lines that have no badge of their own, and for any other this is -1.
 * @param {number} when the line's
 * @param {number} within where the row above it applies in the use
 * @param {Reference} reference
 */
function carriedWhen(when, within, { use, model }) {
  if (!(use.above.when & ~model.above.when)) return when & within;
  return when === model.above.when ? within : -1;
}

/**
 * Whether some lines read as the model's do.
 * @param {Meaning[]} lines
 * @param {Meaning[]} models
 * @param {number} within
 * @param {Reference} reference
 */
function readAlike(lines, models, within, reference) {
  const expected = models
    .map(({ text, when }) => ({ text: withSuits(text, reference.carry.suits), when: carriedWhen(when, within, reference) }))
    .filter(({ when }) => when);
  return expected.length === lines.length && expected.every(({ text, when }, at) => lines[at].text === text && lines[at].when === when);
}

/** @param {Entry} entry */
function noteTexts(entry) {
  return notesOf(entry).flatMap((note) => note.meanings);
}
