// The sheet of this device's settings.

import { h } from "../parts/dom.js";
import { keep, recall } from "./device.js";
import { language, languages, loadLanguage, t } from "./language.js";
import { applyPreferences, PREFERENCES } from "./preferences.js";
import { show } from "./router.js";
import { attempt, sheet } from "./sheets.js";
import { button, segments, toggle } from "./widgets.js";

/** @import {Translate} from "../parts/view.js" */

const switchLanguage = attempt(async (/** @type {string} */ chosen) => {
  keep("language", chosen);
  await loadLanguage();
  await show();
});

/** Switches to the other language, or offers them all if there are more. */
export function languageButton() {
  const [[tag, name], ...more] = languages().filter(([each]) => each !== language());
  if (more.length) return button(t("setting.language"), () => openSettings());
  return Object.assign(
    button(name, () => switchLanguage(tag)),
    { lang: tag },
  );
}

/** @param {{id: string, t: Translate, settings?: typeof PREFERENCES, changed(): void}} [game] the game on the table */
export function openSettings(game) {
  const changed = () => {
    applyPreferences();
    game?.changed();
  };
  const own = game ? fields(game.settings ?? {}, `${game.id}.`, game.t, changed) : [];
  const tongue = segments(t("setting.language"), languages(), language(), switchLanguage);
  sheet(t("settings"), h("div", { class: "form" }, ...own, tongue, ...fields(PREFERENCES, "", t, changed)));
}

/** @param {typeof PREFERENCES} declared @param {string} prefix @param {Translate} translate @param {() => void} changed */
function fields(declared, prefix, translate, changed) {
  return Object.entries(declared).map(([key, values]) => {
    const label = translate(`setting.${key}`);
    const value = recall(prefix + key, values[0]);
    const change = (/** @type {string | boolean} */ chosen) => {
      keep(prefix + key, chosen);
      changed();
    };
    if (typeof value === "boolean") return toggle(label, value, change);
    /** @type {[string, string][]} */
    const choices = values.map((choice) => [String(choice), translate(`setting.${key}.${choice}`)]);
    return segments(label, choices, value, change);
  });
}
