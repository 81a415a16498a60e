/* The auction that leads to a row: as a table of four seats, and call by call with the meanings. */

/**
 * @typedef {object} Auction
 * @property {HTMLElement | null} row the last call that has an agreement
 * @property {Turn[]} beyond the calls after it, which have none
 * @property {Turn[]} turns all the calls, with any passes before the opening
 */

/** @type {HTMLElement | null} */
let glancedRow = null;

/**
 * @param {HTMLElement | null} row
 * @returns {Auction}
 */
function auctionTo(row) {
  return { row, beyond: [], turns: trailOf(row).map(turnOf) };
}

/** @param {HTMLElement} row */
function callLink(row) {
  const link = quoted(callOf(row), "a", `call ${colourOf(row)}`);
  link.setAttribute("href", hrefOf(row.id));
  return link;
}

/** @param {HTMLElement} copy */
function withoutLinks(copy) {
  for (const link of all(copy, "a")) {
    link.replaceWith(link.firstChild ? make("span", link.className, ...link.childNodes) : "");
  }
  return copy;
}

/**
 * Every call in turn from West, with the passes that go unwritten. Only the last caller's seat is
 * certain, since South is whichever of us acts first, so the seats are counted back from there.
 * @param {Turn[]} turns
 */
function tableRows(turns) {
  const cells = turns.flatMap((turn, at) => {
    const cell = make("td", "", ...turnNodes({ ...turn, ours: true }));
    const implied = at > 0 && turns[at - 1].ours === turn.ours;
    return implied ? [make("td", "implied", callNodes("P", notation)), cell] : [cell];
  });
  const last = CLOCKWISE.indexOf(positionAfter(turns).bidder);
  while (cells.length && (cells.length - 1) % 4 !== last) cells.unshift(make("td", ""));
  while (cells.length % 4) cells.push(make("td", ""));
  const rows = [];
  for (let at = 0; at < cells.length; at += 4) rows.push(make("tr", "", ...cells.slice(at, at + 4)));
  return rows;
}

/** @param {Auction} auction */
function trailItems({ row, beyond }) {
  const trail = trailOf(row);
  const items = trail.map((each) => {
    // These lines are too close together for a finger to choose among.
    const call = IS_TOUCH ? quoted(callOf(each), "b", `call ${colourOf(each)}`) : callLink(each);
    return make("li", "", call, quoted(meaningOf(each), "span"));
  });
  let position = positionAfter(trail.map(turnOf));
  for (const turn of beyond) {
    const key = isLegal(position, turn) ? "box.none" : "illegal";
    position = afterTurn(position, turn);
    const call = make("b", `call ${position.bidder.toLowerCase()}`, ...turnNodes(turn));
    const verdict = make("span", "unagreed", word(key));
    verdict.dataset.t = key;
    items.push(make("li", "", call, verdict));
  }
  return items;
}

/** Shows the row under the pointer, or else the chosen one. */
function showPanel() {
  const auction = glancedRow ? auctionTo(glancedRow) : current;
  const side = ui("side");
  side.classList.toggle("glancing", auction.row !== current.row);
  ui("panel").classList.toggle("empty", !auction.turns.length);
  ui("table").replaceChildren(...tableRows(auction.turns));
  ui("trail").replaceChildren(...trailItems(auction));
  for (const name of ["focus", "pin-this", "copy"]) field(name).disabled = !auction.row;
  ui("auction").scrollTop = ui("auction").scrollHeight;

  const anchor = auction.row?.id ?? "";
  ui("extra").dataset.anchor = anchor;
  document.dispatchEvent(new CustomEvent("bidtree:row", { detail: anchor }));
}

/**
 * Shows a row's auction while the pointer is on it.
 * @param {HTMLElement | null} line
 */
function glance(line) {
  const row = line && !(isDocked() && isBoxOpen()) ? originalOf(line) : null;
  if (row === glancedRow) return;
  glancedRow = row;
  showPanel();
  // In a narrow window the dock must not come up over the very row that is being read.
  const covers = line && row && isDocked() && line.getBoundingClientRect().bottom > viewBottom();
  ui("side").classList.toggle("aloft", Boolean(covers));
}

async function copyLink() {
  if (!current.row) return;
  const address = new URL(hrefOf(current.row.id), location.href).href;
  try {
    await navigator.clipboard.writeText(address);
    showNotice(phrase("link.copied"));
  } catch {
    // No clipboard on a plain http page, or no permission: the reader can copy it from here.
    showNotice(make("span", "address", address));
  }
}

function startPanel() {
  ui("copy").addEventListener("click", copyLink);
  ui("close").addEventListener("click", () => choose(auctionTo(null)));
}
