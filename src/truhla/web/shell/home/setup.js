// The form for a new table: who sits where, the house rules, and the pace.

import { fill, h } from "../../parts/dom.js";
import { keep } from "../device.js";
import { said, t } from "../language.js";
import { link } from "../link/link.js";
import { presetOf } from "../rulebook.js";
import { attempt, sheet } from "../sheets.js";
import { botChoices, paceFields } from "../table/fields.js";
import { button, dropdown, nameInput, segments, stepper, toggle } from "../widgets.js";
import { openTable, usualBot } from "./plan.js";

/** @import {OptionInfo, Options, Value} from "../types.js" */
/** @import {Plan} from "./plan.js" */

/** Minutes, and seconds added a move. */
const CLOCKS = ["3+2", "5+3", "10+5", "15+10", "30+30", "80+60"];

/** @param {Plan} plan @param {boolean} inviting the other seats begin as people's, not bots' */
export function openSetup(plan, inviting) {
  const { game } = plan;
  const other = link.hosted ? "invited" : "here";
  if (inviting) for (const seat of plan.seats.slice(1)) seat.who = other;
  const seats = h("div", { class: "planned" });
  const drawSeats = () => fill(seats, ...plan.seats.map((_, seat) => seatRow(plan, seat)));
  const resize = (/** @type {number} */ players) => {
    while (plan.seats.length < players) plan.seats.push({ who: inviting ? other : usualBot(game), name: "" });
    plan.seats.length = players;
    drawSeats();
  };
  const open = attempt(() => {
    const { clock: _, ...remembered } = plan.settings;
    keep("table", remembered);
    const name = plan.seats.find(({ who }) => who === "here")?.name;
    if (name) keep("name", name);
    return openTable(plan);
  });
  drawSeats();
  const content = h(
    "div",
    { class: "form" },
    game.players.min < game.players.max &&
      stepper(t("player.count"), game.players, plan.seats.length, resize),
    seats,
    ...rulesFields(plan, !inviting),
    h("div", { class: "row footing" }, button(t("table.open"), open, { primary: true })),
  );
  sheet(said(game.name), content);
}

/** The preset, the clock, the house rules and the pace. They change the plan in place.
 * @param {Plan} plan @param {boolean} unfolded @param {boolean} [positions] */
export function rulesFields(plan, unfolded, positions = plan.game.positions) {
  const { game } = plan;
  const options = h("div", { class: "form" });
  const drawOptions = () => fill(options, ...game.options.map((option) => optionField(option, plan.options)));
  const changePreset = (/** @type {string} */ rules) => {
    Object.assign(plan, { rules, options: { ...presetOf(game, rules).options } });
    drawOptions();
  };
  /** @type {[string, string][]} */
  const presets = game.presets.map(({ id, title }) => [id, said(title)]);
  const pace = paceFields(game, plan.settings, (change) => Object.assign(plan.settings, change));
  drawOptions();
  return [
    presets.length > 1 && segments(t("rules"), presets, plan.rules, changePreset),
    game.clocked && clockField(plan),
    (game.options.length > 0 || positions) &&
      fold(t("house"), unfolded, options, positions && positionField(plan)),
    fold(t("pace.title"), false, ...pace),
  ];
}

/** @param {Plan} plan @param {number} number */
function seatRow({ game, seats }, number) {
  const seat = seats[number];
  const label = t("seat", { number: number + 1 });
  const name = nameInput(t("name"), seat.name, (typed) => Object.assign(seat, { name: typed }));
  const change = (/** @type {string} */ who) => {
    seat.who = who;
    name.hidden = who !== "here";
  };
  /** @type {[string, string][]} */
  const people = (link.hosted ? ["here", "invited"] : ["here"]).map((who) => [who, t(`who.${who}`)]);
  const choices = [...people, ...botChoices(game)];
  // A game without levels has one kind of bot.
  change(choices.some(([who]) => who === seat.who) ? seat.who : choices[people.length][0]);
  const team = game.partnerships && h("small", {}, t("team", { letter: "AB"[number % 2] }));
  const tag = h("span", { class: "seat-tag" }, String(number + 1), team);
  return h(
    "div",
    { class: "seat-row", "data-seat": number },
    tag,
    dropdown(label, choices, seat.who, change),
    name,
  );
}

/** @param {OptionInfo} option @param {Options} values */
function optionField(option, values) {
  const [label, value] = [said(option.text), values[option.name]];
  const change = (/** @type {Value} */ chosen) => Object.assign(values, { [option.name]: chosen });
  if (option.type === "switch") return toggle(label, Boolean(value), change);
  if (option.type === "number") return stepper(label, option, Number(value), change);
  /** @type {[Value, string][]} */
  const choices = option.choices.map((choice) => [choice.value, said(choice.text)]);
  return segments(label, choices, value, change);
}

/** @param {Plan} plan */
function clockField(plan) {
  const read = (/** @type {string} */ clock) => {
    const [minutes, increment] = clock.split("+").map(Number);
    return clock ? { minutes, increment } : null;
  };
  /** @type {[string, string][]} */
  const choices = ["", ...CLOCKS].map((clock) => [
    clock,
    t(clock ? "clock.control" : "clock.none", read(clock) ?? {}),
  ]);
  const select = dropdown(t("clock"), choices, "", (clock) =>
    Object.assign(plan.settings, { clock: read(clock) }),
  );
  return h("label", { class: "field" }, h("span", {}, t("clock")), select);
}

/** @param {Plan} plan */
function positionField(plan) {
  const input = h("input", { type: "text", value: plan.position, autocomplete: "off", spellcheck: "false" });
  input.oninput = () => Object.assign(plan, { position: input.value.trim() });
  return h("label", { class: "field" }, h("span", {}, t("position")), input);
}

/** @param {string} title @param {boolean} open @param {(Node | false)[]} fields */
function fold(title, open, ...fields) {
  return h("details", { open }, h("summary", {}, title), h("div", { class: "form" }, ...fields));
}
