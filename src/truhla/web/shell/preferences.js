// This device's settings, and their effect on the whole page.

import { setAttribute } from "../parts/dom.js";
import { recall } from "./device.js";

/** The first value of each is its default. @type {Record<string, string[] | boolean[]>} */
export const PREFERENCES = {
  theme: ["auto", "light", "dark"],
  motion: ["normal", "quick", "none"],
  sound: [true, false],
  ...("vibrate" in navigator && { vibration: [false, true] }),
  large: [false, true],
  confirm: [false, true],
  autoplay: [false, true],
};

const darkRoom = matchMedia("(prefers-color-scheme: dark)");

/** @param {string} key @returns {string | boolean} */
export const preference = (key) => recall(key, PREFERENCES[key][0]);

export function applyPreferences() {
  const root = document.documentElement;
  const theme = preference("theme");
  root.dataset.theme = theme === "dark" || (theme === "auto" && darkRoom.matches) ? "dark" : "light";
  root.dataset.motion = String(preference("motion"));
  setAttribute(root, "data-large", preference("large"));
}

darkRoom.addEventListener("change", applyPreferences);
