// Which view of the card is on the screen.

import { byId, setPressed } from "./dom.js";
import { refresh } from "./session.js";

/** @param {"card" | "form" | "summary"} view */
export function showView(view) {
  document.body.dataset.view = view;
  byId("paper").inert = view !== "card";
  setPressed(byId("open-form"), view === "form");
  setPressed(byId("max"), view === "card");
  setPressed(byId("min"), view === "summary");
  refresh();
  showDrawer(false);
}

/** On a narrow screen the conventions slide over the card. @param {boolean} open */
export function showDrawer(open) {
  document.body.classList.toggle("drawer", open);
  byId("open-macros").setAttribute("aria-expanded", String(open));
}

/** Whether the card's own controls are too small to use. */
export function isPhone() {
  return matchMedia("(pointer: coarse)").matches && byId("frame").classList.contains("stacked");
}
