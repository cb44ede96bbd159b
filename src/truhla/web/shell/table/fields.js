// A table's settings as form fields, for its set-up and for its host.

import { t } from "../language.js";
import { segments, toggle } from "../widgets.js";

/** @import {GameInfo, Settings} from "../types.js" */

const SPEEDS = ["relaxed", "normal", "quick", "none"];

/** A game without levels has just "bot". @param {GameInfo} game @param {string} level */
export const botLabel = ({ levels }, level) =>
  levels.length ? `${t("bot")}: ${levelName(level).toLowerCase()}` : t("bot");

/** @param {string} level */
export const levelName = (level) => (Number(level) ? t("step.name", { step: level }) : t(`level.${level}`));

/** @param {GameInfo} game @returns {[string, string][]} */
export function botChoices(game) {
  return (game.levels.length ? [...game.levels, ...game.steps] : ["medium"]).map((level) => [
    `bot:${level}`,
    botLabel(game, level),
  ]);
}

/** @param {GameInfo} game @param {Partial<Settings>} settings @param {(change: Partial<Settings>) => void} change
 * @param {boolean} [curtained] a device that is passed around has no countdowns */
export function paceFields(game, settings, change, curtained) {
  const speed = (/** @type {"pace" | "countdown"} */ key) => {
    /** @type {[string | undefined, string][]} */
    const choices = SPEEDS.map((value) => [value, t(value === "none" ? `${key}.none` : `speed.${value}`)]);
    return segments(t(key), choices, settings[key], (value) => change({ [key]: value }));
  };
  const flag = (/** @type {"gentle" | "hints" | "takebacks"} */ key) =>
    toggle(t(key), settings[key] ?? key === "takebacks", (value) => change({ [key]: value }));
  return [
    speed("pace"),
    game.simultaneous && !curtained && speed("countdown"),
    game.raced && flag("gentle"),
    game.levels.length > 0 && flag("hints"),
    game.levels.length > 0 && flag("takebacks"),
  ];
}
