// Records from files and to files.

import { h } from "../../parts/dom.js";
import { explainAll, said, t } from "../language.js";
import { allGames, link } from "../link/link.js";
import { go } from "../router.js";
import { attempt, sheet } from "../sheets.js";

/** @import {GameRecord, Refusal} from "../types.js" */

const OPENED = "truhla.opened";

/** @type {GameRecord | null} */
let opened = null;

/** The record that was last opened from a file in this tab. @returns {GameRecord | null} */
export const openedRecord = () => opened ?? JSON.parse(sessionStorage.getItem(OPENED) ?? "null");

/** @param {GameRecord} record */
function replay(record) {
  opened = record;
  try {
    sessionStorage.setItem(OPENED, JSON.stringify(record));
  } catch {
    // Too large to survive a reload, but it can still be shown.
  }
  return go("replay");
}

const readFile = attempt(async (/** @type {File} */ file) => {
  /** @type {{records: GameRecord[], faults: Refusal[]}} */
  const { records, faults } = await link.request("files", { body: file });
  const errors = await explainAll(faults);
  // A record may have come with anything under this key.
  const odd = records.flatMap(({ warnings }) => warnings ?? []).filter((warning) => warning?.message);
  if (records.length === 1 && !errors.length && !odd.length) return replay(records[0]);
  const games = await allGames();
  const entries = records.map((record, index) => {
    const game = games.find(({ id }) => id === record.game);
    const names = record.names?.filter(Boolean).join(" – ") || t("file.game", { number: index + 1 });
    const details = [game && said(game.name), record.date].filter(Boolean).join(" · ");
    const words = h("span", {}, h("b", {}, names), h("small", {}, details));
    return h("li", {}, h("button", { class: "entry", onclick: () => replay(record) }, words));
  });
  const causes = h("ul", {}, ...errors.map((error) => h("li", {}, error)));
  const trouble = h(
    "div",
    { class: "trouble" },
    h("h3", {}, t("file.errors", { count: errors.length })),
    causes,
  );
  const warnings = (await explainAll(odd)).map((warning) => h("li", {}, warning));
  const notice = h("div", { class: "in-force" }, h("h3", {}, t("file.warnings")), h("ul", {}, ...warnings));
  sheet(
    file.name,
    h(
      "div",
      { class: "form" },
      errors.length > 0 && trouble,
      odd.length > 0 && notice,
      h("ul", { class: "entries" }, ...entries),
    ),
  );
});

/** Safari may never tell of a choice made in an input that is outside the document. */
export function fileInput() {
  const input = h("input", { type: "file", hidden: true });
  input.onchange = async () => {
    if (input.files?.[0]) await readFile(input.files[0]);
    // The same file may be chosen again, once it is mended.
    input.value = "";
  };
  return input;
}

export const download = attempt(async (/** @type {GameRecord} */ record, /** @type {string} */ format) => {
  const { text } = await link.request("convert", { body: { record, to: format } });
  const url = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  const day = /^[\d-]{10}/.exec(record.date ?? "")?.[0];
  h("a", { href: url, download: `${[record.game, day].filter(Boolean).join("-")}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
});
