// A board's squares are smaller than a finger, so this decides which control a tap was meant for.

/** @import {Scene} from "./scene.js" */
/** @typedef {{x: number, y: number}} Point */

/** A miss is near if it is this close to a control's edge. */
const NEAR_PIXELS = 8;
/** Any other move this close to the finger could have been meant as well. */
const FINGER_PIXELS = 40;

/**
 * The control under a finger: where several overlap, the nearest. A miss is forgiven only if it is near, and
 * one move alone can be meant.
 * @param {Scene} scene @param {PointerEvent} event
 */
export function aimedAt(scene, { clientX, clientY }) {
  const controls = [...scene.root.querySelectorAll("button")]
    .filter((button) => button.onclick && !button.classList.contains("leaving"))
    .map((button) => {
      const { left, top, width, height } = button.getBoundingClientRect();
      const [x, y] = [Math.abs(clientX - left - width / 2), Math.abs(clientY - top - height / 2)];
      const { move } = button.dataset;
      const gap = Math.hypot(Math.max(0, x - width / 2), Math.max(0, y - height / 2));
      // Of two in one place, the legal one is on top.
      return { button, move, gap, distance: Math.hypot(x, y) - (move ? 1 : 0) };
    })
    .sort((a, b) => a.gap - b.gap || a.distance - b.distance);
  const [nearest] = controls;
  if (!nearest?.gap) return nearest?.button;
  const [meant, ...others] = controls.filter(({ move, gap }) => move && gap < FINGER_PIXELS);
  const sure = meant?.gap <= NEAR_PIXELS && meant.gap <= nearest.gap + 1;
  return sure && others.every(({ move }) => move === meant.move) ? meant.button : undefined;
}

/** @param {Scene} scene @param {(point: Point) => unknown} missed answers a tap that is on no control */
export function forgiveTaps(scene, missed) {
  /** @type {(() => unknown) | null} */
  let answer = null;
  // The press decides: browsers move a click onto a button nearby, and the press itself may change the board.
  /** @param {PointerEvent} event */
  function aim(event) {
    const button = aimedAt(scene, event);
    answer = button ? () => button.click() : () => missed(scene.pointOf(event));
  }
  /** @param {MouseEvent} event */
  function redirect(event) {
    const meant = answer;
    answer = null;
    // A key or a screen reader names its control exactly.
    if (!meant || !event.detail) return;
    event.stopPropagation();
    meant();
  }
  scene.root.addEventListener("pointerdown", aim, true);
  scene.root.addEventListener("click", redirect, true);
}
