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
document.body.dataset.started = "";
// The first screen does not wait for the search's index.
requestAnimationFrame(() => (sweepTimer ||= setTimeout(sweep, 50, SLICE_MS)));
