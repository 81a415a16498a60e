// What surrounds the WBF card: the dialog that a cell opens, and the buttons above the sheet.

import { filledIn, isWbf, sourcesOf } from "./core/cells.js";
import { fieldTitle, PAGE } from "./core/model.js";
import { byId, dialogById, onClick } from "./dom.js";
import { goToField } from "./finding.js";
import { drawEntry } from "./form.js";
import { commit, state, userEdit, withBids } from "./session.js";
import { cellsOf, drawNow } from "./tables.js";

/** Those in the dialog: several, if like openings share the cell. @type {Control[]} */
let entries = [];

function openNames() {
  return entries.flatMap((entry) => entry.fields);
}

/** @param {Card} card */
function suggestion(card) {
  return "wbf_category" in card.fields ? "" : (filledIn(card, "wbf_category")[0]?.text ?? "");
}

/** @param {Event} event */
function openCell(event) {
  const cell = event.target instanceof Element && event.target.closest(".wbf-cell");
  const isPress = !(event instanceof KeyboardEvent) || ["Enter", " "].includes(event.key);
  if (!(cell instanceof HTMLElement) || !isPress) return;
  event.preventDefault();
  const names = (cell.dataset.cells ?? "").split(" ");
  entries = names.map((name) => drawEntry(name, fieldTitle(name).replace("WBF ", "")));
  byId("cell-entries").replaceChildren(...entries.map((entry) => entry.element));
  byId("cell-sources").hidden = !sourcesOf(names[0]).length;
  dialogById("cell").showModal();
  showCellTools(state.card);
  /** @type {HTMLElement} */ (byId("cell-entries").querySelector("[name]")).focus();
}

/** @param {Card} card */
export function showCellTools(card) {
  if (!isWbf(card)) return;
  if (dialogById("cell").open) for (const entry of entries) entry.show(card, new Map());
  const confirm = byId("confirm-category");
  confirm.hidden = !suggestion(card);
  confirm.textContent = `Confirm the category: ${suggestion(card)}`;
  if (!PAGE.system) return;
  byId("redraft").hidden = JSON.stringify(card.drafted) === JSON.stringify(PAGE.system.drafted);
}

export function wireCells() {
  for (const kind of ["click", "keydown"]) byId("sheet").addEventListener(kind, openCell);
  onClick("confirm-category", () => userEdit({ wbf_category: suggestion(state.card) }));
  if (PAGE.system) onClick("redraft", () => commit(withBids(state.card)));
  onClick("cell-done", () => dialogById("cell").close());
  onClick("cell-sources", () => {
    dialogById("cell").close();
    goToField(sourcesOf(openNames()[0]));
  });
  byId("cell").addEventListener("close", () => {
    // The cell that had the focus is drawn again.
    drawNow();
    cellsOf(openNames())[0]?.focus({ preventScroll: true });
  });
}
