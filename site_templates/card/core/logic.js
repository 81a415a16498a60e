// Answers questions about a card. bidtree/cards/model/logic.py is the other interpreter.

import { gist, held, heldText, MODEL, PAGE, phrases, rangeEnds } from "./model.js";

/** @param {Question} question @param {Card} card @returns {boolean} */
export function isTrue([operator, ...operands], card) {
  const lower = (/** @type {string} */ name) => heldText(card, name).toLowerCase();
  switch (operator) {
    case "all":
      return operands.every((operand) => isTrue(operand, card));
    case "any":
      return operands.some((operand) => isTrue(operand, card));
    case "not":
      return !isTrue(operands[0], card);
    case "layout":
      return card.layout === operands[0];
    case "has":
      return operands.some((name) => name in card.fields);
    case "is":
      return operands.slice(1).includes(card.fields[operands[0]]);
    case "says":
      return operands.slice(1).some((word) => lower(operands[0]).includes(word));
    case "matches":
      return new RegExp(operands[1]).test(lower(operands[0]));
    case "same":
      return operands[0] in card.fields && lower(operands[0]) === lower(operands[1]);
    case "less":
      return figure(operands[0], card) < figure(operands[1], card);
  }
  throw new Error(`unknown operator ${operator}`);
}

/**
 * A missing figure is NaN, so that any comparison with it is false.
 * @param {Question} question @param {Card} card @returns {number}
 */
function figure([operator, ...operands], card) {
  switch (operator) {
    case "number":
      return operands[0];
    case "low":
    case "high":
      return parseInt(rangeEnds(heldText(card, operands[0]))[operator === "low" ? 0 : 1]);
    case "count":
      return operands.filter((name) => name in card.fields).length;
    case "plus":
      return figure(operands[0], card) + figure(operands[1], card);
  }
  throw new Error(`unknown operator ${operator}`);
}

/**
 * The checks that a card fails. A player's own note turns an error into a warning.
 * @param {Card} card
 * @returns {Check[]}
 */
export function findings(card) {
  const hasOwnWords = (/** @type {string} */ name) =>
    phrases(held(card, name)).some((words) => !PAGE.stock[name]?.includes(gist(words)));
  return MODEL.checks
    .filter((check) => isTrue(check.test, card))
    .map((check) => (check.notes.some(hasOwnWords) ? { ...check, severity: "warning" } : check));
}
