/* A second branch beside the first. It is a copy, which folds by itself. */

import { all, copyOf, make, removeClasses, removeMarks, root } from "../base/dom.js";
import { translate } from "../base/language.js";
import { focusTree, setOpen } from "./folding.js";
import { keepingPlace } from "./history.js";
import { contextOf } from "./language.js";
import { bodyOf, ui } from "./outline.js";
import { state } from "./state.js";

/** @param {HTMLElement | null} row null unpins */
export function pin(row) {
  state.pinnedRow = row;
  const pane = ui("pinned");
  const branch = row && bodyOf(row);
  const copies = make("div", "", ...[row, branch].flatMap((part) => (part ? [copyOf(part)] : [])));
  for (const line of all(copies, "[id]")) {
    line.dataset.copyOf = line.id;
    line.removeAttribute("id");
  }
  for (const line of all(copies, "[tabindex]")) line.removeAttribute("tabindex");
  removeClasses(copies, "around", "inside", "current", "arrived");
  translate(removeMarks(copies));
  pane.replaceChildren(...copies.children);
  ui("pin").hidden = !row;
  root.classList.toggle("pinning", Boolean(row));
  if (!row) return;

  setOpen(pane.children[0], true);
  ui("pin-title").replaceChildren(contextOf(row));
}

export function startPin() {
  ui("pin-this").addEventListener("click", () => keepingPlace(() => pin(state.auction.row)));
  ui("unpin").addEventListener("click", () => {
    keepingPlace(() => pin(null));
    focusTree();
  });
}
