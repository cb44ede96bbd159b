// Entering a game that was played on the wooden board: this button, the game, the winner.

import { fill, h } from "../../../parts/dom.js";
import { keep, recall } from "../../device.js";
import { gameTiles } from "../../home/choose.js";
import { said, t } from "../../language.js";
import { attempt, closeSheets, sheet, toast } from "../../sheets.js";
import { segments } from "../../widgets.js";
import { byName, form } from "../drawing.js";
import { postOnce } from "../keyed.js";
import { ticks } from "../ticks.js";
import { sidesOf, winnerButtons } from "../winners.js";

/** @import {GameInfo} from "../../types.js" */
/** @import {Club} from "../access.js" */
/** @import {ClubResult} from "../types.js" */

/** @param {Club} club @param {GameInfo[]} games @param {string[]} ticked @param {ClubResult[]} results the latest */
export function chooseWoodenGame(club, games, ticked, results) {
  const contests = games.filter(({ players }) => players.max > 1);
  const choose = (/** @type {GameInfo} */ game) =>
    openWooden(club, game, likelyCompany(club, game, ticked, results));
  sheet(t("club.wooden"), gameTiles(contests, choose));
}

/** Those who are ticked, or else who last played together, or else the whole club: the first that fits the game.
 * @param {Club} club @param {GameInfo} game @param {string[]} ticked @param {ClubResult[]} results */
function likelyCompany(club, { players }, ticked, results) {
  const earlier = results
    .map(({ seats }) => seats.flatMap(({ member, name }) => (name && member) || []))
    .filter((company) => ticked.every((member) => company.includes(member)));
  const companies = [ticked, ...earlier, club.view.members.map(({ id }) => id)];
  return companies.find(({ length }) => length >= players.min && length <= players.max) ?? ticked;
}

/** @param {Club} club @param {GameInfo} game @param {string[]} company */
function openWooden(club, game, company) {
  const ticked = new Set(company);
  const verdicts = h("div", { class: "form" });
  const { min, max } = game.players;
  const remembered = `${game.id}.wooden`;
  let rules = game.presets.find(({ id }) => id === recall(remembered, ""))?.id ?? game.presets[0].id;

  const save = attempt(async (/** @type {string[]} */ winners) => {
    const losers = [...ticked].filter((member) => !winners.includes(member));
    const across = game.partnerships && winners.length;
    const members = across ? [winners[0], losers[0], winners[1], losers[1]] : [...ticked];
    await postOnce(club, "results", { game: game.id, rules, members, winners }, club.token(members));
    keep(remembered, rules);
    closeSheets();
    toast(t("club.wooden.saved"));
  });

  function draw() {
    const members = [...ticked];
    const range = min === max ? max : `${min}–${max}`;
    if (members.length < Math.max(min, 2) || members.length > max)
      return fill(
        verdicts,
        h(
          "p",
          { class: "in-force" },
          t("club.wooden.count", { players: t("players", { count: max, range }) }),
        ),
      );
    // Any two may have been partners, so naming the winners names the teams.
    const pairs = members.flatMap((one, index) => members.slice(index + 1).map((other) => [one, other]));
    const sides = game.partnerships ? pairs : sidesOf(members, false);
    fill(verdicts, h("h3", {}, t("club.winners")), ...winnerButtons(club, sides, t("draw"), save));
  }

  draw();
  /** @type {[string, string][]} */
  const presets = game.presets.map(({ id, title }) => [id, said(title)]);
  const rulesField = segments(t("rules"), presets, rules, (chosen) => {
    rules = chosen;
  });
  const content = form(
    h("h3", {}, t("club.who")),
    ticks(byName(club), ticked, draw),
    presets.length > 1 && rulesField,
    verdicts,
  );
  sheet(said(game.name), content);
}
