// Draughts. A move is picked square by square from the routes that the view lists.

import { checker } from "../../parts/checker.js";
import { control, fill, flash, h } from "../../parts/dom.js";
import { nearestTo } from "../../parts/drag.js";
import { createGrip } from "../../parts/grip.js";
import { icon } from "../../parts/icons.js";
import { answerControls, describeCourtesy } from "../../parts/offers.js";
import { createPieces } from "../../parts/pieces.js";
import { createScene } from "../../parts/scene.js";
import { BOARD, createBoard } from "./board.js";
import { moveList } from "./moves.js";

/** @import {Moment, Table, View} from "../../parts/view.js" */
/** @typedef {{action: string, route: number[], captured: number[]}} Route */
/**
 * @typedef {{pieces: {square: number, seat: number, king: boolean}[], routes: Route[], last: Route | null,
 *   held: Record<string, string>, turn: number, offering: boolean}} Seen
 */

const LEAP_MILLISECONDS = 210;

export const study = async () => (await import("./study.js")).part;

/** @param {Table} table @returns {View<Seen>} */
export function mount(table) {
  const { t } = table;
  const board = createBoard(Number(table.options.size));
  const scene = createScene(table.stage, { tall: [BOARD, BOARD], wide: [BOARD, BOARD] }, render);
  const aside = h("div", { class: "move-aside" });
  /** @type {ReturnType<typeof createPieces<number>>[]} */
  const sides = [createPieces(), createPieces()];
  /** @type {Moment<Seen>} */
  let now;
  let flipped = table.home === 1;
  /** The move being made: where it began, and each landing so far. @type {number[]} */
  let path = [];
  /** The pieces jumped so far, which stay until the move ends. @type {number[]} */
  let jumped = [];
  /** @type {number[]} */
  let suggested = [];

  const grip = createGrip(table, scene, {
    placeOf: (button) => Number(button.dataset.square),
    dropAt: (point) => nearestTo(point, board.squares, centre, board.pitch * 0.8),
    nodeOf: (square) => nodeOf(now.view.turn, square),
    ownerOf: (square) => (pieceOn(square) ? (pieceOn(square)?.seat === now.seat ? "own" : "rival") : null),
    hindrance: () => (now.view.offering ? "answer_offer" : null),
    held: () => here() ?? null,
    hold: (square) => begin(square ? [square] : []),
    canMove: (square) => (path.length > 1 && square === here()) || startingOn(square).length > 0,
    isMarked: (square) => nextOn(square).length > 0 || (square !== here() && endingOn(square).length > 0),
    advice: () => "no_such_square",
    explain,
    go,
  });

  /** @param {number} square */
  function centre(square) {
    const { x, y } = board.centre(square, flipped);
    return { x: scene.width / 2 + x, y: scene.height / 2 + y };
  }

  const here = () => path[path.length - 1];
  const legal = () => now.view.routes.filter(({ action }) => now.actions.includes(action));
  const open = () => legal().filter(({ route }) => path.every((square, index) => route[index] === square));
  /** @param {number} square */
  const startingOn = (square) => legal().filter(({ route }) => route[0] === square);
  /** @param {number} square */
  const nextOn = (square) => open().filter(({ route }) => path.length && route[path.length] === square);
  /** @param {number} square */
  const endingOn = (square) =>
    open().filter(({ route }) => path.length && route[route.length - 1] === square);
  /** @param {number} square */
  const pieceOn = (square) => now.view.pieces.find((piece) => piece.square === square);
  /** @param {number} seat @param {number} square */
  const nodeOf = (seat, square) => scene.get(`piece ${seat} ${sides[seat].top(square)?.id}`);

  function render() {
    if (!now) return;
    const size = { width: board.pitch, height: board.pitch };
    scene.frame(() => {
      const middle = { x: scene.width / 2, y: scene.height / 2, width: BOARD, height: BOARD };
      scene.put("board", () => h("div", { class: "scenery board" }, board.picture()), middle);
      for (const square of board.squares) {
        const make = () => h("button", { type: "button", "data-square": square });
        describeSquare(square, scene.put(`square ${square}`, make, { ...centre(square), ...size, z: 1 }));
      }
      for (const [seat, side] of sides.entries()) {
        for (const { id, at } of side.all()) {
          const moving = seat === now.view.turn && at === here();
          const king = Boolean(pieceOn(moving ? path[0] : at)?.king);
          const node = scene.put(`piece ${seat} ${id}`, () => h("div", { class: "scenery" }), {
            ...centre(at),
            ...size,
            scale: 0.9,
            z: moving ? 3 : 2,
          });
          if (node.dataset.king !== String(king)) fill(node, checker(seat, king));
          node.dataset.king = String(king);
          node.classList.toggle("jumped", jumped.includes(at));
        }
      }
      if (!table.recall("coordinates", true)) return;
      const names = () => h("div", { class: "scenery square-names" }, board.names(flipped));
      scene.put(`names ${flipped}`, names, { ...middle, z: 4 });
    });
  }

  /** @param {number} square @param {HTMLElement} button */
  function describeSquare(square, button) {
    const landing = nextOn(square).length > 0;
    const starts = path.length < 2 ? startingOn(square) : [];
    const marks = {
      destination: landing,
      selected: square === here() && now.actions.length > 0,
      forced: starts.some(({ captured }) => captured.length) && square !== here(),
      recent: now.view.last?.route.includes(square),
      suggested: suggested.includes(square),
    };
    for (const [mark, shown] of Object.entries(marks)) button.classList.toggle(mark, Boolean(shown));
    button.classList.add("square");
    const piece = pieceOn(square);
    const what = piece ? t(`piece.${piece.seat}.${piece.king ? "king" : "man"}`) : t("empty");
    const label = `${board.name(square)}, ${landing ? t("land") : what}${marks.forced ? `, ${t("forced")}` : ""}`;
    const move = landing ? `to ${square}` : starts.length && square !== here() ? `from ${square}` : null;
    control(button, {
      label,
      move,
      run: () => grip.tap(square),
      pressed: starts.length ? marks.selected : undefined,
    });
  }

  /** @param {number} square */
  function explain(square) {
    table.refuse(now.view.held[square]);
    for (const forced of scene.root.querySelectorAll(".forced")) flash(forced, "reminding");
  }

  /** Go on to the next landing, or straight to the end of the only route there.
   * @param {number} square @returns {unknown} */
  function go(square) {
    const next = nextOn(square);
    const ending = next.length
      ? next.filter(({ route }) => route.length === path.length + 1)
      : endingOn(square);
    if (new Set(ending.map(({ action }) => action)).size === 1) return grip.play(ending[0].action, square);
    if (ending.length && !next.length) return table.refuse("ambiguous");
    if (!next.length) return table.act([...path, square].join(open()[0]?.captured.length ? "x" : "-"));
    leap(now.view.turn, square, next[0].captured[path.length - 1]);
    table.controls([{ label: t("restart"), icon: () => icon("undo"), run: () => begin([]) }]);
  }

  /** @param {number[]} start */
  function begin(start) {
    if (path.length > 1) table.controls([]);
    [path, jumped] = [start, []];
    for (const [seat, side] of sides.entries()) {
      side.arrange(now.view.pieces.filter((piece) => piece.seat === seat).map(({ square }) => square));
    }
    render();
  }

  /** @param {number} seat @param {number} square @param {number | undefined} over */
  function leap(seat, square, over) {
    sides[seat].move(here(), square);
    path.push(square);
    if (over) jumped.push(over);
    table.sound("tap");
    render();
  }

  /** Play what is left of a route. Then the jumped pieces go. @param {number} seat @param {Route} move */
  async function finish(seat, { route, captured }) {
    now = { ...now, actions: [], view: { ...now.view, turn: seat } };
    if (!path.length || path.some((square, index) => route[index] !== square)) begin([route[0]]);
    for (const square of route.slice(path.length)) {
      leap(seat, square, captured[path.length - 1]);
      await table.wait(LEAP_MILLISECONDS);
    }
    const rivals = sides[1 - seat];
    rivals.arrange(rivals.all().flatMap(({ at }) => (captured.includes(at) ? [] : at)));
    render();
  }

  const list = () => moveList(now.history, board.spell, t("moves"));

  return {
    draw(moment) {
      [now, suggested, path] = [moment, [], []];
      begin([]);
      table.controls(answerControls(table, moment));
      fill(aside, list());
      aside.firstElementChild?.scrollTo(0, 1e6);
    },

    preview(action) {
      const meant = (/** @type {Route} */ route) => route.action === action;
      const route = open().find(meant) ?? now.view.routes.find(meant);
      if (route) return finish(now.view.turn, route);
    },

    async animate({ type, seat, action, route, captured }, _coming, previewed) {
      if (type === "move" && !previewed) await finish(seat, { action, route, captured });
    },

    describe(event) {
      if (event.type !== "move") return describeCourtesy(table, event);
      const facts = {
        name: table.name(event.seat),
        move: board.spell(event.action),
        count: event.captured.length,
      };
      return `${t(facts.count ? "captures" : "plays", facts)} ${event.crowned ? t("crowned") : ""}`.trim();
    },

    prompt: ({ view }) =>
      t(view.offering ? "offer.prompt" : view.routes[0]?.captured.length ? "prompt.capture" : "prompt"),

    suggest(action) {
      suggested = now.view.routes.find((route) => route.action === action)?.route ?? [];
      render();
    },

    menu: () => [
      { label: t("moves"), icon: () => icon("list"), run: () => table.sheet(t("moves"), list()) },
      {
        label: t("flip"),
        icon: () => icon("flip"),
        run() {
          flipped = !flipped;
          scene.atOnce(render);
        },
      },
    ],

    spell: board.spell,
    token: (seat) => checker(seat),
    settings: { coordinates: [true, false] },
    aside,
  };
}
