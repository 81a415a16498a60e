// Writing a cell of the WBF card by hand, in the form or in a dialog over the card.

import { filledIn, TABLES } from "./core/cells.js";
import { FIELDS, fieldTitle, heldText, MODEL, showValue, tidyText } from "./core/model.js";
import { button, make } from "./dom.js";
import { state, stopTyping, userEdit } from "./session.js";

/** @param {string} typed */
function tidyLines(typed) {
  return typed.split("\n").map(tidyText).filter(Boolean).join("\n");
}

/** @param {Card} card @param {string} name */
function offered(card, name) {
  return filledIn(card, name)
    .map(({ text }) => text)
    .join("\n");
}

/** It starts with the words that were filled in, so that a pair can amend them. @param {string} name @returns {Control} */
export function cellControl(name) {
  const input = make("textarea", {
    name,
    title: name,
    "aria-label": fieldTitle(name),
    maxlength: String(MODEL.maxCell),
    autocapitalize: "off",
    spellcheck: "false",
  });
  const restore = button("Take back our words", () => userEdit({ [name]: false }));
  input.addEventListener("input", () => {
    const [typed, filled] = [tidyLines(input.value), offered(state.card, name)];
    const words = [...typed].slice(0, MODEL.maxCell).join("") || TABLES.empty;
    userEdit({ [name]: typed !== filled && words }, name);
  });
  input.addEventListener("blur", stopTyping);
  return {
    element: make("span", { class: "writing" }, input, restore),
    fields: [name],
    show(card) {
      const own = heldText(card, name);
      const text = own === TABLES.empty ? "" : own || offered(card, name);
      const isDash = own === TABLES.empty && tidyLines(input.value) === own;
      if (tidyLines(input.value) !== text && !isDash) input.value = text;
      input.rows = Math.min(12, Math.max(2, Math.ceil(text.length / 45), text.split("\n").length + 1));
      restore.hidden = !own;
    },
  };
}

/** A tick or the category. Its first entry says what was filled in. @param {string} name @returns {Control} */
export function cellChoice(name) {
  const unset = make("option", { value: "" });
  const options = (FIELDS[name].options ?? []).map((value) =>
    make("option", { value }, showValue(name, value)),
  );
  const select = make("select", { name, title: name, "aria-label": fieldTitle(name) }, unset, ...options);
  select.addEventListener("change", () => userEdit({ [name]: select.value || false }));
  return {
    element: select,
    fields: [name],
    show(card) {
      const filled = offered(card, name);
      unset.textContent = filled ? `– (suggested: ${filled})` : "–";
      select.value = heldText(card, name);
    },
  };
}
