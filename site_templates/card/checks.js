// The list of what is wrong with the card. Each message leads to its fields.

import { lacking } from "./core/cells.js";
import { findings } from "./core/logic.js";
import { FIELDS } from "./core/model.js";
import { departures } from "./core/reports.js";
import { button, byId, counted, make } from "./dom.js";
import { goToField, pointAt } from "./finding.js";
import { placesOf } from "./sheet.js";
import { showView } from "./view.js";

/** @param {string} severity @param {string} message @param {() => void} lead */
function problemItem(severity, message, lead) {
  const entry = button(message, lead);
  entry.prepend(make("b", {}, severity === "error" ? "Error " : "Warning "));
  return make("li", { class: severity }, entry);
}

/** @param {Card} card @param {{blank: HTMLElement, title: string}[]} tooLong */
export function showChecks(card, tooLong) {
  const found = findings(card);
  found.push(...departures(card, found));
  const errors = found.filter((check) => check.severity === "error");
  const warnings = found.filter((check) => check.severity === "warning");
  const items = [...errors, ...warnings].map(({ severity, message, fields, link }) => {
    const item = problemItem(severity, message, () => goToField(fields));
    if (link) item.append(make("a", { href: link.href }, link.text));
    return item;
  });
  for (const { blank, title } of tooLong) {
    const message = `${title} does not fit its blank. Shorten it, or it prints below the card.`;
    items.push(
      problemItem("warning", message, () => {
        const name = blank.dataset.blank ?? "";
        if (name in FIELDS) return goToField([name]);
        showView("card");
        pointAt([blank]);
      }),
    );
  }
  byId("problems").replaceChildren(...items);

  for (const old of byId("sheet").querySelectorAll(".error, .warning")) {
    old.classList.remove("error", "warning");
  }
  for (const { severity, fields } of found) {
    const filled = fields.filter((name) => name in card.fields);
    for (const element of placesOf(filled)) element.classList.add(severity);
  }

  const counts = [
    errors.length && counted(errors.length, "error"),
    items.length > errors.length && counted(items.length - errors.length, "warning"),
  ];
  byId("verdict").textContent = counts.filter(Boolean).join(", ") || "No contradictions";
  byId("checks").dataset.worst = errors.length ? "error" : items.length ? "warning" : "";
  const needed = lacking(card).length;
  const adequate = errors.length ? "" : "Adequately filled";
  byId("needed").textContent = needed ? `${needed} still to fill in` : adequate;
  byId("needed").hidden = !needed && !adequate;
}
