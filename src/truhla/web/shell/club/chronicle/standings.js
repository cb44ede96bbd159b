// The standings, and one member's games against each of the others.

import { h } from "../../../parts/dom.js";
import { t } from "../../language.js";
import { sheet } from "../../sheets.js";
import { dotted, follower, form, gameName, query, region } from "../drawing.js";
import { column, grid } from "../grid.js";
import { createResults } from "./results.js";

/** @import {GameInfo} from "../../types.js" */
/** @import {Club} from "../access.js" */
/** @import {Standing, Tally} from "../types.js" */

const COUNTS = /** @type {const} */ (["played", "won", "drawn", "lost"]);

/** @param {Tally} row */
const counts = (row) => COUNTS.map((key) => String(row[key]));

/** @param {Standing[]} rows those who have played @param {string[]} own @param {(member: string) => void} [open] */
export function standingsGrid(rows, own, open) {
  const lines = rows.map((row, index) => ({
    own: own.includes(row.member),
    place: index + 1,
    name: open
      ? h("button", { "data-key": row.member, onclick: () => open(row.member) }, row.name)
      : row.name,
    cells: [...counts(row), h("b", {}, `${Math.round(row.rating)}${row.provisional ? "?" : ""}`)],
  }));
  return grid(t("club.standings"), [...COUNTS, "rating"].map(column), lines);
}

/** @param {Club} club @param {GameInfo[]} games @param {string} member @param {string} game or "" for all */
export function openOpponents(club, games, member, game) {
  const table = region(h("div"));
  const results = createResults(club, games);
  const fetchRows = follower(club, (/** @type {{rows: Tally[]}} */ { rows }) =>
    table.draw(rows, () => {
      const lines = rows
        .filter(({ played }) => played)
        .map((row) => ({ name: row.name, cells: counts(row) }));
      if (!lines.length) return [h("p", { class: "muted" }, t("club.standings.none"))];
      return [grid(t("club.opponents"), COUNTS.map(column), lines, t("club.column.opponent"))];
    }),
  );
  const refresh = () => {
    fetchRows(`members/${member}/opponents?${query({ game })}`);
    results.refresh({ game, member });
  };
  const content = form(
    h("h3", {}, dotted(t("club.opponents"), game && gameName(games, game))),
    table.element,
    h("h3", {}, t("club.results")),
    results.element,
  );
  club.watchers.add(refresh);
  sheet(club.name(member), content, () => club.watchers.delete(refresh));
  refresh();
}
