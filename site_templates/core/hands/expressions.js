/* What a meaning says of a hand, as data: the page's copy of bidtree.hands.expressions and .context. */

import { SUITS } from "./hand.js";
/** @import { Span } from "./cells.js" */

/**
 * `["all" | "any", ...parts]`, `["not" | "guess", part]`, `["pattern", "4333", ...]`,
 * `["longer", suit, other, by]`, or a count: `[measure, low, high, suit?, ranks?]`.
 * @typedef {[string, ...any[]]} Expression
 */
/**
 * What is known when a call is made. A suit is its letter, or nothing.
 * @typedef {object} Context
 * @property {string} suit the suit bid
 * @property {boolean} artificial
 * @property {string} partnersSuit
 * @property {string} theirSuit
 * @property {string} trumps
 * @property {Span | null} shown the high cards that this player has shown
 * @property {number | null} partnersLeast
 * @property {number[]} partnersLengths the fewest cards that partner has shown, spades first
 */

export const NO_LIMIT = 99;
/** @type {Expression} */
export const ANY_HAND = ["all"];
/** @type {Expression} */
const NO_HAND = ["any"];
const NO_COUNTS = ["all", "any", "not", "guess", "pattern", "longer"];

/** @param {Expression} expression */
export function saysSomething(expression) {
  return expression[0] !== "all" || expression.length > 1;
}

/** @param {Expression[]} parts */
export function allOf(...parts) {
  return joined("all", parts);
}

/**
 * Whether a part settles an "all" or an "any" by itself.
 * @param {string} kind
 * @param {Expression} part
 */
function decides(kind, part) {
  return part.length === 1 && part[0] === (kind === "all" ? "any" : "all");
}

/**
 * @param {string} kind
 * @param {Expression[]} parts
 * @returns {Expression}
 */
function joined(kind, parts) {
  const decisive = parts.find((part) => decides(kind, part));
  if (decisive) return decisive;
  const flat = parts.flatMap((part) => (part[0] === kind ? part.slice(1) : [part]));
  const distinct = [...new Map(flat.map((part) => [JSON.stringify(part), part])).values()];
  return distinct.length === 1 ? distinct[0] : [kind, ...distinct];
}

/**
 * @param {Expression} part
 * @returns {Expression}
 */
function negation(part) {
  const [kind, low, high, ...where] = part;
  if (kind === "not") return part[1];
  if (kind === "any") return joined("all", part.slice(1).map(negation));
  if (!saysSomething(part)) return NO_HAND;
  if (!NO_COUNTS.includes(kind) && kind !== "any points") {
    if (high === NO_LIMIT) return low ? [kind, 0, low - 1, ...where] : NO_HAND;
    if (low === 0) return [kind, high + 1, NO_LIMIT, ...where];
  }
  return ["not", part];
}

/**
 * The parts that must each hold.
 * @param {Expression} expression
 * @returns {Expression[]}
 */
export function conditions(expression) {
  return expression[0] === "all" ? expression.slice(1) : [expression];
}

/**
 * @param {Expression} expression
 * @returns {Expression[]}
 */
export function leaves(expression) {
  return ["all", "any", "not"].includes(expression[0]) ? expression.slice(1).flatMap(leaves) : [expression];
}

/**
 * With each leaf replaced. Where `change` gives null, the leaf no longer rules out any hand.
 * @param {Expression} expression
 * @param {(leaf: Expression) => Expression | null} change
 * @param {boolean} [denied]
 * @returns {Expression}
 */
export function rewritten(expression, change, denied = false) {
  const [kind, ...parts] = expression;
  if (kind === "all" || kind === "any") {
    const changed = [];
    for (const part of parts) {
      changed.push(rewritten(part, change, denied));
      // As in Python, `change` never sees the leaves that can no longer matter.
      if (decides(kind, changed[changed.length - 1])) break;
    }
    return joined(kind, changed);
  }
  if (kind === "not") return negation(rewritten(parts[0], change, !denied));
  return change(expression) ?? (denied ? NO_HAND : ANY_HAND);
}

/**
 * The expression in plain suits and points. A part that the context cannot resolve rules out no hand.
 * @param {Expression} expression
 * @param {Context} context
 */
export function resolved(expression, context) {
  const { shown, partnersLeast, partnersSuit } = context;
  const own = context.artificial ? "" : context.suit;
  /** @type {Record<string, string>} */
  const suits = {
    "the suit bid": context.suit,
    "the suit meant": own,
    "partner's suit": partnersSuit,
    "their suit": context.theirSuit,
    "the trump suit": context.trumps,
  };
  let isMissing = false;
  const missing = () => {
    isMissing = true;
    return null;
  };
  /** @type {(leaf: Expression) => Expression | null} */
  const resolve = (leaf) => {
    const [kind, ...given] = leaf;
    if (kind === "guess") {
      const inner = rewritten(given[0], resolve);
      return saysSomething(inner) ? inner : null;
    }
    if (kind === "together") {
      if (partnersLeast === null) return missing();
      return ["hcp", ...given.map((points) => (points === NO_LIMIT ? points : Math.max(points - partnersLeast, 0)))];
    }
    if (kind === "natural") return own ? ["length", own === partnersSuit ? 3 : 4, NO_LIMIT, own] : null;
    if (given[2] === "the suit likely") return own ? [kind, given[0], given[1], own, ...given.slice(3)] : null;
    if (kind === "weak" && (!shown || shown[0] < 10)) return ["hcp", 0, 10];
    if (["minimum", "maximum", "weak"].includes(kind)) return shown ? half(shown, kind === "maximum") : missing();
    if (given.some((role) => suits[role] === "")) return missing();
    if (kind === "fit") {
      const [low, high, role] = given;
      const suit = suits[role] ?? role;
      const held = context.partnersLengths[SUITS.indexOf(suit)];
      return high < held ? NO_HAND : ["length", Math.max(low - held, 0), high === NO_LIMIT ? high : high - held, suit];
    }
    const [one, other] = given.map((role) => suits[role] ?? role);
    if (kind === "longer" && one === other && !given[2]) return null;
    return [kind, ...given.map((role) => suits[role] ?? role)];
  };
  const plain = rewritten(expression, resolve);
  return { plain, isMissing };
}

/**
 * The middle count of an odd range is in both halves.
 * @param {Span} span
 * @param {boolean} upper
 * @returns {Expression}
 */
function half([low, high], upper) {
  // A range with no real top has no middle.
  if (high - low > 12) return upper ? ["hcp", low + 4, NO_LIMIT] : ["hcp", low, low + 3];
  return upper ? ["hcp", (low + high + 1) >> 1, high] : ["hcp", low, (low + high) >> 1];
}
