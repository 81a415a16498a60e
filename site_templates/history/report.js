/* Spells the report as the reader has chosen to have the notes spelled. */

import { Notation } from "../core/notation.js";
import { root } from "../base/dom.js";
import { respell } from "../base/respell.js";
import { chosenSettings } from "../base/settings.js";

const settings = chosenSettings();
const isPetit = Boolean(settings["petit-bridge"] ?? root.classList.contains("petit-bridge"));
root.classList.toggle("petit-bridge", isPetit);
root.classList.toggle("four-colour", Boolean(settings["four-colour"]));
respell(
  document.body,
  new Notation(
    settings.locale ?? root.dataset.locale,
    isPetit ? "petit-bridge" : "classic",
    Boolean(settings.letters),
  ),
);
