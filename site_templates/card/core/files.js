// A card as a file and as a link. bidtree/cards/model/stored.py reads the file by the same rules.

import { isCell, isWbf } from "./cells.js";
import { FIELDS, filledFields, LAYOUT_NAMES, MODEL, POINTS, RANGE } from "./model.js";

/** Its message completes "The file …" or "The link …". */
export class Unreadable extends Error {}

const UPGRADE = "upgrade bidtree and build this page again";

/** A card with nothing of the WBF layout stays open to every release. @param {Card} card */
function formatOf(card) {
  return isWbf(card) || card.drafted || filledFields(card).some(isCell) ? 2 : 1;
}

/**
 * One field to a line, always in the same order, so that git shows what changed.
 * @param {Card} card
 */
export function cardText(card, indent = 2) {
  const fields = Object.fromEntries(filledFields(card).map((name) => [name, card.fields[name]]));
  const { layout, drafted } = card;
  const file = { bidtree: "card", format: formatOf(card), layout, fields, drafted };
  return `${JSON.stringify(file, null, indent)}\n`;
}

/** @param {string} text @returns {Card} */
export function readCard(text) {
  let data;
  try {
    data = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    throw new Unreadable("is damaged: it is not valid JSON");
  }
  if (data?.bidtree !== "card") throw new Unreadable("is not a card saved by bidtree’s editor");
  if (!Number.isInteger(data.format) || data.format < 1) {
    throw new Unreadable("is damaged: it has no format number");
  }
  if (data.format > MODEL.format) {
    throw new Unreadable(`has the newer format ${data.format}: ${UPGRADE}`);
  }
  const { layout, fields, drafted } = data;
  if (!LAYOUT_NAMES.includes(layout)) {
    throw new Unreadable(`is damaged: its layout is not one of ${LAYOUT_NAMES.join(", ")}`);
  }
  const card = { layout, fields: checked(fields) };
  return drafted === undefined ? card : { ...card, drafted: checked(drafted) };
}

/** @param {any} fields @returns {Fields} */
function checked(fields) {
  if (typeof fields !== "object" || !fields || Array.isArray(fields)) {
    throw new Unreadable("is damaged: it has no fields");
  }
  for (const [name, value] of Object.entries(fields)) {
    if (!Object.hasOwn(FIELDS, name)) {
      throw new Unreadable(
        `has the unknown field “${name.slice(0, 40)}”: if it is newer, ${UPGRADE}`,
      );
    }
    if (!isValid(FIELDS[name], value)) {
      throw new Unreadable(`is damaged: ${name} has a value that it cannot hold`);
    }
  }
  return fields;
}

/** @param {Field} field @param {unknown} value */
function isValid(field, value) {
  if (field.kind === "box") return value === true;
  if (typeof value !== "string" || !value) return false;
  if (field.kind === "text") {
    return [...value].length <= MODEL.maxText && !/[\p{Cc}\p{Cs}\u2028\u2029]/u.test(value);
  }
  if (field.kind === "cell") {
    const line = value.replaceAll("\n", "");
    return [...value].length <= MODEL.maxCell && !/[\p{Cc}\p{Cs}\u2028\u2029]/u.test(line);
  }
  if (field.kind === "range") return RANGE.test(value);
  if (field.kind === "points") return POINTS.test(value);
  return (field.kind === "bid" ? Object.keys(MODEL.bids) : (field.options ?? [])).includes(value);
}

/**
 * `#card=`, the format, a dot and then the file, deflated, in URL-safe base 64. The checksum that deflate adds
 * shows up a link that was cut or mistyped.
 * @param {Card} card
 */
export async function cardFragment(card) {
  const stream = new Blob([cardText(card, 0)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const packed = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `#card=${formatOf(card)}.${packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {string} link */
export async function readLink(link) {
  // Mail programs break long links across lines, and some escape the equals sign.
  const found = /#card(?:=|%3D)(\d+)\.([\w-]*)/i.exec(link.replace(/\s|%0[AD]|%20/gi, ""));
  if (!found) throw new Unreadable("does not carry a card");
  if (Number(found[1]) > MODEL.format) {
    throw new Unreadable(`has the newer format ${found[1].slice(0, 9)}: ${UPGRADE}`);
  }
  let text;
  try {
    const packed = atob(found[2].replaceAll("-", "+").replaceAll("_", "/"));
    text = await inflate(Uint8Array.from(packed, (letter) => letter.charCodeAt(0)));
  } catch {
    throw new Unreadable("is damaged: part of it may have been cut off");
  }
  return readCard(text);
}

/** @param {BlobPart} bytes */
async function inflate(bytes) {
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .getReader();
  const chunks = [];
  for (let size = 0; size <= MODEL.maxFile;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks).text();
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  throw new RangeError("far too large to be a card");
}
