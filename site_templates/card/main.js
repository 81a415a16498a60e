// Starts the editor, and redraws it after each change.

import { filledFields, LAYOUT_NAMES } from "./core/model.js";
import { drawMacros, filterMacros, showMacros } from "./buttons.js";
import { showChecks } from "./checks.js";
import { wireDialogs } from "./dialogs.js";
import { showCellTools, wireCells } from "./cell-tools.js";
import { byId, onClick, setPressed, textArea } from "./dom.js";
import { onSheetClick } from "./finding.js";
import { fitSheet } from "./fit.js";
import { drawForm, showForm } from "./form.js";
import { noticeOtherTabs, save, wireCards } from "./saved.js";
import {
  future,
  isUnsaved,
  onChange,
  past,
  reportStorage,
  resume,
  state,
  switchLayout,
  travel,
} from "./session.js";
import { followAddress, wireSharing } from "./sharing.js";
import { showSheet } from "./sheet.js";
import { StorageTrouble } from "./storage.js";
import { showSummary } from "./summary.js";
import { wireTables } from "./tables.js";
import { isPhone, showDrawer, showView } from "./view.js";

function redraw() {
  const { card, origin } = state;
  const tooLong = showSheet(card);
  for (const old of document.querySelectorAll(".sought")) old.classList.remove("sought");
  showChecks(card, tooLong);
  showCellTools(card);
  showMacros(card);
  if (document.body.dataset.view === "summary") showSummary(card);
  if (document.body.dataset.view === "form") showForm(card);
  for (const layout of LAYOUT_NAMES) {
    setPressed(byId(`layout-${layout}`), layout === card.layout);
  }
  byId("undo").toggleAttribute("disabled", !past.length);
  byId("redo").toggleAttribute("disabled", !future.length);
  const unsaved = origin.text ? "unsaved changes" : "not saved";
  const status = isUnsaved() ? unsaved : origin.saved && "saved";
  byId("status").textContent = [origin.name, status].filter(Boolean).join(" · ");
}

/** @param {KeyboardEvent} event */
function onShortcut(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]"))
    return;
  const key = event.key.toLowerCase();
  if (key === "s") save();
  else if (event.target === byId("find")) return;
  else if (key === "y" || (key === "z" && event.shiftKey)) travel(future, past);
  else if (key === "z") travel(past, future);
  else return;
  event.preventDefault();
}

function start() {
  drawMacros();
  drawForm();
  wireDialogs();
  wireCards();
  wireSharing();
  wireCells();
  wireTables();
  for (const layout of LAYOUT_NAMES) {
    onClick(`layout-${layout}`, () => switchLayout(layout));
  }
  onClick("undo", () => travel(past, future));
  onClick("redo", () => travel(future, past));
  onClick("max", () => showView("card"));
  onClick("open-form", () => showView("form"));
  onClick("min", () => showView("summary"));
  onClick("needed", () => showView("summary"));
  onClick("print", () => print());
  onClick("open-macros", () => showDrawer(!document.body.classList.contains("drawer")));
  byId("find").addEventListener("input", () => filterMacros(textArea("find").value));
  byId("sheet").addEventListener("click", onSheetClick);
  addEventListener("keydown", onShortcut);

  try {
    resume();
    noticeOtherTabs();
  } catch (problem) {
    if (!(problem instanceof StorageTrouble)) throw problem;
    reportStorage(problem, "Cards cannot be saved here.");
  }
  document.body.classList.add("running");
  onChange(redraw);
  fitSheet();
  new ResizeObserver(() => requestAnimationFrame(fitSheet)).observe(byId("main"));
  showView(isPhone() && !filledFields(state.card).length ? "form" : "card");
  followAddress();
}

start();
