/* Puts the list of systems in the language and notation that the reader has chosen in the notes. */

import { all, root } from "../base/dom.js";
import { respell } from "../base/respell.js";
import { followSettings } from "../base/settings.js";

const STRINGS = JSON.parse(document.getElementById("strings")?.textContent ?? "");

followSettings((notation) => {
  root.lang = notation.locale;
  respell(document.body, notation);
  for (const element of all(document, "[data-t]")) {
    const { t: key = "", count = "" } = element.dataset;
    element.textContent = STRINGS[notation.locale][key].replace("{count}", count);
  }
});
