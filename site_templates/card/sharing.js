// Cards going out and coming in: files, links and Python.

import { cardFragment, readCard, readLink, Unreadable } from "./core/files.js";
import { MODEL, tidyText } from "./core/model.js";
import { pythonCard, pythonMacro } from "./core/python.js";
import { ask } from "./dialogs.js";
import { byId, dialogById, dismiss, notify, onClick, textArea } from "./dom.js";
import { downloadCard, dropCopiesOfDraft, openCard, state } from "./session.js";
import { isPhone, showView } from "./view.js";

/** @param {string} what @param {unknown} problem */
export function refuse(what, problem) {
  if (!(problem instanceof Unreadable)) throw problem;
  notify("refused", `${what} ${problem.message}. The open card is unchanged.`, { bad: true });
}

/** @param {File} file */
async function openFile(file) {
  try {
    if (file.size > MODEL.maxFile) throw new Unreadable("is far too large to be a card");
    const text = await file
      .arrayBuffer()
      .then((bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes))
      .catch(() => Promise.reject(new Unreadable("cannot be read as UTF-8 text")));
    openCard(readCard(text), tidyText(file.name.replace(/(\.card)?\.json$/i, "")));
    dismiss("refused");
  } catch (problem) {
    refuse(`The file “${file.name}”`, problem);
  }
}

/** @param {string} link */
async function openLink(link) {
  try {
    const card = await readLink(link);
    // The link may be the only copy, so the card is kept as unsaved work, once.
    openCard(card, "", { text: "" });
    dropCopiesOfDraft();
    if (isPhone()) showView("card");
    dismiss("refused");
  } catch (problem) {
    refuse("The link", problem);
  }
}

export function askForLink() {
  ask("Paste a link to a card", { Open: (link) => void openLink(link) }, "");
}

/** Opens the card in the address, once: a reload must not undo the edits made since. */
export function followAddress() {
  if (!/^#card(=|%3D)/i.test(location.hash)) return;
  const link = location.hash;
  history.replaceState(null, "", location.pathname + location.search);
  openLink(link);
}

async function showLink() {
  textArea("link").value = location.href.split("#")[0] + (await cardFragment(state.card));
  byId("local-link").hidden = location.protocol !== "file:";
  dialogById("share").showModal();
}

function showPython() {
  const asMacro = /** @type {HTMLInputElement} */ (byId("as-macro")).checked;
  byId("macro-name-part").hidden = !asMacro;
  const name = textArea("macro-name").value;
  textArea("python").value = asMacro ? pythonMacro(state.card, name) : pythonCard(state.card);
}

/** @param {string} id a text area, beside its button `copy-<id>` */
async function copyText(id) {
  textArea(id).select();
  const copied = await navigator.clipboard?.writeText(textArea(id).value).then(
    () => true,
    () => false,
  );
  byId(`copied-${id}`).textContent = copied ? "Copied." : "It is selected: copy it with Ctrl+C.";
}

export function wireSharing() {
  const picker = /** @type {HTMLInputElement} */ (byId("file"));
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) await openFile(picker.files[0]);
    picker.value = "";
  });
  addEventListener("hashchange", followAddress);
  onClick("download", downloadCard);
  onClick("open-share", showLink);
  onClick("open-export", () => {
    showPython();
    dialogById("export").showModal();
  });
  byId("export").addEventListener("input", showPython);
  for (const [id, dialog] of [
    ["link", "share"],
    ["python", "export"],
  ]) {
    onClick(`copy-${id}`, () => copyText(id));
    byId(dialog).addEventListener("close", () => byId(`copied-${id}`).replaceChildren());
  }
}
