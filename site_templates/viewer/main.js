/* Starts each part. All their events are delegated, so a row costs nothing until it is used. */

import { startAnswers } from "./answers.js";
import { startBox } from "./box.js";
import { startDepth } from "./depth.js";
import { startFilters } from "./filters.js";
import { startFinder } from "./finder.js";
import { startHistory } from "./history.js";
import { startKeyboard, startPointer } from "./input.js";
import { startMenus } from "./menus.js";
import { startNavigation } from "./navigation.js";
import { startOptions } from "./options.js";
import { startPanel } from "./panel.js";
import { startPin } from "./pin.js";
import { startPrinting } from "./printing.js";
import { startScrolling } from "./scrolling.js";
import { startSession } from "./session.js";
import { startSweep } from "./sweep.js";

startMenus();
startScrolling();
startHistory();
startDepth();
startFilters();
startPin();
startAnswers();
startPanel();
startBox();
startFinder();
startNavigation();
startKeyboard();
startPointer();
startPrinting();
startOptions();
startSession();
document.body.dataset.started = "";
startSweep();
