// The Min view: only what is filled in, and what the card still lacks.

import { lacking } from "./core/cells.js";
import { findings } from "./core/logic.js";
import { FIELDS, filledFields, held, MODEL, showValue } from "./core/model.js";
import { button, byId, make } from "./dom.js";
import { goToField } from "./finding.js";

/** @param {Card} card */
export function showSummary(card) {
  const needs = lacking(card).map((need) => {
    const empty = need.fields.filter((name) => !(name in card.fields));
    return make(
      "li",
      {},
      button(need.what, () => goToField(empty.length ? empty : need.fields)),
    );
  });
  for (const check of findings(card).filter(({ severity }) => severity === "error")) {
    needs.push(
      make(
        "li",
        {},
        button(`Put right: ${check.message}`, () => goToField(check.fields)),
      ),
    );
  }
  byId("lacking-title").textContent = needs.length
    ? "An adequately filled card still needs"
    : "This card is adequately filled";
  byId("lacking").replaceChildren(...needs);

  const filled = filledFields(card);
  byId("agreements").replaceChildren(
    ...Object.entries(MODEL.areas).flatMap(([area, title]) => {
      const entries = filled
        .filter((name) => FIELDS[name].area === area)
        .map((name) => {
          const { kind, label } = FIELDS[name];
          const entry = button(label, () => goToField([name]));
          entry.append(
            " ",
            make("b", {}, kind === "box" ? "✓" : showValue(name, held(card, name))),
          );
          return make("li", {}, entry);
        });
      return entries.length
        ? [make("section", {}, make("h3", {}, title), make("ul", {}, ...entries))]
        : [];
    }),
  );
}
