/* Listens for news of each build, and reloads the page when it is out of date. */

const STOPPED = "Watch mode has stopped. This page will catch up when it starts again.";

/** @type {EventSource | null} */
let newsSource = null;
let isLeaving = false;

function listen() {
  newsSource?.close();
  // A browser allows six connections to one server, so a tab in the background gives up its own.
  if (document.hidden) return;
  newsSource = new EventSource(`/.bidtree/news?file=${encodeURIComponent(WATCH.file)}`);
  newsSource.onmessage = (event) => takeNews(JSON.parse(event.data));
  newsSource.onerror = () => isLeaving || showNotice(STOPPED);
}

/** @param {News} news */
function takeNews(news) {
  if (news.version === WATCH.version) {
    showProblems(news.problems);
    showNotice(news.notice);
  } else {
    isLeaving = true;
    newsSource?.close();
    location.reload();
  }
}

listen();
document.addEventListener("visibilitychange", listen);
