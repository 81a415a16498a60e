// The open card, with its undo history. Every change goes through `commit`.

import { isWbf, WBF } from "./core/cells.js";
import { edit } from "./core/engine.js";
import { cardText } from "./core/files.js";
import { isTrue } from "./core/logic.js";
import { blankCard, differences, FIELDS, held, MODEL, PAGE, setting } from "./core/model.js";
import { enterByHand, wasBlanking } from "./core/presses.js";
import { shownFields } from "./core/words.js";
import { dismiss, make, notify } from "./dom.js";
import {
  fetchStored,
  readDraft,
  spareKey,
  StorageTrouble,
  store,
  storedNames,
  THIS_TAB,
  UNSAVED,
  withStorage,
} from "./storage.js";

/** @typedef {Work & {origin: Origin}} State */

/** With the cells that this page's system drafts. @param {Card} card @returns {Card} */
export function withBids(card) {
  return PAGE.system ? { ...card, drafted: PAGE.system.drafted } : card;
}

/** @returns {State} */
function startingState() {
  const built = PAGE.system?.card ?? blankCard();
  const card = isWbf(built) ? withBids(built) : built;
  const origin = { name: PAGE.system?.name ?? "", saved: false, text: cardText(card) };
  return { card, origin, presses: [] };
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

/** @param {Card} card @param {{origin?: Origin, presses?: Press[], typing?: string}} how */
export function commit(card, { origin = state.origin, presses = state.presses, typing = "" } = {}) {
  if (origin === state.origin && cardText(card) === cardText(state.card)) return refresh();
  if (!typing || typing !== typingIn) past.push({ ...state });
  typingIn = typing;
  future.length = 0;
  enter({ card, origin, presses: origin === state.origin ? presses : [] });
}

/** Only the system's own card takes its bids unasked: another pair's may be open here. @param {string} layout */
export function switchLayout(layout) {
  const card = { ...state.card, layout };
  const isSystems = state.origin.text === BUILT_TEXT && !state.presses.some(wasBlanking);
  commit(layout === WBF && !card.drafted && isSystems ? withBids(card) : card);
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
  // Each keystroke starts afresh, so that a half-typed entry leaves nothing behind.
  const start = (typing && typing === typingIn && past.at(-1)) || state;
  const { card: both, presses } = enterByHand(start, changes);
  const shown = shownFields(start.card);
  const cleared = differences(start.card, both)
    .filter((name) => name in start.card.fields && shown.has(name))
    .filter((name) => !(name in changes) && name !== "approach")
    .map((name) => setting(start.card, name));
  const asking = MODEL.links.find(
    (link) =>
      link.question &&
      link.field in changes &&
      isTrue(link.test, both) &&
      Object.keys(link.changes).some((name) => held(both, name) !== link.changes[name]),
  );
  commit(asking ? edit(both, asking.changes) : both, { presses, typing });
  if (asking) cleared.push(...Object.keys(asking.changes).map((name) => FIELDS[name].label));
  const isEntry = Object.values(changes).some(Boolean);
  if (!cleared.length || !isEntry) return;
  notify("news", `That cleared “${cleared.join("”, “")}”.`, {
    actions: asking ? { [asking.question]: () => commit(both) } : {},
  });
}

/**
 * @param {Card} card @param {string} name
 * @param {Partial<Origin>} origin with no text, the card counts as unsaved from the start
 */
export function openCard(card, name, origin = {}) {
  const left = isUnsaved();
  commit(card, { origin: { name, saved: false, text: cardText(card), ...origin } });
  if (left) notify("news", "The card that was open had unsaved changes. Undo brings it back.");
}

export function keepDraft() {
  const spare = spares.get(state.origin) ?? spareKey();
  spares.set(state.origin, spare);
  const card = cardText(state.card);
  const draft = { card, origin: state.origin, spare, start: BUILT_TEXT };
  const presses = state.presses.map(({ cause, before, after }) => [
    cause,
    ...[before, after].map(({ layout, fields }) => cardText({ layout, fields }, 0)),
  ]);
  try {
    withStorage(() => sessionStorage.setItem(THIS_TAB, JSON.stringify({ ...draft, presses })));
    store(spare, isUnsaved() ? JSON.stringify(draft) : null);
    dismiss("storage");
  } catch (problem) {
    if (!(problem instanceof StorageTrouble)) throw problem;
    reportStorage(problem, "Your changes may be lost when this page closes.");
  }
}

/** Deletes the other spare copies that say just what the open card's does. */
export function dropCopiesOfDraft() {
  try {
    const own = spares.get(state.origin) ?? "";
    for (const key of fetchStored(own) ? storedNames(UNSAVED).map((name) => UNSAVED + name) : []) {
      const draft = readDraft(fetchStored(key));
      const same = draft && !draft.origin.text && cardText(draft.card) === cardText(state.card);
      if (same && key !== own) store(key, null);
    }
  } catch (problem) {
    if (!(problem instanceof StorageTrouble)) throw problem;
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
  Object.assign(state, { card: draft.card, origin: draft.origin, presses: draft.presses });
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
