// The spiral: it starts at the bottom left, and winds inwards to a pond.

import { art, range } from "../../parts/dom.js";
import { PICTURES } from "./pictures.js";

/** @typedef {{goal: number, geese: number[], pictures: {square: number, kind: string}[]}} Layout */

const [COLUMNS, ROWS, PITCH, MARGIN] = [8, 9, 43, 5];
export const WIDTH = COLUMNS * PITCH + 2 * MARGIN;
export const HEIGHT = ROWS * PITCH + 2 * MARGIN;

/** The centres of the squares, measured from the board's. The last is the pond. */
export const SQUARES = (() => {
  const legs = [7, 8, 7, 7, 6, 6, 5, 5, 4, 4, 3];
  const headings = [
    [1, 0],
    [0, -1],
    [-1, 0],
    [0, 1],
  ];
  const cells = [[0, ROWS - 1]];
  for (const [leg, length] of legs.entries()) {
    const [[x, y], [dx, dy]] = [cells[cells.length - 1], headings[leg % 4]];
    cells.push(...range(length).map((step) => [x + dx * (step + 1), y + dy * (step + 1)]));
  }
  return [...cells, [3, 4]].map(([x, y]) => ({
    x: (x - (COLUMNS - 1) / 2) * PITCH,
    y: (y - (ROWS - 1) / 2) * PITCH,
  }));
})();

/** @param {Layout} layout @param {number} square */
export function kindOf({ geese, pictures }, square) {
  if (!square) return "start";
  return geese.includes(square) ? "goose" : pictures.find((picture) => picture.square === square)?.kind;
}

/** @param {Layout} layout */
export function boardPicture(layout) {
  const road = SQUARES.slice(0, -1);
  const [last, pond] = SQUARES.slice(-2);
  const way = [...road, { x: last.x, y: last.y + PITCH }].map(({ x, y }) => `${x},${y}`).join(" ");
  const squares = road.map(({ x, y }, square) => {
    const [ground, picture] = PICTURES[kindOf(layout, square) ?? ""] ?? [
      square % 2 ? "#fbf3df" : "#f6e7c3",
      "",
    ];
    const number = picture
      ? `<text x="-16" y="-9" class="corner">${square || ""}</text>`
      : `<text y="5.5" text-anchor="middle">${square}</text>`;
    return `<g data-spot="square ${square}" transform="translate(${x} ${y})"><rect x="-17.5" y="-17.5" width="35" height="35" rx="9" fill="${ground}"/>
      <g transform="translate(1.5 2) scale(.86)">${picture}</g>${number}</g>`;
  });
  const reeds =
    '<path d="M0 0v-20M5 1l3-16M-5 1l-3-14" stroke="#236b35" stroke-width="1.8"/><path d="M0-16v-8M7.5-12l1-6" stroke="#6b4226" stroke-width="4" stroke-linecap="round"/>';
  return art(
    `${-WIDTH / 2} ${-HEIGHT / 2} ${WIDTH} ${HEIGHT}`,
    `<rect x="${-WIDTH / 2 + 1.5}" y="${-HEIGHT / 2 + 1.5}" width="${WIDTH - 3}" height="${HEIGHT - 3}" rx="20" fill="#2f7a3f" stroke="var(--wood-dark)" stroke-width="3"/>
     <polyline points="${way}" fill="none" stroke="#d9ab6c" stroke-width="37" stroke-linejoin="round" stroke-linecap="round"/>
     <g transform="translate(${pond.x} ${pond.y})">
       <rect data-spot="square ${layout.goal}" x="-61" y="-61" width="122" height="122" rx="46" fill="#6fc0e2" stroke="#d9ab6c" stroke-width="4"/>
       <path d="M-44 20q5-4 10 0t10 0M18 34q5-4 10 0t10 0M26-14q5-4 10 0t10 0" fill="none" stroke="#fff" stroke-width="1.8" stroke-linecap="round"/>
       <g transform="translate(0 -12) scale(1.9)">${PICTURES.goose[1]}<path d="M3-17 2-23l3 2 2-4 2 4 3-2-1 6z" fill="var(--brass)" stroke="var(--ink)" stroke-width=".7"/></g>
       <path d="M-30 12q8-5 15 0t15 0 15 0 15 0v12h-60z" fill="#6fc0e2"/>
       <g transform="translate(-47 50)">${reeds}</g><g transform="translate(49 -32)">${reeds}</g>
       <text y="46" text-anchor="middle" class="goal">${layout.goal}</text></g>${squares.join("")}`,
  );
}
