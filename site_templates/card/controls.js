// The boxes, blanks, drop-downs and holdings of the sheet.
// What is seen and printed is plain text; the form control lies over it, unseen until it is used.

import {
  FIELDS,
  fieldTitle,
  held,
  heldText,
  MODEL,
  rangeEnds,
  ranking,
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
  const { field, values } = ticks[0];
  const [value] = values;
  const name = value === true ? fieldTitle(field) : `${fieldTitle(field)}: ${value}`;
  const input = make("input", { type: "checkbox", "aria-label": name, name: field });
  input.value = String(value);
  const mark = make("span", { class: "square", "aria-hidden": "true" });
  const title = `${field}=${pythonValue(value)}`;
  const element = make("label", { class: "box", title }, item.text ?? "", mark, input);
  input.addEventListener("change", () => {
    if (FIELDS[field].ranked) {
      const others = ranking(state.card, field).filter((each) => each !== value);
      const order = input.checked ? [...others, value] : others;
      return userEdit({ [field]: order.join(", ") || false });
    }
    const set = (/** @type {Tick} */ tick) =>
      input.checked ? tick.values[0] : (tick.left ?? false);
    userEdit(Object.fromEntries(ticks.map((tick) => [tick.field, set(tick)])));
  });
  return {
    element,
    fields: ticks.map((tick) => tick.field),
    show(card) {
      input.checked = isTicked(card, item);
      const order = FIELDS[field].ranked ? ranking(card, field) : [];
      const rank = order.length > 1 ? order.indexOf(String(value)) + 1 : 0;
      const cross = input.checked ? String(rank || "×") : "";
      mark.classList.toggle("rank", rank > 0);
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
  if (input) {
    element.append(input);
    for (const event of ["input", "focus"]) input.addEventListener(event, () => placeInput(input));
    input.addEventListener("blur", () => input.removeAttribute("style"));
  }
  let last = "";
  return {
    element,
    fields: input ? [name] : [],
    show(card, words) {
      const text = heldText(card, name);
      if (input) showText(input, card);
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
export function textInput(name) {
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
  input.addEventListener("input", () => userEdit({ [name]: tidyText(input.value) || false }, name));
  input.addEventListener("keydown", (event) => event.key === "Enter" && input.blur());
  input.addEventListener("blur", () => {
    stopTyping();
    input.value = heldText(state.card, name);
  });
  return input;
}

/** Leaves alone what is being typed. @param {HTMLInputElement} input @param {Card} card */
export function showText(input, card) {
  const text = heldText(card, input.name);
  if (tidyText(input.value) !== text) input.value = text;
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
 * @param {(value: string, typing?: string) => void} choose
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
  if (FIELDS[name].kind !== "choice") takeKeys(select, (value) => choose(value, label));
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

/**
 * A browser matches keys to a list loosely, and takes a second 1 for "the next entry". Here they
 * spell a value: 11, 14+, 3S. In a range, 14-16 goes on to the second list.
 * @param {HTMLSelectElement} select @param {(value: string) => void} choose
 */
function takeKeys(select, choose) {
  let typed = "";
  const spelled = (/** @type {string} */ start) =>
    [...select.options].find(({ value }) => value.startsWith(start))?.value;
  select.addEventListener("blur", () => {
    typed = "";
    stopTyping();
  });
  select.addEventListener("keydown", (event) => {
    const key = event.key.toUpperCase();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!/^([\dA-Z+-]|BACKSPACE|DELETE)$/.test(key)) return;
    event.preventDefault();
    const top = select.closest(".range")?.querySelectorAll("select")[1];
    if (top && top !== select && /^\d+\+?-\d$/.test(typed + key)) {
      choose(typed.slice(0, -1));
      top.focus();
      top.dispatchEvent(new KeyboardEvent("keydown", { key }));
    } else if (key.length > 1) choose((typed = ""));
    else {
      typed = /\d/.test(key) && !spelled(typed + key) ? key : typed + key;
      const value = spelled(typed);
      if (value) choose(value);
    }
  });
}

/** @param {string} value @param {string} text */
function option(value, text = value) {
  return make("option", { value }, text);
}

function pointOptions() {
  const counts = Array.from({ length: 38 }, (_, points) => String(points));
  // The browser matches keys typed into an open list, so only 14 itself may start with "14".
  const marked = (/** @type {string} */ value) => option(value, `(${value})`);
  const group = (/** @type {string} */ label, /** @type {string} */ sign) =>
    make("optgroup", { label }, ...counts.map((points) => marked(points + sign)));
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
    dropDown(fields[0], `${fieldTitle(fields[0])}, ${end}`, pointOptions, (points, typing) => {
      const ends = current(state.card);
      ends[index] = points;
      const range = ends[1] ? ends.join("-") : ends[0];
      userEdit(Object.fromEntries(fields.map((name) => [name, range || false])), typing);
    }),
  );
  return {
    element: make("span", { class: "range" }, lists[0].element, "to", lists[1].element),
    fields,
    show: (card) => current(card).forEach((points, index) => lists[index].show(points, points)),
  };
}

/** A bid, a choice or a single point count. @param {Item} item @returns {Control} */
function listControl({ type, fields = [] }) {
  const [name] = fields;
  const own = () => (FIELDS[name].options ?? []).map((one) => option(one, showValue(name, one)));
  const options = type === "points" ? pointOptions : own;
  const list = dropDown(name, fieldTitle(name), options, (value, typing) =>
    userEdit({ [name]: value || false }, typing),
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
  choice: listControl,
  lead: leadControl,
};
