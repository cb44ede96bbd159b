// Draws the rulebook's boards with the code that draws them at a table: node tools/rulebook-pictures.js [FOLDER]

import { readFileSync, writeFileSync } from "node:fs";
import * as arch from "../src/truhla/web/games/arch/board.js";
import * as draughts from "../src/truhla/web/games/draughts/board.js";
import * as goose from "../src/truhla/web/games/goose/board.js";
import { PICTURES } from "../src/truhla/web/games/goose/pictures.js";
import * as horses from "../src/truhla/web/games/horses/board.js";
import { checker } from "../src/truhla/web/parts/checker.js";

const WEB = new URL("../src/truhla/web/", import.meta.url);
const folder = process.argv[2] ?? new URL("rulebook/pictures", WEB).pathname;
const LAYOUTS = {
  leaflet: {
    geese: [9, 18, 27, 36, 45, 54],
    kinds: { 30: "well", 35: "hotel", 42: "maze", 52: "prison", 58: "dungeon" },
  },
  dutch: {
    geese: [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59],
    kinds: { 6: "bridge", 19: "inn", 31: "well", 42: "maze", 52: "prison", 58: "death" },
  },
};
const HALO = 'stroke-linejoin="round" paint-order="stroke"';

// All that `art` asks of a document.
globalThis.document = {
  createElementNS: () => ({
    setAttribute(name, value) {
      this[name] = value;
    },
    removeAttribute() {},
  }),
};

const tokens = readFileSync(new URL("style/tokens.css", WEB), "utf8");
const coloured = (markup) =>
  markup.replace(/var\((--[\w-]+)\)/g, (_, name) => coloured(tokens.match(`${name}: ([^;]+);`)[1]));

/** A picture stands alone, so it gets its colours and lettering as attributes. */
function write(name, viewBox, markup, lettering = "") {
  const [width, height] = viewBox.split(" ").slice(2);
  const size = `width="440" height="${Math.round((440 * height) / width)}" viewBox="${viewBox}"`;
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-weight="bold">${markup}</svg>`;
  const short = coloured(picture.replaceAll(/<text (?![^>]*font-size)/g, `<text ${lettering} `))
    .replace(/(\.\d{3})\d+/g, "$1")
    .replace(/\s+/g, " ");
  writeFileSync(`${folder}/${name}.svg`, `${short}\n`);
}

for (const track of [56, 40])
  for (const stable of [6, 4]) {
    const { viewBox, innerHTML } = horses.createBoard(track, stable).picture(0);
    write(`horses-${track}-${stable}`, viewBox, innerHTML);
  }

for (const [name, { geese, kinds }] of Object.entries(LAYOUTS)) {
  const pictures = Object.entries(kinds).map(([square, kind]) => ({ square: Number(square), kind }));
  const { viewBox, innerHTML } = goose.boardPicture({ goal: 63, geese, pictures });
  const lettered = innerHTML
    .replaceAll('class="corner"', `font-size="9" fill="var(--ink)" stroke="#fff" stroke-width="2.5" ${HALO}`)
    .replace('class="goal"', 'font-size="24" fill="#123f5c"');
  write(`goose-${name}`, viewBox, lettered, 'font-size="15" fill="#6b4226"');
}

for (const kind of ["goose", "well", "hotel", "maze", "prison", "dungeon", "death", "bridge"]) {
  const [ground, picture] = PICTURES[kind];
  const square = `<rect x="-21" y="-21" width="42" height="42" rx="10" fill="${ground}"/>`;
  write(`square-${kind}`, "-21 -21 42 42", square + picture);
}

for (const size of [10, 8]) {
  const board = draughts.createBoard(size);
  const men = (size * (size - 2)) / 4;
  const standing = [board.squares.slice(-men), board.squares.slice(0, men)];
  const pieces = standing.flatMap((squares, seat) =>
    squares.map((square) => {
      const { x, y } = board.centre(square, false);
      return `<use href="#man${seat}" transform="translate(${x} ${y}) scale(${board.pitch / 44})"/>`;
    }),
  );
  const shapes = [0, 1].map((seat) => `<g id="man${seat}">${checker(seat).innerHTML}</g>`).join("");
  const { viewBox, innerHTML } = board.picture();
  const middle = draughts.BOARD / 2;
  const above = `<g transform="translate(${middle} ${middle})">${pieces.join("")}${board.names(false).innerHTML}</g>`;
  const lettering = `font-size="11" fill="#fff8e6" stroke="#4a2c14" stroke-width="2.2" ${HALO}`;
  write(`draughts-${size}`, viewBox, `<defs>${shapes}</defs>${innerHTML}${above}`, lettering);
}

for (const rows of [2, 4, 6]) {
  const layout = {
    goals: [
      [15, 16],
      [1, 2],
    ],
    middle: [9 - rows / 2, 8 + rows / 2],
  };
  const { innerHTML } = arch.createBoard(24, 24, 0).picture(layout, 0);
  write(`arch-${rows}`, "-216 -72 418 158", innerHTML, 'font-size="12" fill="var(--ink)"');
}
