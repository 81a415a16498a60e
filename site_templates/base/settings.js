/* What the browser remembers, and the reader's settings, which hold for every page. */

import { Notation } from "../core/notation.js";
import { root } from "./dom.js";

const SETTINGS_KEY = "bidtree.settings";
const BUILT_IN_PETIT_BRIDGE = root.classList.contains("petit-bridge");

/**
 * What the reader has chosen. Kept here too, in case storage is blocked.
 * @type {Record<string, any>}
 */
const chosen = {};
/** @type {(() => void) | null} */
let show = null;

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
 * Tells whether it was kept, since storage may be blocked or full.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @param {object} value
 */
export function remember(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * Calls a page's listener now and at every change, even one made in another page.
 * @param {(notation: Notation, settings: Record<string, any>) => void} listener
 */
export function followSettings(listener) {
  show = () => {
    const isKnown = Notation.locales().some(({ locale }) => locale === chosen.locale);
    const variant = (chosen["petit-bridge"] ?? BUILT_IN_PETIT_BRIDGE) ? "petit-bridge" : "classic";
    const notation = new Notation(isKnown ? chosen.locale : root.dataset.locale, variant, Boolean(chosen.letters));
    root.classList.toggle("letters", notation.letters);
    root.classList.toggle("petit-bridge", variant === "petit-bridge");
    root.classList.toggle("four-colour", Boolean(chosen["four-colour"]));
    listener(notation, chosen);
  };
  const reread = () => {
    Object.assign(chosen, recall("localStorage", SETTINGS_KEY));
    show?.();
  };
  // Back may bring a page back just as it was left.
  addEventListener("pageshow", (event) => event.persisted && reread());
  addEventListener("storage", (event) => event.key === SETTINGS_KEY && reread());
  reread();
}

/**
 * Only what is chosen is remembered: each page keeps its own default for the rest.
 * @param {string} name
 * @param {string | boolean} value
 */
export function changeSetting(name, value) {
  chosen[name] = value;
  remember("localStorage", SETTINGS_KEY, { ...recall("localStorage", SETTINGS_KEY), [name]: value });
  show?.();
}
