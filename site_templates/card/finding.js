// Leading the eye and the keyboard to a field, on the card or on the form.

import { isCell, isWbf, WBF } from "./core/cells.js";
import { FIELD_NAMES, LAYOUT_NAMES, MODEL } from "./core/model.js";
import { fieldsOf, layoutItems } from "./core/words.js";
import { notify } from "./dom.js";
import { rowsOf } from "./form.js";
import { state, switchLayout } from "./session.js";
import { placesOf } from "./sheet.js";
import { isPhone, showView } from "./view.js";

/**
 * Changes layout if this one lacks the fields.
 * @param {string[]} names @param {boolean} toEdit whether words on a blank will not do
 */
export function goToField(names, toEdit = false) {
  // The WBF card has no controls for the agreements that fill it in.
  const isBehind = isWbf(state.card) && !placesOf(names).length;
  const inForm = document.body.dataset.view === "form" || isPhone() || isBehind;
  showView(inForm ? "form" : "card");
  const places = () => (inForm ? rowsOf(names) : placesOf(names, !toEdit));
  const hasPlace = (/** @type {string} */ layout) =>
    (layout === WBF && names.some(isCell)) ||
    layoutItems(layout).some((item) => fieldsOf(item).some((name) => names.includes(name)));
  const other = LAYOUT_NAMES.find((layout) => layout !== state.card.layout && hasPlace(layout));
  if (!places().length && other) {
    switchLayout(other);
    const { label } = MODEL.layouts[other];
    notify("news", `That field is on the ${label} layout, which is now shown.`);
  }
  pointAt(places());
}

/** @param {HTMLElement[]} places */
export function pointAt(places, focus = true) {
  for (const old of document.querySelectorAll(".sought")) old.classList.remove("sought");
  for (const element of places) element.classList.add("sought");
  places[0]?.scrollIntoView({ block: "center", inline: "nearest" });
  const input = places[0]?.querySelector("input, select, textarea, button") ?? places[0];
  if (focus && input instanceof HTMLElement) input.focus({ preventScroll: true });
}

/** @param {MouseEvent} event */
export function onSheetClick({ target }) {
  if (!(target instanceof HTMLElement)) return;
  if (target.dataset.carries) return goToField([target.dataset.carries], true);
  // On a phone the controls let taps through to their row.
  if (!isPhone() || !target.matches(".row, .block, .section")) return;
  const area = target.querySelector("[name]") ? target : target.closest(".section");
  const names = [...(area?.querySelectorAll("[name]") ?? [])].map((each) =>
    each.getAttribute("name"),
  );
  showView("form");
  pointAt(rowsOf(FIELD_NAMES.filter((name) => names.includes(name))), false);
}
