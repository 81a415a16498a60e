/* Starts each part. All their events are delegated, so a row costs nothing until it is used. */

startMenus();
startScrolling();
startFolding();
startFilters();
startPin();
startPanel();
startBox();
startFinder();
startNavigation();
startKeyboard();
startPointer();
startPrinting();
startSettings();
startSession();
whenIdle(() => sweep(SLICE_MS));
