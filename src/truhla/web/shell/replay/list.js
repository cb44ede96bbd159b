// The games of a file, with what was wrong or odd in it.

import { fill, h } from "../../parts/dom.js";
import { explainAll, said, t } from "../language.js";
import { allGames, link } from "../link/link.js";
import { go } from "../router.js";
import { attempt, closeSheets, sheet } from "../sheets.js";
import { button, setShown } from "../widgets.js";
import { practise } from "./onward.js";
import { keepInTab, keptInTab } from "./opened.js";

/** @import {GameInfo, GameRecord, Refusal} from "../types.js" */
/** @typedef {{name: string, records: GameRecord[], results: string[], faults: Refusal[]}} Opened */

const [SHOWN_AT_ONCE, ERRORS_SHOWN, SEARCHED_FROM] = [100, 20, 6];

/** @param {File} file @param {string} [rules] */
export async function openFile(file, rules) {
  /** @type {Opened} */
  const opened = {
    ...(await link.request(`files${rules ? `?rules=${rules}` : ""}`, { body: file })),
    name: file.name,
  };
  const { records, faults } = opened;
  keepInTab("file", opened);
  if (records.length === 1 && !faults.length && !warningsOf(records[0]).length && !records[0].position)
    return replay(records[0]);
  await showFile(file);
}

/** The list of the file that this tab opened last. @param {File} [file] while it can be read again */
export async function showFile(file) {
  /** @type {Opened} */
  const { name, records, results, faults } = keptInTab("file");
  const games = await allGames();
  const gameOf = (/** @type {unknown} */ id) => games.find((game) => game.id === id);
  const rows = await Promise.all(
    records.map((record, index) => rowOf(record, index, results[index], gameOf(record.game))),
  );
  const [list, count] = [h("ul", { class: "entries" }), h("p", { class: "muted", role: "status" })];
  const search = h("input", { type: "text", "aria-label": t("file.search"), placeholder: t("file.search") });
  const more = button(t("file.more"), () => draw(list.childElementCount + SHOWN_AT_ONCE));

  /** @param {number} most */
  function draw(most) {
    const words = folded(search.value).split(/\s+/);
    const found = rows.filter(({ text }) => words.every((word) => text.includes(word)));
    fill(list, ...found.slice(0, most).map((row) => row.draw()));
    count.textContent = t("file.count", { count: found.length });
    setShown(more, found.length > most);
  }
  search.oninput = () => draw(SHOWN_AT_ONCE);
  draw(SHOWN_AT_ONCE);

  const problems = records.filter((record) => record.position && gameOf(record.game)?.editor);
  const solve = () =>
    practise(
      problems,
      problems.map((_, record) => ({ record, step: 0 })),
    );
  const unsure = faults.find((fault) => causes(fault).includes("which_rules"));
  const many = records.length >= SEARCHED_FROM;
  closeSheets();
  sheet(
    name,
    h(
      "div",
      { class: "form" },
      faults.length > 0 && (await trouble(faults)),
      file && unsure && rulesToChoose(file, gameOf(unsure.details?.game)),
      problems.length > 0 && button(t("file.solve", { count: problems.length }), solve, { icon: "bulb" }),
      many && search,
      many && count,
      list,
      more,
    ),
  );
}

/** @param {GameRecord} record */
function replay(record) {
  keepInTab("opened", record);
  return go("replay");
}

/** @param {GameRecord} record @param {number} index @param {string} result @param {GameInfo} [game] */
async function rowOf(record, index, result, game) {
  const odd = warningsOf(record);
  const warnings = odd.length ? await explainAll(odd) : [];
  const names = record.names?.filter(Boolean).join(" – ") || t("file.game", { number: index + 1 });
  const details = [game && said(game.name), record.tags?.Event, record.date].filter(Boolean).join(" · ");
  return {
    text: folded([names, details, result, ...warnings].join(" ")),
    draw() {
      const notices = warnings.map((warning) => h("small", { class: "in-force" }, warning));
      const words = h("span", {}, h("b", {}, names), h("small", {}, details), ...notices);
      return h(
        "li",
        {},
        h("button", { class: "entry", onclick: () => replay(record) }, words, h("em", {}, result)),
      );
    },
  };
}

/** @param {Refusal[]} faults */
async function trouble(faults) {
  const errors = await explainAll(faults);
  const items = (/** @type {string[]} */ texts) => h("ul", {}, ...texts.map((text) => h("li", {}, text)));
  const rest = errors.slice(ERRORS_SHOWN);
  return h(
    "div",
    { class: "trouble" },
    h("h3", {}, t("file.errors", { count: errors.length })),
    items(errors.slice(0, ERRORS_SHOWN)),
    rest.length > 0 && h("details", {}, h("summary", {}, t("all", { count: errors.length })), items(rest)),
  );
}

/** @param {File} file @param {GameInfo} [game] */
function rulesToChoose(file, game) {
  const choices = (game?.presets ?? []).map(({ id, title }) =>
    button(
      said(title),
      attempt(() => openFile(file, id)),
    ),
  );
  return h("div", { class: "form" }, h("h3", {}, t("learn.which")), h("div", { class: "row" }, ...choices));
}

/** A record may have come with anything under this key. @param {GameRecord} record */
const warningsOf = ({ warnings }) => [warnings ?? []].flat().filter((warning) => warning?.message);

/** @param {Refusal | undefined} fault @returns {string[]} */
const causes = (fault) => (fault ? [fault.code, ...causes(fault.details?.cause)] : []);

/** "cmelak" finds Čmelák. @param {string} text */
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
