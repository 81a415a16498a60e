// Starts the editor, and redraws it after each change.

function refresh() {
  const { card, origin } = state;
  const sheet = showSheet(card);
  for (const old of sheet.element.querySelectorAll(".sought")) old.classList.remove("sought");
  showChecks(card, fitBlanks(sheet.element));
  showMacros(card);
  if (document.body.dataset.view === "summary") showSummary(card);
  for (const layout of Object.keys(KNOWN.layouts)) {
    setPressed(byId(`layout-${layout}`), layout === card.layout);
  }
  byId("undo").toggleAttribute("disabled", !past.length);
  byId("redo").toggleAttribute("disabled", !future.length);
  const status = isUnsaved() ? "unsaved changes" : origin.saved && "saved";
  byId("status").textContent = [origin.name, status].filter(Boolean).join(" · ");
}

/** @param {"card" | "summary"} view */
function showView(view) {
  document.body.dataset.view = view;
  byId("paper").inert = view === "summary";
  setPressed(byId("max"), view === "card");
  setPressed(byId("min"), view === "summary");
  if (view === "summary") showSummary(state.card);
  showDrawer(false);
}

/** On a narrow screen the macros slide over the card. @param {boolean} open */
function showDrawer(open) {
  document.body.classList.toggle("drawer", open);
  byId("open-macros").setAttribute("aria-expanded", String(open));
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
  wireDialogs();
  wireCards();
  wireSharing();
  for (const layout of Object.keys(KNOWN.layouts)) {
    onClick(`layout-${layout}`, () => commit({ ...state.card, layout }));
  }
  onClick("undo", () => travel(past, future));
  onClick("redo", () => travel(future, past));
  onClick("max", () => showView("card"));
  onClick("min", () => showView("summary"));
  onClick("needed", () => showView("summary"));
  onClick("print", () => print());
  onClick("open-macros", () => showDrawer(!document.body.classList.contains("drawer")));
  byId("find").addEventListener("input", () => filterMacros(textArea("find").value));
  addEventListener("keydown", onShortcut);

  try {
    resume();
    noticeOtherTabs();
  } catch (problem) {
    if (!(problem instanceof StorageTrouble)) throw problem;
    reportStorage(problem, "Cards cannot be saved here.");
  }
  document.body.classList.add("running");
  showView("card");
  fitSheet();
  new ResizeObserver(() => requestAnimationFrame(fitSheet)).observe(byId("main"));
  refresh();
  followAddress();
}

start();
