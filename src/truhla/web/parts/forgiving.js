// Where a board's squares are smaller than a finger, a tap goes to the control that was meant.

/** @import {Scene} from "./scene.js" */

const FINGER_PIXELS = 30;
/** A legal control wins against an illegal one that is up to this much nearer. */
const FAVOUR = 0.6;

/** @param {Scene} scene */
export function forgiveTaps(scene) {
  const redirect = (/** @type {MouseEvent} */ event) => {
    // A key or a screen reader names its control exactly.
    if (!event.detail) return;
    let meant = null;
    let least = Infinity;
    for (const button of scene.root.querySelectorAll("button")) {
      if (!button.onclick || button.classList.contains("leaving")) continue;
      const { left, top, width, height } = button.getBoundingClientRect();
      const distance = Math.hypot(event.clientX - left - width / 2, event.clientY - top - height / 2);
      const reached = distance < FINGER_PIXELS || button.contains(/** @type {Node} */ (event.target));
      const cost = distance * (button.dataset.move ? FAVOUR : 1);
      if (reached && cost < least) [meant, least] = [button, cost];
    }
    if (!meant) return;
    event.stopPropagation();
    meant.click();
  };
  scene.root.addEventListener("click", redirect, true);
}
