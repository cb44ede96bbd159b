// Backgammon. A play is made checker by checker, can be taken back step by step, and is then confirmed.

import { checker } from "../../parts/checker.js";
import { shake, tumble } from "../../parts/dice.js";
import { createGrip } from "../../parts/grip.js";
import { icon } from "../../parts/icons.js";
import { answerControls, describeCourtesy } from "../../parts/offers.js";
import { createPieces } from "../../parts/pieces.js";
import { BAR } from "./board.js";
import { createPainter } from "./painter.js";
import { diceOf, endOf, endsOfLastPlay, readStep, spellStep, usedDice, waysFrom } from "./play.js";

/** @import {Control, Moment, Table, View} from "../../parts/view.js" */
/**
 * @typedef {{board: number[][], pips: number[], turn: number, phase: string, dice: number[] | null, cube: number,
 *   owner: number | null, score: number[], crawford: boolean, offer: number}} Seen
 */

const STEP_MILLISECONDS = 340;
const AUTOROLL_MILLISECONDS = 700;
/** @type {Record<string, number>} */
const MULTIPLES = { gammon: 2, backgammon: 3 };
/** @type {Record<string, string>} */
const HINDRANCES = { roll: "roll_first", doubled: "answer_double", resigning: "answer_offer" };

export const study = async () => (await import("./study.js")).part;

/** @param {Table} table @returns {View<Seen>} */
export function mount(table) {
  const { t, options } = table;
  const painter = createPainter(table, render, (place) => grip.tap(place), tapDice);
  /** @type {ReturnType<typeof createPieces<number>>[]} */
  const sides = [createPieces(), createPieces()];
  /** @type {Moment<Seen>} */
  let now;
  /** The steps on the board that the view does not have yet, and those that may follow: null until known.
   * @type {string[]} */
  let made = [];
  /** @type {string[] | null} */
  let next = null;
  /** @type {number | null} */
  let selected = null;
  /** The selected checker's ways, as far as they are known. @type {string[][]} */
  let ways = [];
  /** @type {Promise<unknown> | null} */
  let findingWays = null;
  /** @type {number[][]} */
  let suggested = [];
  /** @type {number[]} */
  let arrived = [];
  let thrown = { seat: 0, dice: /** @type {number[]} */ ([]) };
  let [sent, autoroll] = [false, 0];

  const grip = createGrip(table, painter.scene, {
    placeOf: ({ dataset }) => (dataset.place ? Number(dataset.place) : undefined),
    dropAt: (point) => painter.placeAt(point, now.view.turn),
    nodeOf: (place) => painter.scene.get(`checker ${now.view.turn} ${sides[now.view.turn].top(place)?.id}`),
    ownerOf: (place) => (place && sides[now.view.turn].top(place) ? "own" : rivalOn(place) ? "rival" : null),
    hindrance: () => HINDRANCES[now.view.phase] ?? (!next ? "in_motion" : next.length ? null : "dice_used"),
    held: () => selected,
    canMove: (place) => stepsFrom(place).length > 0,
    explain: (place) => explain(place, place - unusedDice()[0]),
    isMarked: (place) => ways.some((way) => endOf(way) === place),
    advice: () => (selected === null ? "piece_first" : "marked_point"),
    hold,
    go,
  });

  const choosing = () => now.view.phase === "play" && now.actions.length + now.parts.length > 0 && !sent;
  /** @param {number | null} origin */
  const stepsFrom = (origin) => (next ?? []).filter((step) => readStep(step)[0] === origin);
  /** @param {number} place */
  const rivalOn = (place) => place % BAR > 0 && Boolean(sides[1 - now.view.turn].top(BAR - place));
  const unusedDice = () => thrown.dice.filter((_, index) => !usedDice(thrown.dice, made)[index]);

  function render() {
    if (!now) return;
    const { turn, cube, owner, crawford, phase } = now.view;
    painter.paint({
      seat: turn,
      checkers: sides.map((side) => side.all()),
      thrown: {
        ...thrown,
        used: phase === "play" ? usedDice(thrown.dice, made) : thrown.dice.map(() => true),
      },
      rolling: now.actions.includes("roll"),
      cube: options.cube && !crawford ? { value: cube, owner } : null,
      origins: (next ?? []).map((step) => readStep(step)[0]),
      targets: ways.map(endOf),
      ...{ selected, suggested, arrived },
    });
  }

  /** @returns {Control[]} */
  function controls() {
    if (choosing()) {
      const complete = made.length > 0 && next?.length === 0;
      return [
        {
          label: t("undo"),
          icon: () => icon("undo"),
          disabled: !made.length,
          run: () => remake(made.slice(0, -1)),
        },
        {
          label: t("done"),
          icon: () => icon("check"),
          primary: complete,
          move: complete ? "done" : undefined,
          disabled: !made.length,
          run: confirm,
        },
      ];
    }
    const double = {
      label: t("double.to", { cube: now.view.cube * 2 }),
      move: "double",
      run: () => table.act("double"),
    };
    const answers = [...answerControls(table, now), ...answerControls(table, now, ["drop", "take"])];
    return now.actions.includes("double") ? [double] : answers;
  }

  /** @param {number} seat @param {string} step */
  function moveChecker(seat, step) {
    const [origin, target] = readStep(step);
    sides[seat].move(origin, target);
    return Boolean(target && sides[1 - seat].move(BAR - target, BAR));
  }

  /** Show the view's position with these steps made. @param {string[]} steps */
  async function remake(steps) {
    const onward = steps.length > made.length && made.every((step, index) => steps[index] === step);
    if (!onward) {
      const places = now.view.board.map((side) => side.flatMap((count, place) => Array(count).fill(place)));
      for (const [seat, side] of sides.entries()) side.arrange(places[seat]);
    }
    const hits = steps.slice(onward ? made.length : 0).map((step) => moveChecker(now.view.turn, step));
    if (onward) table.sound(hits.includes(true) ? "hit" : "tap");
    [made, next, selected, ways] = [steps, null, null, []];
    render();
    table.controls(controls());
    if (!choosing()) return;
    const following = await table.parts(steps.join(" "));
    if (made !== steps || !choosing()) return;
    next = following;
    render();
    table.controls(controls());
  }

  async function confirm() {
    sent = true;
    sent = await table.act(made.join(" "), { quiet: true });
  }

  function tapDice() {
    if (now.actions.includes("roll")) table.act("roll");
    else if (grip.ready()) table.refuse("move_first");
  }

  /** @param {number | null} place */
  function hold(place) {
    const direct = stepsFrom(place).map((step) => [step]);
    [selected, ways] = [place, direct];
    render();
    if (place === null || !direct.length) return;
    findingWays = waysFrom(table.parts, made, place, unusedDice().length).then((all) => {
      if (ways === direct && all.length > direct.length) ways = all;
      render();
    });
  }

  /** @param {number} target */
  async function go(target) {
    const [origin, before] = [selected ?? 0, made];
    if (!ways.some((way) => endOf(way) === target)) await findingWays;
    if (made !== before) return;
    const [way, ...others] = ways.filter((way) => endOf(way) === target);
    if (!way) return explain(origin, target);
    const hitsOf = (/** @type {string[]} */ steps) =>
      String(steps.map((step) => readStep(step)[1]).filter(rivalOn));
    if (way.length > 1 && others.some((other) => hitsOf(other) !== hitsOf(way)))
      return table.refuse("ambiguous");
    return remake([...made, ...way]);
  }

  /** The referee names the rule. @param {number} origin @param {number} target */
  const explain = (origin, target) =>
    table.act([...made, spellStep(origin, target)].join(" "), { quiet: true });

  /** @param {number} seat @param {number[]} dice */
  function throwing(seat, dice) {
    thrown = { seat, dice };
    now = { ...now, actions: [], view: { ...now.view, turn: seat, phase: "play" } };
    if (seat !== now.seat) arrived = [];
    made = [];
    render();
    return painter.dice(seat);
  }

  return {
    draw(moment) {
      const { view, actions, seat, history } = moment;
      const unchanged = JSON.stringify(now?.view) === JSON.stringify(view) && !sent;
      const last = history.filter(({ type }) => type === "roll").pop();
      [now, suggested, sent] = [moment, [], false];
      const dice = view.dice ?? last?.dice;
      thrown = { seat: last?.seat ?? view.turn, dice: dice ? diceOf(dice) : [] };
      arrived = endsOfLastPlay(history, 1 - view.turn);
      remake(unchanged && choosing() ? [...made] : []);
      for (const each of [0, 1]) {
        const pips = t("pips", { pips: view.pips[each] });
        table.note(each, options.match ? `${view.score[each]}/${options.match} · ${view.pips[each]}` : pips);
      }
      clearTimeout(autoroll);
      if (
        seat === null ||
        !actions.includes("roll") ||
        !view.board[seat][BAR] ||
        !table.recall("autoroll", false)
      )
        return;
      autoroll = setTimeout(() => table.act("roll", { quiet: true }), AUTOROLL_MILLISECONDS);
    },

    preview(action) {
      if (action === "roll") throwing(now.view.turn, [0, 0]).forEach(shake);
      // A sole play that is made for the player.
      else if (action.includes("/") && !made.length) {
        sent = true;
        remake(action.split(" "));
      }
    },

    async animate(event) {
      const { type, seat } = event;
      if (type === "roll") await tumble(table, throwing(seat, diceOf(event.dice)), diceOf(event.dice));
      if (type === "stuck" || type === "game_end") await table.hold(type === "stuck" ? 900 : 1500);
      if (type !== "move" || sent) return;
      const step = spellStep(event.origin, event.target);
      table.sound(moveChecker(seat, step) ? "hit" : "tap");
      [made, next] = [[...made, step], null];
      render();
      await table.wait(STEP_MILLISECONDS);
    },

    describe(event) {
      const { type, seat, dice, origin, target, hit, why, cube, winner, points, reason } = event;
      if (type === "courtesy") return describeCourtesy(table, event);
      if (type === "game_end")
        return winner === null
          ? t(`reason.${reason}`)
          : t("game.won", { name: table.name(winner), count: points });
      const facts = { name: table.name(seat), first: dice?.[0], second: dice?.[1], origin, target, cube };
      if (type === "stuck") return `${t("stuck", facts)} ${t(`error.${why}`, { rules: table.preset })}`;
      if (type !== "move") return t(event.opening ? "opening" : `event.${type}`, facts);
      return `${t(origin === BAR ? "enters" : target ? "moves" : "bears", facts)} ${hit ? t("hits") : ""}`.trim();
    },

    concerns: ({ type, seat, hit }) =>
      type === "stuck" ? seat : hit ? 1 - seat : type === "game_end" ? table.home : undefined,

    prompt: ({ view }) =>
      t(view.phase === "resigning" ? `prompt.resigning.${view.offer}` : `prompt.${view.phase}`, {
        cube: view.cube * 2,
      }),

    suggest(action) {
      if (made.length) remake([]);
      suggested = action.includes("/") ? action.split(" ").map(readStep) : [];
      render();
    },

    cost(courtesy) {
      const count = now.view.cube * (MULTIPLES[courtesy.split(" ")[2]] ?? 1);
      return t("cost.resignation", { count });
    },

    spell: (action) =>
      action.includes("/") ? action.replaceAll("off", t("spell.off")) : t(`spell.${action}`),
    token: (seat) => checker(seat),
    settings: { autoroll: [false, true] },
    scored: Boolean(options.cube || options.gammons || options.match),
    unmount: () => clearTimeout(autoroll),
  };
}
