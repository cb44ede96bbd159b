// The coach's reasons, and its figures, in the page's language.

import { language } from "../language.js";

/** @import {Explained} from "../types.js" */
/** @import {Stage} from "./stage.js" */

/** @param {Explained} reason @param {Pick<Stage, "name" | "spell">} stage */
export function worded({ text, details }, stage) {
  const tongue = text[language()] ? language() : "en";
  const entry = text[tongue];
  const form = new Intl.PluralRules(tongue).select(Number(details.count));
  /** @type {Record<string, () => string>} */
  const slots = {
    name: () => stage.name(Number(details.seat)),
    move: () => stage.spell(String(details.action)),
  };
  const words = typeof entry === "string" ? entry : (entry[form] ?? entry.other);
  return words.replace(/\{(\w+)\}/g, (slot, name) => slots[name]?.() ?? slot);
}

/** @param {number} share @param {Intl.NumberFormatOptions} [more] */
export const percent = (share, more) => share.toLocaleString(language(), { style: "percent", ...more });

/** @param {number} value @param {number} digits @param {"auto" | "exceptZero"} [signDisplay] */
export const decimal = (value, digits, signDisplay = "exceptZero") =>
  value.toLocaleString(language(), {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay,
  });
