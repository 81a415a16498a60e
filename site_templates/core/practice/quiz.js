/* Which question comes next. */

import { Finder, stepsTo } from "./auctions.js";
import { dealTo, isDealable, optionAt, stepsOfPlayer } from "./hands.js";
import { isClear } from "./judging.js";
import { branchOf } from "./syllabus.js";
/** @import { Hand } from "../hands/hand.js" */
/** @import { Place, Step } from "./auctions.js" */
/** @import { Mode, Progress } from "./progress.js" */
/** @import { Random } from "./random.js" */
/** @import { Lesson, Syllabus } from "./syllabus.js" */

/** @typedef {Place & {steps: Step[], hand: Hand | null, isRepeat: boolean}} Question */

const QUESTIONS_BETWEEN = 3;
const MOST_FAILURES = 3;
const MOST_VAIN_ATTEMPTS = 150;
const NEED_OF_THE_KNOWN = 0.03;
const NEED_OF_THE_OBVIOUS = 0.1;
const OBVIOUS = /^(to play|natural|sign-?off)$/i;

export class Quiz {
  /**
   * @param {Syllabus} syllabus
   * @param {Progress} progress
   * @param {Mode} mode
   * @param {string} part
   * @param {Random} random
   */
  constructor(syllabus, progress, mode, part, random) {
    this.syllabus = syllabus;
    this.progress = progress;
    this.mode = mode;
    this.finder = new Finder(syllabus, branchOf(part), random);
    this.lessons = syllabus.lessons(part);
    if (mode === "bid") this.lessons = this.lessons.filter((lesson) => lesson.some(({ row, when }) => row.saysIn(when).reading?.whole));
    /**
     * How often each has given no question. One that ever gave one is never dropped.
     * @type {Map<Lesson, number>}
     */
    this.failures = new Map();
    /** @type {Question[]} */
    this.recent = [];
    this.vainAttempts = 0;
  }

  /** Whether there is nothing to ask. */
  get isEmpty() {
    return !this.lessons.length || this.vainAttempts >= MOST_VAIN_ATTEMPTS;
  }

  /**
   * Unless it `isEmpty`: one short try, so that a page can stay alive between tries.
   * Repeats take at most every other turn.
   * @param {number} now
   * @returns {Question | null}
   */
  attempt(now) {
    const resting = this.recent.slice(Math.max(0, this.recent.length + 1 - this.lessons.length)).map(({ lesson }) => lesson);
    const lessons = this.lessons.filter((lesson) => !resting.includes(lesson));
    const question = (!this.recent.at(-1)?.isRepeat && this.repeat(lessons, now)) || this.fresh(lessons, now);
    this.vainAttempts = question ? 0 : this.vainAttempts + 1;
    if (question) {
      this.failures.set(question.lesson, -Infinity);
      this.recent = [...this.recent, question].slice(-QUESTIONS_BETWEEN);
    }
    this.lessons = this.lessons.filter((lesson) => (this.failures.get(lesson) ?? 0) < MOST_FAILURES);
    return question;
  }

  /**
   * The least known of those that are due, and of those the one that has waited longest.
   * @private
   * @param {Lesson[]} lessons
   * @param {number} now
   */
  repeat(lessons, now) {
    const due = lessons.flatMap((lesson) => {
      const latest = this.progress.latest(this.mode, lesson);
      return latest && latest.score.due <= now ? { lesson, ...latest } : [];
    });
    due.sort((a, b) => a.score.level - b.score.level || a.score.asked - b.score.asked);
    for (const { lesson, entry } of due.slice(0, QUESTIONS_BETWEEN)) {
      const question = this.ask(this.finder.place(lesson, entry), true) ?? this.ask(this.finder.place(lesson), true);
      if (question) return question;
      this.fail(lesson);
    }
    return null;
  }

  /**
   * @private
   * @param {Lesson[]} lessons
   * @param {number} now
   */
  fresh(lessons, now) {
    /** @param {Lesson} lesson */
    const need = (lesson) => {
      const score = this.progress.latest(this.mode, lesson)?.score;
      if (score) return score.due > now ? NEED_OF_THE_KNOWN : 1;
      return OBVIOUS.test(lesson[0].written.meaning ?? "") ? NEED_OF_THE_OBVIOUS : 1;
    };
    for (const place of this.finder.candidates(lessons, need, (lesson) => this.fail(lesson))) {
      const question = this.ask(place, false);
      if (question) return question;
      this.fail(place.lesson);
    }
    return null;
  }

  /**
   * @private
   * @param {Lesson} lesson
   */
  fail(lesson) {
    this.failures.set(lesson, (this.failures.get(lesson) ?? 0) + 1);
  }

  /**
   * @private
   * @param {Place | null} place
   * @param {boolean} isRepeat
   * @returns {Question | null}
   */
  ask(place, isRepeat) {
    if (!place) return null;
    const steps = stepsTo(this.syllabus, place.reached);
    if (this.mode === "mean") return { ...place, steps, hand: null, isRepeat };
    const last = steps[steps.length - 1];
    const option = optionAt(last);
    if (!option || !isClear(last.before, option) || !stepsOfPlayer(steps, 0).every(isDealable)) return null;
    const hands = dealTo(place.reached, steps, this.finder.random);
    return hands && { ...place, steps, hand: hands[0], isRepeat };
  }
}
