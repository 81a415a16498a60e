/* What drops from the toolbar: the options, the contents, and a notice. */

import { all, closest } from "../base/dom.js";
import { focusTree } from "./folding.js";
import { ui } from "./outline.js";

const MENUS = ["menu", "contents"].filter(ui);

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

/** @param {Node} message */
export function showNotice(message) {
  ui("notice-text").replaceChildren(message);
  ui("notice").hidden = false;
}

export function hideNotice() {
  ui("notice").hidden = true;
}

export function startMenus() {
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
