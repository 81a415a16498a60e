/* How well each part of a system is known. */

import { MODES } from "./progress.js";
import { OPEN, partsOf } from "./syllabus.js";
/** @import { Mode, Progress } from "./progress.js" */
/** @import { Entry, Syllabus } from "./syllabus.js" */

/** @typedef {{right: number, wrong: number}} Tally */

/**
 * The parts and the calls that were missed, the weakest first.
 * @param {Syllabus} syllabus
 * @param {Progress} progress
 * @param {number} now
 */
export function standing(syllabus, progress, now) {
  const lessons = syllabus.lessons("");
  /** @type {Map<string, Tally & {part: string, mode: Mode}>} */
  const parts = new Map();
  /** @type {(Tally & {entry: Entry})[]} */
  const calls = [];
  let [seen, due] = [0, 0];
  for (const lesson of lessons) {
    const answers = MODES.flatMap((mode) => {
      const latest = progress.latest(mode, lesson);
      return latest ? { mode, ...latest } : [];
    });
    if (!answers.length) continue;
    seen++;
    due += Number(answers.some(({ score }) => score.due <= now));
    const call = { entry: answers[0].entry, right: 0, wrong: 0 };
    calls.push(call);
    for (const { mode, entry, score } of answers) {
      const [opening] = entry.path.split("-");
      const names = [...partsOf(entry), ...(opening === OPEN ? [] : [`branch:${opening}`])];
      const tallies = names.map((part) => parts.get(part) ?? { part, mode, right: 0, wrong: 0 });
      for (const tally of tallies) parts.set(tally.part, score.wrong ? Object.assign(tally, { mode }) : tally);
      for (const tally of [call, ...tallies]) {
        tally.right += score.right;
        tally.wrong += score.wrong;
      }
    }
  }
  return { lessons: lessons.length, seen, due, parts: weakest([...parts.values()]), calls: weakest(calls) };
}

/**
 * One miss in one answer says less than five in six, so each starts with two right answers.
 * @template {Tally} T
 * @param {T[]} tallies
 */
function weakest(tallies) {
  const weakness = (/** @type {Tally} */ { right, wrong }) => wrong / (right + wrong + 2);
  return tallies.filter(({ wrong }) => wrong).sort((a, b) => weakness(b) - weakness(a));
}
