// What a tap or a drag means on a board: first a piece, then its destination. Every other tap is told why not.

import { enableDrag } from "./drag.js";
import { forgiveTaps } from "./forgiving.js";

/** @import {Point} from "./forgiving.js" */
/** @import {Scene} from "./scene.js" */
/** @import {Table} from "./view.js" */

/**
 * What a game says about its places.
 * @template P
 * @typedef {object} Board
 * @property {(button: HTMLElement) => P | undefined} placeOf
 * @property {(point: Point, origin: P) => P | undefined} dropAt where a dragged piece is let go
 * @property {(place: P) => HTMLElement | undefined} nodeOf the piece to drag
 * @property {(place: P) => "own" | "rival" | null} ownerOf
 * @property {() => string | null} hindrance the code of a rule that keeps all pieces still just now
 * @property {() => P | null} held the piece in hand
 * @property {(place: P | null) => void} hold
 * @property {(place: P) => boolean} canMove
 * @property {(place: P) => unknown} explain say why the piece there cannot move
 * @property {(place: P) => boolean} isMarked whether a tap there moves a piece
 * @property {(place: P) => unknown} go move there, or have the referee name the rule
 * @property {(point: Point) => P | undefined} [placeAt] for places that have no button
 * @property {() => string} advice the code of what to tell a tap that is on no place
 */

/** How long after a piece was played by a tap of its own its destination may still follow. */
const GESTURE_MILLISECONDS = 3000;

/** @template P @param {Table} table @param {Scene} scene @param {Board<P>} board */
export function createGrip(table, scene, board) {
  /** The piece in hand was not put there by a finished tap, so a tap on it takes it and does not let it go. */
  let fresh = false;
  /** @type {P | null} */
  let tapped = null;
  /** @type {P} */
  let lifted;
  /** The move that is being confirmed or sent, and the places that repeat it.
   * @type {{action: string, places: (P | null)[]} | null} */
  let pending = null;
  /** @type {{destination: P, until: number} | null} */
  let unfinished = null;

  enableDrag(scene, { lift, drop });
  forgiveTaps(scene, (point) => {
    const place = board.placeAt?.(point);
    if (place !== undefined) tap(place);
    else if (ready()) table.refuse(board.advice());
  });

  /** Whether pieces can be moved now. If not, says why. */
  function ready() {
    if (!table.ready()) return false;
    const code = board.hindrance();
    if (code) table.refuse(code);
    return !code;
  }

  /** @param {P} place */
  function tap(place) {
    const finishing = unfinished?.destination === place && performance.now() < unfinished.until;
    const [held, kept] = [board.held(), fresh];
    [tapped, fresh, unfinished] = [place, false, null];
    if (pending?.places.includes(place)) return table.act(pending.action);
    if (finishing || !ready()) return;
    if (board.isMarked(place)) return board.go(place);
    if (place === held && board.canMove(place)) return kept || board.hold(null);
    if (board.ownerOf(place) === "own") {
      // Even a piece that cannot move is taken in hand, or its destination would be read as another's.
      board.hold(place);
      return board.canMove(place) || board.explain(place);
    }
    if (held === null) return table.refuse(board.ownerOf(place) ? "rivals_piece" : "piece_first");
    board.go(place);
    if (!board.canMove(held)) board.hold(null);
  }

  /** @param {HTMLElement} button @param {boolean} pulled */
  function lift(button, pulled) {
    const place = board.placeOf(button);
    if (place === undefined) return undefined;
    if (!board.canMove(place)) {
      if (pulled && board.ownerOf(place) && !board.isMarked(place)) tap(place);
      return undefined;
    }
    // A tap there would be a move, so only a pull takes it up.
    if (board.isMarked(place) && !pulled) return undefined;
    if (place !== board.held()) {
      board.hold(place);
      fresh = true;
    }
    lifted = place;
    return board.nodeOf(place);
  }

  /** @param {Point | null} point */
  function drop(point) {
    const place = point ? board.dropAt(point, lifted) : undefined;
    if (point) fresh = false;
    if (place === undefined || place === lifted || !ready()) return;
    tapped = place;
    board.go(place);
  }

  return {
    tap,
    ready,

    /** The view has put a piece in hand by itself. */
    handed() {
      fresh = true;
    },

    /** Send a legal move. @param {string} action @param {P} destination @param {{quiet?: boolean}} [how] */
    async play(action, destination, how) {
      pending = { action, places: [tapped, destination] };
      if (tapped !== destination)
        unfinished = { destination, until: performance.now() + GESTURE_MILLISECONDS };
      if (!(await table.act(action, how))) unfinished = null;
      pending = null;
    },
  };
}
