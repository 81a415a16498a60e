/* Reloads the page when a build outdates it, marks the changed rows, and links each to its line. */

import { make, showNotice, showProblems } from "./panel.js";

const STOPPED = "Watch mode has stopped. This page will catch up when it starts again.";

/** @type {EventSource | null} */
let newsSource = null;
let isLeaving = false;
const editSlot = document.getElementById("ui.extra");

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

function showEditLink() {
  if (!editSlot) return;
  editSlot.replaceChildren();
  const anchor = editSlot.dataset.anchor ?? "";
  if (!Object.hasOwn(WATCH.lines, anchor)) return;
  const [file, line] = WATCH.lines[anchor];
  const [name, address] = WATCH.files[file];
  const link = editSlot.appendChild(make("a", `Edit ${name}:${line}`));
  link.href = address.replaceAll("{line}", String(line));
}

document.dispatchEvent(new CustomEvent("bidtree:highlight", { detail: WATCH.changed }));
showEditLink();
document.addEventListener("bidtree:row", showEditLink);
listen();
document.addEventListener("visibilitychange", listen);
