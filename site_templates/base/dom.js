/* Small helpers for the document. */

export const root = document.documentElement;

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function all(parent, selector) {
  return /** @type {NodeListOf<HTMLElement>} */ (parent.querySelectorAll(selector));
}

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function closest(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * @param {string} tag
 * @param {string} classes
 * @param {(Node | string)[]} children
 */
export function make(tag, classes, ...children) {
  const element = document.createElement(tag);
  if (classes) element.className = classes;
  element.append(...children);
  return element;
}

/**
 * @param {Element} element
 * @returns {HTMLElement}
 */
export function copyOf(element) {
  return /** @type {HTMLElement} */ (element.cloneNode(true));
}

/**
 * Takes these classes from every element that has them.
 * @param {ParentNode} parent
 * @param {string[]} names
 */
export function removeClasses(parent, ...names) {
  const selector = names.map((name) => `.${name}`).join();
  for (const element of all(parent, selector)) element.classList.remove(...names);
}

/**
 * Takes away a search's highlights, and leaves their text.
 * @param {HTMLElement} element
 */
export function removeMarks(element) {
  const marks = all(element, "mark");
  for (const mark of marks) mark.replaceWith(...mark.childNodes);
  if (marks.length) element.normalize();
  return element;
}

/** @param {(Node | string)[]} parts */
export function spaced(parts) {
  return make("span", "", ...parts.flatMap((part, at) => (at ? [" ", part] : [part])));
}
