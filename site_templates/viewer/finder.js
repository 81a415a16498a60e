/* The search box and its list of results. */

/** @typedef {{element: HTMLElement, go: () => void}} Hit */

const HITS_AT_A_TIME = 40;

/** @type {Hit[]} */
let hits = [];
let selectedHit = 0;

/**
 * @param {HTMLElement} line
 * @param {string[][]} terms
 * @param {() => void} [go]
 * @returns {Hit}
 */
function hitFor(line, terms, go = () => goTo(line)) {
  return { element: make("div", "hit", contextOf(line), excerptOf(line, terms)), go };
}

/**
 * An auction typed in haste or copied from a book, `1nt2c` or `1 NT, 2♣; 2♦ ?`, with its calls apart.
 * @param {string} query
 */
function spacedOut(query) {
  return query
    .replace(/[,;?]/g, " ")
    .replace(/([1-7])\s+(?=[\p{L}♠♥♦♣!])/gu, "$1")
    .replace(/([\p{L}♠♥♦♣])(?=[1-7])/gu, "$1 ");
}

/**
 * What a query means as an auction. A Polish `2K` is either red suit, so it gives both.
 * @param {string} query
 */
function typedAuctions(query) {
  /** @type {Set<string>} */
  const unsure = new Set();
  /** @param {number} choice */
  const read = (choice) =>
    readings(query, (spelling) => {
      const either = notation.ambiguousCalls(spelling);
      if (either.length) unsure.add(spelling);
      // Each bit of `choice` settles one unsure call.
      return either[(choice >> [...unsure].indexOf(spelling)) & 1] ?? notation.parseCall(spelling);
    });
  const ways = [read(0)];
  for (let choice = 1; choice < 2 ** Math.min(unsure.size, 4); choice++) ways.push(read(choice));
  const found = ways.filter((way) => way.length).map((way) => findLongest(way, situations()));
  const whole = found.filter(({ beyond }) => !beyond.length);
  return { found: whole.length ? whole : found.slice(0, 1), unsure: found.length ? [...unsure] : [] };
}

/**
 * The same, unless the query is likelier to be words: `double`, or the shape `4s5h`.
 * @param {string} query
 * @param {boolean} isInText whether some line has its words
 */
function auctionsMeant(query, isInText) {
  const exact = typedAuctions(query);
  const typed = exact.found.length ? exact : typedAuctions(spacedOut(query));
  const isPlain = typed === exact && /\d/.test(query);
  const isDefined = typed.found.some(({ beyond }) => !beyond.length);
  return isPlain || isDefined || !isInText ? typed : { found: [], unsure: [] };
}

/** @param {number} [limit] how many of the lines found to list */
function showResults(limit = HITS_AT_A_TIME) {
  const query = field("search").value.trim();
  if (!query) return hideResults();
  const terms = termsOf(query);
  const withWords = searchLines(terms);
  const { found, unsure } = auctionsMeant(query, withWords.length > 0);
  /** @type {Set<HTMLElement>} */
  const listed = new Set();

  const remarks = unsure.map((call) => phrase("search.ambiguous", { call }));
  hits = [];
  for (const auction of found) {
    const { row, beyond, reading } = auction;
    if (beyond.length || !reading.legal) remarks.push(shortfall(auction));
    if (!row) continue;
    const others = followAll(reading.turns, reading.seats & situations()).filter((other) => other !== row);
    hits.push(hitFor(row, [], () => goToFound(auction, goTo)), ...others.map((other) => hitFor(other, [])));
    for (const each of [row, ...others]) listed.add(each);
  }
  const matches = withWords.filter((line) => !listed.has(line));
  for (const line of matches.slice(0, limit)) hits.push(hitFor(line, terms));
  if (matches.length > limit) {
    const at = hits.length;
    const go = () => {
      showResults(limit * 3);
      selectHit(at);
    };
    hits.push({ element: make("div", "hit more", word("search.more")), go });
  }
  const count = String(matches.length + listed.size);
  if (matches.length) remarks.push(phrase("search.count", { count }));
  else if (!found.length) remarks.push(phrase("search.none"));

  hits.forEach(({ element }, at) => {
    element.id = `hit.${at}`;
    element.setAttribute("role", "option");
  });
  ui("summary").replaceChildren(...remarks.flatMap((remark) => [remark, " "]));
  ui("hits").replaceChildren(...hits.map((hit) => hit.element));
  ui("hits").hidden = !hits.length;
  ui("results").hidden = false;
  ui("search").setAttribute("aria-expanded", String(hits.length > 0));
  ui("results").scrollTop = 0;
  selectHit(0);
}

function hideResults() {
  ui("results").hidden = true;
  ui("search").setAttribute("aria-expanded", "false");
  ui("search").removeAttribute("aria-activedescendant");
}

/** @param {number} at */
function selectHit(at) {
  hits[selectedHit]?.element.removeAttribute("aria-selected");
  selectedHit = (at + hits.length) % hits.length;
  const element = hits[selectedHit]?.element;
  if (!element) return ui("search").removeAttribute("aria-activedescendant");
  element.setAttribute("aria-selected", "true");
  ui("search").setAttribute("aria-activedescendant", element.id);

  // scrollIntoView would move the page too, to clear the toolbar that the list hangs from.
  const list = ui("results");
  const bottom = element.offsetTop + element.offsetHeight;
  const least = Math.max(list.scrollTop, bottom - list.clientHeight);
  list.scrollTop = selectedHit ? Math.min(element.offsetTop, least) : 0;
}

/** @param {KeyboardEvent} event */
function onSearchKey(event) {
  const wasHidden = ui("results").hidden;
  if (event.isComposing) return;
  if (event.key === "Escape") {
    hideResults();
    focusTree();
  } else if (event.key === "Enter") {
    if (wasHidden) showResults();
    if (!ui("results").hidden) hits[selectedHit]?.go();
  } else if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    if (wasHidden) showResults();
    else selectHit(selectedHit + (event.key === "ArrowDown" ? 1 : -1));
  } else {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

function startFinder() {
  const search = ui("search");
  for (const type of ["input", "focus"]) {
    search.addEventListener(type, () => {
      closeMenus();
      showResults();
    });
  }
  search.addEventListener("keydown", onSearchKey);
  // The keyboard stays in the box while a result is pressed.
  ui("hits").addEventListener("mousedown", (event) => event.preventDefault());
  ui("hits").addEventListener("click", (event) => {
    hits.find((hit) => hit.element === closest(event.target, ".hit"))?.go();
  });
}
