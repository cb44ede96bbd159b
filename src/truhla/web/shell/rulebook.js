// The ways into a game's rules. The sheet that shows them is fetched when it is wanted.

import { h } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { once } from "./api.js";
import { addStyle, didNotArrive } from "./code.js";
import { language, said, t } from "./language.js";
import { link } from "./link/link.js";
import { attempt } from "./sheets.js";

/** @import {GameInfo, Setup} from "./types.js" */
/** @typedef {Pick<Setup, "rules" | "options">} Rules */

const fetchPage = once((path) => link.request(path));

/** The rulebook as these rules play it. @param {GameInfo} game @param {Rules} setup @returns {Promise<HTMLElement>} */
export async function pageOf(game, setup) {
  const options = changesIn(game, setup).map(({ name }) => `${name}=${setup.options[name]}`);
  const query = new URLSearchParams({ language: language(), rules: setup.rules, options: options.join() });
  const page = h("div", { class: "rulebook" });
  page.innerHTML = (await fetchPage(`games/${game.id}/rulebook?${query}`)).html;
  return page;
}

/** The paragraph or heading that has this mark. @param {HTMLElement} page @param {string} mark */
export const marked = (page, mark) =>
  page.querySelector(`[data-marks~="${CSS.escape(mark)}"]`)?.parentElement;

/** Without a setup the reader chooses the preset. A mark names the place to open it at. */
export const openRulebook = attempt(
  async (
    /** @type {GameInfo} */ game,
    /** @type {Rules | null} */ setup,
    /** @type {string} */ mark = "",
  ) => {
    const [{ showRules }] = await Promise.all([
      import("./rulesheet.js").catch(didNotArrive),
      addStyle("style/rulebook.css"),
    ]);
    await showRules(game, setup, mark);
  },
);

/** Makes a refusal's message a link to its paragraph, if it has one.
 * @param {HTMLElement} message @param {GameInfo} game @param {Rules} setup @param {string} code */
export async function linkToRule(message, game, setup, code) {
  const page = await pageOf(game, setup).catch(() => null);
  if (!page || !marked(page, code)) return;
  const onclick = () => openRulebook(game, setup, code);
  message.append(
    h("button", { class: "to-rule", type: "button", "aria-label": t("rule"), onclick }, icon("book")),
  );
}

/** The preset's line, and every option that differs from it. @param {GameInfo} game @param {Rules} setup */
export function rulesInForce(game, setup) {
  const preset = presetOf(game, setup.rules);
  const changes = changesIn(game, setup).map((option) => {
    const value = setup.options[option.name];
    const choice = option.type === "choice" && option.choices.find((each) => each.value === value);
    const shown = choice ? said(choice.text) : typeof value === "boolean" ? t(value ? "yes" : "no") : value;
    return `${said(option.text)}: ${shown}`;
  });
  return [`${said(preset.title)}: ${said(preset.text)}`, ...changes].join(" · ");
}

/** @param {GameInfo} game @param {Rules} setup */
const changesIn = (game, { rules, options }) =>
  game.options.filter(({ name }) => name in options && options[name] !== presetOf(game, rules).options[name]);

/** @param {GameInfo} game @param {string} rules */
export const presetOf = (game, rules) => game.presets.find(({ id }) => id === rules) ?? game.presets[0];
