/* What do you bid? and What does it mean? */

import { isLegal } from "../core/laws.js";
import { areSure, stepsOfPlayer } from "../core/practice/hands.js";
import { countsLength, judge } from "../core/practice/judging.js";
import { Quiz } from "../core/practice/quiz.js";
import { make } from "../base/dom.js";
import { phrase, reader, wordNode } from "../base/language.js";
import { callNodes } from "../base/respell.js";
import { callKeys } from "../base/table.js";
import { auctionTable, button, callInFull, callList, footer, handNode, show, warn } from "./drawing.js";
import { go, now, progress, saveProgress, syllabus, ui } from "./state.js";
/** @import { Made } from "../core/bidding.js" */
/** @import { Hand } from "../core/hands/hand.js" */
/** @import { Mode } from "../core/practice/progress.js" */
/** @import { Question } from "../core/practice/quiz.js" */

/** @type {Record<string, "right" | "wrong" | "again" | undefined>} */
const RESULTS = { best: "right", fits: "right", unusual: "again", wrong: "wrong" };
const BUSY_MS = 150;

const tally = { right: 0, asked: 0 };
/** @type {Quiz | null} */
let quiz = null;
let timer = 0;

/**
 * @param {Mode} mode
 * @param {string} part
 */
export function startQuiz(mode, part) {
  quiz = new Quiz(syllabus, progress, mode, part, Math.random);
  askNext();
}

export function stopQuiz() {
  clearTimeout(timer);
}

function askNext() {
  const started = performance.now();
  while (quiz && !quiz.isEmpty) {
    const question = quiz.attempt(now());
    if (question) {
      scrollTo(0, 0);
      return question.hand ? askForCall(question, question.hand) : askForMeaning(question);
    }
    if (performance.now() - started > BUSY_MS) {
      timer = setTimeout(askNext);
      return show(wordNode("practice.dealing", "p", "quiet"));
    }
  }
  if (quiz?.mode === "mean") show(wordNode("practice.empty", "p"));
  else showNoHands();
}

export function showNoHands() {
  show(wordNode("practice.no-hands", "p"), button("practice.mean", () => go({ mode: "mean" }), "main"));
}

/**
 * @param {Question} question
 * @param {"right" | "wrong" | "again"} result
 */
function record(question, result) {
  progress.note(question.hand ? "bid" : "mean", question, result, now());
  tally.asked++;
  tally.right += Number(result === "right");
  if (!saveProgress()) warn("practice.unsaved");
}

/**
 * The question's words, with how the reader is doing.
 * @param {Question} question
 * @param {HTMLElement} words
 */
function prompt({ isRepeat }, words) {
  const heading = make("h2", "", words);
  heading.tabIndex = -1;
  const score = tally.asked ? make("span", "score", `✓ ${tally.right}/${tally.asked}`) : "";
  return make("div", "prompt", heading, isRepeat ? wordNode("practice.repeat", "i", "badge") : "", score);
}

/**
 * Shows a question. The keyboard goes on from its heading, unless the reader is choosing a part.
 * @param {HTMLElement} heading
 * @param {(Node | string)[]} rest
 */
function pose(heading, ...rest) {
  show(heading, ...rest);
  if (!ui("parts").contains(document.activeElement)) heading.querySelector("h2")?.focus({ preventScroll: true });
}

/**
 * Puts the answer in the place of what asked for it.
 * @param {HTMLElement[]} asking
 * @param {(Node | string)[]} answer
 * @param {HTMLElement[]} buttons
 */
function reveal(asking, answer, buttons) {
  const shown = make("div", "answer", ...answer);
  shown.id = "ui.answer";
  for (const each of buttons) each.setAttribute("aria-describedby", shown.id);
  asking.forEach((each) => each.remove());
  ui("view").append(shown, footer(...buttons));
  // The box may lie where the buttons appear, and a double tap must not pass over the answer.
  ui("view").addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true, once: true });
  buttons.at(-1)?.focus({ preventScroll: true });
  shown.firstElementChild?.scrollIntoView({ block: "nearest" });
}

/**
 * Our calls before the last, which the reader had to remember.
 * @param {Question} question
 * @param {string} lastSeat
 */
function earlierCalls({ steps }, lastSeat) {
  const list = callList(steps, lastSeat, ({ turn }, at) => turn.ours && at < steps.length - 1);
  return list && make("div", "earlier", wordNode("auction.earlier", "h3"), list);
}

/**
 * @param {Question} question
 * @param {Hand} hand
 */
function askForCall(question, hand) {
  const { steps, reached } = question;
  const { before } = steps[steps.length - 1];
  const { node, lastCell } = auctionTable(steps, "S", "S", reached.situation);
  lastCell.replaceChildren("?");
  lastCell.className = "asked";
  const box = make("div", "calls", ...callKeys().map(armed));
  const theirs = callList(steps, "S", ({ turn }) => !turn.ours);
  pose(prompt(question, wordNode("practice.bid")), make("div", "deal", handNode(hand, countsLength(before)), node), theirs, box);

  /** @param {HTMLButtonElement} key */
  function armed(key) {
    const call = key.dataset.call ?? "";
    key.disabled = !isLegal(before.position, { call, ours: true, tag: "" });
    key.addEventListener("click", () => answer(call));
    return key;
  }

  /** @param {string} call */
  function answer(call) {
    const { verdict, after } = judge(syllabus, steps, hand, call);
    const result = RESULTS[verdict];
    if (result) record(question, result);
    lastCell.replaceChildren(callNodes(call, reader.notation));
    const [made, best] = /** @type {Made[]} */ ([after.last, reached.last]);
    const lines = [callInFull(before, made, "s")];
    if (verdict !== "best") lines.push(wordNode(verdict === "fits" ? "practice.first" : "practice.given", "h3"), callInFull(before, best, "good"));
    const said = wordNode(`practice.verdict.${verdict}`, "p", `verdict ${result ?? "again"}`);
    const doubt = areSure(stepsOfPlayer(steps, 0)) ? "" : wordNode("practice.unsure", "p", "quiet");
    reveal([box], [said, ...lines, earlierCalls(question, "S"), doubt], [button("practice.next", askNext, "main")]);
  }
}

/** @param {Question} question */
function askForMeaning(question) {
  const { steps, reached } = question;
  const made = /** @type {Made} */ (reached.last);
  const { node, lastCell } = auctionTable(steps, "N", "S", reached.situation);
  lastCell.className = "asked";
  /** @param {"right" | "wrong"} result */
  const grade = (result) => () => {
    record(question, result);
    askNext();
  };
  const turnOver = () =>
    reveal(
      [hint, asking],
      [make("div", "revealed", callInFull(steps[steps.length - 1].before, made, "n")), earlierCalls(question, "N")],
      [button("practice.forgot", grade("wrong")), button("practice.knew", grade("right"), "main")],
    );
  const hint = wordNode("practice.recall", "p", "quiet");
  const asking = footer(button("practice.reveal", turnOver, "main"));
  const words = phrase("practice.asks", { call: make("span", "", callNodes(made.turn.call, reader.notation)) });
  pose(prompt(question, words), node, callList(steps, "N", ({ turn }) => !turn.ours), hint, asking);
}
