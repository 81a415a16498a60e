/* The system, the reader's progress, and the view that the address asks for. */

import { Progress } from "../core/practice/progress.js";
import { Syllabus } from "../core/practice/syllabus.js";
import { Row } from "../core/system.js";
import { root } from "../base/dom.js";
import { recall, remember } from "../base/settings.js";

/** @param {string} name */
export function ui(name) {
  return /** @type {HTMLElement} */ (document.getElementById(`ui.${name}`));
}

export const NAME = root.dataset.name ?? "";
const KEY = `bidtree.practice.${NAME}`;

const [data, written] = ["system", "written"].map((name) => JSON.parse(ui(name).textContent ?? ""));
export const syllabus = new Syllabus(new Row(data), written);
export const progress = new Progress(document.title);

export function now() {
  return Math.floor(Date.now() / 1000);
}

/** Takes in what the browser keeps, which another tab may have added to. */
export function loadProgress() {
  return progress.merge(recall("localStorage", KEY));
}

/** Whether the browser has kept it. What a later bidtree stored is left alone. */
export function saveProgress() {
  return loadProgress() !== "newer" && remember("localStorage", KEY, progress);
}

/** @returns {Record<string, string | undefined>} */
export function address() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** @param {Record<string, string | undefined>} fields */
export function fragmentOf(fields) {
  const given = Object.entries(fields).flatMap(([name, value]) => (value ? [[name, value]] : []));
  return `#${new URLSearchParams(given)}`;
}

/** @param {Record<string, string | undefined>} changes */
export function go(changes) {
  location.hash = fragmentOf({ ...address(), ...changes });
}
