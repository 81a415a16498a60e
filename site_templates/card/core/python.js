// The card as Python that builds as it stands: a card(...) call, or a macro.

import { applyMacro, edit, holdsMacro, isNamedOn, runSteps } from "./engine.js";
import {
  blankCard,
  differences,
  FIELD_NAMES,
  FIELDS,
  filledFields,
  held,
  MODEL,
  tidyText,
} from "./model.js";
import { isComplete } from "./presses.js";

/** JSON's strings are Python's too. @param {Value} value */
export function pythonValue(value) {
  if (typeof value === "boolean") return value ? "True" : "False";
  return JSON.stringify(value);
}

/**
 * Built-in macros that come near this card, each chosen because it leaves less to spell out.
 * @param {Card} card
 */
function nearestMacros(card) {
  /** @type {Macro[]} */
  const chosen = [];
  let built = blankCard(card.layout);
  for (;;) {
    let best = null;
    let least = differences(built, card).length;
    for (const macro of MODEL.macros) {
      // A set that was adjusted is still the best start, if the card goes by its name.
      const fits = isComplete(macro)
        ? !chosen.length && isNamedOn(card, macro)
        : holdsMacro(card, macro);
      if (!macro.python || !fits) continue;
      const next = applyMacro(built, macro);
      const left = differences(next, card).length;
      if (left < least) [best, least] = [{ macro, next }, left];
    }
    if (!best) return { chosen, built };
    chosen.push(best.macro);
    built = best.next;
  }
}

/**
 * The keywords that turn `built` into `card`, including any that undo a link.
 * @param {Card} built
 * @param {Card} card
 */
function keywordsFor(built, card) {
  /** @type {Fields} */
  const keywords = {};
  for (let wrong = differences(built, card); wrong.length;) {
    for (const name of wrong) keywords[name] = held(card, name);
    wrong = differences(edit(built, keywords), card);
  }
  const names = FIELD_NAMES.filter((name) => name in keywords);
  return names.map((name) => `${name}=${pythonValue(keywords[name])}`);
}

/** @param {string} opening @param {string[]} args */
function pythonCall(opening, args) {
  return args.length
    ? `${opening}(\n${args.map((arg) => `    ${arg},\n`).join("")})\n`
    : `${opening}()\n`;
}

/** @param {string[]} names */
function importMacros(names) {
  const sorted = [...names].sort();
  const line = `from bidtree.macros import ${sorted.join(", ")}\n`;
  if (!names.length) return "";
  return line.length <= 100 ? line : pythonCall("from bidtree.macros import ", sorted);
}

/** @param {Card} card */
function layoutKeyword(card) {
  return card.layout === MODEL.defaultLayout ? [] : [`layout=${pythonValue(card.layout)}`];
}

/** @param {Card} card */
export function pythonCard(card) {
  const { chosen, built } = nearestMacros(card);
  const names = chosen.map((macro) => macro.python ?? "");
  const call = pythonCall("card", [...names, ...layoutKeyword(card), ...keywordsFor(built, card)]);
  return `from bidtree import card\n${importMacros(names)}\n${call}`;
}

/**
 * A macro makes its settings one by one, so any that a link would overrule go last.
 * The players' names are no part of a convention.
 * @param {Card} card
 */
function settingOrder(card) {
  const wanted = (/** @type {string} */ name) => FIELDS[name].area !== "names";
  const filled = filledFields(card).filter(wanted);
  /** @type {Step[]} */
  const steps = filled.map((name) => ["set", name, held(card, name), true]);
  const overruled = differences(runSteps(blankCard(card.layout), steps), card).filter(wanted);
  return [...filled.filter((name) => !overruled.includes(name)), ...overruled];
}

/** @param {Card} card @param {string} title */
export function pythonMacro(card, title) {
  const name = tidyText(title) || "Our convention";
  const words =
    name
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .toUpperCase()
      .match(/[A-Z0-9]+/g) ?? [];
  const variable = `${/^[A-Z]/.test(words[0] ?? "") ? "" : "OUR_"}${words.join("_") || "MACRO"}`;
  const settings = settingOrder(card).map((field) => `${field}=${pythonValue(held(card, field))}`);
  const call = pythonCall(`${variable} = Macro`, [
    pythonValue(name),
    'group="Our own"',
    ...settings,
  ]);
  const use = `card(${[variable, ...layoutKeyword(card)].join(", ")})`;
  return `from bidtree import card\nfrom bidtree.macros import Macro\n\n${call}\n${use}\n`;
}
