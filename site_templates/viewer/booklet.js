/* Sets entries as lines for paper, with numbered sections.

   A page may begin anywhere, so a line gives its whole auction. The exception is a run: calls with
   nothing beneath them, which follow on from the line above in one paragraph. */

import { branchesOf, group } from "../core/entries.js";
import { all, make } from "../base/dom.js";
import { phrase, word, wordNode } from "../base/language.js";
import { badge, callOfEntry, joined, markup, nameOf, pathOf, remarksOn } from "./references.js";
/** @import { Entry } from "../core/entries.js" */
/** @import { Reference, Schemes } from "../core/schemes.js" */
/** @import { Nodes } from "./references.js" */

const MOST_LEVELS = 3;
/** How many lines earn a number for an opening or a heading beneath a call, and for a later call. */
const [LONG_SECTION, LONG_BRANCH] = [12, 60];

export class Booklet {
  /**
   * @param {Entry} root
   * @param {Schemes} [schemes] without them, as on the summary, nothing is numbered or referred to
   */
  constructor(root, schemes) {
    this.root = root;
    this.schemes = schemes;
    this.lines = make("div", "lines");
    this.contents = make("nav", "sections");
    /** @type {Map<Entry, Reference>} by the first row that each gives */
    this.references = new Map(schemes?.references.map((each) => [headsOf(each)[0][0], each]));
    /** @type {Map<Entry, number>} how many lines each entry prints, with those beneath it */
    this.sizes = new Map();
    /** @type {Map<Entry, string>} the latest number that stands before each entry */
    this.numbers = new Map();
    /** @type {Map<HTMLElement, Entry>} links that wait for their target's number */
    this.links = new Map();
    /** @type {Set<Entry>} the rules that were taken from their places */
    this.moved = new Set();
    /** @type {number[]} */
    this.counters = [];
    /** @type {Entry | null} what the latest line leads on to */
    this.context = root;
    /** @type {HTMLElement | null} */
    this.run = null;

    this.measure(root);
    const chapter = this.gatherRules();
    this.addAll(root.items, 0);
    this.moved.clear();
    if (chapter) this.add(chapter, 0);
    for (const [link, target] of this.links) this.number(link, target);
  }

  /**
   * @param {Entry} entry
   * @returns {number}
   */
  measure(entry, isInImplied = false) {
    const isImplied = entry.kind === "heading" ? isInImplied : Boolean(this.schemes?.implied.has(entry));
    const inner = entry.items.reduce((sum, item) => sum + this.measure(item, isImplied), 0);
    const hasLine = entry.kind === "heading" ? inner > 0 : !isImplied && !(entry.kind === "note" && isInImplied);
    this.sizes.set(entry, inner + Number(hasLine) + Number(this.references.has(entry)));
    return this.sizeOf(entry);
  }

  /** @param {Entry} entry */
  sizeOf(entry) {
    return this.sizes.get(entry) ?? 1;
  }

  /** Takes the general rules, and the sections that hold nothing else, to a last chapter. */
  gatherRules() {
    const chapter = group("heading", this.root.when, []);
    const title = word("rules");
    chapter.meanings = [{ html: wordNode("rules").outerHTML, text: title, when: chapter.when }];
    /** @param {Entry} holder */
    const search = (holder) => {
      for (const item of holder.items.filter((each) => this.sizeOf(each))) {
        const rows = holder === this.root && item.kind === "heading" ? branchesOf(item) : [item];
        if (rows.length && rows.every(({ kind }) => kind === "rule")) this.moved.add(item);
        else search(item);
      }
    };
    search(this.root);
    const moved = [...this.moved];
    if (moved.length === 1 && moved[0].kind === "heading") return moved[0];
    chapter.items = moved.flatMap((item) => (item.name === title ? item.items : [item]));
    return moved.length ? chapter : null;
  }

  /**
   * @param {Entry[]} items
   * @param {number} level how many numbered sections are around them
   */
  addAll(items, level) {
    for (const item of items) {
      if (!this.moved.has(item)) this.add(item, level);
      else if (item.kind === "rule") this.pointTo(item);
    }
  }

  /**
   * @param {Entry} entry
   * @param {number} level
   */
  add(entry, level) {
    const reference = this.references.get(entry);
    if (reference) this.addReference(reference);
    const size = this.sizeOf(entry) - Number(Boolean(reference));
    // A rule's line is needed for whatever differs beneath it.
    const hasLine = size > 0 && (entry.kind === "rule" || !this.schemes?.implied.has(entry));
    const isNumbered = hasLine && this.earnsNumber(entry, level);
    if (isNumbered) this.counters = [...this.counters.slice(0, level), (this.counters[level] ?? 0) + 1];
    this.numbers.set(entry, this.counters.join("."));
    if (hasLine && entry.kind === "note") this.addNote(entry);
    else if (hasLine && entry.kind === "row" && size === 1 && entry.above !== this.root) this.addToRun(entry);
    else if (hasLine) this.addHead(entry, isNumbered);
    this.addAll(entry.items, level + Number(isNumbered));
  }

  /**
   * @param {Entry} entry
   * @param {number} level
   */
  earnsNumber(entry, level) {
    const { kind, above } = entry;
    if (!this.schemes || kind === "note") return false;
    if (kind === "rule") return true;
    const isFirst = !above || above === this.root;
    const least = kind === "heading" ? (isFirst ? 0 : LONG_SECTION) : isFirst ? LONG_SECTION : LONG_BRANCH;
    return level < MOST_LEVELS && this.sizeOf(entry) >= least;
  }

  /**
   * @param {HTMLElement} line
   * @param {Entry | null} context
   */
  append(line, context) {
    this.lines.append(line);
    this.context = context;
    this.run = null;
  }

  /**
   * The auction that a line stands in, unless the line above has just given it.
   * @param {Entry} entry
   * @returns {Nodes}
   */
  lead({ above, kind }) {
    if (!above || above === this.context || above === this.root) return [];
    const path = make("span", "path", ...pathOf(above));
    const lead = make("span", "lead", ...joined([badge(above.when, this.root.when), [path]], " "));
    return [lead, kind === "row" ? "–" : " "];
  }

  /**
   * @param {Entry} entry
   * @param {number} within
   */
  meanings({ meanings }, within) {
    const said = meanings.map(({ html, when }) => joined([badge(when, within), [markup("span", "text", html)]], " "));
    return joined(said.map((nodes) => [make("span", "meaning", ...nodes)]), " ");
  }

  /**
   * @param {Entry} entry
   * @param {boolean} isNumbered
   */
  addHead(entry, isNumbered) {
    const { kind, above, when } = entry;
    const isHeading = kind === "heading";
    const path = pathOf(isHeading ? above : entry);
    const line = make(isHeading ? "h3" : "div", `line ${kind}-line ${entry.bidder ?? ""}`, ...joined([
      path.length ? [make("b", "path", ...path)] : [],
      kind === "variant" ? badge(when, this.root.when) : this.meanings(entry, this.root.when),
      entry.scheme && this.schemes ? this.label(entry) : [],
    ], " "));
    line.classList.toggle("opening", kind === "row" && above === this.root);
    line.classList.toggle("leads", this.sizeOf(entry) > 1);
    const isKnown = !isHeading || when === above?.when;
    this.append(line, isKnown ? ((isHeading ? above : entry) ?? null) : null);
    if (!isNumbered) return;
    const number = this.counters.join(".");
    const level = `level-${Math.min(this.counters.length, MOST_LEVELS + 1)}`;
    const link = make("a", level, make("b", "number", number), " ", ...line.cloneNode(true).childNodes);
    link.setAttribute("href", `#paper.${number}`);
    this.contents.append(link);
    line.id = `paper.${number}`;
    line.classList.add("numbered", level);
    line.prepend(make("b", "number", number), " ");
  }

  /**
   * A convention's name, unless the meaning has it.
   * @param {Entry} entry
   */
  label({ scheme = "", meanings }) {
    const name = nameOf(scheme);
    return meanings[0].html.toLowerCase().includes(name.innerHTML.toLowerCase()) ? [] : [name];
  }

  /** @param {Entry} row */
  addToRun(row) {
    const { above = this.root, bidder = "" } = row;
    if (!this.run?.classList.contains(bidder) || this.context !== above) {
      // Only straight after its row's own line is a run sure to be in the same column.
      if (!this.lines.lastElementChild?.matches(".leads")) this.context = null;
      const run = make("div", `line run ${bidder}`, ...this.lead(row));
      this.append(run, above);
      this.run = run;
    }
    const parts = [[make("b", "last", ...callOfEntry(row))], this.meanings(row, above.when)];
    this.run?.append(make("span", "leaf", ...joined(parts, "\u00a0")), " ");
  }

  /** @param {Entry} note */
  addNote(note) {
    const { above = this.root, meanings, when } = note;
    const text = markup("div", "text prose", meanings[0].html);
    // After a run it would seem to be about the last call there.
    if (this.run) this.context = null;
    const parts = [...this.lead(note), ...joined([badge(when, above.when), [text]], " ")];
    this.append(make("div", `line note-line${above === this.root ? " top" : ""}`, ...parts), above);
  }

  /** @param {Entry} rule */
  pointTo(rule) {
    const link = this.linkTo(rule);
    const last = this.lines.lastElementChild;
    if (last?.matches(".pointer") && this.context === rule.above) last.append(",", link);
    else this.append(make("div", "line pointer", ...this.lead(rule), wordNode("rule"), link), rule.above ?? null);
  }

  /** @param {Reference} reference */
  addReference(reference) {
    const { scheme, use, model, notes, pairs, same } = reference;
    const heads = headsOf(reference);
    const [here, there] = [use, model].map(({ above }, side) => {
      const calls = scheme ? joined(heads.map((pair) => callOfEntry(pair[side])), "/") : [];
      const path = make(side ? "span" : "b", "path", ...joined([pathOf(above), calls], "–"));
      return make("span", side ? "model" : "use", ...joined([[path], badge(above.when, this.root.when)], " "));
    });
    there.append(this.linkTo(heads[0][1]));
    const remarks = [[phrase(scheme ? "scheme.as" : "scheme.after", { auction: there })], ...remarksOn(reference)];
    if (notes.length) remarks.push([wordNode("scheme.notes")]);
    if (pairs.length > same.length) remarks.push([wordNode("scheme.except")]);
    const name = scheme ? [nameOf(scheme), ": "] : [];
    const line = make("div", `line reference ${heads[0][0].bidder}`, here, " ", ...name, ...joined(remarks, ", "));
    line.classList.toggle("copy", !scheme);
    this.append(line, null);
  }

  /** @param {Entry} target */
  linkTo(target) {
    const link = make("a", "section");
    this.links.set(link, target);
    return link;
  }

  /**
   * @param {HTMLElement} link
   * @param {Entry} target
   */
  number(link, target) {
    const number = this.numbers.get(target);
    if (!number) return;
    link.append(`\u00a0§${number}`);
    link.setAttribute("href", `#paper.${number}`);
  }

  /**
   * Gives the author's own links their sections' numbers. One to what is not printed becomes text.
   * @param {HTMLElement} part
   */
  numberLinks(part) {
    const targets = new Map([...this.numbers.keys()].flatMap((entry) => entry.ids.map((id) => [id, entry])));
    for (const link of all(part, 'a[href^="#"]:not([href^="#paper."])')) {
      const target = targets.get(decodeURIComponent(link.getAttribute("href")?.slice(1) ?? ""));
      const section = make("a", "section");
      if (target) this.number(section, target);
      if (!target && link.closest(".see")) link.remove();
      else link.replaceWith(make("span", "link", ...link.childNodes, section));
    }
    for (const pointers of all(part, ".see")) if (!pointers.querySelector(".link, b")) pointers.closest(".line")?.remove();
  }

  /** Each convention, with the sections that give it in full. */
  index() {
    /** @type {Map<string, Set<string>>} */
    const places = new Map();
    for (const [entry, number] of this.numbers) {
      const { scheme } = entry;
      if (scheme && number && !this.schemes?.carried.has(entry)) places.set(scheme, (places.get(scheme) ?? new Set()).add(`§${number}`));
    }
    const lines = [...places].map(([scheme, numbers]) => make("div", "", nameOf(scheme), " ", [...numbers].join(", ")));
    return lines.sort((a, b) => (a.textContent ?? "").localeCompare(b.textContent ?? ""));
  }
}

/**
 * The first calls that a reference gives, each with its model.
 * @param {Reference} reference
 */
function headsOf({ pairs, use }) {
  return pairs.filter(([row]) => row.above === use.above);
}
