// Arrows over a board, in pixels.

/** @typedef {{x: number, y: number}} Point */

const ARROW_HEAD = 15;

/** In the window. @param {Element} element @returns {Point} */
export function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/** It leaves its origin in sight. @param {Point} from @param {Point} to */
export function arrow(from, to) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const [tail, neck] = [Math.min(9, length / 4), length - Math.min(ARROW_HEAD, length / 2)];
  const outline = `M${tail} -3.5H${neck}V-9.5L${length} 0 ${neck} 9.5V3.5H${tail}z`;
  return `<path transform="translate(${from.x} ${from.y}) rotate(${angle})" d="${outline}"/>`;
}
