// The players' faces. A sign is a pose, which view.css gives to a face with `data-sign`.

import { art } from "../../parts/dom.js";
import { onPaint, paint, shape } from "../../parts/paints.js";

export const SIGNS = ["wink", "nod", "nose", "ear", "yawn", "cough", "smile", "shrug"];

const SKINS = ["#f6cfa4", "#e2aa78", "#f9dab8", "#c68a58"];
/** By seat. Toys, who are nobody in particular. */
const HAIR = [
  '<path d="M-24-8Q-27-32-3-31L2-37l1 6 8-4-2 5Q27-28 24-8 20-18 12-20-4-14-17-20-22-15-24-8" fill="#6b4226"/>',
  `<path d="M-21-15h0m3-8h0m8-5h0m10-2h0m10 2h0m8 5h0m3 8h0M-7-23h0m14 0h0" stroke="#2b2118" stroke-width="13"/>`,
  `<path d="M-24-14Q-22-33 0-33T24-14z" fill="#12808a"/><path d="M-22-18Q0-24 22-18" fill="none" stroke="#f0b429"
    stroke-width="7"/><circle cy="-35" r="5" fill="#f0b429"/>`,
  '<path d="M-25-3Q-30-33 0-32T25-3Q21-16 4-23-10-14-21-15z" fill="#c85f12"/>',
];

/** @param {string} side @param {number} x */
const eye = (
  side,
  x,
) => `<g class="face-eye face-${side}"><g class="face-open"><ellipse cx="${x}" cy="-5" rx="5" ry="5.4"
  fill="#fff"/><circle class="face-pupil" cx="${x}" cy="-4.5" r="3"/></g>
  <path class="face-shut" d="M${x - 5}-5q5 4.5 10 0"/></g>`;

/** @param {string} side @param {string} skin */
const hand = (
  side,
  skin,
) => `<g class="face-hand face-${side}" fill="${skin}" stroke="#6b4226" stroke-width="1">
  <rect class="face-finger" x="-2.4" y="-17" width="4.8" height="15" rx="2.4"/><circle r="7"/></g>`;

/** @param {number} seat @param {string} [sign] a pose to hold for good */
export function face(seat, sign) {
  const [skin, team] = [SKINS[seat], seat % 2];
  const drawing = art(
    "-40 -40 80 80",
    `<path class="face-shoulders" d="M-30 40Q-31 19-12 19H12Q31 19 30 40z" fill="${paint(team)}"/>
     <g transform="translate(0 31)scale(.75)" fill="${onPaint(team)}">${shape(team)}</g>
     <g class="face-sway"><g class="face-head" stroke-linecap="round">
       <path d="M-24-2h0m48 0h0" stroke="${skin}" stroke-width="11"/><circle cy="-4" r="24" fill="${skin}"/>
       <path d="M-15 5h0m30 0h0" stroke="#e8735f66" stroke-width="8"/>${HAIR[seat]}
       ${eye("left", -9)}${eye("right", 9)}<path class="face-brows" d="M-13-13q4-2 8 0M5-13q4-2 8 0"/>
       <ellipse cy="3" rx="3.6" ry="2.8" fill="#d9805c"/>
       <path class="face-mouth" d="M-5 11q5 3 10 0"/>
       <g class="face-grin"><path d="M-13 7Q0 10 13 7 10 18 0 18T-13 7" fill="#fff" stroke="#8a2a1e" stroke-width="1.8"/></g>
       <ellipse class="face-gape" cy="13" rx="6.5" ry="7.5" fill="#6e1f16"/></g></g>
     <path class="face-puff" d="M17 10l12-5M19 15h14M17 20l12 5"/>
     <path class="face-arcs" d="M-33-22q-5 9 0 18m-4-4 4 4 2-5M33-22q5 9 0 18m4-4-4 4-2-5"/>
     ${hand("left", skin)}${hand("right", skin)}`,
    `face face-${seat}`,
  );
  if (sign) drawing.dataset.sign = sign;
  return drawing;
}
