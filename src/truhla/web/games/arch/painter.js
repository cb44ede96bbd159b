// Draws the rocking board, its marbles, the reserves, the gauge and the die.

import { createDie, showDie } from "../../parts/dice.js";
import { control, h, setAttribute } from "../../parts/dom.js";
import { createScene } from "../../parts/scene.js";
import { createBoard, createGauge, GAUGE, leaning, marble, PITS, RESERVE } from "./board.js";

/** @import {Table} from "../../parts/view.js" */
/**
 * @typedef {object} Picture
 * @property {import("./board.js").Layout} layout
 * @property {{id: number, at: string}[][]} marbles by seat; a marble in the reserve is at RESERVE
 * @property {number} turn
 * @property {number} tilt
 * @property {number} pips
 * @property {boolean} rolling
 * @property {string | null} selected
 * @property {Map<string, {move: string, landing: boolean, tips: boolean}>} choices by pit
 * @property {string[]} suggested
 */

const ROCKING_DEGREES = 3;
const MARBLE = 27;
/** The pits' buttons leave no gap between them. */
const PIT = 38;

/**
 * @param {Table} table @param {() => void} repaint
 * @param {(pit: string) => unknown} tap @param {(seat: number) => void} tapReserve
 */
export function createPainter(table, repaint, tap, tapReserve) {
  const { t, home } = table;
  const scene = createScene(table.stage, { tall: [354, 462], wide: [594, 336] }, repaint);
  const boards = { tall: createBoard(27, 36, home), wide: createBoard(35, 37, home) };
  const gauge = createGauge(home);
  const board = () => (scene.wide ? boards.wide : boards.tall);
  const upright = () => (scene.wide ? 0 : -90);
  let angle = 0;

  /** @param {number} x @param {number} y from the scene's centre */
  const at = (x, y) => ({ x: scene.width / 2 + x, y: scene.height / 2 + y });
  const middle = () => (scene.wide ? at(7, -60) : at(-80, -7));

  /** @param {string} pit */
  function centre(pit) {
    const { x, y } = board().centre(pit);
    const [sin, cos] = [Math.sin, Math.cos].map((of) => of((angle * Math.PI) / 180));
    return { x: middle().x + x * cos - y * sin, y: middle().y + x * sin + y * cos };
  }

  /** @param {number} seat */
  const reserve = (seat) =>
    scene.wide ? at(seat === home ? -222 : 222, 122) : at(101, seat === home ? 180 : -180);

  /** @param {Picture} picture @param {string} pit */
  function paintPit({ marbles, choices, selected, suggested }, pit) {
    const make = () => h("button", { type: "button", "data-pit": pit });
    const button = scene.put(`pit ${pit}`, make, {
      ...centre(pit),
      width: PIT,
      height: PIT,
      z: 3,
    });
    const owner = marbles.findIndex((own) => own.some(({ at }) => at === pit));
    const choice = choices.get(pit);
    const marks = {
      pit: true,
      destination: choice?.landing,
      occupied: owner >= 0,
      movable: choice && !choice.landing,
      tipping: choice?.tips,
      selected: pit === selected,
      suggested: suggested.includes(pit),
    };
    for (const [mark, shown] of Object.entries(marks)) button.classList.toggle(mark, Boolean(shown));
    const words = [
      pit,
      owner < 0 ? t("empty") : table.name(owner),
      choice?.landing && t("land"),
      choice?.tips && t("tips"),
    ];
    control(button, {
      label: words.filter(Boolean).join(", "),
      move: choice?.move,
      run: () => tap(pit),
      pressed: pit === selected || undefined,
    });
  }

  /** @param {Picture} picture @param {number} seat */
  function paintMarbles({ marbles, turn }, seat) {
    const bowl = scene.put(`reserve ${seat}`, () => h("button", { type: "button", class: "felt reserve" }), {
      ...reserve(seat),
      width: 140,
      height: 66,
    });
    let waiting = 0;
    for (const { id, at: pit } of marbles[seat]) {
      const slot = {
        x: reserve(seat).x + ((waiting % 5) - 2) * 24,
        y: reserve(seat).y + (waiting < 5 ? -12 : 12),
      };
      const pose = pit ? centre(pit) : { ...slot, scale: 0.85 };
      if (!pit) waiting++;
      const make = () => h("div", { class: "scenery marble" }, marble(seat));
      scene.put(`marble ${seat} ${id}`, make, { ...pose, width: MARBLE, height: MARBLE, z: 2 });
    }
    setAttribute(bowl, "data-pit", seat === turn && RESERVE);
    control(bowl, {
      label: t("reserve", { name: table.name(seat), marbles: waiting }),
      run: () => tapReserve(seat),
    });
  }

  /** @param {Picture} picture */
  function paintInstruments({ marbles, tilt, layout, pips, rolling }) {
    const place = scene.wide ? at(-58, 122) : at(101, -62);
    const dial = scene.put("gauge", () => h("div", { class: "scenery gauge", role: "img" }, gauge.drawing), {
      ...place,
      ...GAUGE,
    });
    gauge.show(
      marbles.map((own) => own.flatMap(({ at }) => at || [])),
      tilt,
      layout.tip,
    );
    dial.setAttribute("aria-label", t("gauge", { tilt: Math.abs(tilt), tip: layout.tip }));
    const bowl = scene.wide ? at(84, 122) : at(101, 58);
    scene.put("tray", () => h("div", { class: "felt tray" }), { ...bowl, width: 78, height: 78 });
    const die = scene.put("die", createDie, { ...bowl, width: 50, height: 52, z: 1 });
    showDie(die, pips);
    die.classList.toggle("used", !rolling && !pips);
    const label = pips ? t("prompt.move", { count: pips }) : t("spell.roll");
    control(die, { label, move: rolling ? "roll" : null, run: () => table.act("roll") });
  }

  return {
    scene,
    centre,

    /** @param {Picture} picture */
    paint(picture) {
      const { length, breadth, forward } = board();
      angle = upright() + leaning(picture.tilt, picture.layout.tip) * forward * ROCKING_DEGREES;
      scene.frame(() => {
        const make = () => h("div", { class: "scenery board" }, board().picture(picture.layout, upright()));
        scene.put(`board ${scene.wide}`, make, {
          ...middle(),
          width: length,
          height: breadth,
          rotate: angle,
        });
        paintInstruments(picture);
        for (const pit of PITS) paintPit(picture, pit);
        for (const seat of [0, 1]) paintMarbles(picture, seat);
      });
    },
  };
}
