// Each seat has a cell of the felt, with its plate, its pile and the cards that it has laid.

import { CARD } from "../../parts/cards.js";

/** @import {Scene} from "../../parts/scene.js" */
/** @import {Table} from "../../parts/view.js" */

/** The rows from the top, by the number of players. A digit counts clockwise from one's own seat. */
const ROWS = ["", "", "1 0", "12 0", "12 03", "123 04", "234 105", "2345 106", "2345 1076"];
/** Where four do not fit abreast. @type {Record<number, string>} */
const NARROW_ROWS = { 7: "234 15 06", 8: "345 26 107" };
const MARGIN = 8;
const PLATE_HEIGHT = 40;

/** The cells, by seat. @param {Table} table @param {Scene} scene */
export function cells({ players, home }, { width, height }) {
  const rows = ((width < 480 && NARROW_ROWS[players]) || ROWS[players]).split(" ");
  const cellHeight = (height - 2 * MARGIN) / rows.length;
  const narrowest = (width - MARGIN) / Math.max(...rows.map((row) => row.length));
  const scale = Math.min((narrowest - 16) / 128, (cellHeight - PLATE_HEIGHT - 18) / CARD.height, 2);

  return Array.from({ length: players }, (_, seat) => {
    const digit = String((seat - home + players) % players);
    const row = rows.findIndex((seats) => seats.includes(digit));
    const cellWidth = (width - MARGIN) / rows[row].length;
    const x = MARGIN / 2 + (rows[row].indexOf(digit) + 0.5) * cellWidth;
    // Plates lie on the outside, so that the cards meet in the middle.
    const outwards = row === rows.length - 1 ? 1 : -1;
    const y = MARGIN + (row + 0.5) * cellHeight - (outwards * PLATE_HEIGHT) / 2;
    const apart = (players > 2 ? 32.5 : 38) * scale;
    return {
      plate: { x, y: y + outwards * ((CARD.height * scale) / 2 + 26), z: 1 },
      /** With several cells abreast, a mat shows what belongs together. */
      mat: { x, y: y + outwards * 19, width: 125 * scale + 10, height: CARD.height * scale + 58, z: 0 },
      middle: { x, y },
      pile: { x: x - apart, y, scale },
      laid: { x: x + apart, y, scale },
      /** How far a war's cards may spread to the right. */
      spread: Math.max(0, cellWidth / 2 - apart - (CARD.width * scale) / 2 - MARGIN),
    };
  });
}
