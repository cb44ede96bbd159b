// The page's texts, in the device's language.

import { once } from "./api.js";
import { recall } from "./device.js";
import { gameInfo, link } from "./link/link.js";

/** @import {Translate} from "../parts/view.js" */
/** @import {PageTexts, Refusal, Text} from "./types.js" */

const MOST_WISHES = 10;

/** @type {PageTexts} */
let shell = { language: "en", languages: {}, texts: {}, untranslated: [] };

export const language = () => shell.language;

/** Each language's tag, and what it calls itself. */
export const languages = () => Object.entries(shell.languages);

export async function loadLanguage() {
  const wishes = [recall("language", ""), ...navigator.languages].filter(Boolean).slice(0, MOST_WISHES);
  shell = await link.request(`texts?languages=${encodeURIComponent(wishes.join(","))}`);
  document.documentElement.lang = language();
  await Promise.all(standing.map(addTexts));
}

/** @type {string[]} */
const standing = [];

/** As `addTexts`, whenever a language is loaded from now on. @param {string} part */
export const alwaysAddTexts = (part) => standing.push(part);

const partTexts = once((query) => link.request(`texts?${query}`));

/** Adds `locales/PART.LANGUAGE.json` to the shell's texts, until the language changes. @param {string} part */
export async function addTexts(part) {
  /** @type {PageTexts} */
  const more = await partTexts(`languages=${language()}&part=${part}`);
  if (more.language !== language()) return;
  Object.assign(shell.texts, more.texts);
  shell.untranslated = [...new Set([...shell.untranslated, ...more.untranslated])];
}

/** Looks in the game's texts, then in the shell's. @param {string} game */
export const loadTranslator = async (game) =>
  translator(await link.request(`texts?languages=${language()}&game=${encodeURIComponent(game)}`));

/** An unknown key comes back as it is. @param {PageTexts} [own] */
function translator(own) {
  /** @type {Translate} */
  return (key, facts = {}) => {
    const source = own?.texts[key] === undefined ? shell : own;
    const entry = source.texts[key] ?? key;
    const writtenIn = () => (source.untranslated.includes(key) ? "en" : source.language);
    const form = () => new Intl.PluralRules(writtenIn()).select(Number(facts.count));
    const text = typeof entry === "string" ? entry : (entry[form()] ?? entry.other);
    return text.replace(/\{(\w+)\}/g, (slot, name) => String(facts[name] ?? slot));
  };
}

export const t = translator();

/** A declared text in the page's language. @param {Text} text */
export const said = (text) => text[language()] ?? text.en;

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
 * @returns {string}
 */
export function explain({ code, message, details = {} }, translate = t, more = {}) {
  const key = `error.${code}`;
  if (translate(key) === key) return message;
  const { cause, ...plain } = details;
  /** @type {Record<string, string | number>} */
  const facts = { ...more, ...plain, cause: cause ? explain(cause, translate, more) : message };
  for (const [name, value] of Object.entries(plain)) facts[`${name}Name`] = translate(`${name}.${value}`);
  return translate(key, facts);
}

/** Explains refusals away from a table, where one that names a game needs that game's texts.
 * @param {Refusal[]} refusals */
export async function explainAll(refusals) {
  const load = once((game) => Promise.all([loadTranslator(game), gameInfo(game)]));
  const explained = refusals.map(async (refusal) => {
    const [game, rules] = [namedIn(refusal, "game"), namedIn(refusal, "rules")];
    const [own, info] = (game && (await load(game).catch(() => null))) || [t];
    const title = info?.presets.find(({ id }) => id === rules)?.title;
    // A rule that a record breaks is not said to a player, so it may have a wording of its own.
    /** @type {Translate} */
    const translate = (key, facts) => own(textOr(own, `${key}.past`, "") ? `${key}.past` : key, facts);
    return explain(refusal, translate, title && { rules: said(title) });
  });
  return Promise.all(explained);
}

/** @param {Refusal} refusal @param {"game" | "rules"} name @returns {string | undefined} */
const namedIn = ({ details }, name) => (details?.cause && namedIn(details.cause, name)) ?? details?.[name];
