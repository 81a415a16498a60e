/* Spells the report as the reader has chosen to have the notes spelled. */

/** @returns {Record<string, any>} */
function chosenSettings() {
  try {
    return Object(JSON.parse(localStorage.getItem("bidtree.settings") ?? "{}"));
  } catch {
    // A browser that blocks storage throws, and the page stays as it was built.
    return {};
  }
}

const settings = chosenSettings();
const page = document.documentElement;
const isPetit = Boolean(settings["petit-bridge"] ?? page.classList.contains("petit-bridge"));
page.classList.toggle("petit-bridge", isPetit);
page.classList.toggle("four-colour", Boolean(settings["four-colour"]));
respell(
  document.body,
  new Notation(
    settings.locale ?? page.dataset.locale,
    isPetit ? "petit-bridge" : "classic",
    Boolean(settings.letters),
  ),
);
