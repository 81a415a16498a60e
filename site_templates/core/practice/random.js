/* Chance that is the same in every browser, so that two partners get the same boards. */

/** @typedef {() => number} Random from 0 up to 1 */

/**
 * FNV-1a. Stored progress depends on it, so it never changes.
 * @param {string} text
 */
export function fingerprint(text) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

/**
 * A counter, scrambled. Each number takes two words, since there are more hands than one can count.
 * @param {string} seed
 * @returns {Random}
 */
export function seeded(seed) {
  let count = parseInt(fingerprint(seed), 36);
  const word = () => {
    let bits = (count = (count + 0x9e3779b9) | 0);
    for (const factor of [0x85ebca6b, 0xc2b2ae35]) bits = Math.imul(bits ^ (bits >>> 15), factor);
    return (bits ^ (bits >>> 16)) >>> 0;
  };
  return () => (word() + (word() >>> 12) / 0x100000) / 0x100000000;
}

/**
 * @template T
 * @param {T[]} items at least one
 * @param {Random} random
 * @param {(item: T, at: number) => number} [weight]
 */
export function pick(items, random, weight = () => 1) {
  return drawer(items, weight)(random);
}

/**
 * For drawing many times from the same items.
 * @template T
 * @param {T[]} items at least one
 * @param {(item: T, at: number) => number} weight
 * @returns {(random: Random) => T}
 */
export function drawer(items, weight) {
  let total = 0;
  const ends = items.map((item, at) => (total += weight(item, at)));
  return (random) => {
    const drawn = random() * total;
    return items[Math.max(0, ends.findIndex((end) => drawn < end))];
  };
}
