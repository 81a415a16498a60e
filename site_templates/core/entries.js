/* The notes as plain data, for paper and for the overview of differences.

   Here a call that differs by seat or vulnerability becomes one entry with several meanings. */

/** @import { Turn } from "./laws.js" */

/**
 * @typedef {object} Meaning
 * @property {string} html
 * @property {string} text the same for comparing, with each suit as its symbol
 * @property {number} when
 */
/**
 * A "variant" holds one row's continuations in some situations, where others have different ones.
 * @typedef {object} Entry
 * @property {"row" | "rule" | "variant" | "heading" | "note"} kind
 * @property {string} name what it shares with its like in another situation: a call, or its text
 * @property {number} when
 * @property {Meaning[]} meanings
 * @property {Entry[]} items
 * @property {string[]} ids of the page's lines that it stands for
 * @property {Turn} [turn]
 * @property {string} [bidder] `s`, `n`, `w` or `e`
 * @property {string} [scheme] the id of the convention that begins here
 * @property {string} [origin] the id of the row that it is a copy of
 * @property {boolean} [isCut] whether the reader's depth has left out its continuations
 * @property {Entry} [above] the row, rule or variant that it stands beneath
 */

/**
 * @param {Entry["kind"]} kind
 * @param {number} when
 * @param {Entry[]} items
 * @returns {Entry}
 */
export function group(kind, when, items) {
  return { kind, name: `${kind} ${when}`, when, meanings: [], items, ids: [] };
}

/**
 * These entries and those in their sections, without the headings.
 * @param {Entry[]} items
 * @returns {Entry[]}
 */
export function flat(items) {
  return items.flatMap((item) => (item.kind === "heading" ? flat(item.items) : [item]));
}

/** @param {Entry} entry */
export function branchesOf(entry) {
  return flat(entry.items).filter((item) => item.kind !== "note");
}

/** @param {Entry} entry */
export function notesOf(entry) {
  return flat(entry.items).filter((item) => item.kind === "note");
}

/**
 * All that is beneath an entry, in order.
 * @param {Entry} entry
 * @param {Entry[]} [found]
 */
export function beneath(entry, found = []) {
  for (const item of entry.items) {
    found.push(item);
    beneath(item, found);
  }
  return found;
}

/**
 * Joins the rows of each call, all the way down, and tells every entry what is above it.
 * @param {Entry} entry
 */
export function joinVariants(entry) {
  /** @type {Map<string, Entry[]>} */
  const earlier = new Map();
  /** @param {Entry} holder */
  const gather = (holder) => {
    holder.items = holder.items.filter((item) => {
      item.above = entry;
      if (item.kind === "heading") gather(item);
      if (item.kind !== "row") return true;
      const alike = earlier.get(item.name) ?? [];
      const first = alike.find((other) => !(other.when & item.when));
      if (first) joinRows(first, item);
      else earlier.set(item.name, [...alike, item]);
      return !first;
    });
  };
  gather(entry);
  branchesOf(entry).forEach(joinVariants);
  return entry;
}

/**
 * @param {Entry} row
 * @param {Entry} other
 */
function joinRows(row, other) {
  const variants = row.items[0]?.kind === "variant" ? row.items : [group("variant", row.when, row.items)];
  const near = variants.find((variant) => !branchesOf(variant).length || !branchesOf(other).length || likeness(variant, other) >= 0);
  if (near) {
    near.items = joinLists(near.items, other.items);
    near.when |= other.when;
    near.name = group("variant", near.when, []).name;
  } else {
    variants.push(group("variant", other.when, other.items));
  }
  row.items = variants.length > 1 ? variants : variants[0].items;
  joinMeanings(row, other);
}

/**
 * @param {Entry} entry
 * @param {Entry} other
 */
function joinMeanings(entry, other) {
  for (const meaning of other.meanings) {
    const same = entry.meanings.find(({ text }) => text === meaning.text);
    if (same) same.when |= meaning.when;
    else entry.meanings.push(meaning);
  }
  entry.when |= other.when;
  entry.ids.push(...other.ids);
}

/**
 * How many more calls two branches agree on than not. One that only one has counts against.
 * @param {Entry} one
 * @param {Entry} other
 * @returns {number}
 */
function likeness(one, other) {
  const unmatched = new Set([...branchesOf(one), ...branchesOf(other)]);
  let sum = 0;
  for (const row of branchesOf(other)) {
    const like = branchesOf(one).find(({ name }) => name === row.name);
    if (!like) continue;
    unmatched.delete(row);
    unmatched.delete(like);
    sum += (like.meanings[0]?.text === row.meanings[0]?.text ? 1 : -1) + likeness(like, row);
  }
  return sum - unmatched.size;
}

/**
 * One list from two. What only the second has goes after the line that it followed there.
 * @param {Entry[]} items
 * @param {Entry[]} others
 */
function joinLists(items, others) {
  const joined = [...items];
  let at = 0;
  for (const other of others) {
    const like = joined.find(({ kind, name, when }) => kind === other.kind && name === other.name && !(when & other.when));
    at = like ? joined.indexOf(like) + 1 : at;
    // Rows wait for `joinVariants`, which also finds them in other sections.
    if (!like || other.kind === "row") {
      joined.splice(at++, 0, other);
    } else {
      like.items = joinLists(like.items, other.items);
      joinMeanings(like, other);
    }
  }
  return joined;
}
