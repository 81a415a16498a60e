/* Reading the tree from the document, which is its only copy.

   A line is a row, a heading or a note. A row's branch, or a heading's part, is its next sibling. */

const tree = ui("tree");
const LINE = ".row, .heading, .note";

/** @param {Element} element */
function isBody(element) {
  return element.classList.contains("branch") || element.classList.contains("part");
}

/** @param {Element} line */
function bodyOf(line) {
  const next = line.nextElementSibling;
  return next && isBody(next) ? /** @type {HTMLElement} */ (next) : null;
}

/** @param {Element} body */
function headOf(body) {
  return /** @type {HTMLElement} */ (body.previousElementSibling);
}

/**
 * The row or heading that a line stands under.
 * @param {Element} line
 */
function lineAbove(line) {
  const parent = line.parentElement;
  return parent && isBody(parent) ? headOf(parent) : null;
}

/** @param {Element} line */
function rowAbove(line) {
  const branch = line.closest(".branch");
  return branch && headOf(branch);
}

/**
 * The row that a line is, or else stands under.
 * @param {HTMLElement} line
 */
function rowAt(line) {
  return line.classList.contains("row") ? line : rowAbove(line);
}

/**
 * The rows from the opening down to this one.
 * @param {HTMLElement | null} row
 */
function trailOf(row) {
  const rows = [];
  for (let at = row; at; at = rowAbove(at)) rows.push(at);
  return rows.reverse();
}

/**
 * The rows in a body and in its sections, without going down to their continuations.
 * @param {Element | null} body
 * @returns {HTMLElement[]}
 */
function rowsIn(body) {
  return [...(body?.children ?? [])].flatMap((child) => {
    if (child.classList.contains("part")) return rowsIn(child);
    return child.classList.contains("row") ? [/** @type {HTMLElement} */ (child)] : [];
  });
}

/**
 * Where a line applies. It carries a condition only if that differs from the one above.
 * @param {HTMLElement | null} line
 */
function whenOf(line) {
  for (let at = line; at; at = lineAbove(at)) {
    const when = at.getAttribute("data-when");
    if (when) return Number(when);
  }
  return ALWAYS;
}

/**
 * @param {HTMLElement} row
 * @returns {Turn}
 */
function turnOf(row) {
  const label = row.dataset.label ?? row.id.slice(row.id.lastIndexOf("-") + 1).split("~")[0];
  if (label[0] !== "(") return { call: label, ours: true, tag: "" };
  const [, call, tag] = /^\((<.*>|[^:]*):?(.*)\)$/s.exec(label) ?? [];
  return { call, ours: false, tag };
}

/**
 * Whether a row is one legal call. If not, its branch is for reading only.
 * @param {HTMLElement} row
 */
function isDefinite(row) {
  return !row.classList.contains("fault") && !isWords(turnOf(row).call);
}

/**
 * The class that gives a row its bidder's colour.
 * @param {HTMLElement} row
 */
function colourOf(row) {
  return row.classList[1];
}

/** @param {HTMLElement} row */
function callOf(row) {
  return /** @type {HTMLElement} */ (row.firstElementChild);
}

/** @param {HTMLElement} row */
function meaningOf(row) {
  return /** @type {HTMLElement} */ (row.lastElementChild);
}

/**
 * Whether an element is neither folded nor filtered out itself. Those above it may be.
 * @param {Element} element
 */
function takesRoom(element) {
  return !element.hasAttribute("hidden") && getComputedStyle(element).display !== "none";
}

/**
 * The line itself if it can be seen, or else the nearest above it that can.
 * @param {HTMLElement} line
 */
function nearestShown(line) {
  /** @type {HTMLElement | null} */
  let shown = takesRoom(line) ? line : null;
  for (let body = line.parentElement; body && isBody(body); body = body.parentElement) {
    if (!shown || !takesRoom(body)) shown = takesRoom(headOf(body)) ? headOf(body) : null;
  }
  return shown;
}

/**
 * The first or last line that can be seen in an element.
 * @param {Element} element
 * @param {boolean} first
 * @returns {HTMLElement | null}
 */
function edgeLine(element, first) {
  if (!takesRoom(element)) return null;
  if (element.matches(LINE)) return /** @type {HTMLElement} */ (element);
  let child = first ? element.firstElementChild : element.lastElementChild;
  for (; child; child = first ? child.nextElementSibling : child.previousElementSibling) {
    const line = edgeLine(child, first);
    if (line) return line;
  }
  return null;
}

/**
 * The next line that can be seen, down or up.
 * @param {Element} line
 * @param {boolean} down
 */
function stepFrom(line, down) {
  let at = /** @type {Element | null} */ (line);
  while (at && !at.classList.contains("tree")) {
    const next = down ? at.nextElementSibling : at.previousElementSibling;
    const found = next && edgeLine(next, down);
    if (found) return found;
    at = next ?? at.parentElement;
  }
  return null;
}
