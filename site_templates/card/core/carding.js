// The one set of leads and signals, as the WBF card's tables have them.

import { FIELDS, heldText, LAYOUT_NAMES, ranking, showValue } from "./model.js";
import { layoutItems } from "./words.js";

/** The leads that need no circle on the ACBL's cards. @type {Map<string, string>} */
const USUAL = new Map();
for (const { type, fields = [], bold } of LAYOUT_NAMES.flatMap(layoutItems)) {
  const usual = type === "lead" && bold && FIELDS[fields[0]].options?.[bold - 1];
  // From length the card depends on the pair's method.
  if (usual && !/_(h?xxx+|hxx)$/.test(fields[0]) && !USUAL.has(fields[0])) USUAL.set(fields[0], usual);
}

/** @type {Record<string, Record<string, string>>} */
const FROM_LENGTH = {
  "4th": { hxx: "Hx[x]", hxxx: "Hxx[x]", hxxxx: "Hxx[x]x" },
  "3rd/5th": { hxx: "Hx[x]", hxxx: "Hx[x]x", hxxxx: "Hxxx[x]" },
  "3rd/low": { hxx: "Hx[x]", hxxx: "Hx[x]x", hxxxx: "Hxxx[x]" },
};
/** @type {Record<string, string>} */
const SIGNALS = {
  "attitude standard": "High encourages",
  "attitude upside-down": "Low encourages",
  "count standard": "High-low is even",
  "count upside-down": "Low-high is even",
};

/** @param {Card} card @param {string} side @returns {[string, string][]} rows and holdings */
function leads(card, side) {
  const method = heldText(card, `${side}_length_lead`);
  const names = Object.keys(FIELDS).filter(
    (name) => FIELDS[name].kind === "lead" && name.startsWith(side),
  );
  // A card that says nothing of its leads has not agreed to the usual ones.
  if (!method && !names.some((name) => name in card.fields)) return [];
  return names.flatMap((name) => {
    const holding = name.split("_")[2];
    const lead = heldText(card, name) || FROM_LENGTH[method]?.[holding] || USUAL.get(name);
    if (!lead) return [];
    const at = lead.indexOf("[");
    const rank = lead[at + 1].toLowerCase();
    if (/[akqjt9]/.test(rank)) return [[rank, lead.replace(/[[\]]/g, "")]];
    if (rank === "h") return [["high", `the H from ${lead.replace("[H]", "H")}`]];
    const isHigh = /^x+$/.test(holding) && at < Math.min(2, holding.length - 1);
    return [[isHigh ? "high" : "low", lead.replace("[x]", "S")]];
  });
}

/** @param {Card} card @param {string} side @param {string} kind */
function signal(card, side, kind) {
  const method = heldText(card, `${side}_${kind}`);
  return SIGNALS[`${kind} ${method}`] ?? kind[0].toUpperCase() + kind.slice(1);
}

/** @param {Card} card @param {string} side */
function discard(card, side) {
  const named = heldText(card, `${side}_discard`);
  if (named) return showValue(`${side}_discard`, named).replace(/^o/, "O");
  return SIGNALS[`attitude ${heldText(card, "discard_style")}`];
}

/** The words of each cell of those tables that the card can fill. @param {Card} card */
export function cardingCells(card) {
  /** @type {Record<string, string>} */
  const cells = {};
  for (const side of ["suit", "nt"]) {
    for (const [row, holding] of leads(card, side)) {
      const cell = `wbf_lead_${row}_${side}`;
      cells[cell] = cells[cell] ? `${cells[cell]}, ${holding}` : holding;
    }
    for (const to of ["partner", "declarer"]) {
      ranking(card, `${to}_lead_signal`).forEach((kind, at) => {
        cells[`wbf_signal_${side}_${at + 1}_${to}`] = signal(card, side, kind);
      });
    }
    cells[`wbf_signal_${side}_1_discard`] = discard(card, side) ?? "";
  }
  return cells;
}
