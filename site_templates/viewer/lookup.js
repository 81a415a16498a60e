/* Finding a row by its auction or by a link: the page's copy of bidtree.tree.lookup. */

/** @typedef {Turn & {row: HTMLElement, when: number}} Choice */
/** @typedef {{reading: Reading, row: HTMLElement | null, beyond: Turn[]}} Found */

const ENGLISH = new Notation();
/** @type {Map<HTMLElement | null, Choice[]>} */
const knownChoices = new Map();

/**
 * The continuations of a row, or the openings.
 * @param {HTMLElement | null} parent
 */
function choicesAfter(parent) {
  let choices = knownChoices.get(parent);
  if (!choices) {
    const rows = rowsIn(parent ? bodyOf(parent) : tree).filter(isDefinite);
    choices = rows.map((row) => ({ ...turnOf(row), row, when: whenOf(row) }));
    knownChoices.set(parent, choices);
  }
  return choices;
}

/**
 * The row at the end of these canonical turns, among those that apply somewhere in `when`.
 * @param {HTMLElement | null} start
 * @param {Turn[]} turns
 * @param {number} when
 * @returns {HTMLElement | null}
 */
function follow(start, turns, when) {
  const { call, ours, tag } = turns[0];
  const choices = choicesAfter(start).filter((choice) => choice.when & when);
  const same = choices.filter((choice) => choice.call === call && choice.ours === ours);
  let chosen = same.filter((choice) => choice.tag === tag);
  if (!chosen.length && !tag) chosen = same.slice(0, 1);
  for (const { row } of chosen) {
    const found = turns.length > 1 ? follow(row, turns.slice(1), when) : row;
    if (found) return found;
  }
  // Their pass is left out of an auction, but a tagged one has a branch of its own.
  const tagged = choices.find((choice) => choice.call === "P" && choice.tag);
  return ours && tagged && !chosen.length ? follow(tagged.row, turns, when) : null;
}

/**
 * Every row that these turns can mean, as seat, vulnerability or an untyped tag may give several.
 * @param {Turn[]} turns
 * @param {number} when
 */
function followAll(turns, when) {
  /** @type {(HTMLElement | null)[]} */
  let rows = [null];
  for (const { call, ours, tag } of turns) {
    rows = rows
      .flatMap(choicesAfter)
      .filter((next) => next.when & when && next.call === call && next.ours === ours)
      .filter((next) => !tag || next.tag === tag)
      .map((next) => next.row);
  }
  return rows.flatMap((row) => row ?? []);
}

/**
 * One situation, moved to a seat that the auction's own opening passes allow.
 * @param {Reading} reading
 * @param {number} bit
 */
function seated(reading, bit) {
  if ((1 << bit) & reading.seats) return 1 << bit;
  const allowed = reading.seats & (0x1111 << bit % 4);
  return allowed & -allowed;
}

/**
 * The row of the likeliest reading, in the earliest situation of `when` that has one.
 * @param {Reading[]} candidates
 * @param {number} when
 * @returns {Found | null}
 */
function findWhole(candidates, when) {
  for (let bit = 0; bit < 16; bit++) {
    for (const reading of when & (1 << bit) ? candidates : []) {
      const row = reading.legal && follow(null, reading.turns, seated(reading, bit));
      if (row) return { reading, row, beyond: [] };
    }
  }
  return null;
}

/**
 * The same, or else the longest part that is defined and the calls beyond it.
 * @param {Reading[]} candidates at least one
 * @param {number} when
 * @returns {Found}
 */
function findLongest(candidates, when) {
  const whole = findWhole(candidates, when);
  if (whole) return whole;
  /** @type {Found} */
  let best = { reading: candidates[0], row: null, beyond: candidates[0].turns };
  let longest = 0;
  for (const reading of candidates) {
    for (let count = longest + 1; count <= reading.turns.length; count++) {
      const part = findWhole([{ ...reading, turns: reading.turns.slice(0, count), legal: true }], when);
      if (!part) break;
      best = { reading, row: part.row, beyond: reading.turns.slice(count) };
      longest = count;
    }
  }
  return best;
}

/** @param {string} title */
function slug(title) {
  const letters = title.toLowerCase().replace(/[♣♦♥♠]/g, (suit) => "cdhs"["♣♦♥♠".indexOf(suit)]);
  return letters.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "section";
}

/** @param {Turn} turn */
function anchorPart({ call, ours, tag }) {
  const name = isWords(call) ? `_${slug(call).replaceAll("-", "_")}` : call;
  return ours ? name : `(${name}${tag ? ":" : ""}${tag})`;
}

/**
 * What a link leads to: an id, an auction however spelled, or a section's title.
 * @param {string} fragment decoded, without its #
 */
function targetOf(fragment) {
  const exact = document.getElementById(fragment);
  if (exact) return ui("main").contains(exact) ? exact : null;
  for (const reading of linkReadings(fragment)) {
    const named = document.getElementById(reading.turns.map(anchorPart).join("-"));
    if (named && whenOf(named) & reading.seats) return named;
    const row = follow(null, reading.turns, reading.seats) ?? named;
    if (row) return row;
  }
  return fragment.trim() ? document.getElementById(slug(fragment)) : null;
}

/**
 * A link means the same to every reader, so it is in English.
 * @param {string} fragment
 */
function linkReadings(fragment) {
  return readings(fragment, (spelling) => ENGLISH.parseCall(spelling));
}
