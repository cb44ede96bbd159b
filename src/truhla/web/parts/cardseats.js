// Where everything lies round a card table: one's own hand at the bottom, the others clockwise from the left.

import { CARD } from "./cards.js";
import { range } from "./dom.js";

/** @import {Pose, Scene} from "./scene.js" */
/** @import {Table} from "./view.js" */
/** @typedef {{plate: Pose, cards: Pose}} Place */
/** @typedef {ReturnType<typeof seating>} Seating */

/** A seat's plate with its fan needs this much room. */
const PLACE = { width: 114, height: 86 };
const MARGIN = 8;
const FAN_ROW = 13;
/** Under this width the side seats keep above the middle. */
const NARROW = 480;
const WIDE = 560;
/** The least that shows of a card in a hand: its index, and enough to tap. */
const showing = () =>
  document.documentElement.hasAttribute("data-large") ? { across: 28, down: 59 } : { across: 24, down: 45 };

/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** A hand takes as many rows as it needs, and shrinks until it leaves room for two rows of seats.
 * @param {Scene} scene @param {number} count */
function handShape({ width, height }, count) {
  const margin = count > 10 ? 6 : MARGIN + 4;
  // On a wide felt one's own plate lies to the left of the hand, and on a narrow one above it.
  const left = margin + (width < WIDE ? 0 : PLACE.width + 4);
  const most = height - 2 * PLACE.height - (width < WIDE ? 62 : 34);
  const largest = count > 10 && width < NARROW ? 1 : clamp(height / 420, 1.1, 1.3);
  for (let scale = largest; ; scale -= 0.05) {
    const room = width - left - margin - CARD.width * scale;
    const rows = Math.ceil(count / (Math.floor(room / (showing().across * Math.min(1, scale))) + 1));
    const tall = (CARD.height + (rows - 1) * showing().down) * scale;
    if (tall <= most || scale < 0.82) return { scale, left, room, rows };
  }
}

/** @param {Scene} scene @param {number} count */
export function handPoses(scene, count) {
  const { width, height } = scene;
  const { scale, left, room, rows } = handShape(scene, count);
  const inRow = Math.ceil(count / rows);
  const step = Math.min(room / Math.max(1, inRow - 1), CARD.width * scale * 0.8);
  const middle = Math.max(width / 2, left + ((inRow - 1) * step + CARD.width * scale) / 2);
  const bottom = height - MARGIN - 4 - (CARD.height * scale) / 2;
  return range(count).map((index) => {
    const row = Math.floor(index / inRow);
    const across = ((index % inRow) - (inRow - 1) / 2) * step;
    const bend = rows > 1 || count > 10 ? 0 : across / (width / 2);
    const y = bottom - (rows - 1 - row) * showing().down * scale + (rows > 1 ? 0 : bend * bend * 8 - 4);
    return { x: middle + across, y, rotate: bend * 5, scale, z: 60 + index };
  });
}

/**
 * @param {Table} table @param {Scene} scene
 * @param {number | null} held the size of the hand at the bottom, or null if a fan lies there
 */
export function seating({ players, home }, scene, held) {
  const { width, height } = scene;
  const [first] = handPoses(scene, Math.max(1, held ?? 0));
  const top = PLACE.height + 6;
  const bottom = held === null ? height - top : first.y - (CARD.height * first.scale) / 2 - 8;
  /** How large the cards in the middle are. */
  const scale = clamp((bottom - top) / 200, 0.95, 1.25);
  const centre = { x: width / 2, y: (top + bottom) / 2, scale };

  const others = players - 1;
  const abreast = Math.floor((width - 10) / PLACE.width);
  const aSide = Math.max(others >= 3 ? 1 : 0, Math.ceil((others - abreast) / 2));
  const atTop = others - 2 * aSide;
  const sideTop = Math.max(top + 22, centre.y - (width < NARROW || aSide > 1 ? 76 + 42 * scale : 34));
  const edge = PLACE.width / 2 + MARGIN;
  const topStep = Math.min((width - 10) / atTop, 1.7 * PLACE.width);

  /** @type {(x: number, y: number) => Place} */
  const place = (x, y) => ({ plate: { x, y }, cards: { x, y: y + 41, scale: 0.5 } });
  const own = {
    plate:
      held === null
        ? { x: width / 2, y: height - 26 }
        : { x: edge, y: width < WIDE ? bottom - 20 : height - 34 },
    cards: held === null ? { x: width / 2, y: height - 69, scale: 0.5 } : { x: width / 2, y: height - 56 },
  };
  /** @type {Place[]} */
  const clockwise = [
    own,
    ...range(aSide).map((at) => place(edge, sideTop + (aSide - 1 - at) * PLACE.height)),
    ...range(atTop).map((at) => place(width / 2 + (at - (atTop - 1) / 2) * topStep, 26)),
    ...range(aSide).map((at) => place(width - edge, sideTop + at * PLACE.height)),
  ];
  const places = range(players).map((seat) => clockwise[(seat - home + players) % players]);
  const fanWidth = aSide ? PLACE.width : Math.min(topStep * 1.4, width / atTop) - 10;
  const sideBottom = sideTop + aSide * PLACE.height - 22;
  const besideCentre = (aSide > 0 && sideBottom > centre.y - 36) || bottom - top < 150;
  /** The width that is free in the middle. */
  const room = width - 2 * (besideCentre ? PLACE.width + MARGIN : 2 * MARGIN);
  return { centre, top, bottom, room, places, fanWidth };
}

/** A fan of backs, in rows if need be: every card shows as much of itself, so a missing one can be noticed.
 * @param {Pose} at @param {number} count */
export function fanPoses(at, count) {
  const inRow = Math.min(count, FAN_ROW);
  return range(count).map((index) => {
    const across = ((index % inRow) - (inRow - 1) / 2) * (count > 8 ? 6 : 8);
    return {
      x: at.x + across,
      y: at.y + (across * across) / 260 + Math.floor(index / inRow) * 10,
      rotate: across * 0.45,
      scale: 0.5,
      z: 5 + index,
    };
  });
}

/** Another's cards laid open in rows, for a replay. @param {Pose} at @param {number} count @param {number} width */
export function openPoses(at, count, width) {
  const [scale, step] = [0.45, 12.4];
  const inRow = Math.min(count, Math.floor((width - CARD.width * scale) / step) + 1);
  return range(count).map((index) => ({
    x: at.x + ((index % inRow) - (inRow - 1) / 2) * step,
    y: at.y + 2 + Math.floor(index / inRow) * 29,
    scale,
    z: 5 + index,
  }));
}
