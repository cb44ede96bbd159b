// Four rows of eight, as large as the felt allows, and a panel above or beside them.

import { CARD } from "../../parts/cards.js";

/** @import {Scene} from "../../parts/scene.js" */

const MARGIN = 7;
const PANEL = 124;
/** The room for the ranks above the columns, and for a row's suit. */
const HEADING = 22;

/** @param {Scene} scene @param {boolean} chain whether there is a card in hand, and a ninth column for sevens */
export function layout({ width, height }, chain) {
  const columns = chain ? 9 : 8;
  const upright = width < height * 1.15;
  // Upright, a suit stands above its row, to leave the cards the whole width.
  const [above, beside] = upright ? [HEADING - 2, 0] : [0, HEADING + 4];
  const top = MARGIN + HEADING + (upright ? 50 - above : 4);
  const across = width - 2 * MARGIN - beside - (upright ? 0 : PANEL);
  const down = height - top - MARGIN - 4 - (upright && chain ? 76 : 0);
  const scale = Math.min(across / columns / (CARD.width + 3), (down / 4 - above) / (CARD.height + 5));
  const pitchX = (CARD.width + 3) * scale;
  const pitchY = Math.min(down / 4, (CARD.height + 16) * scale + above);
  const left = MARGIN + beside + (across - pitchX * columns) / 2;
  const first = top + (down - 4 * pitchY) / 2;

  /** @param {number} row @param {number} column */
  const cell = (row, column) => ({
    x: left + (column + 0.5) * pitchX,
    y: first + (row + 0.5) * pitchY + above / 2,
    scale,
  });
  const clear = (CARD.height * scale) / 2 + HEADING / 2;
  const panelX = width - MARGIN - PANEL / 2;
  return {
    cell,
    /** @param {number} place from 1, row by row */
    place: (place) => cell(Math.floor((place - 1) / 8), (place - 1) % 8),
    /** @param {number} column */
    rank: (column) => ({
      x: cell(0, column).x + (upright && !column ? 10 : 0),
      y: cell(0, column).y - clear,
    }),
    /** @param {number} row */
    suit: (row) =>
      upright ? { x: left + 11, y: cell(row, 0).y - clear } : { x: left - 13, y: cell(row, 0).y },
    plate: upright ? { x: 67, y: 32 } : { x: panelX, y: 32 },
    figures: upright
      ? { x: (width + 116) / 2, y: 32, width: width - 140, height: 42 }
      : { x: panelX, y: 124, width: 106, height: 132 },
    hand: upright
      ? { x: width / 2, y: (first + 4 * pitchY + height - MARGIN) / 2, scale: 0.85 }
      : { x: panelX, y: (190 + height) / 2, scale: 1.3 },
  };
}
