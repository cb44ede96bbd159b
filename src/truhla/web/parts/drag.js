// Tap and drag as one gesture: a press selects, and a piece follows the finger once it has moved a little.

import { pose } from "./scene.js";

/** @import {Scene} from "./scene.js" */

const DRAG_PIXELS = 3;
/** A finger that wobbles no further than this has tapped. */
const WOBBLE_PIXELS = 9;

/**
 * `lift` selects what a button stands for, and returns the piece to drag, if there is one. `drop` must
 * draw the piece again: where it was dropped, or back where it stood.
 * @param {Scene} scene
 * @param {{lift(button: HTMLElement): HTMLElement | undefined, drop(point: {x: number, y: number} | null): void}} board
 */
export function enableDrag(scene, board) {
  const { root } = scene;
  /** @type {{piece: HTMLElement, pointer: number, x: number, y: number, far: boolean, ghost?: Element} | null} */
  let held = null;
  let dropped = false;

  root.addEventListener("pointerdown", (event) => {
    dropped = false;
    const button = event.target instanceof Element && event.target.closest("button");
    const piece = !held && !event.button && button && board.lift(button);
    if (piece) held = { piece, pointer: event.pointerId, x: event.clientX, y: event.clientY, far: false };
  });

  root.addEventListener("pointermove", (event) => {
    if (held?.pointer !== event.pointerId) return;
    const distance = Math.hypot(event.clientX - held.x, event.clientY - held.y);
    if (!held.ghost && distance < DRAG_PIXELS) return;
    if (!held.ghost) {
      held.ghost = root.appendChild(/** @type {Element} */ (held.piece.cloneNode(true)));
      held.ghost.classList.add("ghost");
      held.piece.classList.add("dragged");
    }
    if (!held.far && distance > WOBBLE_PIXELS) {
      held.far = true;
      root.setPointerCapture(event.pointerId);
    }
    pose(held.piece, { ...scene.pointOf(event), scale: 1.2, z: 5000 });
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (held?.pointer !== event.pointerId) return;
    const { piece, ghost, far } = held;
    held = null;
    if (!ghost) return;
    ghost.remove();
    dropped = far;
    board.drop(far && event.type === "pointerup" ? scene.pointOf(event) : null);
    piece.getBoundingClientRect();
    piece.classList.remove("dragged");
  }

  root.addEventListener("pointerup", release);
  root.addEventListener("pointercancel", release);
  root.addEventListener(
    "click",
    (event) => dropped && event.detail && event.stopImmediatePropagation(),
    true,
  );
}

/**
 * The place nearest to a point, if it is within reach.
 * @template P
 * @param {{x: number, y: number}} point @param {P[]} places
 * @param {(place: P) => {x: number, y: number}} centreOf @param {number} reach
 */
export function nearestTo(point, places, centreOf, reach) {
  const distance = (/** @type {P} */ place) =>
    Math.hypot(centreOf(place).x - point.x, centreOf(place).y - point.y);
  return places.filter((place) => distance(place) < reach).sort((a, b) => distance(a) - distance(b))[0];
}
