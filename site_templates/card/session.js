// The open card, with its undo history. Every change goes through `commit`.

import { edit } from "./core/engine.js";
import { cardText } from "./core/files.js";
import { isTrue } from "./core/logic.js";
import { blankCard, FIELDS, held, MODEL, PAGE } from "./core/model.js";
import { dismiss, make, notify } from "./dom.js";
import {
  readDraft,
  spareKey,
  StorageTrouble,
  store,
  THIS_TAB,
  UNSAVED,
  withStorage,
} from "./storage.js";

/** @typedef {{card: Card, origin: Origin}} State */

/** @returns {State} */
function startingState() {
  const card = PAGE.system?.card ?? blankCard();
  return { card, origin: { name: PAGE.system?.name ?? "", saved: false, text: cardText(card) } };
}

export const state = startingState();
/** The card that this page was built with. */
const BUILT_TEXT = state.origin.text;
/** @type {State[]} */
export const past = [];
/** @type {State[]} */
export const future = [];
/** The blank being typed in. Its keystrokes make one step of history. */
let typingIn = "";
/** Where each opened card's unsaved work is copied. @type {WeakMap<Origin, string>} */
export const spares = new WeakMap();

/** What to redraw after each change. @type {(() => void)[]} */
const watchers = [];

/** @param {() => void} watcher */
export function onChange(watcher) {
  watchers.push(watcher);
}

export function refresh() {
  for (const watcher of watchers) watcher();
}

export function stopTyping() {
  typingIn = "";
}

export function isUnsaved() {
  return cardText(state.card) !== state.origin.text;
}

/** @param {Card} card @param {{origin?: Origin, typing?: string}} how */
export function commit(card, { origin = state.origin, typing = "" } = {}) {
  if (origin === state.origin && cardText(card) === cardText(state.card)) return refresh();
  if (!typing || typing !== typingIn) past.push({ ...state });
  typingIn = typing;
  future.length = 0;
  enter({ card, origin });
}

/** @param {State[]} from @param {State[]} to */
export function travel(from, to) {
  const next = from.pop();
  if (!next) return;
  to.push({ ...state });
  typingIn = "";
  enter(next);
}

/** @param {State} next */
function enter(next) {
  if (next.origin !== state.origin) dismiss("elsewhere");
  Object.assign(state, next);
  dismiss("news");
  keepDraft();
  refresh();
}

/** A change made by hand on the sheet. @param {Fields} changes @param {string} typing */
export function userEdit(changes, typing = "") {
  const both = edit(state.card, changes);
  const asking = MODEL.links.find(
    (link) =>
      link.question &&
      link.field in changes &&
      isTrue(link.test, both) &&
      Object.keys(link.changes).some((name) => held(both, name) !== link.changes[name]),
  );
  commit(asking ? edit(both, asking.changes) : both, { typing });
  if (asking) {
    const cleared = Object.keys(asking.changes).map((name) => FIELDS[name].label);
    notify("news", `That cleared “${cleared.join(", ")}”.`, {
      actions: { [asking.question]: () => commit(both) },
    });
  }
}

/** @param {Card} card @param {string} name @param {boolean} saved */
export function openCard(card, name, saved = false) {
  const left = isUnsaved();
  commit(card, { origin: { name, saved, text: cardText(card) } });
  if (left) notify("news", "The card that was open had unsaved changes. Undo brings it back.");
}

export function keepDraft() {
  const spare = spares.get(state.origin) ?? spareKey();
  spares.set(state.origin, spare);
  const card = cardText(state.card);
  const draft = JSON.stringify({ card, origin: state.origin, spare, start: BUILT_TEXT });
  try {
    withStorage(() => sessionStorage.setItem(THIS_TAB, draft));
    store(spare, isUnsaved() ? draft : null);
    dismiss("storage");
  } catch (problem) {
    if (!(problem instanceof StorageTrouble)) throw problem;
    reportStorage(problem, "Your changes may be lost when this page closes.");
  }
}

/** Takes up this tab's work again after a reload. */
export function resume() {
  const text = withStorage(() => sessionStorage.getItem(THIS_TAB));
  const draft = readDraft(text);
  if (!draft) return;
  const { start } = JSON.parse(text ?? "");
  // An untouched copy of the system's card gives way to the one that was just built.
  if (cardText(draft.card) === start && !draft.origin.saved) return;
  Object.assign(state, { card: draft.card, origin: draft.origin });
  // A duplicated tab starts with the same key, so each load takes a new one.
  keepDraft();
  if (draft.spare.startsWith(UNSAVED)) store(draft.spare, null);
  if (PAGE.system && start !== BUILT_TEXT) {
    notify("rebuilt", "The system’s card has changed since you began editing this copy.", {
      actions: { "Show the system’s card": openSystemCard },
    });
  }
}

export function openSystemCard() {
  const { card, origin } = startingState();
  openCard(card, origin.name);
}

/** @param {StorageTrouble} problem @param {string} result */
export function reportStorage(problem, result) {
  notify("storage", `${problem.message} ${result} Download the card to keep it.`, {
    bad: true,
    actions: { Download: downloadCard },
  });
}

export function downloadCard() {
  const stem = state.origin.name.replace(/[^\p{L}\p{N}_-]+/gu, "-").replace(/^-|-$/g, "") || "our";
  const href = URL.createObjectURL(new Blob([cardText(state.card)], { type: "application/json" }));
  make("a", { href, download: `${stem}.card.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
