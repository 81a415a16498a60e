/* All that there is to learn in a system, and the parts that a reader may choose from it. */

import { Bidding } from "../bidding.js";
import { ALWAYS } from "../laws.js";
import { fingerprint } from "./random.js";
/** @import { Row, Tests } from "../system.js" */

/**
 * What bidtree.site.practice adds to a row. If there is only a meaning, the data has just that text.
 * @typedef {object} Written
 * @property {string} [meaning] as it is stored
 * @property {string} [html] unless the meaning is plain text, and has no badge
 * @property {string} [shows]
 * @property {string} [details] the rest of the agreement, to tell when it changes
 * @property {string[]} [parts] those that it begins: `section:Slams`, `convention:Stayman`, `lately`
 * @property {number} [same] the place in the list of the row that it repeats
 * @property {true} [proposed]
 * @property {true} [changed] lately, though not its branch
 * @property {true} [weInWords] some of our next calls are described only in words, and have no row here
 * @property {true} [theyInWords] the same of theirs
 */
/**
 * A row, or the top of the system or of a general rule's case.
 * @typedef {object} Entry
 * @property {Row} row
 * @property {Written} written
 * @property {Entry | null} above
 * @property {Tests | null} tests if it is the top of a case
 * @property {Entry | null} root in a general rule, the entry of the tree that the rule stands beneath
 * @property {string} path its auction, with … for the calls that a rule leaves open
 * @property {string} id changes only with its path or its agreement
 * @property {number} when
 * @property {number} depth about how many calls it takes to get there
 * @property {string[]} parts
 * @property {boolean} isAgreed neither it nor a call before it is only proposed
 */
/**
 * The rows that are learnt as one: a scheme's, wherever it is used, or a rule's for each suit.
 * @typedef {Entry[]} Lesson
 */

export const GAP = "...";
export const OPEN = "…";
const SUIT = /\d?(?:[♠♥♦♣]|NT)|spade|heart|diamond|club/g;

export class Syllabus {
  /**
   * @param {Row} top
   * @param {(string | Written)[]} written for the top, each row and each case, parents first
   */
  constructor(top, written) {
    this.top = top;
    /** @type {Entry[]} */
    this.entries = [];
    /** @type {Map<Row, Entry>} */
    this.byRow = new Map();
    /** @type {Map<number, Bidding>} */
    this.starts = new Map();
    this.written = written;
    this.add(top, null, null, ALWAYS);
  }

  /**
   * Before the opening.
   * @param {number} situation
   */
  start(situation) {
    const start = this.starts.get(situation) ?? new Bidding(this.top, situation);
    this.starts.set(situation, start);
    return start;
  }

  /** @param {Row} row */
  entryOf(row) {
    return /** @type {Entry} */ (this.byRow.get(row));
  }

  /**
   * @param {string} part empty for the whole system, `rules`, `branch:1N-2C`, or one of an entry's `parts`
   * @returns {Lesson[]}
   */
  lessons(part) {
    /** @type {Map<string, Lesson>} */
    const lessons = new Map();
    for (const entry of this.entries) {
      if (!isTaught(entry) || !isIn(entry, part)) continue;
      const key = this.lessonOf(entry);
      if (!lessons.get(key)?.push(entry)) lessons.set(key, [entry]);
    }
    return [...lessons.values()];
  }

  /** The parts that have something to ask, but for branches, in the order of the notes. */
  parts() {
    return [...new Set(this.entries.filter(isTaught).flatMap(partsOf))];
  }

  /**
   * The auctions one call longer than this one that have continuations.
   * @param {string} auction
   */
  branchesAfter(auction) {
    const rows = this.entries.filter(({ path, root }) => !root && path === auction).flatMap(({ row }) => row.rows);
    const branches = rows.filter((row) => (row.rows.length || row.rules.length) && this.entryOf(row).isAgreed);
    return [...new Set(branches.map((row) => row.auction))];
  }

  /**
   * What is the same for all the rows of a lesson.
   * @param {Entry} entry
   */
  lessonOf({ row, written, id, parts }) {
    if (!row.rule) return written.same ? this.entries[written.same].id : id;
    const scheme = parts.filter((part) => part.startsWith("convention:")).at(-1) ?? row.rule.replace(/~\d+$/, "");
    return [scheme, row.auction.split("-").length, written.meaning?.replace(SUIT, "?")].join("\n");
  }

  /**
   * @private
   * @param {Row} row
   * @param {Entry | null} above
   * @param {Tests | null} tests
   * @param {number} when
   */
  add(row, above, tests, when) {
    const given = this.written[this.entries.length];
    const written = typeof given === "string" ? { meaning: given } : given;
    const label = tests ? OPEN : row.auction.slice(above?.row.auction.length).replace(/^-/, "");
    const path = above?.path ? `${above.path}-${label}` : label;
    const inherited = above?.parts ?? [];
    /** @type {Entry} */
    const entry = {
      row,
      written,
      above,
      tests,
      root: above?.root ?? (tests && above),
      path,
      id: `${path} ${fingerprint(`${written.meaning ?? ""}\n${written.details ?? ""}`)}`,
      when: when & row.when,
      depth: above ? above.depth + (tests ? 2 : 1) : 0,
      parts: written.parts ? [...new Set([...inherited, ...written.parts])] : inherited,
      isAgreed: !written.proposed && (above?.isAgreed ?? true),
    };
    this.entries.push(entry);
    this.byRow.set(row, entry);
    for (const next of row.rows) this.add(next, entry, null, entry.when);
    for (const rule of row.rules) {
      for (const each of rule.cases) this.add(each.top, entry, each.tests, entry.when & rule.when);
    }
  }
}

/** @param {Entry} entry */
function isTaught({ row, written, when, isAgreed }) {
  return Boolean(written.meaning && row.turn.ours && when && isAgreed);
}

/**
 * All that it is in, but for branches.
 * @param {Entry} entry
 */
export function partsOf({ parts, root, written }) {
  const more = [root && "rules", written.changed && !parts.includes("lately") && "lately"];
  return [...parts, ...more.flatMap((part) => part || [])];
}

/**
 * The auction of a part that is a branch, or nothing.
 * @param {string} part
 */
export function branchOf(part) {
  return part.startsWith("branch:") ? part.slice("branch:".length) : "";
}

/**
 * @param {string} auction
 * @param {string} branch
 */
export function isUnder(auction, branch) {
  return !branch || auction === branch || auction.startsWith(`${branch}-`);
}

/**
 * A rule that stands above a branch is in it too, unless its auction begins otherwise.
 * @param {Entry} entry
 * @param {string} part
 */
function isIn(entry, part) {
  const branch = branchOf(part);
  if (!branch) return !part || partsOf(entry).includes(part);
  if (isUnder(entry.path, branch)) return true;
  if (!entry.root || !isUnder(branch, entry.root.path)) return false;
  let top = entry;
  while (top.above && top.above !== entry.root) top = top.above;
  const calls = (top.tests?.auction ?? [[GAP]]).filter(([label]) => label !== "(P)");
  const gap = calls.findIndex(([label]) => label === GAP);
  const beyond = branch.split("-").slice(entry.root.depth);
  if (gap < 0 && calls.length < beyond.length) return false;
  return beyond.slice(0, gap < 0 ? undefined : gap).every((label, at) => calls[at].includes(label.replace(/:.*\)/, ")")));
}
