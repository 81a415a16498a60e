// Help, the guides, and questions for the user.

import { FIELDS, fieldTitle, MODEL } from "./core/model.js";
import { pythonValue } from "./core/python.js";
import { button, byId, dialogById, make } from "./dom.js";

/** @param {string} title @param {string} topic */
export function showHelp(title, topic) {
  byId("help-title").textContent = title.replace(/:$/, "");
  byId("help-text").replaceChildren(...MODEL.help[topic].map((text) => make("p", {}, text)));
  dialogById("help").showModal();
}

/** @param {string} id the guide's dialog */
function showGuide(id) {
  for (const open of document.querySelectorAll("dialog")) open.close();
  if (id === "field-names" && !byId("field-table").children.length) listFields();
  dialogById(id).showModal();
}

function listFields() {
  /** @type {Record<string, string>} */
  const takes = { box: "True", text: "text", cell: "lines of text", range: '"15-17"', points: "12", bid: '"3S"' };
  for (const [name, { kind, options = [] }] of Object.entries(FIELDS)) {
    const values = takes[kind] ?? options.map(pythonValue).join(", ");
    const cells = [fieldTitle(name), make("code", {}, name), values];
    byId("field-table").append(make("tr", {}, ...cells.map((cell) => make("td", {}, cell))));
  }
}

/**
 * Asks the user to choose, or to type an answer and choose. An action that returns words is
 * objecting to the answer, and the question stays open.
 * @param {string} question
 * @param {Record<string, (answer: string) => string | void>} actions the first is the default
 * @param {string} [suggestion] given, there is a line to type on
 */
export function ask(question, actions, suggestion) {
  const input = make("input", { type: "text", "aria-label": question, autocomplete: "off" });
  input.value = suggestion ?? "";
  const objection = make("p", { role: "alert" });
  const dialog = make("dialog", { class: "question", "aria-label": question });
  const choices = Object.entries(actions).map(([label, action]) =>
    button(label, () => {
      objection.textContent = action(input.value.trim()) ?? "";
      if (!objection.textContent) dialog.close();
    }),
  );
  choices[0].classList.add("primary");
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    choices[0].click();
  });
  dialog.append(
    make("p", {}, question),
    ...(suggestion === undefined ? [] : [input]),
    objection,
    make(
      "div",
      { class: "actions" },
      ...choices,
      button("Cancel", () => dialog.close()),
    ),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  input.select();
}

/** @param {HTMLDialogElement} dialog */
function addTitleBar(dialog) {
  const title = make("h2", { id: `${dialog.id}-title` }, dialog.dataset.title ?? "");
  const close = button("×", () => dialog.close(), { class: "close", "aria-label": "Close" });
  dialog.setAttribute("aria-labelledby", title.id);
  dialog.prepend(make("div", { class: "top" }, title, close));
}

export function wireDialogs() {
  document.querySelectorAll("dialog").forEach(addTitleBar);
  document.addEventListener("click", (event) => {
    if (!(event.target instanceof Element)) return;
    const guide = event.target.closest("a[href^='#']")?.getAttribute("href")?.slice(1) ?? "";
    if (document.getElementById(guide) instanceof HTMLDialogElement) {
      event.preventDefault();
      showGuide(guide);
    }
  });
}
