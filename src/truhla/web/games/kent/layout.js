// Partners face each other across the four open cards. One's own signs lie along the bottom edge.

import { clamp } from "../../parts/cardseats.js";

/** @import {Scene} from "../../parts/scene.js" */
/** @import {Table} from "../../parts/view.js" */

/** @param {Table} table @param {Scene} scene @param {boolean} playing whether one's own hand and signs are shown */
export function layout({ home }, { width, height }, playing) {
  const upright = width < 520;
  const [middle, edge] = [width / 2, upright ? 65 : 76];
  const floor = height - (playing ? 56 : 0);
  const spare = Math.max(0, height - (upright ? 440 : 380));
  const scale = clamp(1.05 + spare / 500, 1, 1.28);
  const size = 76 + Math.min(spare / 8, 16);
  const handY = floor - 46 * scale - 2;
  const sideY = upright ? 88 + spare * 0.25 : floor * (playing ? 0.36 : 0.46);
  const between = (size + 40 + floor - 96 * scale) / 2;
  const tableY = playing ? (upright ? 200 + spare * 0.45 : between) : height / 2 + (upright ? 20 : 0);

  /** @param {number} x @param {number} y */
  const place = (x, y) => ({
    face: { x: x - 14, y, width: size, height: size },
    plate: { x, y: y + size / 2 + 15 },
    cards: { x: x + 36, y: y + size / 2 - 20, scale: 0.36 },
    open: { x, y: y + 8 },
  });
  const ownY = (tableY + handY) / 2;
  const beside = {
    face: { x: 148, y: ownY - 2, width: 46, height: 46 },
    plate: { x: edge, y: ownY },
  };
  const own = playing
    ? { ...place(edge, floor - 78), ...(upright && beside), cards: { x: middle, y: handY, scale } }
    : place(middle, height - size / 2 - 44);
  const clockwise = [own, place(edge, sideY), place(middle, size / 2 + 8), place(width - edge, sideY)];
  const pitch = Math.min(70 * scale, (width - 24) / 4);
  const signPitch = Math.min(52, (width - 10) / 8);

  return {
    centre: { x: middle, y: tableY },
    /** @param {number} seat */
    seat: (seat) => clockwise[(seat - home + 4) % 4],
    /** @param {number} index */
    onTable: (index) => ({ x: middle + (index - 1.5) * pitch, y: tableY, scale }),
    /** @param {number} index */
    inHand: (index) => ({ x: middle + (index - 1.5) * pitch, y: handY, scale }),
    /** @param {number} index */
    sign: (index) => ({
      x: middle + (index - 3.5) * signPitch,
      y: height - 31,
      width: signPitch - 2,
      height: 46,
    }),
    /** A sign to choose, before the deal. @param {number} index */
    choice: (index) => ({
      x: middle + ((index % 4) - 1.5) * 83,
      y: (upright ? height - 196 - spare * 0.15 : floor * 0.56) + Math.floor(index / 4) * 104,
      width: 78,
      height: 98,
    }),
    /** @param {number} side 0 for one's own team */
    score: (side) => ({ x: side ? width - 50 : 50, y: 27, width: 76, height: 30 }),
    /** Where the countdown stands. */
    clock: { x: width - (upright ? 96 : edge), y: upright && playing ? ownY : floor - 60 },
    stock: { x: width + 40, y: tableY, scale },
    swept: { x: -40, y: tableY, scale },
  };
}
