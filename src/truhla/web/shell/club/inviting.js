// Opening a club's table, to which the members' phones are called.

import { fill, h } from "../../parts/dom.js";
import { gameTiles } from "../home/choose.js";
import { planFor, usualBot } from "../home/plan.js";
import { rulesFields } from "../home/setup.js";
import { said, t } from "../language.js";
import { link } from "../link/link.js";
import { go } from "../router.js";
import { attempt, sheet, toast } from "../sheets.js";
import { botChoices } from "../table/fields.js";
import { button, dropdown, stepper } from "../widgets.js";
import { lendTokens } from "./calls.js";
import { byName, form } from "./drawing.js";
import { postOnce } from "./keyed.js";

/** @import {Plan} from "../home/plan.js" */
/** @import {GameInfo} from "../types.js" */
/** @import {Club} from "./access.js" */
/** @import {ClubResult} from "./types.js" */

/** @param {Club} club @param {GameInfo[]} games @param {string[]} members */
export function chooseGame(club, games, members) {
  const roomy = games.filter(({ players }) => players.max >= members.length);
  if (!members.length) return toast(t("club.tick.first"));
  if (!roomy.length)
    return toast(t("club.tick.many", { most: Math.max(...games.map(({ players }) => players.max)) }));
  sheet(
    t("club.play"),
    gameTiles(roomy, (game) => openSeating(club, game, members)),
  );
}

/** @param {Club} club @param {GameInfo} game @param {string[]} members */
function openSeating(club, game, members) {
  const plan = planFor(game);
  const seats = members.map((member) => `member:${member}`);
  const rows = h("div", { class: "planned" });
  /** @type {[string, string][]} */
  const choices = byName(club).map(({ id, name }) => [`member:${id}`, name]);
  if (link.hosted) choices.push(["human", t("club.guest")]);
  choices.push(...botChoices(game));
  const bot = choices.find(([who]) => who === usualBot(game))?.[0] ?? botChoices(game)[0][0];

  /** A member who sits elsewhere changes places. @param {number} seat @param {string} who */
  function place(seat, who) {
    const before = who.startsWith("member:") ? seats.indexOf(who) : -1;
    if (before >= 0) seats[before] = seats[seat];
    seats[seat] = who;
    for (const [index, select] of [...rows.querySelectorAll("select")].entries()) select.value = seats[index];
  }

  /** @param {number} players */
  function resize(players) {
    while (seats.length < players) seats.push(bot);
    seats.length = players;
    const drawn = seats.map((who, seat) => {
      const team = game.partnerships && h("small", {}, t("team", { letter: "AB"[seat % 2] }));
      const select = dropdown(t("seat", { number: seat + 1 }), choices, who, (chosen) => place(seat, chosen));
      return h(
        "div",
        { class: "seat-row" },
        h("span", { class: "seat-tag" }, String(seat + 1), team),
        select,
      );
    });
    fill(rows, ...drawn);
  }

  resize(Math.max(game.players.min, members.length));
  const open = button(t("table.open"), () => openTable(club, plan, seats), { primary: true });
  const content = form(
    game.players.min < game.players.max && stepper(t("player.count"), game.players, seats.length, resize),
    rows,
    ...rulesFields(plan, false),
    h("div", { class: "row footing" }, open),
  );
  sheet(said(game.name), content);
}

/** As at a rematch, everyone moves on one seat. @param {Club} club @param {GameInfo[]} games @param {ClubResult} result */
export function playAgain(club, games, { game: id, rules, options, seats }) {
  const game = games.find((each) => each.id === id);
  if (!game) return;
  const kinds = seats.map(({ member, bot, level }) =>
    member ? `member:${member}` : bot === null ? "human" : `bot:${level}`,
  );
  const plan = planFor(game, rules);
  Object.assign(plan.options, options);
  return openTable(club, plan, [...kinds.slice(-1), ...kinds.slice(0, -1)]);
}

const openTable = attempt(
  async (/** @type {Club} */ club, /** @type {Plan} */ plan, /** @type {string[]} */ seats) => {
    const { game, rules, options, settings, position } = plan;
    const body = {
      game: game.id,
      players: seats.length,
      rules,
      options,
      seats,
      settings,
      position: position || undefined,
    };
    const { id, token } = await postOnce(club, "tables", body);
    lendTokens(club, id, token);
    await go(`t/${id}`);
  },
);
