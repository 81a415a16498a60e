// Making elements, and telling the user things. Text always goes in as text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} label @param {() => void} action @param {Record<string, string>} attributes */
export function button(label, action, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id */
export function dialogById(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/** @param {string} id */
export function textArea(id) {
  return /** @type {HTMLTextAreaElement} */ (byId(id));
}

/** @param {string} id @param {() => void} action */
export function onClick(id, action) {
  byId(id).addEventListener("click", action);
}

/**
 * Writing even the same value would have the browser restyle it.
 * @param {Element} element
 * @param {boolean | "mixed"} pressed
 */
export function setPressed(element, pressed) {
  const value = String(pressed);
  if (element.getAttribute("aria-pressed") !== value) element.setAttribute("aria-pressed", value);
}

/** @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Shows a message above the card, in place of the last one on its topic.
 * @param {string} topic
 * @param {string} message
 * @param {{bad?: boolean, actions?: Record<string, () => void>}} options
 */
export function notify(topic, message, { bad = false, actions = {} } = {}) {
  dismiss(topic);
  const notice = make("div", { class: "notice", "data-topic": topic }, make("span", {}, message));
  notice.setAttribute("role", bad ? "alert" : "status");
  for (const [label, action] of Object.entries(actions)) {
    notice.append(
      button(label, () => {
        notice.remove();
        action();
      }),
    );
  }
  notice.append(button("×", () => notice.remove(), { "aria-label": "Dismiss", class: "close" }));
  byId("notices").append(notice);
}

/** @param {string} topic */
export function dismiss(topic) {
  byId("notices").querySelector(`[data-topic="${topic}"]`)?.remove();
}
