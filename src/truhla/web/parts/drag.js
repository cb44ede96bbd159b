// Tap and drag as one gesture: a press selects, and a piece follows the finger once it has moved a little.

import { aimedAt } from "./forgiving.js";
import { pose } from "./scene.js";

/** @import {Scene} from "./scene.js" */

const DRAG_PIXELS = 3;
/** A finger that wobbles no further than this has tapped. */
const WOBBLE_PIXELS = 9;

/**
 * `lift` selects what a button stands for, and returns the piece to drag, if there is one. It is asked at the
 * press, and failing that once more when the finger has pulled. After `drop`, the scene is painted again.
 * @param {Scene} scene
 * @param {{lift(button: HTMLElement, pulled: boolean): HTMLElement | undefined,
 *   drop(point: {x: number, y: number} | null): void}} board
 */
export function enableDrag(scene, board) {
  const { root } = scene;
  /** @type {{button: HTMLElement, piece?: HTMLElement, press: PointerEvent, far?: boolean, ghost?: Element} | null} */
  let held = null;
  let dropped = false;

  root.addEventListener("pointerdown", (press) => {
    dropped = false;
    if (held?.ghost || press.button) return;
    const button = aimedAt(scene, press);
    held = button ? { button, piece: board.lift(button, false), press } : null;
  });

  root.addEventListener("pointermove", (event) => {
    if (held?.press.pointerId !== event.pointerId || !event.buttons) return;
    const distance = Math.hypot(event.clientX - held.press.clientX, event.clientY - held.press.clientY);
    if (!held.far && distance > WOBBLE_PIXELS) {
      held.far = true;
      held.piece ??= board.lift(held.button, true);
      root.setPointerCapture(event.pointerId);
    }
    if (!held.piece || (!held.ghost && distance < DRAG_PIXELS)) return;
    if (!held.ghost) {
      held.ghost = root.appendChild(/** @type {Element} */ (held.piece.cloneNode(true)));
      held.ghost.classList.add("ghost");
      held.piece.classList.add("dragged");
    }
    pose(held.piece, { ...scene.pointOf(event), scale: 1.2, z: 5000 });
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (held?.press.pointerId !== event.pointerId) return;
    const { piece, ghost, far = false } = held;
    held = null;
    dropped = far;
    if (!piece || !ghost) return;
    ghost.remove();
    board.drop(far && event.type === "pointerup" ? scene.pointOf(event) : null);
    scene.repaint();
    piece.getBoundingClientRect();
    piece.classList.remove("dragged");
  }

  // Chromium would take a quick drag for a fling, and spend the next tap on stopping it.
  root.addEventListener("touchmove", (event) => held?.far && event.preventDefault(), { passive: false });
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
