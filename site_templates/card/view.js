// Which view of the card is on the screen.

import { byId, setPressed } from "./dom.js";
import { refresh } from "./session.js";

/** @param {"card" | "summary"} view */
export function showView(view) {
  document.body.dataset.view = view;
  byId("paper").inert = view === "summary";
  setPressed(byId("max"), view === "card");
  setPressed(byId("min"), view === "summary");
  refresh();
  showDrawer(false);
}

/** On a narrow screen the macros slide over the card. @param {boolean} open */
export function showDrawer(open) {
  document.body.classList.toggle("drawer", open);
  byId("open-macros").setAttribute("aria-expanded", String(open));
}
