/* What drops from the toolbar: the options, the contents, and a notice. */

import { all, closest, spaced } from "../base/dom.js";
import { focusTree } from "./folding.js";
import { ui } from "./outline.js";
import { barBottom, keepInView, measureBars, viewBottom } from "./scrolling.js";
import { onChoice, state } from "./state.js";

const MENUS = ["menu", "contents"].filter(ui);

let noticeTimer = 0;

/**
 * @param {string} name
 * @param {boolean} open
 */
function setMenuOpen(name, open) {
  ui(name).classList.toggle("open", open);
  ui(`open-${name}`).setAttribute("aria-expanded", String(open));
}

export function hideResults() {
  ui("results").hidden = true;
  ui("search").setAttribute("aria-expanded", "false");
  ui("search").removeAttribute("aria-activedescendant");
}

export function closeMenus() {
  for (const name of MENUS) setMenuOpen(name, false);
  hideResults();
}

/**
 * Says something about what the reader has just done. It goes with their next choice.
 * @param {Node[]} sentences
 * @param {number} [milliseconds] if it should go by itself
 */
export function showNotice(sentences, milliseconds) {
  if (!sentences.length) return;
  const { row } = state.auction;
  const top = row?.getBoundingClientRect().top ?? 0;
  const wasInView = top >= barBottom() && top < viewBottom();
  clearTimeout(noticeTimer);
  if (milliseconds) noticeTimer = setTimeout(hideNotice, milliseconds);
  ui("notice-text").replaceChildren(spaced(sentences));
  ui("notice").hidden = false;
  measureBars();
  if (row && wasInView) keepInView(row);
}

export function hideNotice() {
  if (ui("notice").hidden) return;
  const top = ui("main").getBoundingClientRect().top;
  ui("notice").hidden = true;
  measureBars();
  // The rows must not move under a finger that is about to tap again.
  scrollBy(0, ui("main").getBoundingClientRect().top - top);
}

export function startMenus() {
  onChoice(hideNotice);
  for (const name of MENUS) {
    ui(`open-${name}`).addEventListener("click", (event) => {
      const open = !ui(name).classList.contains("open");
      closeMenus();
      setMenuOpen(name, open);
      // From the keyboard, go straight in: the menu does not follow its button in the document.
      if (!open || event.detail) return;
      const onlySettings = getComputedStyle(ui(name)).display === "contents";
      const controls = all(ui(name), onlySettings ? ".settings select" : "a:not(.off), button");
      controls[0]?.focus({ preventScroll: true });
    });
  }
  for (const type of ["click", "focusin"]) {
    document.addEventListener(
      type,
      (event) => {
        if (!closest(event.target, ".finder")) hideResults();
        for (const name of MENUS) {
          if (!closest(event.target, `.${name}, .open-${name}`)) setMenuOpen(name, false);
        }
      },
      true,
    );
  }
  ui("dismiss").addEventListener("click", () => {
    hideNotice();
    focusTree();
  });
}
