// The pack, drawn: suits, indices, pips and the back. A card is 60 by 84. Its class sets `currentColor`.

import { court } from "./cardcourts.js";
import { art } from "./dom.js";

/** About 20 units wide, around the origin. @type {Record<string, string>} */
const SUITS = {
  C: "M-3.4-2.2a4.8 4.8 0 1 1 6.8 0A4.7 4.7 0 1 1 1.2 4.4Q1.5 8 4 10H-4Q-1.5 8-1.2 4.4A4.7 4.7 0 1 1-3.4-2.2z",
  D: "M0-10.5Q3.6-4.6 8.5 0 3.6 4.6 0 10.5-3.6 4.6-8.5 0-3.6-4.6 0-10.5z",
  H: "M0 9.5C-4 5-10 1.5-10-4A5.2 5.2 0 0 1 0-5.8 5.2 5.2 0 0 1 10-4C10 1.5 4 5 0 9.5z",
  S: "M0-10.5C4-5.5 9.5-2.5 9.5 2.2a4.5 4.5 0 0 1-8.2 2.5Q1.5 8 4 10H-4Q-1.5 8-1.3 4.7A4.5 4.5 0 0 1-9.5 2.2C-9.5-2.5-4-5.5 0-10.5z",
  X: "M0-10 3-3.5 10-3 4.7 1.9 6.2 9 0 5.2-6.2 9-4.7 1.9-10-3-3-3.5z",
};

/** Brush strokes 12 wide and 18 high, so that an index looks the same on every phone. @type {Record<string, string>} */
const RANKS = {
  2: "M1 4C2-1.4 11-1.2 11 4.8 11 9.5 3 12 1 18H11.5",
  3: "M1.5 0h9L5 7c8-1 8.5 11 .5 11Q2.5 18 .8 15.8",
  4: "M9 18V0L0 12.5H12.3",
  5: "M10.5 0H2.8l-1 8C13.5 3.5 14.5 18 5.5 18Q2.5 18 .8 16",
  6: "M8.5 0Q1 4 .8 12.7a5.3 5.3 0 0 0 10.6 0 5.3 5.3 0 0 0-10.6 0",
  7: "M.5 0h11l-7 18",
  8: "M6 8.2A4.4 4.1 0 0 1 6 0a4.4 4.1 0 0 1 0 8.2A5.3 4.9 0 0 0 6 18a5.3 4.9 0 0 0 0-9.8",
  9: "M3.5 18Q11 14 11.2 5.3A5.3 5.3 0 0 0 .6 5.3a5.3 5.3 0 0 0 10.6 0",
  T: "M-1.5 2 .6 0V18M5.4 5a3.9 5 0 0 1 7.8 0v8a3.9 5 0 0 1-7.8 0z",
  J: "M4 0h6V13a4.6 5 0 0 1-9.2 0",
  Q: "M0 7a5.8 7 0 0 1 11.6 0v3A5.8 7 0 0 1 0 10zM6.5 12.5l5.5 6",
  K: "M1.5 0V18M11 0 1.5 10.5M5 7l6.5 11",
  A: "M0 18 6 0l6 18M2.2 12.5H9.8",
  X: "M6 1V17M-1 5l14 8M13 5-1 13",
};

/** For each number: the heights of the pips that stand in both side columns, and of those in the middle. */
const PIPS = /** @type {Record<string, [number[], number[]]>} */ ({
  2: [[], [-18, 18]],
  3: [[], [-24, 0, 24]],
  4: [[-20, 20], []],
  5: [[-22, 22], [0]],
  6: [[-24, 0, 24], []],
  7: [[-25, 0, 25], [-12.5]],
  8: [
    [-25, 0, 25],
    [-12.5, 12.5],
  ],
  9: [[-27, -9, 9, 27], [0]],
  T: [
    [-27, -9, 9, 27],
    [-18, 18],
  ],
});

const BLANK =
  '<rect width="60" height="84" rx="6" fill="var(--cream)" stroke="#6b422666" stroke-width=".7"/>';

/** @param {string} suit @param {number} x @param {number} y @param {number} size */
const pip = (suit, x, y, size) =>
  `<path transform="translate(${x} ${y})scale(${size / 20})" d="${SUITS[suit]}"/>`;

/** A joker's suit is X. @param {string} card */
export const suitOf = (card) => (card[0] === "X" ? "X" : card[1]);

/** @param {string} rank @param {string} suit */
function picture(rank, suit) {
  if (rank === "A") {
    const wreath = `<circle r="15" fill="none" stroke="var(--brass)" stroke-width="2.4" stroke-linecap="round"
      stroke-dasharray="0 4.712"/>`;
    return wreath + pip(suit, 0, 0, 21);
  }
  if (!PIPS[rank]) return court(rank, suit, pip(suit, 0, 19, 10));
  const [sides, middle] = PIPS[rank];
  const size = sides.length ? 14 - sides.length * 0.6 : 18;
  const columns = sides.map((y) => pip(suit, -8.5, y, size) + pip(suit, 8.5, y, size));
  return [...columns, ...middle.map((y) => pip(suit, 0, y, size))].join("");
}

/** @param {string} rank @param {string} suit */
const cornerIndex = (rank, suit) =>
  `<path transform="translate(5.5 7)" d="${RANKS[rank]}" fill="none" stroke="currentColor" stroke-width="3"
    stroke-linecap="round" stroke-linejoin="round"/>${pip(suit, 11.5, 36, 14.5)}`;

/** @param {string} card */
export function cardFace(card) {
  const suit = suitOf(card);
  const panel = '<rect x="-17" y="-38" width="34" height="76" rx="4" fill="#f3e6cb"/>';
  return art(
    "0 0 60 84",
    `${BLANK}<g class="card-index">${cornerIndex(card[0], suit)}</g>
     <g class="card-picture"><g transform="translate(39 42)">${panel}${picture(card[0], suit)}</g></g>`,
    `suit-${suit}`,
  );
}

/** A painted chest lid: a folk flower between two sprigs. */
export function cardBack() {
  const sprig = "M0-17q-9 0-10-9 9 0 10 9 1-9 10-9-1 9-10 9M0-23q-4-5 0-10 4 5 0 10";
  const petals = "M0 0C-9-17 9-17 0 0 17-9 17 9 0 0 9 17-9 17 0 0-17 9-17-9 0 0";
  return art(
    "0 0 60 84",
    `${BLANK}<rect x="3.5" y="3.5" width="53" height="77" rx="3.5" fill="var(--red)"/>
     <rect x="7.5" y="7.5" width="45" height="69" rx="2" fill="none" stroke="var(--cream)" stroke-width="1.6"
       stroke-linecap="round" stroke-dasharray="0 4.49"/>
     <g transform="translate(30 42)" fill="var(--brass)"><path d="${sprig}"/><path d="${sprig}" transform="scale(-1)"/>
       <path d="${petals}" transform="rotate(45)"/><path d="${petals}" transform="scale(1.15)" fill="var(--cream)"/>
       <circle r="3.4" fill="var(--blue)"/></g>`,
  );
}

/** A suit's sign on a cream disc, which reads on any ground. Null is no suit at all. @param {string | null} suit */
export function suitBadge(suit) {
  const none =
    '<path d="M-6 6 6-6M8 0A8 8 0 0 0-8 0 8 8 0 0 0 8 0" fill="none" stroke="var(--ink)" stroke-width="2.5"/>';
  const sign = suit ? pip(suit, 0, 0, 18) : none;
  return art(
    "-14 -14 28 28",
    `<circle r="14" fill="var(--cream)"/>${sign}`,
    `suit-badge suit-${suit ?? "X"}`,
  );
}
