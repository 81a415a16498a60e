// Editing a card: changes with their links, and macros applied.
// bidtree/cards/model/engine.py does the same for card(...). The tests run both on the same cases.

import { isTrue } from "./logic.js";
import { FIELDS, gist, held, heldText, MODEL, phrases } from "./model.js";

/** Each phrase that a macro writes on the General Approach line. */
const APPROACH_PHRASES = MODEL.macros.flatMap((macro) =>
  approachPhrases(macro).map(([, part, phrase]) => ({ part, phrase: String(phrase), macro })),
);

/** What follows from a change to each field. @type {Record<string, Link[]>} */
const LINKS = {};
for (const link of MODEL.links) if (!link.question) (LINKS[link.field] ??= []).push(link);

/**
 * The card with these fields changed, and those that keep in step.
 * @param {Card} card
 * @param {Fields} changes
 */
export function edit(card, changes) {
  const edited = copyCard(card);
  change(edited, changes);
  return "approach" in changes ? edited : dropStalePhrases(card, edited);
}

/** @param {Card} card @param {Macro} macro */
export function applyMacro(card, macro) {
  return dropStalePhrases(card, runSteps(card, macro.steps));
}

/**
 * Whether the card has the macro's settings, however they got there.
 * @param {Card} card
 * @param {Macro} macro
 * @returns {boolean}
 */
export function holdsMacro(card, macro) {
  // Every button asks after every keystroke, and most have none of their fields filled in.
  const touched = (/** @type {Step} */ [action, name]) =>
    (action === "say" ? "approach" : name) in card.fields;
  if (!macro.steps.some(touched)) return false;
  const needed = macroSettings(card, macro).filter(([, , , isNeeded]) => isNeeded);
  if (needed.some(([, , value]) => value)) return needed.every((step) => isHeld(card, step));
  const said = approachPhrases(macro);
  return said.length > 0 && said.every(([, , phrase]) => hasWords(card, "approach", phrase));
}

/** Whether General Approach names this macro. @param {Card} card @param {Macro} macro */
export function isNamedOn(card, macro) {
  return approachPhrases(macro).some(([, , words]) => hasWords(card, "approach", words));
}

/** The steps that would leave a mark on this card. @param {Card} card @param {Macro} macro */
export function macroSettings(card, macro) {
  const after = runSteps(card, macro.steps);
  return macro.steps.filter(
    (step) => ["set", "add"].includes(step[0]) && applies(step, after) && isHeld(after, step),
  );
}

/** @param {Card} start @param {Step[]} steps */
export function runSteps(start, steps) {
  const card = copyCard(start);
  for (const step of steps) {
    const [action, name, value] = step;
    if (!applies(step, card)) continue;
    if (action === "blank") blank(card);
    else if (action === "say") say(card, name, String(value));
    else if (action === "clear") clearField(card, name, value);
    else if (action === "add") addWords(card, name, value);
    else if (FIELDS[name].kind === "text" || !isHeld(card, step)) change(card, { [name]: value });
  }
  return card;
}

/** @param {Card} card */
function blank(card) {
  const kept = Object.entries(card.fields).filter(([name]) => FIELDS[name].area === "names");
  card.fields = Object.fromEntries(kept);
  delete card.drafted;
}

/**
 * Puts a phrase in its place on the General Approach line, instead of its rivals.
 * @param {Card} card @param {string} part @param {string} phrase
 */
function say(card, part, phrase) {
  const partOf = new Map(
    APPROACH_PHRASES.map((caption) => [caption.phrase.toLowerCase(), caption.part]),
  );
  partOf.set(phrase.toLowerCase(), part);
  const order = [...MODEL.parts, undefined];
  const place = (/** @type {string} */ words) => order.indexOf(partOf.get(words.toLowerCase()));
  const kept = phrases(held(card, "approach")).filter((words) => place(words) !== place(phrase));
  writePhrases(
    card,
    "approach",
    [...kept, phrase].sort((a, b) => place(a) - place(b)),
  );
}

/** @param {Card} before @param {Card} after */
export function dropStalePhrases(before, after) {
  // "Short Club" goes when 1♣ is no longer short, but a system keeps its name.
  for (const { part, phrase, macro } of APPROACH_PHRASES) {
    if (
      part !== "system" &&
      hasWords(after, "approach", phrase) &&
      holdsMacro(before, macro) &&
      !APPROACH_PHRASES.some((other) => other.phrase === phrase && holdsMacro(after, other.macro))
    ) {
      takeOff(after, "approach", phrase);
    }
  }
  return after;
}

/** The macro's last phrase for each part of General Approach. @param {Macro} macro */
export function approachPhrases(macro) {
  /** @type {Map<string, Step>} */
  const said = new Map();
  for (const step of macro.steps) {
    const [action, name] = step;
    if (action === "say") said.set(name, step);
    else if (action === "blank" || (name === "approach" && action !== "add")) said.clear();
  }
  return [...said.values()];
}

/** @param {Card} card @param {Step} step */
export function isHeld(card, [, name, value]) {
  if (value && FIELDS[name].kind === "text") return hasWords(card, name, value);
  const exact = FIELDS[name].covers?.[String(value)] ?? [];
  return held(card, name) === value || exact.includes(heldText(card, name));
}

/** @param {Card} card @returns {Card} */
export function copyCard(card) {
  return { ...card, fields: { ...card.fields } };
}

/** @param {Step} step @param {Card} card */
function applies(step, card) {
  return !step[4] || isTrue(step[4], card);
}

/**
 * Changes the card in place. No link overrules a field that this change has already set.
 * @param {Card} card @param {Fields} changes
 */
function change(card, changes) {
  const fixed = new Set(Object.keys(changes));
  const changed = Object.keys(changes).filter((name) => put(card, name, changes[name]));
  for (const name of changed) {
    for (const link of LINKS[name] ?? []) {
      if (!isTrue(link.test, card)) continue;
      for (const [other, value] of Object.entries(link.changes)) {
        if (!fixed.has(other) && put(card, other, value)) {
          fixed.add(other);
          changed.push(other);
        }
      }
    }
  }
}

/** @param {Card} card @param {string} name @param {Value} value */
export function put(card, name, value) {
  if (held(card, name) === value) return false;
  if (value) card.fields[name] = value;
  else delete card.fields[name];
  return true;
}

/** @param {Card} card @param {string} name @param {Value} words */
function hasWords(card, name, words) {
  const written = phrases(held(card, name)).map(gist);
  return name in card.fields && phrases(words).every((phrase) => written.includes(gist(phrase)));
}

/** @param {Card} card @param {string} name @param {Value} words */
function addWords(card, name, words) {
  const line = phrases(held(card, name));
  const fresh = phrases(words).filter((phrase) => !line.map(gist).includes(gist(phrase)));
  if (fresh.length) writePhrases(card, name, [...line, ...fresh]);
}

/** @param {Card} card @param {string} name @param {string[]} line */
function writePhrases(card, name, line) {
  const joined = line.join("; ");
  // A full blank stays as it is, since cutting it would lose the player's own words.
  if ([...joined].length <= MODEL.maxText) change(card, { [name]: joined || false });
}

/** @param {Card} card @param {string} name @param {(phrase: string) => boolean} goes */
function dropPhrases(card, name, goes) {
  const line = phrases(held(card, name));
  if (line.some(goes))
    writePhrases(
      card,
      name,
      line.filter((phrase) => !goes(phrase)),
    );
}

/** @param {Card} card @param {string} name @param {Value} value */
export function takeOff(card, name, value) {
  const gone = phrases(value).map(gist);
  if (FIELDS[name].kind === "text") dropPhrases(card, name, (words) => gone.includes(gist(words)));
  else change(card, { [name]: false });
}

/** @param {Card} card @param {string} name @param {Value} only */
function clearField(card, name, only) {
  if (only && FIELDS[name].kind === "text") {
    dropPhrases(card, name, (words) => words.toLowerCase().includes(String(only).toLowerCase()));
  } else if (!only || held(card, name) === only) {
    change(card, { [name]: false });
  }
}
