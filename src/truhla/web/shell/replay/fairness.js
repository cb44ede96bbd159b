// Whether a game's dice and cards came from its seed, and its throws beside what fair dice give.

import { art, h } from "../../parts/dom.js";
import { t } from "../language.js";
import { link } from "../link/link.js";
import { attempt, sheet } from "../sheets.js";

/** @import {GameRecord} from "../types.js" */
/** @typedef {{outcome: string, seen: number, expected: number, low: number, high: number}} Tally */

const [WIDTH, HEIGHT] = [320, 130];

export const openFairness = attempt(async (/** @type {GameRecord} */ record) => {
  /** @type {{verified: boolean, code: string, details: Record<string, string | number>, throws: Tally[]}} */
  const { verified, code, details, throws } = await link.request("verify", { body: { record } });
  const figures = throws.map((tally) => h("li", {}, t("fair.tally", tally)));
  const content = h(
    "div",
    { class: "form" },
    h("p", { class: verified ? "in-force" : "trouble" }, t(`fair.${code}`, details)),
    throws.length > 0 && chart(throws),
    throws.length > 0 && h("p", { class: "muted" }, t("fair.range")),
    throws.length > 0 && h("ul", { class: "spoken" }, ...figures),
    h("p", { class: "muted" }, t("fair.limits")),
  );
  sheet(t("fair"), content);
});

/** @param {Tally[]} throws */
function chart(throws) {
  const most = Math.max(1, ...throws.flatMap(({ seen, high }) => [seen, high]));
  const y = (/** @type {number} */ count) => HEIGHT * (1 - count / most);
  const column = WIDTH / throws.length;
  const bars = throws.map(({ seen, low, high }, index) => {
    const x = column * (index + 0.5);
    return `<rect class="range" x="${x - column * 0.45}" y="${y(high)}" width="${column * 0.9}" height="${y(low) - y(high)}" rx="3"/>
      <rect class="column" x="${x - column * 0.2}" y="${y(seen)}" width="${column * 0.4}" height="${HEIGHT - y(seen)}"/>
      <text x="${x}" y="${y(seen) - 3}" text-anchor="middle">${Number(seen)}</text>
      <text class="outcome" x="${x}" y="${HEIGHT + 14}" text-anchor="middle"/>`;
  });
  const drawing = art(
    `0 -14 ${WIDTH} ${HEIGHT + 32}`,
    `${bars.join("")}<path d="M0 ${HEIGHT}H${WIDTH}" class="grid"/>`,
    "chart",
  );
  for (const [index, label] of drawing.querySelectorAll(".outcome").entries())
    label.textContent = throws[index].outcome;
  return drawing;
}
