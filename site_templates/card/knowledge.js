// What the build put into the page, and plain facts about fields and values.

/** @type {PageData} */
const PAGE = JSON.parse(document.getElementById("data")?.textContent ?? "");
/** @type {Knowledge} */
const KNOWN = JSON.parse(document.getElementById("knowledge")?.textContent ?? "");
KNOWN.macros.push(...PAGE.macros);
KNOWN.checks.unshift(...PAGE.checks);
const FIELDS = KNOWN.fields;
const FIELD_NAMES = Object.keys(FIELDS);
const RANGE = new RegExp(`^${KNOWN.patterns.range}$`);
const POINTS = new RegExp(`^${KNOWN.patterns.points}$`);
/** @type {Record<string, string>} */
const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠", N: "NT" };

/** @param {string} layout @returns {Card} */
function blankCard(layout = "classic") {
  return { layout, fields: {} };
}

/** @param {Card} card @param {string} name @returns {Value} */
function held(card, name) {
  return card.fields[name] ?? false;
}

/** @param {Card} card @param {string} name */
function heldText(card, name) {
  return String(card.fields[name] ?? "");
}

/** The filled-in fields, in the order of the card. @param {Card} card */
function filledFields(card) {
  return FIELD_NAMES.filter((name) => name in card.fields);
}

/** A field's name in full. @param {string} name */
function fieldTitle(name) {
  const field = FIELDS[name];
  return name === "names" ? "Names" : `${KNOWN.areas[field.area]}: ${field.label}`;
}

/** A value as a player reads it. @param {string} name @param {Value} value */
function showValue(name, value) {
  if (typeof value === "boolean") return value ? "yes" : "";
  if (FIELDS[name].kind === "choice") return KNOWN.properNames[value] ?? value;
  return FIELDS[name].kind === "bid" && value ? value[0] + SYMBOLS[value[1]] : value;
}

/** The two ends of a range as written, either of which may be "". @param {string} range */
function rangeEnds(range) {
  const found = RANGE.exec(range);
  return [found?.[1] ?? "", found?.[2] ?? ""];
}

/** A shared blank holds phrases, parted by semicolons. @param {Value} value */
function phrases(value) {
  const parts = typeof value === "string" ? value.split(";") : [];
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** What identifies a phrase: details after a colon may be edited freely. @param {string} phrase */
function gist(phrase) {
  return phrase.split(":")[0].trim().toLowerCase();
}

/** What was typed, as a card stores it. @param {string} typed */
function tidyText(typed) {
  return typed
    .replace(/[\p{Cc}\p{Cs}\s]+/gu, " ")
    .replace(/!([cdhs])(?![a-z])/gi, (_, suit) => SYMBOLS[suit.toUpperCase()])
    .trim();
}
