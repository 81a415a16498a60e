/* A second branch beside the first. It is a copy, which folds by itself. */

/** @type {HTMLElement | null} */
let pinnedRow = null;

/**
 * The line in the system that a pinned line is a copy of. Any other line is its own original.
 * @param {HTMLElement} line
 */
function originalOf(line) {
  return document.getElementById(line.dataset.copyOf ?? "") ?? line;
}

/** @param {HTMLElement | null} row null unpins */
function pin(row) {
  pinnedRow = row;
  const pane = ui("pinned");
  const branch = row && bodyOf(row);
  const copies = make("div", "", ...[row, branch].flatMap((part) => (part ? [copyOf(part)] : [])));
  for (const line of all(copies, "[id]")) {
    line.dataset.copyOf = line.id;
    line.removeAttribute("id");
    line.removeAttribute("tabindex");
  }
  unmark(copies, "around", "inside", "current");
  translate(copies);
  pane.replaceChildren(...copies.children);
  ui("pin").hidden = !row;
  root.classList.toggle("pinning", Boolean(row));
  if (!row) return;

  setOpen(pane.children[0], true);
  ui("pin-title").replaceChildren(contextOf(row));
}

function startPin() {
  ui("pin-this").addEventListener("click", () => keepingPlace(() => pin(current.row)));
  ui("unpin").addEventListener("click", () => {
    keepingPlace(() => pin(null));
    focusTree();
  });
}
