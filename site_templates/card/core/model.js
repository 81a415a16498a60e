// What the build put into the page, and plain facts about fields and values.

export const PAGE = BUILT.page;
export const MODEL = {
  ...BUILT.model,
  macros: [...BUILT.model.macros, ...PAGE.macros],
  checks: [...PAGE.checks, ...BUILT.model.checks],
};
export const FIELDS = MODEL.fields;
export const FIELD_NAMES = Object.keys(FIELDS);
export const LAYOUT_NAMES = MODEL.layoutNames;
export const RANGE = new RegExp(`^${MODEL.patterns.range}$`);
export const POINTS = new RegExp(`^${MODEL.patterns.points}$`);

/** @param {string} layout @returns {Card} */
export function blankCard(layout = MODEL.defaultLayout) {
  return { layout, fields: {} };
}

/** @param {Card} card @param {string} name @returns {Value} */
export function held(card, name) {
  return card.fields[name] ?? false;
}

/** @param {Card} card @param {string} name */
export function heldText(card, name) {
  return String(card.fields[name] ?? "");
}

/** The filled-in fields, in the order of the card. @param {Card} card */
export function filledFields(card) {
  return FIELD_NAMES.filter((name) => name in card.fields);
}

/** The fields in which two cards differ. @param {Card} one @param {Card} other */
export function differences(one, other) {
  return FIELD_NAMES.filter((name) => held(one, name) !== held(other, name));
}

/** A field's name in full. @param {string} name */
export function fieldTitle(name) {
  const field = FIELDS[name];
  return name === "names" ? "Names" : `${MODEL.areas[field.area]}: ${field.label}`;
}

/** A value as a player reads it. @param {string} name @param {Value} value */
export function showValue(name, value) {
  if (typeof value === "boolean") return value ? "yes" : "";
  if (FIELDS[name].kind === "choice") {
    return (MODEL.properNames[value] ?? value).replaceAll(", ", ", then ");
  }
  return FIELDS[name].kind === "bid" && value ? MODEL.bids[value] : value;
}

/** A filled field's label and value. @param {Card} card @param {string} name */
export function setting(card, name) {
  const { kind, label } = FIELDS[name];
  return kind === "box" ? label : `${label}: ${showValue(name, held(card, name))}`;
}

/** The values of a ranked field, first to last. @param {Card} card @param {string} name */
export function ranking(card, name) {
  return heldText(card, name).split(", ").filter(Boolean);
}

/** The two ends of a range as written, either of which may be "". @param {string} range */
export function rangeEnds(range) {
  const found = RANGE.exec(range);
  return [found?.[1] ?? "", found?.[2] ?? ""];
}

/** A shared blank holds phrases, parted by semicolons. @param {Value} value */
export function phrases(value) {
  const parts = typeof value === "string" ? value.split(";") : [];
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** What identifies a phrase: details after a colon may be edited freely. @param {string} phrase */
export function gist(phrase) {
  return phrase.split(":")[0].trim().toLowerCase();
}

/** What was typed, as a card stores it. @param {string} typed */
export function tidyText(typed) {
  return typed
    .replace(/[\p{Cc}\p{Cs}\s]+/gu, " ")
    .replace(/!([cdhs])(?![a-z])/gi, (_, suit) => MODEL.suits[suit.toUpperCase()])
    .trim();
}
