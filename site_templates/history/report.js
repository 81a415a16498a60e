/* Spells the report as the reader has chosen to have the notes spelled. */

import { respell } from "../base/respell.js";
import { followSettings } from "../base/settings.js";

followSettings((notation) => respell(document.body, notation));
