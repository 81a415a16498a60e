/* Mouse and finger on the rows. The call folds its branch; the meaning shows the auction. */

let pointerType = "mouse";

/** @param {MouseEvent} event */
function onRowClick(event) {
  const row = closest(event.target, ".row");
  if (!row || closest(event.target, "a")) return;
  if (callOf(row).contains(/** @type {Node} */ (event.target))) {
    const open = !isOpen(row);
    const branch = bodyOf(row);
    setOpen(row, open);
    if (event.shiftKey && branch) setAllOpen(branch, open);
    // A finger on its way down the tree is not asking for the dock.
    if (row.hasAttribute("aria-expanded") && pointerType !== "mouse" && !current.row && isDocked()) return;
  } else if (pointerType === "mouse") {
    if (getSelection()?.isCollapsed === false) return;
    // A mouse sees the auction by hovering, so its click may fold too: an open row takes a second.
    setOpen(row, !isOpen(row) || originalOf(row) !== current.row);
  }
  visit(row);
}

function startPointer() {
  document.addEventListener("pointerdown", (event) => (pointerType = event.pointerType), true);
  for (const pane of [tree, ui("pinned")]) {
    pane.addEventListener("click", onRowClick);
    // Not pointerover, which also fires when the keyboard scrolls rows under a resting mouse.
    pane.addEventListener("pointermove", (event) => {
      const line = closest(event.target, LINE);
      if (event.pointerType === "mouse" && line) glance(rowAt(line));
    });
    pane.addEventListener("pointerleave", () => glance(null));
  }
}
