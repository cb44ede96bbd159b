// The studies that this device keeps, and the ways to begin one.

import { h } from "../../parts/dom.js";
import { keep, randomKey, recall } from "../device.js";
import { cover, gameTiles, presetCards } from "../home/choose.js";
import { addTexts, dated, explainAll, said, t } from "../language.js";
import { allGames, link } from "../link/link.js";
import { go } from "../router.js";
import { ask, attempt, closeSheets, sheet, toast } from "../sheets.js";
import { iconButton, oneLineForm } from "../widgets.js";

/** @import {GameInfo, GameRecord, Preset} from "../types.js" */
/** @import {PositionInfo} from "./types.js" */
/** @typedef {{record: GameRecord, line: string[], home: number, draft?: Record<string, unknown>}} Study */
/** @typedef {{id: string, game: string, title: string, seen: number, changed: boolean}} Listed */

/** Those that were changed stay until they are deleted. */
const MOST_UNCHANGED = 5;

/** @returns {Listed[]} */
const listed = () => recall("studies", []);

/** @param {string} id @returns {Study | null} */
export const studyOf = (id) => recall(`study.${id}`, null);

/** @param {string} id @param {Study} study @param {boolean} changed */
export function keepStudy(id, study, changed) {
  const { game, names } = study.record;
  const known = listed().find((each) => each.id === id);
  const title = names?.filter(Boolean).join(" – ") ?? "";
  const others = listed().filter((each) => each.id !== id);
  const stale = others.filter((each) => !each.changed).slice(MOST_UNCHANGED);
  for (const each of stale) keep(`study.${each.id}`, null);
  keep(`study.${id}`, study);
  const entry = { id, game, title, seen: Date.now(), changed: changed || Boolean(known?.changed) };
  keep("studies", [entry, ...others.filter((each) => !stale.includes(each))]);
}

/** @param {GameRecord} record @param {{step?: number, home?: number, replace?: boolean}} [how] */
export function openStudy(record, { step = 0, home = 0, replace = false } = {}) {
  const id = randomKey().slice(0, 12);
  keepStudy(id, { record, line: record.steps.slice(0, step), home }, false);
  return go(`study?id=${id}`, { replace });
}

/** @param {{text: string, game?: string, rules?: string, options?: object}} body @param {boolean} [replace] */
export async function openPosition(body, replace) {
  /** @type {PositionInfo} */
  const { record, faults, warnings } = await link.request("position", { body });
  if (record) await openStudy(record, { replace });
  const said = await explainAll([...faults, ...warnings]);
  if (said.length) toast(said.join(" "));
  return Boolean(record);
}

export async function chooseStudy() {
  const [games] = await Promise.all([allGames(), addTexts("study")]);
  const label = t("study.paste");
  const input = h("input", { type: "text", required: true, "aria-label": label, placeholder: label });
  const pasted = attempt(() => openPosition({ text: input.value }));
  const rows = listed().flatMap((entry) => {
    const game = games.find(({ id }) => id === entry.game);
    return game && studyOf(entry.id) ? row(entry, game) : [];
  });
  const content = h(
    "div",
    { class: "form" },
    oneLineForm(input, t("study.open"), pasted),
    gameTiles(
      games.filter(({ analysis }) => analysis),
      begin,
    ),
    rows.length > 0 && h("h3", {}, t("study.kept")),
    h("ul", { class: "entries" }, ...rows),
  );
  sheet(t("study"), content);
}

/** @param {GameInfo} game */
function begin(game) {
  const start = (/** @type {Preset} */ { id, options }) =>
    openStudy({ game: game.id, players: game.players.default, rules: id, options, steps: [] });
  if (game.presets.length === 1) start(game.presets[0]);
  else sheet(said(game.name), presetCards(game, t("learn.which"), start, ""));
}

/** @param {Listed} entry @param {GameInfo} game */
function row({ id, title, seen }, game) {
  const words = h("span", {}, h("b", {}, title || said(game.name)), h("small", {}, dated(seen)));
  const forget = attempt(async () => {
    if (!(await ask(t("study.delete.ask"), t("study.delete")))) return;
    keep(`study.${id}`, null);
    keep(
      "studies",
      listed().filter((each) => each.id !== id),
    );
    closeSheets();
    await chooseStudy();
  });
  const open = h("button", { class: "entry", onclick: () => go(`study?id=${id}`) }, cover(game.id), words);
  return h("li", {}, open, iconButton("trash", `${t("study.delete")}: ${title || said(game.name)}`, forget));
}
