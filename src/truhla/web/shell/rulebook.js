// A game's rules, in a sheet.

import { h } from "../parts/dom.js";
import { language, said, t } from "./language.js";
import { link } from "./link/link.js";
import { attempt, sheet } from "./sheets.js";

/** @import {GameInfo, Setup} from "./types.js" */

export const openRulebook = attempt(
  async (/** @type {GameInfo} */ game, /** @type {Setup | null} */ setup) => {
    const page = h("div", { class: "rulebook" });
    page.innerHTML = (await link.request(`games/${game.id}/rulebook?language=${language()}`)).html;
    page.querySelector("h1")?.remove();
    if (setup) page.prepend(h("p", { class: "in-force" }, rulesInForce(game, setup)));
    sheet(said(game.name), page);
  },
);

/** The preset's line, and every option that differs from it. @param {GameInfo} game @param {Setup} setup */
export function rulesInForce(game, { rules, options }) {
  const preset = presetOf(game, rules);
  const changes = game.options
    .filter(({ name }) => options[name] !== preset.options[name])
    .map((option) => {
      const value = options[option.name];
      const choice = option.type === "choice" && option.choices.find((each) => each.value === value);
      const shown = choice ? said(choice.text) : typeof value === "boolean" ? t(value ? "yes" : "no") : value;
      return `${said(option.text)}: ${shown}`;
    });
  return [`${said(preset.title)}: ${said(preset.text)}`, ...changes].join(" · ");
}

/** @param {GameInfo} game @param {string} rules */
export const presetOf = (game, rules) => game.presets.find(({ id }) => id === rules) ?? game.presets[0];
