// The arched board, lying wide with the near side's goal on the right, and the gauge that shows it from the side.

import { art, range } from "../../parts/dom.js";
import { onPaint, paint, shape } from "../../parts/paints.js";

/** @typedef {{marbles: string[][], goals: number[][], middle: number[], tilt: number, tip: number}} Layout */

export const PITS = range(16).flatMap((row) => [..."abcd"].map((column) => `${column}${row + 1}`));
/** Where a marble is while it is off the board. */
export const RESERVE = "";
export const GAUGE = { width: 150, height: 74 };
/** How far the board turns, in degrees, when its edge touches. */
const FULL_TILT = 11;
/** The width of the rim that bears the rows' numbers and the columns' letters. */
const LABELLED = 16;

/** @param {string} pit */
export const rowOf = (pit) => Number(pit.slice(1));

/** @param {number} along the distance between rows @param {number} across and between columns @param {number} home */
export function createBoard(along, across, home) {
  const forward = home ? -1 : 1;
  /** The ends curve up, like a rocker's. @param {number} x */
  const bow = (x) => 9 - 0.33 * (x / along) ** 2;
  const [length, breadth] = [16 * along + 14, 4 * across + 44];

  /** @param {string} pit */
  function centre(pit) {
    const x = (rowOf(pit) - 8.5) * along * forward;
    return { x, y: (pit.charCodeAt(0) - "a".charCodeAt(0) - 1.5) * across * forward + bow(x) };
  }

  /** The strip of board between two rows' edges. @param {number} first @param {number} last @param {number} rim @param {number} [labelled] */
  function band(first, last, rim, labelled = 0) {
    const xs = range(last - first + 2).map((step) => (first + step - 9) * along * forward);
    if (labelled) xs[home ? xs.length - 1 : 0] -= labelled;
    const edge = (/** @type {number} */ y) => xs.map((x) => `${x},${bow(x) + y}`);
    return `<polygon points="${[...edge(-2 * across - rim), ...edge(2 * across + rim + labelled).reverse()].join(" ")}"`;
  }

  /** Numbers along one side, and letters at the near end. @param {number} turned how far the board is, in degrees */
  function labels(turned) {
    /** @param {number} x @param {number} y @param {string | number} text */
    const label = (x, y, text) =>
      `<text transform="translate(${x} ${y + bow(x)}) rotate(${-turned})" y="4" text-anchor="middle">${text}</text>`;
    const rows = range(16).map((row) =>
      label((row - 7.5) * along * forward, 2 * across + LABELLED / 2 + 1, row + 1),
    );
    const columns = [..."abcd"].map((letter, index) =>
      label(-8 * along - LABELLED / 2, (index - 1.5) * across * forward, letter),
    );
    return [...rows, ...columns];
  }

  /** @param {Layout} layout @param {number} turned */
  function picture({ goals, middle }, turned) {
    const dark = [...goals, middle].map(
      (rows) => `${band(rows[0], rows[rows.length - 1], 0)} fill="#8a562c"/>`,
    );
    const tints = goals.map(
      ([first, last], seat) =>
        `${band(first, last, -1)} fill="${paint(seat)}" fill-opacity=".55" stroke="${paint(seat)}" stroke-width="2"/>`,
    );
    const radius = Math.min(along, across) * 0.36;
    const pits = PITS.map((pit) => {
      const { x, y } = centre(pit);
      const owner = goals.findIndex((rows) => rows.includes(rowOf(pit)));
      const sign =
        owner < 0
          ? ""
          : `<g transform="translate(${x} ${y}) scale(.6)" fill="#fff" opacity=".5">${shape(owner)}</g>`;
      return `<circle cx="${x}" cy="${y}" r="${radius}" fill="#3a200f" fill-opacity=".3" stroke="#fff" stroke-opacity=".3"/>${sign}`;
    });
    const plank = `${band(1, 16, 2, LABELLED)} fill="var(--wood-light)" stroke="var(--wood-dark)" stroke-width="8" stroke-linejoin="round" paint-order="stroke"/>`;
    return art(
      `${-length / 2} ${-breadth / 2} ${length} ${breadth}`,
      [plank, ...dark, ...tints, ...pits, ...labels(turned)].join(""),
    );
  }

  return { length, breadth, centre, picture, forward };
}

/** A glass marble, with its paint's shape inside. @param {number} seat */
export function marble(seat) {
  return art(
    "-13 -13 26 26",
    `<circle cy="1.5" r="12" fill="#0005"/><circle r="11.5" fill="${paint(seat)}" stroke="#fff" stroke-width="1.2"/>
     <g transform="scale(.7)" fill="${onPaint(seat)}" opacity=".85">${shape(seat)}</g>
     <path d="M-8.5-3A9 9 0 0 1-3-8.5" fill="none" stroke="#fff" stroke-width="2" stroke-linecap="round" opacity=".7"/>`,
  );
}

/** The board from the side, on its table, above a scale whose ends are the limit. @param {number} home */
export function createGauge(home) {
  const drawing = art(
    `${-GAUGE.width / 2} -44 ${GAUGE.width} ${GAUGE.height}`,
    `<rect x="-74" y="-43" width="148" height="72" rx="10" fill="var(--cream)" stroke="var(--wood)"/>
     <path d="M-70 1.5H70" stroke="var(--wood-dark)" stroke-width="3" stroke-linecap="round"/>
     <g class="rocker"><path d="M-64-12Q0 12 64-12l-1-5Q0 6-63-17z" fill="var(--wood)" stroke="var(--wood-dark)"/>
       <circle cx="60" cy="-28" r="4" fill="${paint(home)}"/><path d="M56-28v13" stroke="var(--ink)"/>
       <circle cx="-60" cy="-28" r="4" fill="${paint(1 - home)}"/><path d="M-56-28v13" stroke="var(--ink)"/><g class="load"/></g>
     <rect x="-62" y="13" width="124" height="8" rx="4" fill="var(--red)"/><path d="M-52 13H52v8H-52z" fill="var(--yellow)"/>
     <path d="M-34 13H34v8H-34z" fill="var(--green)"/><path class="needle" d="M0 15 5 6H-5zM-1 13h2v11h-2z" fill="var(--ink)"/>
     <text y="-28" text-anchor="middle" font-size="12" font-weight="700" fill="var(--ink)"/>`,
  );
  const [rocker, load, needle, figure] = [".rocker", ".load", ".needle", "text"].map(
    (selector) => /** @type {SVGElement} */ (drawing.querySelector(selector)),
  );
  return {
    drawing,

    /** @param {string[][]} marbles @param {number} tilt @param {number} tip */
    show(marbles, tilt, tip) {
      const forward = home ? -1 : 1;
      const heights = range(17).fill(0);
      const dots = marbles.flatMap((own, seat) =>
        own.map((pit) => {
          const x = (rowOf(pit) - 8.5) * 7.4 * forward;
          return `<circle cx="${x}" cy="${-8 - (x / 63) ** 2 * 11.5 - 4.5 * heights[rowOf(pit)]++}" r="2.7" fill="${paint(seat)}"/>`;
        }),
      );
      load.innerHTML = dots.join("");
      const share = leaning(tilt, tip) * forward;
      rocker.style.transform = `translateY(${-Math.abs(share) * 2}px) rotate(${share * FULL_TILT}deg)`;
      needle.style.transform = `translateX(${share * 60}px)`;
      figure.textContent = `${Math.abs(tilt)} / ${tip}`;
    },
  };
}

/** From -1 to 1, and a little more once it has tipped. @param {number} tilt @param {number} tip */
export const leaning = (tilt, tip) => Math.max(-1.1, Math.min(1.1, tilt / tip));
