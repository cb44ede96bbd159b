// What has just appeared takes no tap that was meant for what stood there before.

import { h } from "../parts/dom.js";
import { recall } from "./device.js";

/** As long as systems allow between the halves of a double tap. */
const GUARD_MILLISECONDS = 500;
const FINGER_PIXELS = 44;

/** An unseen cover, which takes the taps. Keys and screen readers pass it, as they name what they mean. */
const guard = h("div", { class: "guard" });
let lifting = 0;
let last = { x: 0, y: 0, at: -Infinity };

function keepUp() {
  clearTimeout(lifting);
  lifting = setTimeout(() => guard.remove(), GUARD_MILLISECONDS);
}

export function watchTaps() {
  /** @param {PointerEvent} event */
  const note = ({ clientX: x, clientY: y, target }) => {
    // Drumming on one spot never gets through.
    if (target === guard && isRepeat(x, y)) keepUp();
    last = { x, y, at: performance.now() };
  };
  addEventListener("pointerdown", note, true);
}

/** @param {number} x @param {number} y */
const isRepeat = (x, y) => tappedLately() && Math.hypot(x - last.x, y - last.y) < FINGER_PIXELS;

const tappedLately = () => performance.now() - last.at < GUARD_MILLISECONDS;

/**
 * Call this when a screen, a sheet or the curtain comes or goes.
 * @param {Element} [part] only this part has changed, which matters if it was just tapped
 */
export function guardTaps(part) {
  // No setting offers `guarded`: a program that drives the page turns it off.
  if (!recall("guarded", true)) return;
  if (part) {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const { x, y } = last;
    if (!tappedLately() || x < left || x > right || y < top || y > bottom) return;
  }
  document.body.append(guard);
  keepUp();
}
