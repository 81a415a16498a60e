/* Opening and closing branches. */

/**
 * The height estimates that the page came with, which hold when all is open, where we changed them.
 * @type {Map<HTMLElement, string>}
 */
const fullEstimates = new Map();

/** @param {Element} row */
function isOpen(row) {
  return row.getAttribute("aria-expanded") === "true";
}

/**
 * A browser without `until-found` takes it as plain `hidden`, and only its own find suffers.
 * @param {Element} row
 * @param {boolean} open
 */
function setOpen(row, open) {
  if (row.getAttribute("aria-expanded") !== String(!open)) return;
  row.setAttribute("aria-expanded", String(open));
  if (open) row.nextElementSibling?.removeAttribute("hidden");
  else row.nextElementSibling?.setAttribute("hidden", "until-found");
}

/** @param {HTMLElement} line */
function openAbove(line) {
  for (const row of trailOf(rowAbove(line))) setOpen(row, true);
}

/**
 * @param {HTMLElement} body
 * @param {boolean} open
 */
function setAllOpen(body, open) {
  for (const row of all(body, `.row[aria-expanded="${!open}"]`)) setOpen(row, open);
  if (!open) return;
  for (const [estimated, count] of fullEstimates) {
    if (body.contains(estimated)) estimated.style.setProperty("--lines", count);
  }
}

/**
 * Shows so many calls of every auction in a body.
 * @param {HTMLElement} body
 * @param {number} depth
 */
function openToDepth(body, depth) {
  if (depth <= 1) return setAllOpen(body, false);
  for (const row of rowsIn(body)) {
    const branch = bodyOf(row);
    setOpen(row, true);
    if (branch) openToDepth(branch, depth - 1);
  }
}

/**
 * Tells the browser how tall the open branches are, as it does not lay out those off screen.
 * @param {HTMLElement} body
 * @returns {number} about how many lines can be seen in it
 */
function estimate(body) {
  const onlyDifferences = field("differences").checked;
  let count = 0;
  for (let child = body.firstElementChild; child; child = child.nextElementSibling) {
    if (child.hasAttribute("hidden") || (onlyDifferences && !child.classList.contains("differs"))) continue;
    count += isBody(child) ? estimate(/** @type {HTMLElement} */ (child)) : 1;
  }
  if (body.hasAttribute("style")) {
    if (!fullEstimates.has(body)) fullEstimates.set(body, body.style.getPropertyValue("--lines"));
    body.style.setProperty("--lines", String(count));
  }
  return count;
}

/**
 * Changes many branches at once, while the reader keeps their place.
 * @param {(body: HTMLElement) => void} change is given each body in view
 */
function refold(change) {
  keepingPlace(() => {
    const pinned = ui("pinned").lastElementChild;
    change((focusedRow && bodyOf(focusedRow)) ?? tree);
    if (focusedRow) setOpen(focusedRow, true);
    if (pinned && isBody(pinned)) change(/** @type {HTMLElement} */ (pinned));
  });
}

function startFolding() {
  // A section's estimate counts its branches, which begin closed.
  estimate(tree);
  const depth = field("depth");
  /**
   * @param {string} name
   * @param {boolean} open
   */
  const foldAll = (name, open) =>
    ui(name).addEventListener("click", () => {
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
    refold((body) => {
      openToDepth(body, Number(depth.value));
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
