// What the browser keeps: named cards, and work that has not been saved.

import { readCard } from "./core/files.js";

export const SAVED = "bidtree.card.saved.";
export const UNSAVED = "bidtree.card.unsaved.";
/** Each tab has its own, so that a reload finds that tab's work and no other's. */
export const THIS_TAB = `bidtree.card.open.${location.pathname}`;

/** Its message is a whole sentence for the user. */
export class StorageTrouble extends Error {}

/**
 * Even naming `localStorage` throws where it is blocked, so every use goes through here.
 * @template T @param {() => T} use
 */
export function withStorage(use) {
  try {
    return use();
  } catch (problem) {
    const full = problem instanceof DOMException && problem.name === "QuotaExceededError";
    throw new StorageTrouble(`This browser’s storage is ${full ? "full" : "blocked"}.`);
  }
}

/** @param {string} prefix */
export function storedNames(prefix) {
  return withStorage(() => Object.keys(localStorage))
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length))
    .sort((a, b) => a.localeCompare(b));
}

/** @param {string} key */
export function fetchStored(key) {
  return withStorage(() => localStorage.getItem(key));
}

/** @param {string} key @param {string | null} text null deletes it */
export function store(key, text) {
  withStorage(() =>
    text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text),
  );
}

/** A key for a spare copy of unsaved work, which outlives its tab. */
export function spareKey() {
  return `${UNSAVED}${Date.now()}.${Math.random().toString(36).slice(2, 8)}`;
}

/** @param {string | null} text @returns {{card: Card, origin: Origin, spare: string} | null} */
export function readDraft(text) {
  try {
    const { card, origin, spare } = JSON.parse(text ?? "");
    const { name, saved, text: opened } = origin;
    return {
      card: readCard(card),
      origin: { name: String(name), saved: Boolean(saved), text: String(opened) },
      spare: String(spare),
    };
  } catch {
    return null;
  }
}
