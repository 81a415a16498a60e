/* The controls that fold or unfold many lines at once. */

import { all, closest } from "../base/dom.js";
import { estimate, isOpen, openToDepth, setAllOpen, setOpen } from "./folding.js";
import { keepingPlace } from "./history.js";
import { closeMenus } from "./menus.js";
import { bodyOf, field, headOf, isBody, isRule, rowsIn, tree, ui } from "./outline.js";
import { state } from "./state.js";

let chosenDepth = 0;

/**
 * Changes many branches at once, while the reader keeps their place.
 * @param {(body: HTMLElement) => void} change is given each body in view
 */
function refold(change) {
  keepingPlace(() => {
    const pinned = ui("pinned").lastElementChild;
    change((state.isolatedRow && bodyOf(state.isolatedRow)) ?? tree);
    if (state.isolatedRow) setOpen(state.isolatedRow, true);
    if (pinned && isBody(pinned)) change(/** @type {HTMLElement} */ (pinned));
  });
}

/** The depth that the reader last chose, if the branches are still folded so; or else 0. */
export function depthShown() {
  /**
   * @param {HTMLElement | null} body
   * @param {number} depth
   * @returns {boolean}
   */
  const isFoldedTo = (body, depth) =>
    rowsIn(body).every((row) => {
      const left = isRule(row) ? depth : depth - 1;
      return !row.hasAttribute("aria-expanded") || (left ? isOpen(row) && isFoldedTo(bodyOf(row), left) : !isOpen(row));
    });
  return chosenDepth && isFoldedTo(state.isolatedRow ? bodyOf(state.isolatedRow) : tree, chosenDepth) ? chosenDepth : 0;
}

export function startDepth() {
  // A section's estimate counts its branches, which begin closed.
  estimate(tree);
  const depth = field("depth");
  /**
   * @param {string} name
   * @param {boolean} open
   */
  const foldAll = (name, open) =>
    ui(name).addEventListener("click", () => {
      chosenDepth = 0;
      refold((body) => {
        setAllOpen(body, open);
        if (!open) estimate(body);
      });
      closeMenus();
    });
  foldAll("expand", true);
  foldAll("collapse", false);

  // It is a command and no state: the same depth can be asked for again.
  depth.addEventListener("blur", () => (depth.value = ""));
  depth.addEventListener("change", () => {
    if (!depth.value) return;
    chosenDepth = Number(depth.value);
    refold((body) => {
      openToDepth(body, chosenDepth);
      estimate(body);
    });
  });

  // A long list in the index of conventions shows only its first few auctions.
  ui("conventions")?.addEventListener("click", (event) => {
    const entry = closest(event.target, "button")?.parentElement;
    if (!entry) return;
    entry.classList.add("whole");
    all(entry, ".later:not(.off)")[0]?.focus({ preventScroll: true });
  });

  // The browser's own find has opened a branch.
  document.addEventListener("beforematch", (event) => {
    const branch = closest(event.target, ".branch");
    if (branch) headOf(branch).setAttribute("aria-expanded", "true");
  });
}
