// How long things take: by the device's setting, and less when the page has fallen behind the table.
// Without motion they take just as long, as a row of still pictures.

import { recall } from "../device.js";
import { preference } from "../preferences.js";

/** However far behind the page is, what must be read keeps this share of its time. */
const LEAST_READING = 0.5;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let haste = 1;

/** No setting offers `pauses`: a program that drives the page sets it to 0. */
const pace = () => (document.hidden ? 0 : recall("pauses", 1) * (preference("motion") === "quick" ? 0.5 : 1));

/** @param {number} milliseconds @returns {Promise<void>} */
const pause = (milliseconds) =>
  new Promise((done) => (milliseconds ? setTimeout(done, milliseconds) : done()));

export const moving = () => preference("motion") !== "none" && !reducedMotion.matches;

/** @param {number} milliseconds */
export const wait = (milliseconds) => pause(milliseconds * pace() * haste);

/** @param {number} milliseconds */
export const hold = (milliseconds) => pause(milliseconds * pace() * Math.max(haste, LEAST_READING));

/** @param {number} factor 1 is no haste */
export function hasten(factor) {
  haste = factor;
  document.documentElement.style.setProperty("--tempo", String(moving() ? pace() * haste : 0));
}
