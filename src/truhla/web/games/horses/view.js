// Little Horses. A horse has one move, so a tap on it or on its destination plays that move.

import { createDie, shake, showDie, tumble } from "../../parts/dice.js";
import { control, flash, h, range } from "../../parts/dom.js";
import { nearestTo } from "../../parts/drag.js";
import { createGrip } from "../../parts/grip.js";
import { paint, token } from "../../parts/paints.js";
import { createPieces } from "../../parts/pieces.js";
import { createScene } from "../../parts/scene.js";
import { createBoard, horse } from "./board.js";

/** @import {Moment, Table, View} from "../../parts/view.js" */
/** @typedef {{horses: number[][], corners: number[], turn: number, die: number | null, targets: Record<string, number>}} Seen */

const BOARD = 352;
const TRAY = 84;
const HOP_MILLISECONDS = 150;

export const study = async () => ({ throws: "roll" });

/** @param {Table} table @returns {View<Seen>} */
export function mount(table) {
  const { t } = table;
  const track = Number(table.options.track);
  const board = createBoard(track, Number(table.options.stable));
  const unit = BOARD / board.size;
  const scene = createScene(
    table.stage,
    { tall: [BOARD + 4, BOARD + TRAY + 12], wide: [BOARD + TRAY + 16, BOARD + 6] },
    render,
  );
  /** @type {Moment<Seen>} */
  let now;
  /** @type {ReturnType<typeof createPieces<number>>[]} */
  const horses = range(table.players).map(() => createPieces());
  let thrown = { seat: 0, pips: 0 };

  const grip = createGrip(table, scene, {
    placeOf: ({ dataset }) => dataset.square,
    dropAt(point, origin) {
      const target = now.view.targets[moveOn(origin) ?? ""];
      const near = target && nearestTo(point, [target], (at) => placeOf(now.view.turn, at), 1.5 * unit);
      return near ? squareOf(now.view.turn, target) : undefined;
    },
    nodeOf: (square) => scene.get(`horse ${now.view.turn} ${horseOn(now.view.turn, square)?.id}`),
    ownerOf: (square) => (horseOn(now.view.turn, square) ? "own" : occupied(square) ? "rival" : null),
    hindrance: () => (now.view.die ? null : "roll_first"),
    held: () => null,
    hold() {},
    canMove: (square) => Boolean(horseOn(now.view.turn, square) && moveOn(square)),
    explain: (square) => table.act(spell(horseOn(now.view.turn, square)?.at ?? 0)),
    isMarked: (square) => Boolean(moveOn(square)),
    go(square) {
      const action = moveOn(square);
      if (action) grip.play(action, squareOf(now.view.turn, now.view.targets[action]));
    },
    advice: () => "piece_first",
    placeAt(point) {
      const { turn } = now.view;
      const route = range(track + Number(table.options.stable)).map((index) => index + 1);
      const position = nearestTo(point, route, (at) => placeOf(turn, at), unit * 0.7);
      return position ? squareOf(turn, position) : undefined;
    },
  });

  /** A square's name, which on the track is the same for every seat. @param {number} seat @param {number} position */
  const squareOf = (seat, position) =>
    position && position <= track
      ? String((position + (sideOf(seat) * track) / 4) % track)
      : `${seat} ${position}`;
  /** @param {number} seat @param {string} square */
  const horseOn = (seat, square) =>
    horses[seat]
      .all()
      .filter(({ at }) => squareOf(seat, at) === square)
      .pop();
  /** @param {string} square */
  const occupied = (square) => horses.some((_, seat) => horseOn(seat, square));
  /** The legal move that begins or ends there. @param {string} square @returns {string | undefined} */
  const moveOn = (square) =>
    Object.entries(now.view.targets).find(
      ([action, target]) =>
        now.actions.includes(action) &&
        [originOf(action), target].some((at) => squareOf(now.view.turn, at) === square),
    )?.[0];

  /** @param {{x: number, y: number}} point in squares */
  function onBoard({ x, y }) {
    const [left, up] = scene.wide ? [TRAY / 2 + 4, 0] : [0, TRAY / 2 + 4];
    return { x: scene.width / 2 - left + x * unit, y: scene.height / 2 - up + y * unit };
  }

  /** @param {number} seat */
  const sideOf = (seat) => (now.view.corners[seat] - now.view.corners[table.home] + 4) % 4;

  /** @param {number} seat @param {number} position @param {number} index */
  function placeOf(seat, position, index = 0) {
    if (position) return onBoard(board.square(sideOf(seat), position));
    const { x, y } = onBoard(board.yard(sideOf(seat)));
    // The small board's yard has room for one row under the name plate.
    if (track < 56) return { x: x + (index - 1.5) * 24, y: y + 20 };
    return { x: x + ((index % 2) - 0.5) * 52, y: y + 15 + (Math.floor(index / 2) - 0.5) * 40 };
  }

  function render() {
    if (!now) return;
    scene.frame(() => {
      const picture = () => h("div", { class: "scenery board" }, board.picture(now.view.corners[table.home]));
      scene.put("board", picture, { ...onBoard({ x: 0, y: 0 }), width: BOARD, height: BOARD });
      renderDie();
      for (const seat of range(table.players)) {
        const { x, y } = onBoard(board.yard(sideOf(seat)));
        scene.put(`plate ${seat}`, () => table.plate(seat), {
          x,
          y: y - (board.paddock * unit) / 2 + 19,
          scale: 0.88,
        });
        for (const { id, at } of horses[seat].all()) renderHorse(seat, id, at);
      }
      for (const action of now.actions) if (action !== "roll") renderDestination(action);
    });
  }

  function renderDie() {
    const reach = (BOARD / 2 + TRAY / 2 + 8) / unit;
    const at = onBoard(scene.wide ? { x: reach, y: 0 } : { x: 0, y: reach });
    const tray = scene.put("tray", () => h("div", { class: "felt tray" }), {
      ...at,
      width: TRAY,
      height: TRAY,
    });
    const rolling = now.actions.includes("roll");
    tray.style.borderColor = paint(now.view.corners[rolling ? now.view.turn : thrown.seat]);
    const die = scene.put("die", createDie, { ...at, width: 54, height: 57, z: 1 });
    showDie(die, rolling ? 0 : thrown.pips);
    const label = t(rolling ? "die.roll" : thrown.pips ? "die.shows" : "die", { die: thrown.pips });
    control(die, { label, move: rolling ? "roll" : null, run: () => table.act("roll") });
  }

  /** @param {number} seat @param {number} index @param {number} position */
  function renderHorse(seat, index, position) {
    const action = spell(position);
    const movable = seat === now.seat && now.actions.includes(action);
    const at = placeOf(seat, position, index);
    const size = Math.max(30, unit * 1.15);
    const make = () => h("button", { class: "horse", type: "button" }, horse(now.view.corners[seat]));
    const node = scene.put(`horse ${seat} ${index}`, make, {
      ...at,
      width: size,
      height: size,
      z: Math.round(at.y),
    });
    node.classList.toggle("beckoning", movable);
    node.classList.remove("suggested");
    const label = movable
      ? inWords(action, now.view.targets[action])
      : t("horse", { name: table.name(seat), place: where("at", position) });
    const square = squareOf(seat, position);
    node.dataset.square = square;
    control(node, { label, move: movable ? action : null, run: () => grip.tap(square) });
  }

  /** @param {string} action */
  function renderDestination(action) {
    const target = now.view.targets[action];
    const at = placeOf(now.view.turn, target);
    const square = squareOf(now.view.turn, target);
    const size = occupied(square) ? Math.max(36, unit * 1.4) : unit * 1.3;
    const make = () => h("button", { type: "button" });
    const node = scene.put(`to ${action}`, make, { ...at, width: size, height: size, z: 2000 });
    node.className = `sprite destination${occupied(square) ? " occupied" : ""}`;
    control(node, { label: inWords(action, target), move: action, run: () => grip.tap(square) });
    node.tabIndex = -1;
  }

  /** @param {"at" | "to"} way @param {number} position */
  function where(way, position) {
    if (!position) return t("at.yard");
    return position > track
      ? t(`${way}.stable`, { square: position - track })
      : t(`${way}.track`, { square: position });
  }

  /** @param {string} action @param {number} [target] */
  function inWords(action, target) {
    if (action === "roll" || action === "enter") return t(action === "roll" ? "die.roll" : "spell.enter");
    return t("horse.move", {
      place: where("at", originOf(action)),
      target: target ? where("to", target) : "",
    }).trim();
  }

  /** @param {number} seat @param {number} origin @param {number} target */
  async function hop(seat, origin, target) {
    const piece = horses[seat].top(origin);
    const node = scene.get(`horse ${seat} ${piece?.id}`);
    if (!piece || !node) return;
    const squares = origin && target ? range(target - origin).map((step) => origin + step + 1) : [target];
    const flying = !origin || !target;
    node.classList.toggle("flying", flying);
    for (const position of squares) {
      piece.at = position;
      render();
      flash(node, "hopping");
      table.sound(target ? "hop" : "hit");
      await table.wait(flying ? 3 * HOP_MILLISECONDS : HOP_MILLISECONDS);
    }
    node.classList.remove("flying");
  }

  function withdrawChoices() {
    now = { ...now, actions: [] };
    render();
  }

  return {
    draw(moment) {
      now = moment;
      for (const [seat, own] of horses.entries()) own.arrange(moment.view.horses[seat]);
      const last = moment.history.filter(({ type }) => type === "roll").pop();
      thrown = { seat: last?.seat ?? moment.view.turn, pips: last?.die ?? 0 };
      render();
    },

    preview(action) {
      if (action === "roll") thrown = { seat: now.view.turn, pips: 0 };
      withdrawChoices();
      const die = scene.get("die");
      if (action !== "roll") return hop(now.view.turn, originOf(action), now.view.targets[action]);
      if (die) shake(die);
    },

    async animate(event, _coming, previewed) {
      if (event.type === "roll") thrown = { seat: event.seat, pips: event.die };
      withdrawChoices();
      const die = scene.get("die");
      if (event.type === "roll" && die) await tumble(table, [die], [event.die]);
      if (event.type === "stuck") await table.hold(event.again ? 250 : 600);
      if (event.type === "move" && !previewed) await hop(event.seat, event.origin, event.target);
      if (event.type === "hit") await hop(event.seat, event.origin, 0);
    },

    describe({ type, seat, die, origin, target, by, why, again }) {
      const name = table.name(seat);
      if (type === "roll") return t("roll", { name, die });
      if (type === "hit") return t("hit", { name, by: table.name(by) });
      if (type === "stuck")
        return `${t("stuck", { name, die, why: t(`why.${why}`) })} ${again ? t("again") : ""}`.trim();
      return t(!origin ? "enter" : origin <= track && target > track ? "home" : "move", {
        name,
        count: target - origin,
      });
    },

    suggest(action) {
      const index = horses[now.view.turn].top(originOf(action))?.id;
      for (const key of [`horse ${now.view.turn} ${index}`, `to ${action}`])
        scene.get(key)?.classList.add("suggested");
    },

    concerns: ({ type, seat, again }) => (type === "hit" || (type === "stuck" && !again) ? seat : undefined),
    prompt: ({ view }) => t(view.die ? "prompt.move" : "prompt.roll"),
    spell: inWords,
    // Two players sit in opposite corners.
    token: (seat) => token(table.players === 2 ? 2 * seat : seat),
  };
}

/** @param {number} position */
const spell = (position) => (position ? `move ${position}` : "enter");

/** @param {string} action */
const originOf = (action) => Number(action.split(" ")[1] ?? 0);
