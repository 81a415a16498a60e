// The boxes, blanks, drop-downs and holdings of the sheet.
// What is seen and printed is plain text; the form control lies over it, unseen until it is used.

import {
  FIELDS,
  fieldTitle,
  held,
  heldText,
  MODEL,
  rangeEnds,
  showValue,
  tidyText,
} from "./core/model.js";
import { pythonValue } from "./core/python.js";
import { inkOf, inWords, isTicked, leader } from "./core/words.js";
import { button, make, setPressed } from "./dom.js";
import { state, stopTyping, userEdit } from "./session.js";

/** @param {Item} item @returns {Control} */
function boxControl(item) {
  const ticks = item.ticks ?? [];
  const [
    {
      field,
      values: [value],
    },
  ] = ticks;
  const name = value === true ? fieldTitle(field) : `${fieldTitle(field)}: ${value}`;
  const input = make("input", { type: "checkbox", "aria-label": name, name: field });
  input.value = String(value);
  const mark = make("span", { class: "square", "aria-hidden": "true" });
  const title = `${field}=${pythonValue(value)}`;
  const element = make("label", { class: "box", title }, item.text ?? "", mark, input);
  input.addEventListener("change", () => {
    const set = (/** @type {Tick} */ tick) =>
      input.checked ? tick.values[0] : (tick.left ?? false);
    userEdit(Object.fromEntries(ticks.map((tick) => [tick.field, set(tick)])));
  });
  return {
    element,
    fields: ticks.map((tick) => tick.field),
    show(card) {
      input.checked = isTicked(card, item);
      const cross = input.checked ? "×" : "";
      if (mark.textContent !== cross) mark.textContent = cross;
    },
  };
}

/** A blank to write on, or only a place for words. @param {Item} item @returns {Control} */
function blankControl(item) {
  const [name] = item.fields ?? [];
  const written = make("span", { class: "written" });
  const element = make("span", { class: `blank ${item.type}`, "data-blank": name }, written);
  if (item.width) element.style.flex = `0 1 ${item.width}pt`;
  const input = item.type === "text" ? textInput(name) : null;
  if (input) element.append(input);
  let last = "";
  return {
    element,
    fields: input ? [name] : [],
    show(card, words) {
      const text = heldText(card, name);
      if (input && tidyText(input.value) !== text) input.value = text;
      const carried = words.get(name) ?? [];
      const now = JSON.stringify([text, carried.map((field) => [field, held(card, field)])]);
      if (now === last) return;
      last = now;
      const parts = [text, ...carried.map((field) => carriedWords(card, field))];
      written.replaceChildren(
        ...parts
          .filter(Boolean)
          .flatMap((part) => ["; ", part])
          .slice(1),
      );
      element.classList.add("unfitted");
    },
  };
}

/** @param {string} name */
function textInput(name) {
  const input = make("input", {
    type: "text",
    name,
    title: name,
    "aria-label": fieldTitle(name),
    maxlength: String(MODEL.maxText),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  input.addEventListener("input", () => {
    userEdit({ [name]: tidyText(input.value) || false }, name);
    placeInput(input);
  });
  input.addEventListener("focus", () => placeInput(input));
  input.addEventListener("keydown", (event) => event.key === "Enter" && input.blur());
  input.addEventListener("blur", () => {
    stopTyping();
    input.value = heldText(state.card, name);
    input.removeAttribute("style");
  });
  return input;
}

/**
 * A short blank grows while it is typed in, but stays within its half of the card.
 * @param {HTMLInputElement} input
 */
function placeInput(input) {
  const blank = /** @type {HTMLElement} */ (input.parentElement);
  const half = /** @type {HTMLElement} */ (input.closest(".half"));
  const [outer, inner] = [half.getBoundingClientRect(), blank.getBoundingClientRect()];
  const start = ((inner.left - outer.left) * half.offsetWidth) / outer.width;
  input.style.width = "";
  const width = Math.min(Math.max(input.scrollWidth + 8, 70), half.offsetWidth - 8);
  if (width <= blank.offsetWidth + 8) return;
  input.style.width = `${width}px`;
  input.style.left = `${Math.min(0, half.offsetWidth - 4 - start - width)}px`;
}

/** @param {Card} card @param {string} name */
function carriedWords(card, name) {
  const title = `${fieldTitle(name)}. This layout has no place for it: click to edit it on the other.`;
  return make("i", { title, "data-carries": name, class: inkOf(card, name) }, inWords(card, name));
}

/**
 * @param {string} name @param {string} label
 * @param {() => (HTMLOptionElement | HTMLOptGroupElement)[]} options
 * @param {(value: string) => void} choose
 */
function dropDown(name, label, options, choose) {
  const select = make("select", { name, title: name, "aria-label": label }, option("", "–"));
  const written = make("span", { class: "written", "aria-hidden": "true" });
  let shown = ["", ""];
  let listed = false;
  const selectShown = () => {
    const [value, text] = shown;
    // A file may hold a value that the list does not offer.
    if (![...select.options].some((o) => o.value === value)) select.append(option(value, text));
    select.value = value;
  };
  // All the lists together have thousands of entries, so each is made when it is first wanted.
  const list = () => {
    if (listed) return;
    listed = true;
    select.replaceChildren(option("", "–"), ...options());
    selectShown();
  };
  select.addEventListener("pointerdown", list);
  select.addEventListener("focus", list);
  select.addEventListener("change", () => choose(select.value));
  return {
    element: make("span", { class: "figure" }, written, select),
    /** @param {string} value @param {string} text */
    show(value, text) {
      if (value === shown[0]) return;
      shown = [value, text];
      written.textContent = text;
      selectShown();
    },
  };
}

/** @param {string} value @param {string} text */
function option(value, text = value) {
  return make("option", { value }, text);
}

function pointOptions() {
  const counts = Array.from({ length: 38 }, (_, points) => String(points));
  const group = (/** @type {string} */ label, /** @type {string} */ sign) =>
    make("optgroup", { label }, ...counts.map((points) => option(points + sign)));
  return [
    ...counts.map((points) => option(points)),
    group("Good, or more", "+"),
    group("Poor", "-"),
  ];
}

/** @param {Item} item @returns {Control} */
function rangeControl({ fields = [] }) {
  const current = (/** @type {Card} */ card) => rangeEnds(heldText(card, leader(card, fields)));
  const lists = ["from", "to"].map((end, index) =>
    dropDown(fields[0], `${fieldTitle(fields[0])}, ${end}`, pointOptions, (points) => {
      const ends = current(state.card);
      ends[index] = points;
      const range = ends[1] ? ends.join("-") : ends[0];
      userEdit(Object.fromEntries(fields.map((name) => [name, range || false])));
    }),
  );
  return {
    element: make("span", { class: "range" }, lists[0].element, "to", lists[1].element),
    fields,
    show: (card) => current(card).forEach((points, index) => lists[index].show(points, points)),
  };
}

/** A bid, or a single point count. @param {Item} item @returns {Control} */
function listControl({ type, fields = [] }) {
  const [name] = fields;
  const bids = () => (FIELDS[name].options ?? []).map((bid) => option(bid, showValue(name, bid)));
  const list = dropDown(name, fieldTitle(name), type === "bid" ? bids : pointOptions, (value) =>
    userEdit({ [name]: value || false }),
  );
  list.element.classList.add(type);
  return {
    element: list.element,
    fields,
    show: (card) => list.show(heldText(card, name), showValue(name, held(card, name))),
  };
}

/** @param {Item} item @returns {Control} */
function leadControl({ fields = [], text = "", bold = 0 }) {
  const [name] = fields;
  const values = FIELDS[name].options ?? [];
  const cards = [...text].map((rank, index) => {
    const usual = index === bold - 1;
    const choose = () =>
      userEdit({ [name]: !usual && held(state.card, name) !== values[index] && values[index] });
    return button(rank, choose, {
      name,
      value: values[index],
      title: `${name}=${pythonValue(values[index])}`,
      class: usual ? "usual" : "",
      "aria-label": `${fieldTitle(name)}, card ${index + 1}: ${rank}${usual ? " (the usual lead)" : ""}`,
    });
  });
  return {
    element: make("span", { class: "holding" }, ...cards),
    fields,
    show(card) {
      cards.forEach((rank, index) => {
        const circled = held(card, name) === values[index] && index !== bold - 1;
        setPressed(rank, circled);
      });
    },
  };
}

/** @type {Record<string, (item: Item) => Control>} */
export const CONTROLS = {
  box: boxControl,
  text: blankControl,
  words: blankControl,
  range: rangeControl,
  points: listControl,
  bid: listControl,
  lead: leadControl,
};
