// The board's geometry and picture, in squares, around the centre. Side 0 is at the bottom left.

import { art, range } from "../../parts/dom.js";
import { onPaint, paint, shape } from "../../parts/paints.js";

/** @typedef {{x: number, y: number}} Point */

const MARGIN = 0.45;

/** @param {number} track @param {number} stable */
export function createBoard(track, stable) {
  const quarter = track / 4;
  const arm = quarter / 2;
  const stall = Math.min(1, (arm - 1) / stable);
  const paddock = { middle: (arm + 2.2) / 2, size: arm - 1.4 };

  /** Up the arm, out along the next one, and round its tip. @param {number} side @param {number} position */
  function square(side, position) {
    if (position > track) return turned(side, 0, arm - 0.5 - (position - track - 0.5) * stall);
    const along = (position - 1) % quarter;
    const sides = side + Math.floor((position - 1) / quarter);
    if (along < arm) return turned(sides, -1, arm - along);
    return along < quarter - 1 ? turned(sides, arm - along - 2, 1) : turned(sides, -arm, 0);
  }

  /** @param {number} side */
  const yard = (side) => turned(side, -paddock.middle, paddock.middle);

  /** @param {number} side @param {number} colour */
  function corner(side, colour) {
    const { x, y } = yard(side);
    const half = paddock.size / 2;
    const run = range(quarter).map((along) =>
      spot(square(side, along + 1), 0.43, along ? "var(--cream)" : paint(colour)),
    );
    const stalls = range(stable).map((index) => {
      const at = square(side, track + 1 + index);
      const mark = `<g transform="translate(${at.x} ${at.y}) scale(${0.03 * stall})">${shape(colour)}</g>`;
      return `${spot(at, 0.43 * stall, paint(colour))}<g fill="${onPaint(colour)}" opacity=".6">${mark}</g>`;
    });
    const start = square(side, 1);
    const arrow = `<path d="M0-.27.22.04H.08v.21h-.16V.04h-.14z" fill="${onPaint(colour)}"
      transform="translate(${start.x} ${start.y}) rotate(${side * 90})"/>`;
    const field = `x="${x - half}" y="${y - half}" width="${paddock.size}" height="${paddock.size}" rx=".55"`;
    return `<rect ${field} fill="var(--cream)"/><rect ${field} fill="${paint(colour)}" fill-opacity=".3"
      stroke="${paint(colour)}" stroke-width=".16"/>${run.join("")}${stalls.join("")}${arrow}`;
  }

  const size = quarter + 1 + 2 * MARGIN;
  return {
    size,
    paddock: paddock.size,
    square,
    yard,

    /** @param {number} homeCorner the corner that lies at the bottom left */
    picture(homeCorner) {
      const route = range(track).map((index) => Object.values(square(0, index + 1)));
      const edge = `x="${-size / 2}" y="${-size / 2}" width="${size}" height="${size}" rx=".6"`;
      return art(
        `${-size / 2} ${-size / 2} ${size} ${size}`,
        `<rect ${edge} fill="var(--wood-light)" stroke="var(--wood-dark)" stroke-width=".2"/>
         <polygon points="${route.join(" ")}" fill="none" stroke="var(--wood)" stroke-width="1.08" stroke-linejoin="round"/>
         ${range(4)
           .map((side) => corner(side, (side + homeCorner) % 4))
           .join("")}
         <circle r=".42" fill="var(--brass)" stroke="var(--wood-dark)" stroke-width=".06"/>
         <g transform="scale(.04)" fill="var(--wood-dark)">${shape(4)}</g>`,
      );
    },
  };
}

/** A painted wooden horse, with its paint's shape on its neck. @param {number} colour */
export function horse(colour) {
  const body = "M11 37c0-8 5-10 6-16-3 2-5 2-7 4s-6 0-6-3c0-2 5-9 8-13l1-6 4 4 2-5 3 5c9 3 12 15 9 30z";
  return art(
    "0 4 40 46",
    `<ellipse cx="21" cy="41" rx="14" ry="5" fill="#0004"/>
     <path d="${body}" fill="none" stroke="var(--cream)" stroke-width="4.5" stroke-linejoin="round"/>
     <g fill="${paint(colour)}" stroke="var(--ink)" stroke-width="1.4" stroke-linejoin="round">
       <rect x="8" y="35" width="26" height="7" rx="3.5"/><path d="${body}"/></g>
     <path d="M23 9c6 4 7 11 6.5 18" fill="none" stroke="#0004" stroke-width="3" stroke-linecap="round"/>
     <circle cx="14.5" cy="13.5" r="2.3" fill="#fff"/><circle cx="14" cy="13.5" r="1.2" fill="var(--ink)"/>
     <g transform="translate(21.5 29) scale(.68)" fill="${onPaint(colour)}">${shape(colour)}</g>`,
  );
}

/** @param {Point} at @param {number} radius @param {string} fill */
const spot = ({ x, y }, radius, fill) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" stroke="var(--wood-dark)" stroke-width=".04"/>`;

/** A point after so many quarter turns clockwise. @param {number} sides @param {number} x @param {number} y @returns {Point} */
const turned = (sides, x, y) => (sides ? turned(sides - 1, -y, x) : { x, y });
