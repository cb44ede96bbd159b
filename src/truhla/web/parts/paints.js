// The players' paints. Each has a shape too, so that colour is never the only sign.

import { art } from "./dom.js";

const SHAPES = [
  '<circle r="6"/>',
  '<rect x="-5.3" y="-5.3" width="10.6" height="10.6" rx="1"/>',
  '<path d="M0-7 7 5H-7z"/>',
  '<path d="M0-7.5 6.5 0 0 7.5-6.5 0z"/>',
  '<path d="M0-7.5 2.2-2.6 7.3-2.2 3.4 1.4 4.6 6.5 0 3.8-4.6 6.5-3.4 1.4-7.3-2.2-2.2-2.6z"/>',
  '<path d="M-2.4-6.5h4.8v4.1h4.1v4.8H2.4v4.1h-4.8V2.4h-4.1v-4.8h4.1z"/>',
  '<path d="M3-6.3A7 7 0 1 0 6.6 2.4 5.4 5.4 0 0 1 3-6.3z"/>',
  '<path d="M-6-6H6L1.5 0 6 6H-6L-1.5 0z"/>',
];

/** @param {number} index */
export const paint = (index) => `var(--paint-${index})`;

/** The colour that reads well on a paint. @param {number} index */
export const onPaint = (index) => (index === 2 ? "var(--ink)" : "var(--cream)");

/** A paint's shape as markup, about 14 units wide around the origin. @param {number} index */
export const shape = (index) => SHAPES[index];

/** A painted wooden counter. @param {number} index */
export function token(index) {
  const disc = `<circle r="12" fill="${paint(index)}" stroke="var(--cream)" stroke-width="1.5"/>`;
  return art("-13 -13 26 26", `${disc}<g fill="${onPaint(index)}">${shape(index)}</g>`, "token");
}
