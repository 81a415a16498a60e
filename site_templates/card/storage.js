// What the browser keeps: named cards, unsaved work, and deleted cards.

import { readCard } from "./core/files.js";

export const SAVED = "bidtree.card.saved.";
export const UNSAVED = "bidtree.card.unsaved.";
/** Followed by the time, and then the key that the card had. */
export const DELETED = "bidtree.card.deleted.";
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

/** Moves a card to the deleted ones, or fails and leaves it where it was. @param {string} key */
export function discard(key) {
  const text = fetchStored(key);
  if (text === null) return;
  // It goes first, so that a nearly full store has room for it again.
  store(key, null);
  try {
    store(`${DELETED}${Date.now()}.${key}`, text);
  } catch (problem) {
    store(key, text);
    throw problem;
  }
}

/** A key for a spare copy of unsaved work, which outlives its tab. */
export function spareKey() {
  return `${UNSAVED}${Date.now()}.${Math.random().toString(36).slice(2, 8)}`;
}

/** @param {string | null} text @returns {Work & {origin: Origin, spare: string} | null} */
export function readDraft(text) {
  try {
    const { card, origin, spare, presses = [] } = JSON.parse(text ?? "");
    const { name, saved, text: opened } = origin;
    return {
      card: readCard(card),
      origin: { name: String(name), saved: Boolean(saved), text: String(opened) },
      spare: String(spare),
      presses: presses.map((/** @type {string[]} */ [cause, before, after]) => ({
        cause,
        before: readCard(before),
        after: readCard(after),
      })),
    };
  } catch {
    return null;
  }
}
