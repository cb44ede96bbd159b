// Setting up a tournament: the game, the people, and the system.

import { fill, h } from "../../../parts/dom.js";
import { gameTiles } from "../../home/choose.js";
import { planFor } from "../../home/plan.js";
import { rulesFields } from "../../home/setup.js";
import { listed, said, t } from "../../language.js";
import { go } from "../../router.js";
import { attempt, sheet } from "../../sheets.js";
import { button, dropdown, segments, toggle } from "../../widgets.js";
import { byName, form } from "../drawing.js";
import { labelled, titleInput } from "../founding.js";
import { postOnce } from "../keyed.js";
import { ticks } from "../ticks.js";

/** @import {GameInfo} from "../../types.js" */
/** @import {Club} from "../access.js" */
/** @import {Member} from "../types.js" */

const TABLE_SIZES = [2, 3, 4];
const MOST_ROUNDS_OFFERED = 15;

/** @param {GameInfo} game */
const sizesOf = ({ players }) => TABLE_SIZES.filter((size) => size >= players.min && size <= players.max);

/** @param {Club} club @param {GameInfo[]} games */
export function chooseTournamentGame(club, games) {
  const fit = games.filter((game) => sizesOf(game).length);
  sheet(
    t("club.tournament.new"),
    gameTiles(fit, (game) => openSetup(club, game)),
  );
}

/** Chips to tick. Partners are those ticked one after the other.
 * @param {Club} club @param {Member[]} members @param {Set<string>} ticked @param {boolean} partnerships */
export function entrantsField(club, members, ticked, partnerships) {
  const [chips, note] = [h("div"), h("p", { class: "muted", role: "status" })];
  function describe() {
    const names = [...ticked].map(club.name);
    const pairs = names.flatMap((_, index) =>
      index % 2 ? [] : listed([names[index], names[index + 1] ?? "?"]),
    );
    const words = partnerships
      ? [t("club.pairs"), pairs.join(" · ")]
      : [t("club.entrants", { count: names.length })];
    fill(note, words.join(" "));
  }
  function draw() {
    fill(chips, ticks(members, ticked, describe));
    describe();
  }
  const all = button(t("club.tick.all"), () => {
    if (ticked.size === members.length) ticked.clear();
    else for (const { id } of members) ticked.add(id);
    draw();
  });
  draw();
  return form(h("div", { class: "shelf-head" }, h("h3", {}, t("club.who")), all), chips, note);
}

/** @param {Club} club @param {GameInfo} game */
function openSetup(club, game) {
  const plan = planFor(game);
  Object.assign(plan.settings, { hints: false, takebacks: false });
  const [members, sizes] = [byName(club), sizesOf(game)];
  const present = members.filter(({ here }) => here);
  const ticked = new Set(
    game.partnerships ? [] : (present.length > 1 ? present : members).map(({ id }) => id),
  );
  const choice = { system: "swiss", players: sizes[sizes.length - 1], rounds: 0, wooden: false };
  const choose = (/** @type {Partial<typeof choice>} */ change) => Object.assign(choice, change);
  const name = titleInput(t("club.tournament.name"), "");
  const create = attempt(async () => {
    const { rules, options, settings } = plan;
    const more = {
      rounds: choice.rounds || undefined,
      name: name.value.trim() || undefined,
      members: [...ticked],
    };
    const { id } = await postOnce(club, "tournaments", {
      game: game.id,
      rules,
      options,
      settings,
      ...choice,
      ...more,
    });
    await go(club.path(`tournaments/${id}`));
  });
  /** @type {[string, string][]} */
  const systems = ["swiss", "round_robin"].map((system) => [system, t(`club.system.${system}`)]);
  /** @type {[string, string][]} */
  const lengths = Array.from({ length: MOST_ROUNDS_OFFERED + 1 }, (_, count) => [
    `${count}`,
    `${count || t("club.rounds.auto")}`,
  ]);
  const rounds = dropdown(t("club.rounds"), lengths, "0", (count) => choose({ rounds: Number(count) }));
  const content = form(
    entrantsField(club, members, ticked, game.partnerships),
    segments(t("club.system"), systems, choice.system, (system) => choose({ system })),
    h("label", { class: "field" }, h("span", {}, t("club.rounds")), rounds),
    sizes.length > 1 &&
      segments(
        t("club.table.size"),
        sizes.map((size) => [size, `${size}`]),
        choice.players,
        (players) => choose({ players }),
      ),
    toggle(t("club.tournament.wooden"), false, (wooden) => choose({ wooden })),
    labelled(t("club.tournament.name"), name),
    ...rulesFields(plan, false, false),
    h("div", { class: "row footing" }, button(t("club.tournament.create"), create, { primary: true })),
  );
  sheet(said(game.name), content);
}
