/* Showing less: one seat and vulnerability, one branch, or what differs from the base system. */

/** @type {HTMLElement | null} */
let focusedRow = null;

/** The situations that the reader has asked for. */
function situations() {
  return Number(field("seat").value) & Number(field("vul").value);
}

function applySituation() {
  const wanted = situations();
  // A branch pinned from another seat stays whole, to be compared with this one.
  const spared = whenOf(pinnedRow) & wanted ? null : ui("pin");
  for (const element of all(document, "[data-when]")) {
    element.classList.toggle("off", !(Number(element.dataset.when) & wanted) && !spared?.contains(element));
  }
  for (const name of ["seat", "vul"]) {
    ui(name).classList.toggle("chosen", Number(field(name).value) !== ALWAYS);
  }
  if (focusedRow && !(whenOf(focusedRow) & wanted)) focusOn(null);
  markNarrowed();
}

/** @param {boolean} reveal whether to open the way to each difference */
function applyDifferences(reveal) {
  const isOn = field("differences").checked;
  root.classList.toggle("differences", isOn);
  for (const row of isOn ? all(tree, ".row.added, .row.changed") : []) {
    const branch = bodyOf(row);
    row.classList.add("differs");
    if (branch?.querySelector(":scope > .note")) branch.classList.add("differs", "own-notes");
    for (let body = row.parentElement; body && isBody(body); body = body.parentElement) {
      body.classList.add("differs");
      headOf(body).classList.add("differs");
      if (reveal) setOpen(headOf(body), true);
    }
  }
  if (isOn && focusedRow && !focusedRow.classList.contains("differs")) focusOn(null);
  estimate(tree);
  markNarrowed();
}

/** On a phone the filters are in the menu, so its button shows that one is on. */
function markNarrowed() {
  ui("open-menu").classList.toggle("narrowed", situations() !== ALWAYS || field("differences").checked);
}

/**
 * Hides all but one branch; null shows everything again.
 * @param {HTMLElement | null} row
 */
function focusOn(row) {
  focusedRow = row;
  unmark(ui("main"), "around", "inside");
  root.classList.toggle("focusing", Boolean(row));
  ui("narrowed").hidden = !row;
  if (!row) return;
  openAbove(row);
  setOpen(row, true);
  row.classList.add("inside");
  bodyOf(row)?.classList.add("inside");
  for (let body = row.parentElement; body && tree.contains(body); body = body.parentElement) {
    body.classList.add("around");
  }
  showFocusedAuction();
}

function showFocusedAuction() {
  if (!focusedRow) return;
  ui("narrowed-text").replaceChildren(phrase("focus.showing", { auction: contextOf(focusedRow) }));
}

/**
 * Lifts each filter that hides an element, and opens the way to it.
 * @param {HTMLElement} element
 */
function reveal(element) {
  if (focusedRow && !element.closest(".inside")) focusOn(null);
  const when = whenOf(element);
  for (const name of ["seat", "vul"]) {
    if (!(when & Number(field(name).value))) field(name).value = String(ALWAYS);
  }
  if (!(when & situations())) field("seat").value = String(ALWAYS);
  if (ui("open-menu").classList.contains("narrowed")) applySituation();
  if (field("differences").checked && !element.closest(".differs:not(.branch, .part), .removed")) {
    field("differences").checked = false;
    applyDifferences(false);
  }
  openAbove(element);
}

function startFilters() {
  for (const name of ["seat", "vul"]) {
    ui(name).addEventListener("change", () => {
      keepingPlace(applySituation);
      chooseAgain();
    });
  }
  ui("differences").addEventListener("change", () => keepingPlace(() => applyDifferences(true)));
  ui("focus").addEventListener("click", () => {
    const { row } = current;
    if (!row) return;
    reveal(row);
    focusOn(row);
    returnTo({ id: "", top: 0, y: 0 });
    takeFocus(row);
  });
  ui("widen").addEventListener("click", () => {
    const row = focusedRow;
    focusOn(null);
    if (!row) return;
    scrollToRead(row);
    takeFocus(row);
  });
}
