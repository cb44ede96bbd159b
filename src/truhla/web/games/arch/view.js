// ARCH.

import { shake, tumble } from "../../parts/dice.js";
import { flash } from "../../parts/dom.js";
import { nearestTo } from "../../parts/drag.js";
import { createGrip } from "../../parts/grip.js";
import { answerControls, describeCourtesy } from "../../parts/offers.js";
import { createPieces } from "../../parts/pieces.js";
import { PITS, RESERVE } from "./board.js";
import { createPainter } from "./painter.js";

/** @import {Moment, Table, View} from "../../parts/view.js" */
/**
 * @typedef {import("./board.js").Layout & {reserves: number[], home: number[], turn: number, pips: number,
 *   offering: boolean, tilts: Record<string, number>}} Seen
 */

const TO_WIN = 5;
const STEP_MILLISECONDS = 300;

/** One pit for a placing, two for a step, three for a jump. @param {string} action @returns {string[]} */
const pathOf = (action) => action.match(/\b[a-d]\d+/g) ?? [];
/** @param {string} action */
const endOf = (action) => pathOf(action).pop() ?? "";

export const study = async () => ({ throws: "roll" });

/** @param {Table} table @returns {View<Seen>} */
export function mount(table) {
  const { t } = table;
  const painter = createPainter(table, render, (pit) => grip.tap(pit), tapReserve);
  /** @type {ReturnType<typeof createPieces<string>>[]} */
  const sides = [createPieces(), createPieces()];
  /** @type {Moment<Seen>} */
  let now;
  /** @type {string | null} */
  let selected = null;
  /** Two jumps round a corner that end alike, between which the jumped marble decides. @type {string[]} */
  let forks = [];
  /** @type {string[]} */
  let suggested = [];
  let [tilt, pips] = [0, 0];

  const grip = createGrip(table, painter.scene, {
    placeOf: ({ dataset }) => dataset.pit,
    dropAt: (point) => nearestTo(point, PITS, painter.centre, 26),
    nodeOf: (pit) => nodeOf(now.view.turn, pit),
    ownerOf: (pit) =>
      sides[now.view.turn].top(pit) ? "own" : sides[1 - now.view.turn].top(pit) ? "rival" : null,
    hindrance: () =>
      now.view.offering ? "answer_offer" : String(now.actions) === "roll" ? "roll_first" : null,
    held: inHand,
    canMove: (pit) => movesOf(pit).length > 0,
    explain: (pit) => table.refuse(pit === RESERVE ? "use_pips" : pips ? "blocked" : "roll_first"),
    isMarked: (pit) => landingsOn(pit).length > 0,
    advice: () => (inHand() === null ? "piece_first" : "marked_pit"),
    hold,
    go,
  });

  /** @param {string} action */
  const tips = (action) => Math.abs(now.view.tilts[action]) > now.view.tip;
  /** @param {string | null} origin */
  const movesOf = (origin) =>
    now.actions.filter((action) => action.startsWith(origin === RESERVE ? "place" : `${origin}-`));
  /** @param {number} seat @param {string} pit */
  const nodeOf = (seat, pit) => painter.scene.get(`marble ${seat} ${sides[seat].top(pit)?.id}`);

  /** While one may be placed, a marble from the reserve is in hand unless another is. */
  function inHand() {
    return selected ?? (movesOf(RESERVE).length ? RESERVE : null);
  }

  /** The actions that a tap on this pit would make. @param {string} pit */
  function landingsOn(pit) {
    if (forks.length) return forks.filter((action) => pathOf(action)[1] === pit);
    return movesOf(inHand()).filter((action) => endOf(action) === pit);
  }

  function render() {
    if (!now) return;
    const choices = new Map();
    for (const pit of PITS) {
      const landings = landingsOn(pit);
      if (landings.length) choices.set(pit, { move: landings[0], landing: true, tips: landings.every(tips) });
      else if (pit !== selected && movesOf(pit).length)
        choices.set(pit, { move: `from ${pit}`, landing: false, tips: false });
    }
    const marbles = sides.map((side) => side.all());
    painter.paint({
      layout: now.view,
      turn: now.view.turn,
      rolling: now.actions.includes("roll"),
      marbles,
      tilt,
      pips,
      selected,
      choices,
      suggested,
    });
  }

  /** @param {string | null} pit */
  function hold(pit) {
    [selected, forks] = [pit === RESERVE ? null : pit, []];
    render();
  }

  /** @param {string} pit */
  async function go(pit) {
    const landings = landingsOn(pit);
    const [action, another] = landings;
    if (forks.length && !action) return table.toast(t("fork"));
    forks = another ? landings : [];
    render();
    // The referee names the rule.
    if (!action) return table.act(selected ? `${selected}-${pit}` : `place ${pit}`);
    if (another) return table.toast(t("fork"));
    const warned = tips(action) && table.recall("warn", true);
    if (!warned || (await table.ask(t("warn"), t("warn.yes"))))
      grip.play(action, endOf(action), { quiet: warned });
  }

  /** @param {number} seat */
  function tapReserve(seat) {
    if (!table.ready()) return;
    if (seat !== now.seat) table.refuse("rivals_piece");
    else if (!now.view.reserves[seat]) table.refuse("no_reserve");
    else if (movesOf(RESERVE).length) {
      hold(RESERVE);
      table.toast(t("placing"));
    } else table.refuse(now.view.offering ? "answer_offer" : pips ? "use_pips" : "crowd");
  }

  /** @param {number} seat @param {string[]} path @param {number} newTilt */
  function move(seat, path, newTilt) {
    const [from, to] = [path.length > 1 ? path[0] : RESERVE, path[path.length - 1]];
    const node = nodeOf(seat, from);
    sides[seat].move(from, to);
    [tilt, pips, selected, now] = [newTilt, Math.max(0, pips - 1), null, { ...now, actions: [] }];
    render();
    if (node && path.length === 3) flash(node, "hopping");
    table.sound("tap");
    return table.wait(STEP_MILLISECONDS);
  }

  /** @param {number} shown */
  function throwing(shown) {
    [pips, now] = [shown, { ...now, actions: [] }];
    render();
    return [painter.scene.get("die") ?? []].flat();
  }

  /** @param {string} action */
  function spell(action) {
    const path = pathOf(action);
    return path.length > 1
      ? path.join("–")
      : t(path.length ? "spell.place" : `spell.${action}`, { pit: path[0] });
  }

  return {
    draw(moment) {
      const { marbles, reserves, home } = moment.view;
      // The marble that has just moved stays in hand for the turn's next pip.
      const last = moment.history[moment.history.length - 1];
      [now, forks, suggested, tilt, pips] = [moment, [], [], moment.view.tilt, moment.view.pips];
      selected =
        last?.type === "move" && movesOf(endOf(last.path.join("-"))).length
          ? endOf(last.path.join("-"))
          : null;
      if (selected) grip.handed();
      for (const [seat, side] of sides.entries()) {
        side.arrange([...marbles[seat], ...Array(reserves[seat]).fill(RESERVE)]);
        table.note(seat, `${home[seat]}/${TO_WIN}`);
      }
      render();
      table.controls(answerControls(table, moment));
    },

    preview(action) {
      if (action === "roll") throwing(0).forEach(shake);
      else if (action in now.view.tilts) return move(now.view.turn, pathOf(action), now.view.tilts[action]);
    },

    async animate(event, _coming, previewed) {
      const { type, seat, captured } = event;
      if (type === "roll") await tumble(table, throwing(event.die), [event.die]);
      if ((type === "place" || type === "move") && !previewed)
        await move(seat, event.path ?? [event.pit], event.tilt);
      if (captured) sides[1 - seat].move(captured, RESERVE);
      if (captured || type === "tip") table.sound("hit");
      render();
      if (captured || type === "tip" || type === "stuck") await table.hold(600);
    },

    describe(event) {
      if (event.type === "courtesy") return describeCourtesy(table, event);
      const { type, seat, die, pit, path, captured } = event;
      return t(captured ? "captures" : `event.${type}`, {
        name: table.name(seat),
        die,
        pit,
        path: path?.join("–"),
      });
    },

    concerns: ({ type, seat, captured }) => (type === "stuck" ? seat : captured ? 1 - seat : undefined),

    prompt({ view, actions }) {
      if (view.offering || view.pips)
        return t(view.offering ? "offer.prompt" : "prompt.move", { count: view.pips });
      return t(
        !actions.includes("roll") ? "prompt.place" : actions.length > 1 ? "prompt.either" : "spell.roll",
      );
    },

    suggest(action) {
      suggested = pathOf(action);
      render();
    },

    spell,
    settings: { warn: [true, false] },
  };
}
