/* What print.css needs: each row's auction in the reader's notation, and the bidders' initials. */

import { CLOCKWISE } from "../core/laws.js";
import { all } from "../base/dom.js";
import { word } from "./language.js";
import { closeMenus } from "./menus.js";
import { bodyOf, field, isBody, tree, ui } from "./outline.js";
import { state } from "./state.js";
import { finishSweep } from "./sweep.js";

/**
 * @param {Element} body
 * @param {string} path the calls that lead into it
 * @param {string} within the conditions that hold in it
 */
function writePaths(body, path, within) {
  for (let line = body.firstElementChild; line; line = line.nextElementSibling) {
    if (isBody(line)) continue;
    const isRow = line.classList.contains("row");
    if (isRow) line.setAttribute("data-path", path);
    if (isRow && within) line.children[1].setAttribute("data-within", within);
    const inner = bodyOf(line);
    if (!inner) continue;
    const condition = line.hasAttribute("data-when") && line.querySelector(".when")?.textContent;
    const call = isRow ? `${line.firstElementChild?.textContent}–` : "";
    writePaths(inner, path + call, [within, condition].filter(Boolean).join(", "));
  }
}

function prepareToPrint() {
  finishSweep();
  writePaths(tree, "", "");

  const initials = [...CLOCKWISE].map((seat) => word(`bidder.${seat}`)[0]);
  [...CLOCKWISE].forEach((seat, at) => {
    const initial = new Set(initials).size === 4 ? initials[at] : seat;
    ui("main").style.setProperty(`--initial-${seat.toLowerCase()}`, JSON.stringify(initial));
  });

  // The paper should say what was left out.
  const filters = [...all(ui("menu"), ".chosen option:checked")].map((option) => option.textContent);
  if (field("differences").checked) filters.push(word("differences"));
  if (state.isolatedRow) filters.unshift(ui("narrowed-text").textContent);
  ui("printed").textContent = filters.join(" · ");
}

export function startPrinting() {
  addEventListener("beforeprint", prepareToPrint);
  ui("print").addEventListener("click", () => {
    closeMenus();
    print();
  });
}
