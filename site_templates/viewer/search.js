/* Finding words in meanings, notes and headings, as the reader sees them. */

const SNIPPET_BEFORE = 40;
const SNIPPET_LENGTH = 170;
const LIGATURES = Object.entries({ œ: "oe", æ: "ae", ß: "ss" });

/**
 * The folded text of each of `lines`, as far as the sweep has come.
 * @type {string[]}
 */
const lineTexts = [];
/** @type {Set<number>} */
const proseLines = new Set();

/**
 * Case, accents and the kind of dash or space make no difference to a search.
 * @param {string} text
 */
function foldText(text) {
  const lower = text.toLowerCase();
  if (!/[^ -~♠♥♦♣]/.test(lower)) return lower;
  return lower
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[‐‑‒–—−]/g, "-")
    .replace(/’/g, "'")
    .replace(/[ςłøı]/g, (letter) => "σloi"["ςłøı".indexOf(letter)])
    .replace(/\s/g, " ");
}

/**
 * A note's text, with a space where its paragraphs and cells meet.
 * @param {Node} node
 * @returns {string}
 */
function proseOf(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  const text = [...node.childNodes].map(proseOf).join("");
  return /^(p|li|td|th|h\d|pre|br)$/.test(node.localName) ? `${text} ` : text;
}

/** @param {number} at */
function indexLine(at) {
  const line = lines[at];
  let text = "";
  // Not classList, which makes an object for each row.
  if (line.className.startsWith("row")) {
    text = meaningOf(line).textContent ?? "";
    if (line.hasAttribute("data-label")) text += ` ${callOf(line).textContent}`;
  } else if (!line.closest(".back")) {
    text = proseOf(line);
    if (!line.classList.contains("heading")) proseLines.add(at);
  }
  lineTexts[at] = foldText(text);
}

/**
 * Each word of a query in the ways that the page may show it: `5+h` is also `5+♥`.
 * @param {string} query
 * @returns {string[][]}
 */
function termsOf(query) {
  /**
   * @param {string} whole
   * @param {string} before
   * @param {string} suit
   */
  const spell = (whole, before, suit) => {
    const call = notation.parseCall(`1${suit}`);
    return call ? before + notation.strains[call[1]] : whole;
  };
  return (query.match(/\S+/g) ?? []).map((typed) => {
    const spelled = typed.replace(/([\d+])(\p{L}+)/gu, spell).replace(/()(![shdc]|[♠♥♦♣])/gi, spell);
    const plain = foldText(typed);
    // Not in foldText, which must leave each character in its place.
    const either = LIGATURES.flatMap(([one, two]) => [plain.replaceAll(one, two), plain.replaceAll(two, one)]);
    return [...new Set([foldText(spelled), plain, ...either])].filter(Boolean);
  });
}

/**
 * The lines that have every term. Those that have them as a phrase come first, and meanings before
 * notes; otherwise they keep the page's order.
 * @param {string[][]} terms
 */
function searchLines(terms) {
  finishSweep();
  const wanted = situations();
  const together = terms.map((forms) => forms[0]).join(" ");
  /** @type {HTMLElement[][]} */
  const ranks = [[], [], [], []];
  lineTexts.forEach((text, at) => {
    if (!terms.every((forms) => forms.some((form) => text.includes(form)))) return;
    if (wanted !== ALWAYS && !(whenOf(lines[at]) & wanted)) return;
    ranks[(text.includes(together) ? 0 : 2) + (proseLines.has(at) ? 1 : 0)].push(lines[at]);
  });
  return ranks.flat();
}

/**
 * Which characters of a text belong to a term.
 * @param {string} text
 * @param {string[][]} terms
 */
function matchedIn(text, terms) {
  // Folded one at a time, so that each keeps its position.
  const folded = text.replace(/[^]/g, (character) => foldText(character)[0] ?? character);
  const matched = new Array(text.length).fill(false);
  for (const form of terms.flat()) {
    for (let at = folded.indexOf(form); at >= 0; at = folded.indexOf(form, at + form.length)) {
      matched.fill(true, at, at + form.length);
    }
  }
  return matched;
}

/**
 * @param {HTMLElement} element
 * @param {string[][]} terms
 */
function markTerms(element, terms) {
  const matched = matchedIn(element.textContent ?? "", terms);
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
  let offset = 0;
  for (const text of texts) {
    const runs = [];
    for (let start = 0, end = 1; end <= text.length; end++) {
      if (end < text.length && matched[offset + end] === matched[offset + start]) continue;
      const run = text.data.slice(start, end);
      runs.push(matched[offset + start] ? make("mark", "", run) : run);
      start = end;
    }
    offset += text.length;
    text.replaceWith(...runs);
  }
  return element;
}

/**
 * A row's meaning, or the part of a note around its first match, with the terms marked.
 * @param {HTMLElement} line
 * @param {string[][]} terms
 */
function excerptOf(line, terms) {
  if (line.classList.contains("row")) return markTerms(withoutLinks(quoted(meaningOf(line), "span")), terms);
  const text = proseOf(line);
  const first = matchedIn(text, terms).indexOf(true);
  const start = first > SNIPPET_BEFORE ? text.lastIndexOf(" ", first - SNIPPET_BEFORE) + 1 : 0;
  const after = text.indexOf(" ", start + SNIPPET_LENGTH);
  const rest = after < 0 ? "" : text.slice(after).trim();
  const snippet = (start ? "… " : "") + text.slice(start, rest ? after : undefined) + (rest && " …");
  const pieces = snippet
    .split(/([♠♥♦♣])/)
    .map((piece, at) => (at % 2 ? make(`b-${"shdc"["♠♥♦♣".indexOf(piece)]}`, "", piece) : piece));
  return markTerms(make("span", line.classList.contains("heading") ? "title" : "", ...pieces), terms);
}
