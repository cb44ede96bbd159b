// Draughts on the study board: arrows along a route, and the editor.

import { centre } from "../../parts/arrows.js";
import { checker } from "../../parts/checker.js";
import { control, h } from "../../parts/dom.js";
import { icon } from "../../parts/icons.js";
import { createScene } from "../../parts/scene.js";
import { BOARD, createBoard } from "./board.js";

/** @import {Bench, Editor, StudyPart} from "../../parts/study.js" */
/** @import {Seen} from "./view.js" */
/** @typedef {Pick<Seen, "pieces" | "turn">} Setup */

const BRUSHES = [0, 1].flatMap((seat) => [false, true].map((king) => ({ seat, king })));

/** @type {StudyPart} */
export const part = {
  fixed: { coordinates: true },
  side: (seat, t) => t(`side.${seat}`),
  /** @param {Seen} view */
  arrows: (action, view, stage) =>
    view.routes
      .filter((route) => route.action === action)
      .slice(0, 1)
      .map(({ route }) =>
        route.flatMap((square) => stage.querySelector(`[data-square="${square}"]`) ?? []).map(centre),
      ),
  edit,
};

/** @param {Bench<Setup>} bench @returns {Editor} */
function edit({ stage, setup, options, home, t, name, changed }) {
  const board = createBoard(Number(options.size));
  const scene = createScene(stage, { tall: [BOARD, BOARD], wide: [BOARD, BOARD] }, render);
  const called = (/** @type {{seat: number, king: boolean}} */ piece) =>
    t(`piece.${piece.seat}.${piece.king ? "king" : "man"}`);
  /** @type {(typeof BRUSHES)[0] | null} */
  let brush = BRUSHES[0];
  /** @type {unknown[]} */
  let faulty = [];

  /** The same piece again takes it off. @param {number} square */
  function paint(square) {
    const there = setup.pieces.find((piece) => piece.square === square);
    const put =
      brush && !(there?.seat === brush.seat && there.king === brush.king) ? [{ square, ...brush }] : [];
    setup.pieces = [...setup.pieces.filter((piece) => piece !== there), ...put];
    changed();
  }

  function render() {
    const middle = { x: scene.width / 2, y: scene.height / 2, width: BOARD, height: BOARD };
    scene.frame(() => {
      scene.put("board", () => h("div", { class: "scenery board" }, board.picture()), middle);
      for (const square of board.squares) {
        const { x, y } = board.centre(square, home === 1);
        const at = { x: middle.x + x, y: middle.y + y, width: board.pitch, height: board.pitch };
        const piece = setup.pieces.find((each) => each.square === square);
        const make = () => h("button", { type: "button", class: "square", "data-square": square });
        const button = scene.put(`square ${square}`, make, { ...at, z: 1 });
        control(button, {
          label: `${board.name(square)}, ${piece ? called(piece) : t("empty")}`,
          move: `put ${square}`,
          run: () => paint(square),
        });
        button.classList.toggle("forced", faulty.includes(square));
        if (!piece) continue;
        const disc = () => h("div", { class: "scenery" }, checker(piece.seat, piece.king));
        scene.put(`piece ${square} ${called(piece)}`, disc, { ...at, scale: 0.9, z: 2 });
      }
      scene.put("names", () => h("div", { class: "scenery square-names" }, board.names(home === 1)), {
        ...middle,
        z: 4,
      });
    });
  }

  return {
    draw(faults) {
      faulty = faults.map(({ square }) => square);
      render();
    },
    brushes: () =>
      [...BRUSHES, null].map((each) => ({
        label: each ? called(each) : t("erase"),
        icon: () => (each ? checker(each.seat, each.king) : icon("trash")),
        compact: true,
        pressed: each === brush,
        run() {
          brush = each;
          changed();
        },
      })),
    fields: () => [
      {
        label: t("to.move"),
        choices: [0, 1].map((seat) => [String(seat), name(seat)]),
        value: String(setup.turn),
        set(value) {
          setup.turn = Number(value);
          changed();
        },
      },
    ],
    clear: () => void setup.pieces.splice(0),
  };
}
