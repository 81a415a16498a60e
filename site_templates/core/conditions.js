/* Seat and vulnerability in words: the page's copy of `describe` in bidtree.rules.conditions. */

/** @typedef {{seats: number[], vuls: number}} Part `vuls` has a bit for each of VULS */

const SEATS = [1, 2, 3, 4];
const VULS = ["none", "us", "them", "both"];
const ANY_VUL = 0xf;

/**
 * A condition for a reader who knows that `within` holds; empty if that implies it.
 * @param {number} when
 * @param {number} within
 * @param {(key: string) => string} word
 */
export function describe(when, within, word) {
  if (!(within & ~when)) return "";
  const [holds, fails] = [partsOf(when & within, within), partsOf(within & ~when, within)];
  const isException = fails.length > 0 && fails.length < holds.length;
  const text = (isException ? fails : holds).map((part) => describePart(part, word)).join("; ");
  return isException ? word("when.except").replace("{condition}", /[,;]/.test(text) ? `(${text})` : text) : text;
}

/**
 * Seats with the same vulnerabilities go together, and what `within` implies is left out.
 * @param {number} when
 * @param {number} within
 * @returns {Part[]}
 */
function partsOf(when, within) {
  /** @param {number} seat */
  const vulsIn = (seat) => (when >> (4 * seat - 4)) & ANY_VUL;
  const seats = SEATS.filter(vulsIn);
  const vuls = seats.reduce((bits, seat) => bits | vulsIn(seat), 0);
  const whole = [{ seats, vuls: ANY_VUL }, { seats: SEATS, vuls }, { seats, vuls }].find(
    (part) => (part.seats.reduce((bits, seat) => bits | (part.vuls << (4 * seat - 4)), 0) & within) === when,
  );
  if (whole) return [whole];
  return [...new Set(seats.map(vulsIn))].map((each) => ({ seats: seats.filter((seat) => vulsIn(seat) === each), vuls: each }));
}

/**
 * @param {Part} part
 * @param {(key: string) => string} word
 */
function describePart({ seats, vuls }, word) {
  const phrases = [];
  const ordinals = seats.map((seat) => word(`seat.${seat}`)).join("/");
  if (seats.length < SEATS.length) phrases.push(word("seat.some").replace("{seats}", ordinals));
  const names = VULS.filter((_, at) => vuls & (1 << at));
  const other = VULS.find((name) => !names.includes(name));
  if (names.length === 3) phrases.push(word("when.unless").replace("{condition}", word(`vul.${other}`)));
  else if (other) phrases.push(word(`vul.${names.join("+")}`));
  return phrases.join(", ");
}
