// Named cards in this browser: save, open, rename, copy and delete.

import { cardText, readCard } from "./core/files.js";
import { blankCard, heldText, PAGE, tidyText } from "./core/model.js";
import { ask } from "./dialogs.js";
import { button, byId, dialogById, dismiss, make, notify, onClick } from "./dom.js";
import {
  commit,
  future,
  keepDraft,
  openCard,
  openSystemCard,
  past,
  refresh,
  reportStorage,
  spares,
  state,
} from "./session.js";
import { askForLink, refuse } from "./sharing.js";
import {
  DELETED,
  discard,
  fetchStored,
  readDraft,
  SAVED,
  StorageTrouble,
  store,
  storedNames,
  UNSAVED,
} from "./storage.js";

/**
 * Runs something that uses storage, and reports it if storage fails.
 * @template T
 * @param {() => T} action
 */
function orReport(action) {
  try {
    return action();
  } catch (problem) {
    if (!(problem instanceof StorageTrouble)) throw problem;
    dialogById("cards").close();
    return reportStorage(problem, "Nothing was saved.");
  }
}

/**
 * Asks for a name. One that a saved card has is refused, unless there is a way to deal with that.
 * @param {string} question @param {string} verb @param {string} suggestion
 * @param {(name: string) => void} use @param {(name: string) => void} [ifTaken]
 */
function askName(question, verb, suggestion, use, ifTaken) {
  const answer = (/** @type {string} */ typed) =>
    orReport(() => {
      const name = tidyText(typed);
      if (!name || name.length > 80) return "Give it a name, of up to 80 letters.";
      if (fetchStored(SAVED + name) === null) use(name);
      else if (ifTaken) ifTaken(name);
      else return `There is already a card called “${name}”.`;
      listCards();
    });
  ask(question, { [verb]: answer }, suggestion);
}

/** @param {string} name */
function saveAs(name) {
  const text = cardText(state.card);
  store(SAVED + name, text);
  Object.assign(state.origin, { name, saved: true, text });
  dismiss("elsewhere");
  keepDraft();
  refresh();
}

function askSaveAs() {
  const { name, saved } = state.origin;
  const suggestion = saved ? `${name} copy` : name || heldText(state.card, "names").slice(0, 80);
  askName("Save this card in this browser as", "Save", suggestion, saveAs, askReplace);
}

/** @param {string} name */
function askReplace(name) {
  const kept = "If you replace it, the old one stays under Cards, Deleted.";
  ask(`There is already a card called “${name}”. ${kept}`, {
    "Replace it": () => replace(name),
    "Choose another name": askSaveAs,
  });
}

/** @param {string} name */
function replace(name) {
  orReport(() => {
    if (savedText(name) !== cardText(state.card)) discard(SAVED + name);
    saveAs(name);
  });
}

export function save() {
  const { name, saved, text } = state.origin;
  if (!saved) return askSaveAs();
  orReport(() => {
    const stored = savedText(name);
    if (stored === null || stored === text) return saveAs(name);
    ask(`“${name}” has been changed in another tab since you opened it.`, {
      "Save mine as a copy": askSaveAs,
      "Replace it with mine": () => replace(name),
      "Open the other": () => openSaved(name),
    });
  });
}

/** @param {string} name */
function openSaved(name) {
  dialogById("cards").close();
  orReport(() => {
    const text = fetchStored(SAVED + name) ?? "";
    try {
      openCard(readCard(text), name, { saved: true });
    } catch (problem) {
      refuse(`The saved card “${name}”`, problem);
    }
  });
}

/**
 * A saved card as this page would write it, so that only a real change counts as one.
 * @param {string} name
 */
function savedText(name) {
  const text = fetchStored(SAVED + name);
  try {
    return text && cardText(readCard(text));
  } catch {
    return text;
  }
}

/**
 * Tells every step of history that a saved card has a new name, has gone, or is back.
 * @param {string} name @param {Partial<Origin>} news
 */
function tellOrigins(name, news) {
  for (const { origin } of [...past, state, ...future]) {
    const concerned = news.saved ? !origin.text : origin.saved;
    if (concerned && origin.name === name) Object.assign(origin, news);
  }
  keepDraft();
  refresh();
}

/** @param {string} name */
function savedEntry(name) {
  const copyTo = (/** @type {string} */ other) => store(SAVED + other, fetchStored(SAVED + name));
  const rename = (/** @type {string} */ other) => {
    copyTo(other);
    store(SAVED + name, null);
    tellOrigins(name, { name: other });
  };
  return cardEntry(name, () => openSaved(name), {
    Rename: () => askName(`Rename “${name}” to`, "Rename", name, rename),
    Copy: () => askName(`Copy “${name}” as`, "Copy", `${name} copy`, copyTo),
    Delete: () => deleteStored(SAVED + name, name),
  });
}

/** @param {{card: Card, origin: Origin}} draft */
function draftName({ card, origin }) {
  return origin.name || heldText(card, "names") || "Untitled";
}

/** @param {string} name starts with milliseconds */
function timeOf(name) {
  return new Date(parseInt(name)).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

/** @param {string} key */
function unsavedEntry(key) {
  const draft = readDraft(fetchStored(key));
  if (!draft || key === spares.get(state.origin)) return [];
  const label = `${draftName(draft)}, ${timeOf(key.slice(UNSAVED.length))}`;
  const open = () => {
    dialogById("cards").close();
    commit(draft.card, { origin: draft.origin });
    orReport(() => fetchStored(spares.get(state.origin) ?? "") && store(key, null));
  };
  return [cardEntry(label, open, { Delete: () => deleteStored(key, label) })];
}

/** @param {string} label @param {() => void} open @param {Record<string, () => void>} actions */
function cardEntry(label, open, actions) {
  const others = Object.entries(actions).map(([verb, action]) =>
    button(verb, action, { "aria-label": `${verb} ${label}` }),
  );
  return make(
    "li",
    {},
    button(label, open, { class: "name", "aria-label": `Open ${label}` }),
    ...others,
  );
}

/** @param {string} key @param {string} label */
function deleteStored(key, label) {
  const done = () => {
    if (key.startsWith(SAVED)) tellOrigins(label, { saved: false, text: "" });
    listCards();
  };
  try {
    discard(key);
    done();
  } catch (problem) {
    if (!(problem instanceof StorageTrouble)) throw problem;
    askDeleteForGood(key, label, done);
  }
}

/** @param {string} key @param {string} label @param {() => void} done */
function askDeleteForGood(key, label, done) {
  const erase = () =>
    orReport(() => {
      store(key, null);
      done();
    });
  ask(`Delete “${label}” for good? It cannot be brought back.`, { "Delete for good": erase });
}

/** @param {string} stored the time of its deletion, and the key that it had */
function deletedEntry(stored) {
  const key = stored.slice(stored.indexOf(".") + 1);
  const text = fetchStored(DELETED + stored);
  const draft = key.startsWith(UNSAVED) && readDraft(text);
  const name = draft ? draftName(draft) : key.slice(SAVED.length);
  const restore = () =>
    orReport(() => {
      let suffix = "";
      for (let n = 2; fetchStored(key + suffix) !== null; n++) suffix = ` (${n})`;
      store(key + suffix, text);
      store(DELETED + stored, null);
      if (!draft && !suffix) tellOrigins(name, { saved: true, text: savedText(name) ?? "" });
      listCards();
    });
  const erase = () => askDeleteForGood(DELETED + stored, name, listCards);
  return make(
    "li",
    {},
    make("span", { class: "gone" }, `${name}, deleted ${timeOf(stored)}`),
    button("Bring it back", restore, { "aria-description": name }),
    button("Erase", erase, { "aria-label": `Erase ${name}` }),
  );
}

function listCards() {
  try {
    const saved = storedNames(SAVED).map(savedEntry);
    const unsaved = storedNames(UNSAVED)
      .reverse()
      .flatMap((key) => unsavedEntry(UNSAVED + key));
    byId("saved").replaceChildren(...(saved.length ? saved : [make("li", {}, "None yet.")]));
    byId("unsaved").replaceChildren(...unsaved);
    byId("unsaved-part").hidden = !unsaved.length;
    const deleted = storedNames(DELETED).reverse().map(deletedEntry);
    byId("deleted").replaceChildren(...deleted);
    byId("deleted-part").hidden = !deleted.length;
  } catch (problem) {
    if (!(problem instanceof StorageTrouble)) throw problem;
    byId("saved").replaceChildren(make("li", {}, `${problem.message} Use files or links instead.`));
  }
}

/** Says so if the open card is no longer what is saved under its name. */
export function noticeOtherTabs() {
  const { name, saved, text } = state.origin;
  const stored = saved ? savedText(name) : text;
  if (stored === text) return dismiss("elsewhere");
  if (stored === null) {
    notify("elsewhere", `“${name}” was deleted or renamed in another tab. Save to keep this copy.`);
  } else {
    notify("elsewhere", `“${name}” was changed in another tab.`, {
      actions: { "Open that version": () => openSaved(name) },
    });
  }
}

export function wireCards() {
  const fromDialog = (/** @type {() => void} */ action) => () => {
    dialogById("cards").close();
    action();
  };
  // The list moves under the pointer, so a double click's second half would hit another card.
  const once = (/** @type {MouseEvent} */ event) => event.detail > 1 && event.stopPropagation();
  byId("cards").addEventListener("click", once, { capture: true });
  onClick("save", save);
  onClick("open-cards", () => {
    listCards();
    dialogById("cards").showModal();
  });
  onClick("save-as", fromDialog(askSaveAs));
  onClick(
    "new-card",
    fromDialog(() => openCard(blankCard(state.card.layout), "")),
  );
  onClick(
    "open-file",
    fromDialog(() => byId("file").click()),
  );
  onClick("open-link", fromDialog(askForLink));
  if (PAGE.system) onClick("system-card", fromDialog(openSystemCard));
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(SAVED)) orReport(noticeOtherTabs);
    if (dialogById("cards").open) listCards();
  });
}
