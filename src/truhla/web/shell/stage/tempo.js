// How fast things move: by the device's setting, and faster when the page has fallen behind the table.

import { preference } from "../preferences.js";

/** @type {Record<string, number>} */
const PACE = { normal: 1, quick: 0.5, none: 0 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let haste = 1;

const reading = () => (document.hidden ? 0 : PACE[String(preference("motion"))] * haste);
const moving = () => (reducedMotion.matches ? 0 : reading());

/** @param {number} milliseconds @returns {Promise<void>} */
const pause = (milliseconds) =>
  new Promise((done) => (milliseconds ? setTimeout(done, milliseconds) : done()));

/** @param {number} milliseconds */
export const wait = (milliseconds) => pause(milliseconds * moving());

/** @param {number} milliseconds */
export const hold = (milliseconds) => pause(milliseconds * reading());

/** @param {number} factor 1 is no haste */
export function hasten(factor) {
  haste = factor;
  document.documentElement.style.setProperty("--tempo", String(moving()));
}
