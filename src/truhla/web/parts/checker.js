// Turned wooden checkers: seat 0 has the light ones.

import { art } from "./dom.js";

const WOODS = [
  { top: "#fbf0d4", side: "#c9aa72", ring: "#c9aa72", edge: "#5a3a1c" },
  { top: "#3a2a22", side: "#17100c", ring: "#84654c", edge: "#f1dcb0" },
];
const CROWN = "M-9 5.5-11-5l6 4.5L0-9l5 8.5L11-5 9 5.5z";

/** @param {number} seat @param {boolean} [crowned] */
export function checker(seat, crowned = false) {
  const { top, side, ring, edge } = WOODS[seat];
  const face = crowned
    ? `<path d="${CROWN}" fill="var(--brass)" stroke="#7a4d12" stroke-width="1.3" stroke-linejoin="round"/>`
    : `<g fill="none" stroke="${ring}" stroke-width="1.3"><circle r="12"/><circle r="${seat ? 3 : 7}"/></g>`;
  return art(
    "-20 -20 40 40",
    `<circle cy="2.5" r="18" fill="#0004"/><circle cy="1.2" r="17.5" fill="${side}" stroke="${edge}" stroke-opacity=".55"/>
     <g transform="translate(0 ${crowned ? -2.5 : -1})"><circle r="17" fill="${top}" stroke="${edge}" stroke-opacity=".35" stroke-width=".8"/>${face}</g>`,
  );
}
