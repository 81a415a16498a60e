/* A system as data, from bidtree.site.system_data. Rows are unpacked only when they are reached. */

import { ALWAYS, labelOf, turnOf } from "./laws.js";
/** @import { Expression } from "./hands/expressions.js" */

/**
 * What a row says, as far as a script needs it. A field with its default is left out.
 * @typedef {object} Says
 * @property {true} [meaning] whether it has one; if not, it is only a path
 * @property {true} [alerted] or announced
 * @property {boolean} [artificial]
 * @property {string} [agrees]
 * @property {boolean | "game"} [forcing] as the keyword says
 * @property {boolean | "game"} [forces] as the meaning says
 * @property {true | "and"} [shows] whether `shows=` replaces the meaning's promise, or adds to it
 * @property {Reading} [reading]
 */
/**
 * What its words say of a hand wherever it stands. `Picture.read` resolves that.
 * @typedef {object} Reading
 * @property {Expression} [promise]
 * @property {Expression} [typical]
 * @property {boolean} [whole] whether every clause was understood
 * @property {boolean} [artificial] whether the words say so
 * @property {boolean} [conventional] whether they suggest that it is not about the suit bid
 */
/** @typedef {[calls: string[][], when: number, yields: boolean]} Preference */
/**
 * For each call at the table, the labels that it may have. `["..."]` is any calls, or none.
 * @typedef {string[][]} Pattern
 */
/**
 * @typedef {object} Tests
 * @property {Pattern} [auction]
 * @property {Pattern[]} [unless]
 * @property {string | boolean} [trumps]
 * @property {boolean} [game_forced]
 * @property {boolean} [contested]
 * @property {boolean} [we_opened]
 * @property {string} [through]
 * @property {number} [turn]
 */
/** @typedef {{when: number, anchor: string, cases: [Tests, Packed][]}} PackedRule */
/**
 * @typedef {object} Rare what few rows have
 * @property {number} [when] if it is not that of the row above
 * @property {string} [anchor] if it is not the auction
 * @property {string} [html]
 * @property {[number, number][]} [variants] what it says in each set of situations, if that varies
 * @property {PackedRule[]} [rules] the strongest first
 * @property {Preference[]} [preferences] among our next calls, the strongest first
 */
/** @typedef {[label: string, says: number, rows?: Packed[], rare?: Rare]} Packed */
/**
 * @typedef {object} SystemData
 * @property {Packed} top
 * @property {Says[]} says
 * @property {number[]} alike the situations, in groups that no row or rule tells apart
 */
/** @typedef {{when: number, cases: Case[]}} Rule */

/** A general rule with its patterns spelled out. Of thousands, few ever have their rows unpacked. */
class Case {
  /**
   * @param {SystemData} data
   * @param {[Tests, Packed]} packed
   * @param {string} anchor
   */
  constructor(data, packed, anchor) {
    this.tests = packed[0];
    this.unpack = () => new Row(data, packed[1], null, anchor);
    /** @type {Row | null} */
    this.unpacked = null;
  }

  get top() {
    return (this.unpacked ??= this.unpack());
  }
}

/** A row, or the top of a system or of a general rule, which has rows but no call. */
export class Row {
  /**
   * @param {SystemData} data
   * @param {Packed} [packed]
   * @param {Row | null} [parent]
   * @param {string} [rule] the anchor of the general rule that it comes from
   */
  constructor(data, packed = data.top, parent = null, rule = "") {
    const [label, says, rows = [], rare = {}] = packed;
    this.data = data;
    this.packed = { says, rows, rare };
    this.turn = turnOf(label);
    this.rule = rule;
    /** @type {number} */
    this.when = rare.when ?? parent?.when ?? ALWAYS;
    /** @type {string} */
    this.auction = parent?.auction ? `${parent.auction}-${labelOf(this.turn)}` : label;
    /** Its id in the notes, or its rule's. */
    this.anchor = rule || (rare.anchor ?? this.auction);
    /** Its meaning and badges, if the data has them. */
    this.html = rare.html ?? "";
    this.preferences = rare.preferences ?? [];
    /** @type {{rows?: Row[], rules?: Rule[]}} */
    this.unpacked = {};
  }

  /** The continuations that are one legal call. */
  get rows() {
    return (this.unpacked.rows ??= this.packed.rows.map((row) => new Row(this.data, row, this, this.rule)));
  }

  /** The general rules that hold beneath it. */
  get rules() {
    return (this.unpacked.rules ??= (this.packed.rare.rules ?? []).map(({ when, anchor, cases }) => ({
      when,
      cases: cases.map((packed) => new Case(this.data, packed, anchor)),
    })));
  }

  /** @param {number} situation */
  saysIn(situation) {
    const variant = this.packed.rare.variants?.find(([when]) => when & situation);
    return this.data.says[variant ? variant[1] : this.packed.says];
  }
}
