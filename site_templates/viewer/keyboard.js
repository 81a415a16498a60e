/* The usual keys of a tree. Each tree is one stop for Tab, at the line last visited. */

/**
 * @param {HTMLElement} element
 */
function makeTabStop(element) {
  const pane = element.closest(".tree");
  for (const other of pane ? all(pane, '[tabindex="0"]') : []) other.tabIndex = -1;
  element.tabIndex = pane ? 0 : -1;
}

/** @param {HTMLElement} element */
function takeFocus(element) {
  makeTabStop(element);
  element.focus({ preventScroll: true });
}

/** Moves each tree's stop to a line that can be seen. */
function mendTabStops() {
  for (const pane of [tree, ui("pinned")]) {
    const stop = /** @type {HTMLElement | null} */ (pane.querySelector('[tabindex="0"]'));
    const shown = (stop && nearestShown(stop)) ?? edgeLine(pane, true);
    if (shown && shown !== stop) makeTabStop(shown);
  }
}

function focusTree() {
  mendTabStops();
  all(tree, '[tabindex="0"]')[0]?.focus({ preventScroll: true });
}

/**
 * Chooses a line that the reader has reached in the tree itself.
 * @param {HTMLElement} line
 */
function visit(line) {
  const row = rowAt(line);
  choose(auctionTo(row && originalOf(row)));
  takeFocus(line);
  keepInView(line);
}

/**
 * Does what a key asks, and gives the line to move to; undefined if the key is not ours.
 * @param {HTMLElement} line
 * @param {string} key
 * @returns {HTMLElement | null | undefined}
 */
function pressKey(line, key) {
  const body = bodyOf(line);
  const pane = /** @type {HTMLElement} */ (line.closest(".tree"));
  switch (key) {
    case "ArrowDown":
    case "ArrowUp":
      return stepFrom(line, key === "ArrowDown");
    case "Home":
    case "End":
      return edgeLine(pane, key === "Home");
    case "ArrowRight":
      if (body && !body.hidden) return edgeLine(body, true);
      setOpen(line, true);
      return line;
    case "ArrowLeft": {
      const above = lineAbove(line);
      if (!isOpen(line)) return above && takesRoom(above) ? above : null;
      setOpen(line, false);
      return line;
    }
    case "Enter":
    case " ":
      setOpen(line, !isOpen(line));
      return line;
    case "*":
      setOpen(line, true);
      if (body) setAllOpen(body, true);
      return line;
    default:
      return undefined;
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.key === "/" && target !== ui("search")) {
    event.preventDefault();
    ui("search").focus({ preventScroll: true });
    field("search").select();
  } else if (event.key === "Escape") {
    dismiss();
  } else if (target.matches(LINE)) {
    const next = pressKey(target, event.key);
    if (next !== undefined) event.preventDefault();
    if (next) visit(next);
  }
}

/** Escape puts away one thing at a time. */
function dismiss() {
  const opener = all(ui("bar"), '.opener[aria-expanded="true"]:not(.open-box)')[0];
  if (opener) {
    closeMenus();
    opener.focus({ preventScroll: true });
  } else if (!ui("notice").hidden) {
    hideNotice();
  } else if (isBoxOpen()) {
    setBoxOpen(false);
    focusTree();
  } else if (focusedRow) {
    ui("widen").click();
  } else {
    choose(auctionTo(null));
  }
}

function startKeyboard() {
  // Without a script there are no tree keys, and a screen reader should see a plain document.
  if (tree.firstElementChild) {
    tree.setAttribute("role", "tree");
    tree.setAttribute("aria-labelledby", "ui.title");
  }
  mendTabStops();
  document.addEventListener("keydown", onKey);
  document.addEventListener("focusin", (event) => {
    const line = /** @type {HTMLElement} */ (event.target);
    // A pointer's focus comes before its click, which must still know what was chosen before.
    if (line.matches(".row:focus-visible") && originalOf(line) !== current.row) visit(line);
  });
  ui("skip").addEventListener("click", focusTree);
}
