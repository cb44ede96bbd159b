// The board lying wide, in checkers' widths around its centre, with the near side's home at the bottom
// right. Upright, it is turned a quarter to the right. A place is in the near side's numbers.

import { art, range } from "../../parts/dom.js";

export const [OFF, BAR] = [0, 25];
export const [LONG, SHORT] = [14.7, 12.4];
const RIM = 0.58;
const EDGE = SHORT / 2 - RIM;
const MIDDLE = -0.6;
const TRAY = 6.6;
const MOST_IN_A_ROW = 5;

/** The middle of each half, where the dice land: the near side's first. */
export const HALVES = [MIDDLE + 3.5, MIDDLE - 3.5];

/** A place's column, and the edge that it stands on: 1 is the near one. @param {number} place @param {boolean} near */
function column(place, near) {
  const mine = near ? 1 : -1;
  if (place === OFF || place === BAR)
    return { x: place === OFF ? TRAY : MIDDLE, edge: place === OFF ? mine : -mine };
  const point = near ? place : BAR - place;
  const fromRight = point <= 12 ? point : BAR - point;
  return { x: MIDDLE + 7 - fromRight - Number(fromRight > 6), edge: point <= 12 ? 1 : -1 };
}

/** @param {number} place in its owner's numbers @param {boolean} near @param {number} height @param {number} count */
export function spot(place, near, height, count) {
  const { x, edge } = column(place, near);
  if (place === BAR) return { x, y: edge * (1.4 + height * Math.min(1, 2.5 / count)) };
  const step = place === OFF ? 0.29 : Math.min(1, (MOST_IN_A_ROW - 1) / Math.max(1, count - 1));
  return { x, y: edge * (EDGE - 0.5 - height * step) };
}

/** The middle of the strip that can be tapped for a place. @param {number} place @param {boolean} near */
export function strip(place, near) {
  const { x, edge } = column(place, near);
  return { x, y: edge * (EDGE - MOST_IN_A_ROW / 2) };
}

/** @param {number} side 1 for the near side, -1 for the far one, 0 for neither */
export const cubeSpot = (side) => ({ x: MIDDLE, y: side * (EDGE - 0.5) });

/** The points' numbers and the way home, for the side that is to play. @param {boolean} near @param {boolean} wide */
export function signposts(near, wide) {
  // Browsers set no type as small as a checker's width, so this is drawn a hundred times larger.
  const numbers = range(24).map((index) => {
    const { x, edge } = column(index + 1, near);
    const at = `translate(${x * 100} ${edge * (EDGE + RIM / 2) * 100}) rotate(${wide ? 0 : -90})`;
    return `<text transform="${at}" y="14" text-anchor="middle">${index + 1}</text>`;
  });
  const heads = [-350, 120].map((x) => `M${x + 22} -102l-22 20 22 20M${x} 62l22 20-22 20`);
  const way = `M560-82H-590a82 82 0 0 0 0 164H570M546 60l24 22-24 22${heads.join("")}`;
  return art(
    `${-LONG * 50} ${-SHORT * 50} ${LONG * 100} ${SHORT * 100}`,
    `<path d="${way}" transform="scale(1 ${near ? 1 : -1})"/>${numbers.join("")}`,
  );
}

export function boardPicture() {
  const points = range(24).map((index) => {
    const { x, edge } = column(index + 1, true);
    const paint = index % 2 ? "#e7c48f" : "#b5482f";
    return `<path d="M${x - 0.48} ${edge * EDGE}h.96L${x} ${edge * 1}z" fill="${paint}"/>`;
  });
  /** @param {number} x @param {number} y @param {number} width @param {number} height @param {string} fill */
  const well = (x, y, width, height, fill) =>
    `<rect x="${x - width / 2}" y="${y - height / 2}" width="${width}" height="${height}" rx=".1" fill="${fill}"/>`;
  return art(
    `${-LONG / 2} ${-SHORT / 2} ${LONG} ${SHORT}`,
    `<rect x="${-LONG / 2}" y="${-SHORT / 2}" width="${LONG}" height="${SHORT}" rx=".35" fill="#7d4e2a"/>
     ${HALVES.map((x) => well(x, 0, 6, 2 * EDGE, "var(--felt)")).join("")}${points.join("")}
     ${[1, -1].map((edge) => well(TRAY, edge * (EDGE - 2.6), 1.06, 5.2, "#4e2f18")).join("")}
     ${[1, -1].map((edge) => well(MIDDLE, edge * 3.9, 0.3, 0.8, "var(--brass)")).join("")}`,
  );
}
