// The Game of the Goose.

import { createDie, shake, showDie, tumble } from "../../parts/dice.js";
import { control, flash, h, range } from "../../parts/dom.js";
import { nearestTo } from "../../parts/drag.js";
import { forgiveTaps } from "../../parts/forgiving.js";
import { paint } from "../../parts/paints.js";
import { createScene } from "../../parts/scene.js";
import { boardPicture, HEIGHT, kindOf, SQUARES, WIDTH } from "./board.js";
import { piece } from "./pictures.js";

/** @import {GameEvent, Moment, Table, View} from "../../parts/view.js" */
/** @typedef {{board: import("./board.js").Layout, squares: number[], contenders: number[], turn: number}} Seen */

const TRAY = { long: 130, short: 70 };
const MISHAPS = ["caught", "stuck", "miss"];
const HOP_MILLISECONDS = 140;
const FLIGHT_MILLISECONDS = 700;

/** @param {Table} table @returns {View<Seen>} */
export function mount(table) {
  const { t } = table;
  const scene = createScene(
    table.stage,
    { tall: [WIDTH, HEIGHT + TRAY.short + 6], wide: [WIDTH + TRAY.short + 10, HEIGHT] },
    render,
  );
  /** @type {Moment<Seen>} */
  let now;
  /** @type {number[]} */
  let squares = [];
  let thrown = { seat: 0, dice: [0, 0] };

  forgiveTaps(scene, (point) => {
    if (!table.ready()) return;
    const square = nearestTo(point, range(SQUARES.length), (at) => onBoard(SQUARES[at].x, SQUARES[at].y), 30);
    const kind = square !== undefined && !squares.includes(square) && kindOf(now.view.board, square);
    table.toast(`${kind ? t(`kind.${kind}`) : ""} ${t("dice.only")}`.trim());
  });

  /** @param {number} x @param {number} y from the board's centre */
  function onBoard(x, y) {
    const shift = TRAY.short / 2 + 3;
    return {
      x: scene.width / 2 + x - (scene.wide ? shift : 0),
      y: scene.height / 2 + y - (scene.wide ? 0 : shift),
    };
  }

  /** Beside the board, `along` the tray. @param {number} along */
  const onTray = (along) =>
    scene.wide ? onBoard((WIDTH + TRAY.short) / 2 + 7, along) : onBoard(along, (HEIGHT + TRAY.short) / 2 + 5);

  function render() {
    if (!now) return;
    const rolling = now.actions.includes("roll");
    scene.frame(() => {
      const picture = () => h("div", { class: "scenery board" }, boardPicture(now.view.board));
      scene.put("board", picture, { ...onBoard(0, 0), width: WIDTH, height: HEIGHT });
      const [width, height] = scene.wide ? [TRAY.short, TRAY.long] : [TRAY.long, TRAY.short];
      const tray = scene.put("tray", () => h("div", { class: "felt tray" }), { ...onTray(0), width, height });
      tray.style.borderColor = paint(rolling ? now.view.turn : thrown.seat);
      for (const index of range(2)) {
        const die = scene.put(`die ${index}`, createDie, {
          ...onTray((index - 0.5) * 54),
          width: 46,
          height: 48,
          z: 1,
        });
        const pips = rolling ? 0 : thrown.dice[index];
        showDie(die, pips);
        const label = t(rolling ? "prompt" : pips ? "die.shows" : "die", { pips });
        control(die, { label, move: rolling ? "roll" : null, run: () => table.act("roll") });
        if (index) die.tabIndex = -1;
      }
      for (const seat of range(table.players)) renderPiece(seat, rolling && seat === now.seat);
    });
  }

  /** Pieces that share a square stand around its middle. @param {number} seat @param {boolean} next */
  function renderPiece(seat, next) {
    const square = squares[seat];
    const company = range(table.players).filter((other) => squares[other] === square);
    const [rank, crowded] = [company.indexOf(seat), company.length > 1];
    const { x, y } = SQUARES[square];
    const aside = crowded
      ? [((rank % 2) - 0.5) * 19, company.length > 2 ? (Math.floor(rank / 2) - 0.5) * 17 : 0]
      : [0, 0];
    const make = () => h("div", { class: "scenery gander", role: "img" }, piece(seat));
    const at = onBoard(x + aside[0], y + aside[1] - 3);
    const node = scene.put(`piece ${seat}`, make, {
      ...at,
      width: 38,
      height: 40,
      scale: crowded ? 0.75 : 1,
      z: 2 + rank,
    });
    node.classList.toggle("beckoning", next);
    const kind = kindOf(now.view.board, square);
    node.setAttribute(
      "aria-label",
      `${t("stands", { name: table.name(seat), square })} ${kind ? t(`kind.${kind}`) : ""}`,
    );
    table.note(seat, String(square));
  }

  /** @param {GameEvent} event */
  async function travel({ seat, how, origin, target }) {
    const node = scene.get(`piece ${seat}`);
    if (!node) return;
    const walking = how === "hop" || how === "bounce";
    const steps = range(Math.abs(target - origin)).map(
      (step) => origin + Math.sign(target - origin) * (step + 1),
    );
    if (how !== "hop") await table.hold(350);
    node.classList.toggle("flying", !walking);
    for (const square of walking ? steps : [target]) {
      squares[seat] = square;
      render();
      flash(node, "hopping");
      table.sound(walking ? "hop" : target > origin ? "fly" : "hit");
      await table.wait(walking ? HOP_MILLISECONDS : FLIGHT_MILLISECONDS);
    }
    node.classList.remove("flying");
  }

  /** @param {number} seat @param {number[]} dice */
  function throwing(seat, dice) {
    thrown = { seat, dice };
    now = { ...now, actions: [] };
    render();
    return range(2).flatMap((index) => scene.get(`die ${index}`) ?? []);
  }

  return {
    draw(moment) {
      now = moment;
      squares = [...moment.view.squares];
      const last = moment.history.filter(({ type }) => type === "roll").pop();
      thrown = { seat: last?.seat ?? moment.view.turn, dice: last?.dice ?? [0, 0] };
      render();
    },

    preview: () => throwing(now.view.turn, [0, 0]).forEach(shake),

    animate(event) {
      if (event.type === "roll") return tumble(table, throwing(event.seat, event.dice), event.dice);
      if (event.type === "move") return travel(event);
      if (event.type === "caught") table.sound("refuse");
      return table.hold(900);
    },

    describe({ type, seat, dice, how, origin, target, why, turns }) {
      const name = seat === undefined ? "" : table.name(seat);
      if (type === "roll") return t("roll", { name, first: dice[0], second: dice[1] });
      if (type === "move") return t(`move.${how}`, { name, target, count: Math.abs(target - origin) });
      if (type === "caught") return t(`caught.${why}${turns ? "" : ".held"}`, { name });
      return t(type === "miss" ? `miss.${why}` : type === "stuck" ? `stuck.${table.options.well}` : type, {
        name,
      });
    },

    concerns: ({ type, seat, how }) =>
      MISHAPS.includes(type) || (type === "move" && how !== "hop") ? seat : undefined,
    spell: () => t("prompt"),
    prompt: ({ view }) => t(view.contenders.length ? "prompt.opening" : "prompt"),
  };
}
