// Choosing a game and its preset: two taps to a game against bots.

import { h } from "../../parts/dom.js";
import { icon } from "../../parts/icons.js";
import { recall } from "../device.js";
import { said, t } from "../language.js";
import { offerLesson, openLesson } from "../lesson/offer.js";
import { openRulebook } from "../rulebook.js";
import { attempt, sheet } from "../sheets.js";
import { levelName } from "../table/fields.js";
import { button, dropdown, segments } from "../widgets.js";
import { keepLevel, openTable, planFor, usualLevel } from "./plan.js";
import { openSetup } from "./setup.js";

/** @import {GameInfo, Preset} from "../types.js" */

/** @param {string} game @param {string} [picture] */
export const cover = (game, picture = "cover") =>
  h("img", { class: "cover", src: `static/games/${game}/${picture}.svg`, alt: "", width: 160, height: 120 });

/** @param {GameInfo[]} games @param {(game: GameInfo) => unknown} choose */
export function gameTiles(games, choose) {
  const tiles = games.map((game) =>
    h(
      "button",
      { class: "tile", "data-game": game.id, onclick: () => choose(game) },
      cover(game.id),
      h("b", {}, said(game.name)),
      h("small", {}, playerCount(game)),
    ),
  );
  return h("div", { class: "tiles" }, ...tiles);
}

/** @param {GameInfo} game @param {string} action what a tap does @param {(preset: Preset) => unknown} choose
 * @param {string} [length] how long it takes, if it is not a game */
export function presetCards(game, action, choose, length) {
  const several = game.presets.length > 1;
  const cards = game.presets.map((preset) =>
    h(
      "button",
      { class: "entry preset", "data-preset": preset.id, onclick: () => choose(preset) },
      cover(game.id, several ? preset.id : "cover"),
      h(
        "span",
        {},
        h("b", {}, several ? said(preset.title) : action),
        several && h("span", {}, said(preset.text)),
        h("small", {}, length ?? typicalLength(game, preset.id, game.players.default)),
      ),
      h("span", { class: "go" }, icon("play")),
    ),
  );
  return h("div", { class: "presets" }, several && h("h3", {}, action), ...cards);
}

/** @param {GameInfo} game */
export function openGame(game) {
  const alone = game.players.max === 1;
  const start = attempt((/** @type {Preset} */ preset) => openTable(planFor(game, preset.id)));
  const offer = offerLesson(game, () => learn(game));
  const content = h(
    "div",
    { class: "form" },
    h("p", { class: "muted" }, said(game.tagline)),
    offer,
    presetCards(game, t(alone ? "play" : "play.bots"), start),
    !alone && game.levels.length > 0 && levelFields(game),
    h(
      "div",
      { class: "row" },
      !alone &&
        button(t("play.people"), () => openSetup(planFor(game), true), { icon: "people", primary: true }),
      button(t("house"), () => openSetup(planFor(game), false), { icon: "sliders" }),
      button(t("rules"), () => openRulebook(game, null), { icon: "book" }),
      game.lesson && !offer && button(t("learn"), () => learn(game), { icon: "cap" }),
    ),
  );
  sheet(said(game.name), content);
}

/** The four levels, and the finer steps where there are any. Choosing in one clears the other.
 * @param {GameInfo} game */
function levelFields(game) {
  const named = (/** @type {string} */ level) => /** @type {[string, string]} */ ([level, levelName(level)]);
  const levels = segments(t("level"), game.levels.map(named), usualLevel(game), (level) => {
    keepLevel(game, level);
    steps.value = "";
  });
  const steps = dropdown(t("step.finer"), [["", "–"], ...game.steps.map(named)], usualLevel(game), (step) => {
    keepLevel(game, step || recall("level", "medium"));
    for (const [at, radio] of levels.querySelectorAll("input").entries())
      radio.checked = game.levels[at] === usualLevel(game);
  });
  const finer = h("label", { class: "field" }, h("span", {}, t("step.finer")), steps);
  return h("div", { class: "form" }, levels, game.steps.length > 0 && finer);
}

/** @param {GameInfo} game */
function learn(game) {
  const begin = (/** @type {Preset} */ preset) => openLesson(game.id, preset.id);
  if (game.presets.length === 1) begin(game.presets[0]);
  else sheet(t("learn"), presetCards(game, t("learn.which"), begin, t("learn.length")));
}

/** @param {GameInfo} game @param {string} rules @param {number} players */
function typicalLength(game, rules, players) {
  const minutes = game.minutes?.[rules]?.[players];
  return minutes ? t("minutes", { count: Math.max(1, Math.round(minutes)) }) : "";
}

/** @param {GameInfo} game */
function playerCount({ players: { min, max } }) {
  return t("players", { count: max, range: min === max ? max : `${min}–${max}` });
}
