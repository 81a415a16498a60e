// Pressing a convention's button: how much of it a card has, and taking it off again.

import {
  applyMacro,
  approachPhrases,
  copyCard,
  dropStalePhrases,
  edit,
  holdsMacro,
  isHeld,
  isNamedOn,
  macroSettings,
  put,
  runSteps,
  takeOff,
} from "./engine.js";
import { blankCard, differences, FIELDS, gist, held, MODEL, phrases } from "./model.js";

/** Presses beyond this many are forgotten, since they are all stored at each keystroke. */
const REMEMBERED = 30;
const MACROS = new Map(MODEL.macros.map((macro) => [keyOf(macro), macro]));
const COMPLETE_SETS = MODEL.macros.filter(isComplete).map(keyOf);

/** @param {Macro} macro */
export function isComplete(macro) {
  return macro.steps.some(([action]) => action === "blank");
}

/** @param {Press} press */
export function wasBlanking({ cause }) {
  return COMPLETE_SETS.includes(cause);
}

/** @param {Macro} macro */
function keyOf(macro) {
  return `${macro.group} / ${macro.name}`;
}

/** What the card must have filled in for the button to light. @param {Card} card @param {Macro} macro */
function marksOf(card, macro) {
  return macroSettings(card, macro).filter(([, , value, needed]) => value && needed);
}

/** @param {Step[]} steps @param {Step} step */
function includes(steps, [, name, value]) {
  return steps.some((other) => other[1] === name && other[2] === value);
}

/** @param {Card} card */
export function litMacros(card) {
  return MODEL.macros.filter((macro) => holdsMacro(card, macro));
}

/**
 * The settings that a partly satisfied button lacks. There are none if it is lit, if the card has
 * nothing of it, or if what it has belongs to a rival that is lit.
 * @param {Card} card @param {Macro} macro @param {Macro[]} lit
 * @returns {Step[]}
 */
export function lacksOf(card, macro, lit) {
  if (lit.includes(macro) || !macro.steps.some(([, name]) => name in card.fields)) return [];
  if (isComplete(macro) && !isNamedOn(card, macro)) return [];
  const needed = macroSettings(card, macro).filter(([, , , isNeeded]) => isNeeded);
  const lacks = needed.filter(
    (step, index) => !isHeld(card, step) && !includes(needed.slice(0, index), step),
  );
  let had = needed.filter((step) => step[2] && isHeld(card, step));
  if (had.length && lacks.some(([, name]) => name in card.fields)) {
    const rivals = lit.flatMap((other) => other.steps);
    had = had.filter((step) => !includes(rivals, step));
  }
  return had.length ? lacks : [];
}

/** @param {Press[]} presses @param {string} cause @param {Card} before @param {Card} after */
function remember(presses, cause, before, after) {
  return [...presses, { cause, before, after }].slice(-REMEMBERED);
}

/**
 * The card with one press undone, and all that has been done since left as it is.
 * @param {Card} card @param {Press} press
 */
function undone(card, { before, after }) {
  /** @type {Fields} */
  const changes = {};
  for (const name of differences(before, after)) {
    if (held(card, name) === held(after, name)) changes[name] = held(before, name);
    else if (FIELDS[name].kind === "text") {
      const [was, became, now] = [before, after, card].map((each) => phrases(held(each, name)));
      const kept = now.filter((words) => !isAmong(words, became) || isAmong(words, was));
      if (kept.length === now.length) continue;
      const back = was.filter((words) => !isAmong(words, [...became, ...kept]));
      const line = [...back, ...kept].join("; ");
      if ([...line].length <= MODEL.maxText) changes[name] = line || false;
    }
  }
  const edited = edit(card, changes);
  if (before.drafted && !after.drafted) edited.drafted ??= before.drafted;
  // Links may tidy away what was added since, but not what was there all along.
  for (const name of differences(card, edited)) {
    if (!(name in changes) && held(card, name) === held(before, name)) {
      put(edited, name, held(card, name));
    }
  }
  return edited;
}

/** @param {string} phrase @param {string[]} line */
function isAmong(phrase, line) {
  return line.some((other) => gist(other) === gist(phrase));
}

/**
 * Undoes the last press of a button, or the last filling of a field, if it is remembered.
 * @param {Work} work @param {string} cause
 * @returns {Work}
 */
function takeBack({ card, presses }, cause) {
  const index = presses.map((press) => press.cause).lastIndexOf(cause);
  const since = presses.slice(index + 1);
  if (index < 0 || since.some(wasBlanking)) return { card, presses };
  const taken = MACROS.get(cause);
  let result = undone(card, presses[index]);
  const later = since.map((press) => {
    // Undoing a later press must not bring this one back.
    const before = undone(press.before, presses[index]);
    const macro = MACROS.get(press.cause);
    if (!macro) return { ...press, before, after: undone(press.after, presses[index]) };
    // A later convention keeps what it needs of this one, short of all of it.
    if (holdsMacro(card, macro) && !holdsMacro(result, macro)) {
      const again = applyMacro(result, macro);
      if (!taken || !holdsMacro(again, taken)) result = again;
    }
    return { ...press, before, after: applyMacro(before, macro) };
  });
  return { card: result, presses: [...presses.slice(0, index), ...later] };
}

/**
 * The card without a macro whose press is not remembered. What other lit buttons need stays, as
 * Stayman does when Smolen goes, unless they need all of it.
 * @param {Card} card @param {Macro} macro
 */
function without(card, macro) {
  const marks = marksOf(card, macro);
  const others = isComplete(macro) ? [] : litMacros(card).filter((one) => !isComplete(one));
  const needed = others
    .map((other) => marksOf(card, other))
    .filter((theirs) => !marks.every((step) => includes(theirs, step)))
    .flat();
  const kept = marks.every((step) => includes(needed, step)) ? [] : needed;

  const edited = copyCard(card);
  for (const step of macroSettings(card, macro)) {
    if (step[2] && isHeld(edited, step) && !includes(kept, step)) takeOff(edited, step[1], step[2]);
  }
  const named = new Set(["approach", ...macro.steps.map(([, name]) => name)]);
  const alone = runSteps(blankCard(card.layout), macro.steps);
  for (const [name, value] of Object.entries(alone.fields)) {
    if (!named.has(name) && held(edited, name) === value) takeOff(edited, name, value);
  }
  for (const [, , phrase] of approachPhrases(macro)) takeOff(edited, "approach", phrase);
  return dropStalePhrases(card, edited);
}

/**
 * Puts a macro on, or takes it off and brings back what it replaced.
 * @param {Work} work @param {Macro} macro
 * @returns {Work}
 */
export function toggle(work, macro) {
  const { card, presses } = work;
  if (!holdsMacro(card, macro)) {
    const after = applyMacro(card, macro);
    if (!differences(card, after).length) return { card, presses };
    return { card: after, presses: remember(presses, keyOf(macro), card, after) };
  }
  const back = takeBack(work, keyOf(macro));
  return holdsMacro(back.card, macro) ? { ...back, card: without(back.card, macro) } : back;
}

/**
 * An entry made by hand. Emptying it again brings back whatever filling it had cleared.
 * @param {Work} work @param {Fields} changes
 * @returns {Work}
 */
export function enterByHand(work, changes) {
  const { card, presses } = work;
  const [[name, value]] = Object.entries(changes);
  const after = edit(card, changes);
  if (FIELDS[name].kind === "box" || FIELDS[name].kind === "choice")
    return { card: after, presses };
  if (!value && name in card.fields) return takeBack({ card: after, presses }, name);
  const linked = differences(card, after).some((other) => !(other in changes));
  const isNew = value && linked && !(name in card.fields);
  return { card: after, presses: isNew ? remember(presses, name, card, after) : presses };
}
