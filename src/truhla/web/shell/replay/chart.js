// A review's winning chances over the game.

import { art } from "../../parts/dom.js";

/** @import {Review} from "../types.js" */
/** @import {Stage} from "../stage/stage.js" */

const [WIDTH, HEIGHT] = [320, 120];

/** One line a seat, which ends in its token. Partners share a line. @param {Review} review @param {Stage} stage */
export function chart({ chances, marks, seats }, stage) {
  const steps = Math.max(1, ...chances.map(({ step }) => step));
  /** @param {number} step @param {number} seat */
  const point = (step, seat) => {
    const nearest = chances.find((moment) => moment.step >= step) ?? chances[chances.length - 1];
    return [(step / steps) * WIDTH, (1 - nearest.chances[seat]) * HEIGHT].map((value) => value.toFixed(1));
  };
  const routes = seats.map((_, seat) => chances.map(({ step }) => point(step, seat)).join(" "));
  const lines = routes.map((route, seat) =>
    routes.indexOf(route) < seat
      ? ""
      : `<polyline points="${route}" class="line-${seat}" stroke="${inkOf(stage.token(seat), seat)}"/>`,
  );
  const grid = [0, 50, 100].map((share) => {
    const y = HEIGHT * (1 - share / 100);
    return `<path d="M0 ${y}H${WIDTH}" class="grid"/><text x="-4" y="${y + 3}" text-anchor="end">${share} %</text>`;
  });
  const dots = marks.map(({ step, seat }, index) => {
    const [x, y] = point(step, seat);
    return `<g transform="translate(${x} ${y})" class="mark"><circle r="7"/><text y="3.4">${index + 1}</text></g>`;
  });
  const drawing = art(`-34 -10 ${WIDTH + 74} ${HEIGHT + 20}`, [...grid, ...lines, ...dots].join(""), "chart");
  const ends = seats.map((_, seat) => (chances.length ? point(steps, seat)[1] : "0"));
  for (const [seat, y] of ends.entries()) {
    const token = stage.token(seat);
    const crowd = ends.slice(0, seat).filter((other) => other === y).length;
    const place = { x: WIDTH + 2 + crowd * 11, y: Number(y) - 7, width: 14, height: 14, class: "" };
    for (const [key, value] of Object.entries(place)) token.setAttribute(key, String(value));
    drawing.append(token);
  }
  return drawing;
}

/** A token's paint. Bare wood would not show against the sheet. @param {Element} token @param {number} seat */
const inkOf = (token, seat) =>
  token.querySelector("[fill^='var(--paint']")?.getAttribute("fill") ??
  (seat ? "var(--focus)" : "var(--text)");
