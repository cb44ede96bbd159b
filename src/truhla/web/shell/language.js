// Czech and English.

import { fetchJson } from "./api.js";
import { recall } from "./device.js";

/** @import {Translate} from "../parts/view.js" */
/** @import {Refusal, Text} from "./types.js" */
/** @typedef {Record<string, string | Record<string, string>>} Texts */

/** @type {Texts} */
let shellTexts = {};

/** @returns {"cs" | "en"} */
export function language() {
  const known = navigator.languages.find((tag) => /^(cs|sk|en)\b/.test(tag)) ?? "en";
  return recall("language", known.startsWith("en") ? "en" : "cs");
}

export async function loadLanguage() {
  shellTexts = await fetchJson(`static/locales/${language()}.json`);
  document.documentElement.lang = language();
}

/** Looks in `texts`, then in the shell's. An unknown key comes back as it is. @param {Texts} texts */
export function translator(texts) {
  /** @type {Translate} */
  return (key, facts = {}) => {
    const entry = texts[key] ?? shellTexts[key] ?? key;
    const form = () => new Intl.PluralRules(language()).select(Number(facts.count));
    const text = typeof entry === "string" ? entry : (entry[form()] ?? entry.other);
    return text.replace(/\{(\w+)\}/g, (slot, name) => String(facts[name] ?? slot));
  };
}

export const t = translator({});

/** A declared text in the page's language. @param {Text} text */
export const said = (text) => text[language()];

/** @param {Translate} translate @param {string} key @param {string} otherwise */
export const textOr = (translate, key, otherwise) => (translate(key) === key ? otherwise : translate(key));

/** "Eva, Jan and Ota". @param {string[]} names */
export const listed = (names) => new Intl.ListFormat(language()).format(names);

/** @param {number} time */
export const dated = (time) =>
  new Date(time).toLocaleString(language(), {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

/**
 * Why something was refused, in the page's language where its code has a text.
 * @param {Refusal} refusal @param {Translate} [translate] @param {Record<string, string>} [more]
 */
export function explain({ code, message, details = {} }, translate = t, more = {}) {
  /** @type {Record<string, string | number>} */
  const facts = { message, ...more, ...details };
  for (const [name, value] of Object.entries(details)) facts[`${name}Name`] = translate(`${name}.${value}`);
  const key = `error.${code}`;
  return translate(key) === key ? message : translate(key, facts);
}
