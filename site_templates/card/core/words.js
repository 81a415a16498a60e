// Which settings a layout shows in its own boxes and blanks, and the rest as words.

import { isTrue } from "./logic.js";
import {
  FIELDS,
  filledFields,
  held,
  heldText,
  LAYOUT_NAMES,
  MODEL,
  phrases,
  showValue,
} from "./model.js";

/** @param {string} layout */
export function layoutItems(layout) {
  return MODEL.layouts[layout].sections.flatMap(sectionItems);
}

/** @param {Section} section */
export function sectionItems(section) {
  return section.blocks.flatMap((block) => block.rows.flatMap((row) => row.cells.flat()));
}

/** @param {Item} item */
export function fieldsOf({ fields, ticks }) {
  return fields ?? ticks?.map((tick) => tick.field) ?? [];
}

/**
 * Of several fields behind one control, the first that is filled in.
 * @param {Card} card
 * @param {string[]} names
 */
export function leader(card, names) {
  return names.find((name) => name in card.fields) ?? names[0];
}

/** @param {Card} card @param {Item} box */
export function isTicked(card, { ticks = [], all }) {
  const first = leader(
    card,
    ticks.map((tick) => tick.field),
  );
  return ticks
    .filter((tick) => all || tick.field === first)
    .every((tick) => tick.values.includes(held(card, tick.field)));
}

/** The fields whose values this item shows in full. @param {Card} card @param {Item} item */
function shownBy(card, item) {
  if (item.type === "box") {
    const exact = (/** @type {Tick} */ { field, values, vague }) =>
      values.includes(held(card, field)) && !vague?.includes(heldText(card, field));
    return isTicked(card, item) ? (item.ticks ?? []).filter(exact).map((tick) => tick.field) : [];
  }
  const names = item.fields ?? [];
  return names.filter((name) => held(card, name) === held(card, leader(card, names)));
}

/** The fields that the card's layout shows in full. @param {Card} card */
export function shownFields(card) {
  return new Set(layoutItems(card.layout).flatMap((item) => shownBy(card, item)));
}

/** A setting in a few words. @param {Card} card @param {string} name */
export function inWords(card, name) {
  const { kind, label, words } = FIELDS[name];
  const pattern = words ?? (kind === "box" ? label : `${label} {}`);
  return pattern.replace("{}", () => showValue(name, held(card, name)));
}

const ALL_ITEMS = LAYOUT_NAMES.flatMap(layoutItems);
export const INKS = { r: "alert", b: "announce" };

/**
 * A setting keeps the colour that it has on its own layout, whichever blank carries it.
 * @param {Card} card
 * @param {string} name
 */
export function inkOf(card, name) {
  const own = ALL_ITEMS.find(
    ({ fields, ticks }) =>
      fields?.includes(name) ||
      ticks?.some((tick) => tick.field === name && tick.values.includes(held(card, name))),
  );
  return own?.ink ? INKS[own.ink] : "plain";
}

/**
 * For each blank, the fields that it carries because the layout has no place for them.
 * @param {Card} card
 */
export function spilled(card) {
  const { words, implied } = MODEL.layouts[card.layout];
  const shown = shownFields(card);
  /** @type {Map<string, string[]>} */
  const carried = new Map();
  for (const name of filledFields(card)) {
    if (shown.has(name) || (name in implied && isTrue(implied[name], card))) continue;
    const blank = words[name];
    const written = phrases(held(card, blank)).map((phrase) => phrase.toLowerCase());
    if (written.includes(inWords(card, name).toLowerCase())) continue;
    carried.set(blank, [...(carried.get(blank) ?? []), name]);
  }
  return carried;
}
