/* The panel that shows a build's problems over the last good page. */

const MOST_PROBLEMS = 100;
const SEVERITIES = ["error", "warning", "notice"];

// In a shadow tree, the page's styles and the panel's cannot reach each other.
const panelHost = document.body.appendChild(document.createElement("div"));
panelHost.id = "watch.panel";
const panelRoot = panelHost.attachShadow({ mode: "open" });
const panelStyle = make("style", WATCH.style);
const panelNotice = make("p", "");
const panelProblems = make("div", "");
panelNotice.setAttribute("role", "status");
panelProblems.setAttribute("role", "alert");
panelRoot.append(panelStyle, panelNotice, panelProblems);

let shownProblems = "[]";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} text
 */
export function make(tag, text) {
  const element = document.createElement(tag);
  element.textContent = text;
  return element;
}

/** @param {string} text */
export function showNotice(text) {
  if (panelNotice.textContent !== text) panelNotice.textContent = text;
}

/**
 * Errors open the panel. Warnings and notices wait behind their count.
 * @param {Problem[]} problems
 */
export function showProblems(problems) {
  // The same news again must not reopen a panel that was folded away.
  if (shownProblems === (shownProblems = JSON.stringify(problems))) return;
  panelProblems.replaceChildren();
  if (!problems.length) return;

  const groups = SEVERITIES.map((kind) => problems.filter(({ severity }) => severity === kind));
  const counts = groups.map((group, at) => counted(group.length, SEVERITIES[at]));
  const title = counts.filter(Boolean).join(", ");
  const worstFirst = groups.flat();
  const details = panelProblems.appendChild(make("details", ""));
  details.className = worstFirst[0].severity;
  details.open = worstFirst[0].severity === "error";
  details.append(make("summary", details.open ? `The build failed: ${title}` : title));
  for (const problem of worstFirst.slice(0, MOST_PROBLEMS)) {
    const link = make("a", problem.place);
    link.href = problem.link;
    details.appendChild(make("pre", problem.text)).prepend(link);
  }
  if (problems.length > MOST_PROBLEMS) details.append(make("pre", "The terminal has the rest."));
}

/**
 * @param {number} number
 * @param {string} noun
 */
function counted(number, noun) {
  return number ? `${number} ${noun}${number === 1 ? "" : "s"}` : "";
}
