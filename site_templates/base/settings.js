/* What the browser remembers, and the reader's settings, which hold for every page. */

const SETTINGS_KEY = "bidtree.settings";

/**
 * A browser that blocks storage throws at the very mention of it. Then nothing is remembered.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @returns {Record<string, any>}
 */
export function recall(storage, key) {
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
export function remember(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
  } catch {
    // Blocked or full.
  }
}

/** Only what the reader has chosen: a page keeps its own choice for the rest. */
export function chosenSettings() {
  return recall("localStorage", SETTINGS_KEY);
}

/**
 * @param {string} name
 * @param {string | boolean} value
 */
export function rememberSetting(name, value) {
  remember("localStorage", SETTINGS_KEY, { ...chosenSettings(), [name]: value });
}
