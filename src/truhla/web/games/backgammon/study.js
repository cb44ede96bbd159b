// Backgammon on the study board: arrows from point to point, a play's odds, and the editor.

import { centre } from "../../parts/arrows.js";
import { range } from "../../parts/dom.js";
import { BAR, LONG, OFF, SHORT } from "./board.js";
import { createPainter } from "./painter.js";
import { readStep } from "./play.js";

/** @import {Bench, Editor, Field, StudyPart} from "../../parts/study.js" */
/**
 * @typedef {{board: number[][], turn: number, dice: number[] | null, cube: number, owner: number | null,
 *   doubled: boolean, score: number[], match: number, crawford: boolean}} Setup
 */

const [CHECKERS, LONGEST_OFFERED, ARROW_GAP] = [15, 25, 20];
const THROWS = range(6).flatMap((high) => range(high + 1).map((low) => `${high + 1}-${low + 1}`));

/** @type {StudyPart} */
export const part = {
  throws: "roll",
  aspect: SHORT / LONG,
  fixed: { autoroll: false },
  mostArrows: 1,
  side: (seat, t) => t(`side.${seat}`),
  odds: (odds, t, percent) =>
    t("odds", { win: percent(odds.win), won: percent(odds.gammon), lost: percent(odds.lose_gammon) }),

  /** Steps along one side of the board would lie on top of each other, so each has a lane. */
  arrows: (action, _view, stage) =>
    (action.includes("/") ? action.split(" ") : []).map((step, lane, { length }) =>
      readStep(step)
        .flatMap((place) => stage.querySelector(`.point[data-place="${place}"]`) ?? [])
        .map((point) => {
          const [{ x, y }, { width, height }] = [centre(point), point.getBoundingClientRect()];
          const aside = (lane - (length - 1) / 2) * ARROW_GAP;
          return width > height ? { x: x + aside, y } : { x, y: y + aside };
        }),
    ),
  edit,
};

/** @param {Bench<Setup>} bench @returns {Editor} */
function edit(bench) {
  const { setup, options, t, name, changed } = bench;
  const painter = createPainter(bench, render, paint, () => {});
  let brush = { seat: bench.home, by: 1 };

  /** @param {number} place in the numbers of the brush's side */
  function paint(place) {
    const side = setup.board[brush.seat];
    if (place !== OFF) side[place] = Math.min(CHECKERS, Math.max(0, side[place] + brush.by));
    side[OFF] = Math.max(0, CHECKERS - side.slice(1).reduce((sum, count) => sum + count));
    changed();
  }

  function render() {
    const checkers = setup.board.map((side) =>
      side.flatMap((count, at) => range(count).map((height) => ({ id: at * 100 + height, at }))),
    );
    painter.paint({
      ...{ seat: brush.seat, checkers, rolling: false, selected: null },
      thrown: { seat: setup.turn, dice: setup.dice ?? [], used: [] },
      cube: options.cube ? { value: setup.cube, owner: setup.owner } : null,
      ...{ arrived: [], origins: [], targets: [], suggested: [] },
    });
    for (const point of /** @type {NodeListOf<HTMLElement>} */ (bench.stage.querySelectorAll(".point"))) {
      point.removeAttribute("aria-disabled");
      point.tabIndex = 0;
    }
  }

  /** @template T @param {string} label @param {[T, string][]} choices @param {T} value
   * @param {(value: T) => Partial<Setup>} change @returns {Field} */
  const field = (label, choices, value, change) => ({
    label,
    choices: choices.map(([each, text]) => [JSON.stringify(each), text]),
    value: JSON.stringify(value),
    set(chosen) {
      Object.assign(setup, change(JSON.parse(chosen)));
      changed();
    },
  });
  /** @param {number[]} values @returns {[number, string][]} */
  const numbers = (values) => values.map((value) => [value, String(value)]);
  /** @type {[number, string][]} */
  const seats = [0, 1].map((seat) => [seat, name(seat)]);

  const turnFields = () => [
    field(t("edit.turn"), seats, setup.turn, (turn) => ({ turn })),
    field(
      t("edit.dice"),
      [["", t("edit.dice.none")], ...THROWS.map((each) => /** @type {[string, string]} */ ([each, each]))],
      setup.dice?.join("-") ?? "",
      (dice) => ({ dice: dice ? dice.split("-").map(Number) : null, doubled: false }),
    ),
  ];
  const cubeFields = () => [
    field(t("edit.cube"), numbers(range(7).map((power) => 2 ** power)), setup.cube, (cube) => ({ cube })),
    field(t("edit.owner"), [[null, t("edit.owner.none")], ...seats], setup.owner, (owner) => ({ owner })),
  ];
  const scoreFields = () => [
    ...seats.map(([seat, side]) =>
      field(
        t("edit.score", { name: side }),
        numbers(range(Math.max(setup.match, setup.score[seat] + 1))),
        setup.score[seat],
        (points) => ({
          score: setup.score.map((old, each) => (each === seat ? points : old)),
        }),
      ),
    ),
    field(
      t("edit.crawford"),
      [
        [false, t("no")],
        [true, t("yes")],
      ],
      setup.crawford,
      (crawford) => ({ crawford }),
    ),
  ];

  return {
    draw: render,
    brushes: () =>
      [0, 1].flatMap((seat) =>
        [1, -1].map((by) => ({
          label: t(by > 0 ? "edit.add" : "edit.take"),
          detail: name(seat),
          pressed: brush.seat === seat && brush.by === by,
          run() {
            brush = { seat, by };
            changed();
          },
        })),
      ),
    fields: () => [
      ...turnFields(),
      ...(options.cube ? cubeFields() : []),
      field(
        t("edit.match"),
        [
          [0, t("edit.match.none")],
          ...numbers(range(Math.max(LONGEST_OFFERED, setup.match)).map((each) => each + 1)),
        ],
        setup.match,
        (match) => ({ match, ...(!match && { score: [0, 0], crawford: false }) }),
      ),
      ...(setup.match ? scoreFields() : []),
    ],
    clear: () => Object.assign(setup, { board: [0, 1].map(() => [CHECKERS, ...Array(BAR).fill(0)]) }),
  };
}
