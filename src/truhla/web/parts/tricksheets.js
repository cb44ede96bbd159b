// What a player of tricks may look up: the last trick, and the score of every deal.

import { cardPicture } from "./cards.js";
import { h } from "./dom.js";
import { token } from "./paints.js";

/** @import {Additions} from "./tricks.js" */
/** @import {GameEvent, Table} from "./view.js" */

/** @param {Table} table @param {number} team */
export const teamName = (table, team) =>
  table.t("cards.team", { first: table.name(team), second: table.name(team + 2) });

/** @param {Table} table @param {number} seat */
const nameLine = (table, seat) => h("span", { class: "name-line" }, table.name(seat));

/** @param {Table} table @param {GameEvent} trick */
export function lastTrick(table, { seat: taker, leader, cards }) {
  const played = /** @type {string[]} */ (cards).map((card, index) => {
    const seat = (leader + index) % 4;
    const verdict = seat === taker && h("b", {}, table.t("tricks.taker"));
    return h("li", {}, cardPicture(table.t, card), nameLine(table, seat), verdict);
  });
  return h("ol", { class: "last-trick" }, ...played);
}

/** @param {Table} table @param {number[]} teams @param {GameEvent[]} scores @param {Additions["terms"]} terms */
export function scoreSheet(table, teams, scores, terms) {
  const { t, options } = table;
  const goal = options.deals
    ? t("tricks.goal.deals", { count: Number(options.deals) })
    : t("tricks.goal.target", { count: Number(options.target) });
  const heads = teams.map((team) =>
    h("th", { scope: "col" }, token(team), nameLine(table, team), nameLine(table, team + 2)),
  );
  const rows = scores.map((score) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("div", { class: "terms" }, `${score.deal}.`, ...(terms(score) ?? []))),
      ...teams.map((team) =>
        h(
          "td",
          {},
          h("b", {}, `+${score.scored[team]}`),
          h("small", {}, t("tricks.points", { count: score.taken[team] })),
        ),
      ),
    ),
  );
  const totals = scores[scores.length - 1]?.totals ?? [0, 0];
  const sums = teams.map((team) => h("td", {}, h("b", {}, `${totals[team]}`)));
  return h(
    "table",
    { class: "score-sheet" },
    h("caption", {}, goal),
    h("thead", {}, h("tr", {}, h("th", { scope: "col" }, t("tricks.deal")), ...heads)),
    h("tbody", {}, ...rows),
    h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, t("tricks.sum")), ...sums)),
  );
}
