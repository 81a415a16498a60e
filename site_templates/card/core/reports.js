// What the editor says about its buttons, and about a system's card that has been edited.

import { isCell } from "./cells.js";
import { holdsMacro } from "./engine.js";
import { differences, FIELDS, MODEL, PAGE, setting } from "./model.js";
import { isComplete, lacksOf, litMacros } from "./presses.js";

/** A name that differs from an earlier button's only in capitals is told apart. @param {Macro} macro */
export function labelOf(macro) {
  const first = MODEL.macros.find(({ name }) => name.toLowerCase() === macro.name.toLowerCase());
  if (first === macro) return macro.name;
  return `${macro.name} (${macro.python ? "this convention only" : macro.group})`;
}

/** @param {string[]} items */
function listed(items, most = 4) {
  const rest = items.length - most;
  return rest > 1 ? `${items.slice(0, most).join("; ")}; and ${rest} more` : items.join("; ");
}

/** Settings, each under the name of its section. @param {Card} card @param {string[]} names */
function settings(card, names) {
  return names.map((name, index) => {
    const { area } = FIELDS[name];
    const repeated = index > 0 && FIELDS[names[index - 1]].area === area;
    return `${repeated ? "" : `${MODEL.areas[area]}, `}${setting(card, name)}`;
  });
}

/** @param {Card} card @param {Macro} macro @param {Macro[]} lit */
export function lackReport(card, macro, lit) {
  const lacks = lacksOf(card, macro, lit).map(([, name, value]) => {
    const { area, label } = FIELDS[name];
    const words = value ? setting({ ...card, fields: { [name]: value } }, name) : `no ${label}`;
    return `“${words}” (${MODEL.areas[area]})`;
  });
  return lacks.length ? `${labelOf(macro)} lacks ${listed(lacks, 2)}.` : "";
}

/** @param {Macro} macro @param {Card} before @param {Card} after */
export function pressReport(macro, before, after) {
  const changed = differences(before, after);
  if (!changed.length) return `${labelOf(macro)} has nothing to set on this card. ${macro.about}`;
  const [was, is] = [before, after].map(litMacros);
  const isOn = is.includes(macro) || !was.includes(macro);
  const only = (/** @type {Macro[]} */ these, /** @type {Macro[]} */ others) =>
    these.filter((one) => one !== macro && !isComplete(one) && !others.includes(one)).map(labelOf);
  const set = changed.filter((name) => name in after.fields);
  const cleared = changed.filter((name) => !(name in after.fields));
  const parts = Object.entries({
    [isOn ? "Also on" : "Back on"]: only(is, was),
    "Now off": only(was, is),
    [isOn ? "Set" : "Put back"]: settings(after, set),
    Cleared: settings(before, cleared),
  });
  const details = parts.filter(([, items]) => items.length);
  return [
    `${labelOf(macro)} is ${isOn ? "on" : "off"}.`,
    ...details.map(([verb, items]) => `${verb}: ${listed(items, 3)}.`),
  ].join(" ");
}

/**
 * Where this card parts from its system's, beyond what the checks against the notes have found.
 * @param {Card} card @param {Check[]} found
 * @returns {Check[]}
 */
export function departures(card, found) {
  const built = PAGE.system?.card;
  if (!built) return [];
  const told = found.flatMap((check) => (check.link ? check.fields : []));
  const changed = differences(built, card).filter(
    (name) => !told.includes(name) && !isCell(name) && !["names", "approach", "nt_style"].includes(name),
  );
  const sets = (/** @type {Macro} */ macro, /** @type {string} */ name) =>
    macro.steps.some((step) => step[1] === name);
  const added = litMacros(card).filter(
    (macro) =>
      !isComplete(macro) && !holdsMacro(built, macro) && changed.some((name) => sets(macro, name)),
  );
  const ofAdded = changed.filter((name) => added.some((macro) => sets(macro, name)));
  const others = changed.filter((name) => !ofAdded.includes(name) && name in built.fields);
  /** @type {[string[], string][]} */
  const warnings = [
    [ofAdded, `Not on the system’s own card, so check your notes: ${listed(added.map(labelOf))}.`],
    [others, `The system’s own card says otherwise: ${listed(settings(built, others))}.`],
  ];
  return warnings
    .filter(([fields]) => fields.length)
    .map(([fields, message]) => ({
      severity: "warning",
      test: ["all"],
      message,
      fields,
      notes: [],
    }));
}
