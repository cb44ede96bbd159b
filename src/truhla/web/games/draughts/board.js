// Where the numbered squares lie, and the board's picture.

import { art, range } from "../../parts/dom.js";

export const BOARD = 354;
const RIM = 7;

/** @param {number} size */
export function createBoard(size) {
  const pitch = (BOARD - 2 * RIM) / size;
  const squares = range((size * size) / 2).map((index) => index + 1);

  /** Square 1 is at the top, with White below. @param {number} square */
  function cell(square) {
    const row = Math.floor((square - 1) / (size / 2));
    return { row, column: 2 * ((square - 1) % (size / 2)) + 1 - (row % 2) };
  }

  /** The small board's squares are a1 to h8. @param {number} square */
  function name(square) {
    const { row, column } = cell(square);
    return size === 8 ? `${"abcdefgh"[column]}${size - row}` : String(square);
  }

  /** From the board's centre. @param {number} square @param {boolean} flipped */
  function centre(square, flipped) {
    const { row, column } = cell(square);
    const [x, y] = [column, row].map((index) => (index - (size - 1) / 2) * pitch * (flipped ? -1 : 1));
    return { x, y };
  }

  return {
    pitch,
    squares,
    name,
    centre,

    /** @param {string} action */
    spell: (action) => action.replace(/\d+/g, (square) => name(Number(square))),

    /** Each square's name in its corner, to lie over the pieces. @param {boolean} flipped */
    names(flipped) {
      const corner = pitch / 2;
      const texts = squares.map((square) => {
        const { x, y } = centre(square, flipped);
        return `<text x="${x - corner + 1}" y="${y - corner + 10}">${name(square)}</text>`;
      });
      return art(`${-BOARD / 2} ${-BOARD / 2} ${BOARD} ${BOARD}`, texts.join(""));
    },

    picture() {
      const dark = squares.map(cell).map(({ row, column }) => `M${column} ${row}h1v1h-1z`);
      return art(
        `0 0 ${BOARD} ${BOARD}`,
        `<rect width="${BOARD}" height="${BOARD}" rx="9" fill="var(--wood-dark)"/>
         <g transform="translate(${RIM} ${RIM}) scale(${pitch})">
           <rect width="${size}" height="${size}" fill="#f0d9ab"/><path d="${dark.join("")}" fill="#ad7742"/></g>`,
      );
    },
  };
}
