// A club's files, to take away.

import { language, t } from "../../language.js";
import { save } from "../../replay/files.js";
import { attempt, menuSheet } from "../../sheets.js";
import { button } from "../../widgets.js";
import { query } from "../drawing.js";

/** @import {Club} from "../access.js" */

export const saveFile = attempt(
  async (/** @type {Club} */ club, /** @type {string} */ path, /** @type {object} */ filter = {}) => {
    const { text } = await club.request(`${path}?${query({ ...filter, language: language() })}`, {
      text: true,
    });
    save(text, `${club.view.name} ${path.replace(/\//g, " ")}`);
  },
);

/** @param {Club} club @param {{game: string, period: string}} filter */
export function openExports(club, filter) {
  menuSheet(
    t("club.export"),
    [],
    [
      button(t("club.export.standings"), () => saveFile(club, "standings.csv", filter), { icon: "download" }),
      button(t("club.export.results"), () => saveFile(club, "results.csv", {}), { icon: "download" }),
      button(t("club.export.records"), () => saveFile(club, "records.jsonl", {}), { icon: "download" }),
    ],
  );
}
