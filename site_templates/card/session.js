// The open card, with its undo history. Every change goes through `commit`.

/** @typedef {{card: Card, origin: Origin}} State */

/** @returns {State} */
function startingState() {
  const card = PAGE.system?.card ?? blankCard();
  return { card, origin: { name: PAGE.system?.name ?? "", saved: false, text: cardText(card) } };
}

let state = startingState();
/** The card that this page was built with. */
const BUILT = state.origin.text;
/** @type {State[]} */
const past = [];
/** @type {State[]} */
const future = [];
/** The blank being typed in. Its keystrokes make one step of history. */
let typingIn = "";
/** Where each opened card's unsaved work is copied. @type {WeakMap<Origin, string>} */
const spares = new WeakMap();

function isUnsaved() {
  return cardText(state.card) !== state.origin.text;
}

/** @param {Card} card @param {{origin?: Origin, typing?: string}} how */
function commit(card, { origin = state.origin, typing = "" } = {}) {
  if (origin === state.origin && cardText(card) === cardText(state.card)) return refresh();
  if (!typing || typing !== typingIn) past.push(state);
  typingIn = typing;
  future.length = 0;
  enter({ card, origin });
}

/** @param {State[]} from @param {State[]} to */
function travel(from, to) {
  const next = from.pop();
  if (!next) return;
  to.push(state);
  typingIn = "";
  enter(next);
}

/** @param {State} next */
function enter(next) {
  if (next.origin !== state.origin) dismiss("elsewhere");
  state = next;
  dismiss("news");
  keepDraft();
  refresh();
}

/** A change made by hand on the sheet. @param {Fields} changes @param {string} typing */
function userEdit(changes, typing = "") {
  const both = edit(state.card, changes);
  const asking = KNOWN.links.find(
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
function openCard(card, name, saved = false) {
  const left = isUnsaved();
  commit(card, { origin: { name, saved, text: cardText(card) } });
  if (left) notify("news", "The card that was open had unsaved changes. Undo brings it back.");
}

function keepDraft() {
  const spare = spares.get(state.origin) ?? spareKey();
  spares.set(state.origin, spare);
  const card = cardText(state.card);
  const draft = JSON.stringify({ card, origin: state.origin, spare, start: BUILT });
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
function resume() {
  const text = withStorage(() => sessionStorage.getItem(THIS_TAB));
  const draft = readDraft(text);
  if (!draft) return;
  const { start } = JSON.parse(text ?? "");
  // An untouched copy of the system's card gives way to the one that was just built.
  if (cardText(draft.card) === start && !draft.origin.saved) return;
  state = { card: draft.card, origin: draft.origin };
  // A duplicated tab starts with the same key, so each load takes a new one.
  keepDraft();
  if (draft.spare.startsWith(UNSAVED)) store(draft.spare, null);
  if (PAGE.system && start !== BUILT) {
    notify("rebuilt", "The system’s card has changed since you began editing this copy.", {
      actions: { "Show the system’s card": openSystemCard },
    });
  }
}

function openSystemCard() {
  const { card, origin } = startingState();
  openCard(card, origin.name);
}
