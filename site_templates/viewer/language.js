/* The reader's language and notation.

   A switch rewrites what is on screen at once. The rest follows in short slices, so that a page of
   30,000 rows never stalls; whatever needs every line right calls `finishSweep` first. */

const STRINGS = /** @type {Record<string, Record<string, string>>} */ (
  JSON.parse(ui("strings").textContent ?? "")
);
const SLICE_MS = 8;
const LINES_ON_A_SCREEN = 120;

const lines = all(ui("main"), `${LINE}, .description, .back > h2, .back > p, .back li`);
let notation = new Notation(root.dataset.locale, root.dataset.variant);
let isRespelled = false;
let swept = 0;
let sweepTimer = 0;

/**
 * A string of the interface, with nodes or text in its {placeholders}.
 * @param {string} key
 * @param {Record<string, Node | string>} [values]
 */
function phrase(key, values = {}) {
  const pieces = word(key).split(/\{(\w+)\}/);
  return make("span", "", ...pieces.map((piece, at) => (at % 2 ? values[piece] : piece)));
}

/** @param {string} key */
function word(key) {
  return STRINGS[notation.locale][key];
}

/**
 * Puts everything inside an element in the reader's language and notation.
 * @param {ParentNode} parent
 */
function translate(parent) {
  respell(parent, notation);
  for (const element of all(parent, "[data-t]")) translateWord(element);
}

/** @param {HTMLElement} element */
function translateWord(element) {
  const text = word(element.getAttribute("data-t") ?? "");
  if (element.textContent !== text) element.textContent = text;
}

/**
 * A translated copy of what is inside a part of a line, whether or not the sweep has reached it.
 * @param {HTMLElement} element
 * @param {string} tag
 * @param {string} [classes]
 */
function quoted(element, tag, classes = "") {
  const copy = make(tag, classes, ...copyOf(element).childNodes);
  translate(copy);
  return copy;
}

/** @param {Turn} turn */
function turnNodes({ call, ours, tag }) {
  const shown = isWords(call) ? make("i", "", call.slice(1, -1)) : callNodes(call, notation);
  const nodes = tag ? [shown, " ", make("small", "", tag)] : [shown];
  return ours ? nodes : ["(", ...nodes, ")"];
}

/** @param {Turn[]} turns */
function auctionNode(turns) {
  return make("b", "", ...turns.flatMap((turn, at) => [at ? "–" : "", ...turnNodes(turn)]));
}

/** @param {HTMLElement | null} row */
function auctionOf(row) {
  return auctionNode(trailOf(row).map(turnOf));
}

/**
 * The auction that a line is or stands under, with the conditions that the lines above it set.
 * @param {HTMLElement} line
 */
function contextOf(line) {
  const badges = [];
  for (let above = lineAbove(line); above; above = lineAbove(above)) {
    if (above.hasAttribute("data-when")) badges.unshift(...[...all(above, ".when")].map(copyOf));
  }
  badges.forEach(translateWord);
  const auction = auctionOf(rowAt(line));
  auction.append(...badges.flatMap((badge) => [" ", badge]));
  return auction;
}

/**
 * Brings lines up to date, and notes their text for the search, until the time is up.
 * @param {number} milliseconds
 */
function sweep(milliseconds) {
  clearTimeout(sweepTimer);
  const deadline = performance.now() + milliseconds;
  for (; swept < lines.length; swept++) {
    if (swept % 64 === 63 && performance.now() > deadline) {
      sweepTimer = setTimeout(sweep, 0, SLICE_MS);
      return;
    }
    if (isRespelled) translateLine(lines[swept]);
    indexLine(swept);
  }
}

function finishSweep() {
  sweep(Infinity);
}

/** @param {HTMLElement} line */
function translateLine(line) {
  if (line.hasAttribute("data-t")) translateWord(line);
  else translate(line);
}

function translateScreen() {
  const top = topLine() ?? edgeLine(tree, false);
  const near = [];
  for (const down of [true, false]) {
    let line = top;
    for (let count = down ? LINES_ON_A_SCREEN : 20; line && count; count--) {
      near.push(line);
      line = stepFrom(line, down);
    }
  }
  near.forEach(translate);
}

function labelControls() {
  const controls = [ui("bar"), ui("side")].flatMap((part) => [...all(part, "[data-t-label]")]);
  for (const element of [...controls, ui("side"), ui("pin")]) {
    element.setAttribute("aria-label", word(element.dataset.tLabel ?? ""));
  }
  for (const opener of all(ui("bar"), ".opener")) opener.title = opener.textContent ?? "";
  field("search").placeholder = word("search.hint");
  document.title = ui("title").textContent ?? "";
}

/** @param {Notation} chosen */
function useNotation(chosen) {
  if (chosen.key === notation.key) return;
  notation = chosen;
  isRespelled = true;
  translateScreen();
  for (const part of [ui("bar"), ui("contents"), ui("side"), ui("pin"), ui("crumbs")]) {
    if (part) translate(part);
  }
  translate(/** @type {HTMLElement} */ (ui("title").parentElement));
  root.lang = notation.locale;
  root.classList.toggle("letters", notation.letters);
  root.classList.toggle("petit-bridge", notation.variant === "petit-bridge");
  labelControls();
  hideNotice();
  showBox(isOurCall);
  showFocusedAuction();
  swept = 0;
  sweep(SLICE_MS);
}
