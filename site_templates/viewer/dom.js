/* Small helpers for the document and for storage. */

const root = document.documentElement;

/**
 * One of the page's own elements. No row's id has a full stop.
 * @param {string} name
 */
function ui(name) {
  return /** @type {HTMLElement} */ (document.getElementById(`ui.${name}`));
}

/** @param {string} name */
function field(name) {
  return /** @type {HTMLInputElement} */ (ui(name));
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
function all(parent, selector) {
  return /** @type {NodeListOf<HTMLElement>} */ (parent.querySelectorAll(selector));
}

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
function closest(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * @param {string} tag
 * @param {string} classes
 * @param {(Node | string)[]} children
 */
function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  element.append(...children);
  return element;
}

/**
 * @param {Element} element
 * @returns {HTMLElement}
 */
function copyOf(element) {
  return /** @type {HTMLElement} */ (element.cloneNode(true));
}

/**
 * Takes a class from every element that has it.
 * @param {ParentNode} parent
 * @param {string[]} names
 */
function unmark(parent, ...names) {
  const selector = names.map((name) => `.${name}`).join();
  for (const element of all(parent, selector)) element.classList.remove(...names);
}

/**
 * A browser that blocks storage throws at the very mention of it. Then nothing is remembered.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @returns {Record<string, any>}
 */
function recall(storage, key) {
  try {
    return Object(JSON.parse(window[storage].getItem(key) ?? "{}"));
  } catch {
    return {};
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @param {object} value
 */
function remember(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
  } catch {
    // Blocked or full.
  }
}
