// The ratings, game by game.

import { art, h } from "../../../parts/dom.js";
import { paint, token } from "../../../parts/paints.js";
import { language, t } from "../../language.js";

/** @import {RatingSeries} from "../types.js" */

const [WIDTH, HEIGHT] = [300, 150];
const MOST_LINES = 6;
const STEPS = [10, 20, 50, 100, 200, 500, 1000];
const MOST_RULES = 5;

/** @param {RatingSeries} series */
const latest = ({ points }) => points[points.length - 1].rating;

/** The lines of the best, and always those of this device. @param {RatingSeries[]} all @param {string[]} own */
export function ratingsChart(all, own) {
  const best = all.filter(({ points }) => points.length).sort((a, b) => latest(b) - latest(a));
  const wanted = [...best]
    .sort((a, b) => Number(own.includes(b.member)) - Number(own.includes(a.member)))
    .slice(0, MOST_LINES);
  const shown = best.filter((series) => wanted.includes(series));
  const points = shown.flatMap((series) => series.points).sort((a, b) => a.result - b.result);
  const games = [...new Set(points.map(({ result }) => result))];
  if (games.length < 2) return [];

  const ratings = points.map(({ rating }) => rating);
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const step = STEPS.find((each) => (most - least) / each < MOST_RULES - 1) ?? STEPS[STEPS.length - 1];
  const [low, high] = [Math.floor(least / step) * step, (Math.floor(most / step) + 1) * step];
  const x = (/** @type {number} */ result) =>
    ((games.indexOf(result) / (games.length - 1)) * WIDTH).toFixed(1);
  const y = (/** @type {number} */ rating) => (((high - rating) / (high - low)) * HEIGHT).toFixed(1);
  // A member keeps a paint while others overtake them.
  const paints = all.filter((series) => shown.includes(series));

  let markup = "";
  for (let rating = low; rating <= high; rating += step)
    markup += `<path d="M0 ${y(rating)}H${WIDTH}" class="grid"/><text x="-5" y="${y(rating)}" dy="3" text-anchor="end">${rating}</text>`;
  for (const [index, series] of paints.entries()) {
    const route = series.points.map(({ result, rating }) => `${x(result)},${y(rating)}`).join(" ");
    markup += `<polyline points="${route} ${WIDTH},${y(latest(series))}" stroke="${paint(index)}"/>`;
  }
  const drawing = art(`-32 -10 ${WIDTH + 42} ${HEIGHT + 18}`, markup, "chart");
  for (const [index, series] of paints.entries()) {
    const end = token(index);
    const place = { x: WIDTH - 7, y: Number(y(latest(series))) - 7, width: 14, height: 14, class: "" };
    for (const [key, value] of Object.entries(place)) end.setAttribute(key, String(value));
    drawing.append(end);
  }

  const days = [points[0], points[points.length - 1]].map(({ time }) =>
    h("small", {}, new Date(time * 1000).toLocaleDateString(language())),
  );
  const legend = shown.map((series) =>
    h("li", {}, token(paints.indexOf(series)), h("b", {}, series.name), String(Math.round(latest(series)))),
  );
  return [
    h("h2", {}, t("club.ratings")),
    h("div", {}, drawing, h("div", { class: "chart-days" }, ...days)),
    h("ul", { class: "legend" }, ...legend),
  ];
}
