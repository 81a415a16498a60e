/* The laws of the auction and the ways to read one: the page's copy of bidtree.rules. */

/** @typedef {{call: string, ours: boolean, tag: string}} Turn */
/** @typedef {{turns: Turn[], seats: number, legal: boolean}} Reading */
/**
 * @typedef {object} Position
 * @property {number} bid the rank of the latest bid, or -1
 * @property {boolean} ourBid
 * @property {number} doubles
 * @property {number} passes
 * @property {string} bidder who called last; until South acts, East for them and North for us
 * @property {boolean} acted whether one of us has done anything but pass
 * @property {boolean} vague after a call in words or an illegal one, anything is allowed
 */

export const ALWAYS = 0xffff;
export const BIDS = [..."1234567"].flatMap((level) => [..."CDHSN"].map((strain) => level + strain));
export const CALLS = ["P", "X", "XX", ...BIDS];
/** The call of a general rule's own line, which stands for whatever calls pass its tests. */
export const ANY_CALLS = "<…>";
export const CLOCKWISE = "WNES";
/** @type {Position} */
const START = { bid: -1, ourBid: false, doubles: 0, passes: 0, bidder: "", acted: false, vague: false };

/** @param {string} call */
export function isWords(call) {
  return call[0] === "<";
}

/**
 * A call as it stands in a canonical auction: `2H`, `(2H)`, `(1N:weak)`.
 * @param {Turn} turn
 */
export function labelOf({ call, ours, tag }) {
  return ours ? call : `(${call}${tag ? ":" : ""}${tag})`;
}

/**
 * @param {string} label
 * @returns {Turn}
 */
export function turnOf(label) {
  if (label[0] !== "(") return { call: label, ours: true, tag: "" };
  const [, call, tag] = /^\((<.*>|[^:]*):?(.*)\)$/s.exec(label) ?? [];
  return { call, ours: false, tag };
}

/**
 * Whether it is a plain pass of theirs, which an auction leaves out.
 * @param {Turn} turn
 */
export function isTheirPass({ call, ours, tag }) {
  return call === "P" && !ours && !tag;
}

/**
 * When one side calls twice running, the other has passed in between.
 * @param {Position} position
 * @param {boolean} ours
 */
function onTurn(position, ours) {
  const again = position.bidder !== "" && "SN".includes(position.bidder) === ours;
  return again ? play(position, "P", !ours) : position;
}

/**
 * @param {Position} position
 * @param {string} call
 * @param {boolean} ours
 * @returns {Position}
 */
function play(position, call, ours) {
  const next = { ...position, passes: call === "P" ? position.passes + 1 : 0 };
  if (BIDS.includes(call)) Object.assign(next, { bid: BIDS.indexOf(call), ourBid: ours, doubles: 0 });
  if (call === "X" || call === "XX") next.doubles = call.length;
  if (position.acted) next.bidder = CLOCKWISE[(CLOCKWISE.indexOf(position.bidder) + 1) % 4];
  else next.bidder = ours ? (call === "P" ? "N" : "S") : "E";
  next.acted ||= ours && call !== "P";
  next.vague ||= isWords(call);
  return next;
}

/**
 * @param {Position} position
 * @param {Turn} turn
 */
export function isLegal(position, { call, ours }) {
  const { bid, ourBid, doubles, passes, vague } = onTurn(position, ours);
  if (vague) return true;
  if (passes >= (bid < 0 ? 4 : 3)) return false;
  if (call === "X") return bid >= 0 && ourBid !== ours && doubles === 0;
  if (call === "XX") return doubles === 1 && ourBid === ours;
  return !BIDS.includes(call) || BIDS.indexOf(call) > bid;
}

/**
 * @param {Position} position
 * @param {Turn} turn
 */
export function afterTurn(position, turn) {
  return play(onTurn(position, turn.ours), isLegal(position, turn) ? turn.call : "<>", turn.ours);
}

/** @param {Turn[]} turns */
export function positionAfter(turns) {
  return turns.reduce(afterTurn, START);
}

/** @param {number} seat */
export function inSeat(seat) {
  return seat <= 4 ? 0xf << (4 * (seat - 1)) : 0;
}

/**
 * Each single situation of a condition, the earliest first.
 * @param {number} when
 */
export function situationsIn(when) {
  return Array.from({ length: 16 }, (_, bit) => 1 << bit).filter((situation) => situation & when);
}

/**
 * The seats in which a side opens after these passes (true for ours); 0 if passed out.
 * @param {boolean[]} passers
 * @param {boolean} ours
 */
function openingSeats(passers, ours) {
  if (!passers.length) return ALWAYS;
  const sides = [...passers, ours];
  const seat = sides.length + passers.filter((side, at) => side === sides[at + 1]).length;
  return inSeat(seat) | inSeat(seat + Number(passers[0]));
}

/**
 * Supplies our unwritten passes, drops theirs, and turns those before the opening into seats.
 * @param {Turn[]} written
 * @returns {Reading}
 */
export function canonical(written) {
  /** @type {Turn[]} */
  const turns = [];
  /** @type {boolean[]} */
  const passers = [];
  let [position, seats, legal] = [START, ALWAYS, true];
  /** @param {Turn} turn */
  const append = (turn) => {
    const last = turns.at(-1);
    if (last && isTheirPass(last)) turns.pop();
    turns.push(turn);
  };
  for (const turn of written) {
    if (!turns.length) {
      if (turn.call === "P" && !turn.tag) {
        passers.push(turn.ours);
        continue;
      }
      seats = openingSeats(passers, turn.ours);
    } else if (!turn.ours && !turns[turns.length - 1].ours) {
      append({ call: "P", ours: true, tag: "" });
    }
    append(turn);
    legal &&= isLegal(position, turn);
    position = afterTurn(position, turn);
  }
  if (passers.length && !turns.length) {
    const ours = passers[passers.length - 1];
    turns.push({ call: "P", ours, tag: "" });
    seats = openingSeats(passers.slice(0, -1), ours);
  }
  return { turns, seats, legal: legal && seats !== 0 };
}

/**
 * The calls of an auction, each still as it was typed; null if a bracket does not match.
 * @param {string} typed
 * @returns {Turn[] | null}
 */
function splitAuction(typed) {
  const token =
    /[\s‐‑‒–—−-]*(?:\(\s*(<[^<>]+>|[^()<>:]+?)\s*(?::\s*([^()]*?)\s*)?\)|(<[^<>]+>|[^()<>\s‐‑‒–—−-]+))/y;
  const text = typed.replace(/\ufe0e|\ufe0f/g, "");
  const turns = [];
  let at = 0;
  for (let found; (found = token.exec(text)); at = token.lastIndex) {
    turns.push({ call: found[3] ?? found[1], ours: Boolean(found[3]), tag: found[2] ?? "" });
  }
  return /^[\s‐‑‒–—−-]*$/.test(text.slice(at)) ? turns : null;
}

/**
 * What a reader may mean by an auction, likeliest first; nothing if a call is unreadable.
 * With no parentheses, an auction that is illegal as ours is read as all four players' calls.
 * @param {string} text
 * @param {(spelling: string) => string | null} read
 * @returns {Reading[]}
 */
export function readings(text, read) {
  const turns = (splitAuction(text) ?? []).map((turn) => ({
    ...turn,
    call: isWords(turn.call) ? turn.call : (read(turn.call) ?? ""),
  }));
  if (!turns.length || turns.some((turn) => !turn.call)) return [];
  const asWritten = canonical(turns);
  if (asWritten.legal || turns.some((turn) => !turn.ours)) return [asWritten];

  const passes = Math.max(0, turns.findIndex((turn) => turn.call !== "P"));
  const tables = [true, false]
    .map((weOpen) =>
      canonical(turns.map((turn, at) => ({ ...turn, ours: ((at - passes) % 2 === 0) === weOpen }))),
    )
    .filter((table) => table.legal)
    .map((table) => (passes ? { ...table, seats: inSeat(passes + 1) } : table));
  return tables.length ? tables : [asWritten];
}
