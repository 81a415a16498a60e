/* What the reader has learnt, and when to ask it again. docs/practice.md gives the stored format. */

/** @import { Entry, Lesson } from "./syllabus.js" */

/** @typedef {"bid" | "mean"} Mode */
/**
 * @typedef {object} Score
 * @property {number} level its place in `WAITS`
 * @property {number} asked when it was last answered, in seconds since 1970
 * @property {number} due when to ask it again
 * @property {number} right
 * @property {number} wrong
 */

/** @type {Mode[]} */
export const MODES = ["bid", "mean"];
const FORMAT = "bidtree-progress";
const VERSION = 1;
const DAY = 86400;
// A little under whole days, so that it is due at the same time on another evening.
const WAITS = [0, 600, ...[1, 3, 7, 21, 60].map((days) => days * DAY - DAY / 6)];
const KNOWN_AT_ONCE = 3;
const FIELDS = /** @type {const} */ (["level", "asked", "due", "right", "wrong"]);

export class Progress {
  /** @param {string} system its title */
  constructor(system) {
    this.system = system;
    /**
     * By an entry's id. Those that the system no longer has are kept, in case it goes back.
     * @type {Record<Mode, Map<string, Score>>}
     */
    this.scores = { bid: new Map(), mean: new Map() };
  }

  /**
   * Takes in stored progress, keeping the later of two scores. If it cannot, nothing changes.
   * @param {any} stored
   * @returns {"" | "newer" | "damaged"} what is wrong with it
   */
  merge(stored) {
    if (stored?.format !== FORMAT) return "damaged";
    if (stored.version > VERSION) return "newer";
    const isSound = (/** @type {any} */ scores) => scores?.constructor === Object && Object.values(scores).every(isScore);
    if (stored.version !== VERSION || !MODES.every((mode) => isSound(stored[mode]))) return "damaged";
    for (const mode of MODES) {
      for (const [id, score] of Object.entries(stored[mode])) {
        if (score.asked > (this.scores[mode].get(id)?.asked ?? -1)) this.scores[mode].set(id, score);
      }
    }
    return "";
  }

  toJSON() {
    const [bid, mean] = MODES.map((mode) => Object.fromEntries(this.scores[mode]));
    return { format: FORMAT, version: VERSION, system: this.system, bid, mean };
  }

  /**
   * A lesson stands where its latest answer left it, whichever of its rows was asked.
   * @param {Mode} mode
   * @param {Lesson} lesson
   */
  latest(mode, lesson) {
    /** @type {{entry: Entry, score: Score} | null} */
    let latest = null;
    for (const entry of lesson) {
      const score = this.scores[mode].get(entry.id);
      if (score && score.asked >= (latest?.score.asked ?? 0)) latest = { entry, score };
    }
    return latest;
  }

  /**
   * @param {Mode} mode
   * @param {{lesson: Lesson, entry: Entry}} place
   * @param {"right" | "wrong" | "again"} result the last brings it back, but is no miss
   * @param {number} now
   */
  note(mode, { lesson, entry }, result, now) {
    const earlier = this.latest(mode, lesson)?.score;
    const score = { level: KNOWN_AT_ONCE - 1, asked: 0, due: 0, right: 0, wrong: 0, ...earlier };
    score.asked = Math.max(now, score.asked + 1);
    if (result !== "again") score[result]++;
    // An early right answer proves little, and changes no date.
    if (result !== "right" || score.due <= now) {
      score.level = result === "right" ? Math.min(score.level + 1, WAITS.length - 1) : 0;
      score.due = now + WAITS[score.level];
    }
    this.scores[mode].set(entry.id, score);
  }
}

/** @param {any} score */
function isScore(score) {
  return FIELDS.every((name) => Number.isSafeInteger(score?.[name]) && score[name] >= 0) && score.level < WAITS.length;
}
