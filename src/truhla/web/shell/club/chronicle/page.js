// The chronicle: standings, ratings and every finished game, of one game or of all.

import { h } from "../../../parts/dom.js";
import { keep, recall } from "../../device.js";
import { said, t } from "../../language.js";
import { button, dropdown, segments } from "../../widgets.js";
import { follower, heading, query, region } from "../drawing.js";
import { ratingsChart } from "./chart.js";
import { openExports } from "./exports.js";
import { createResults } from "./results.js";
import { openOpponents, standingsGrid } from "./standings.js";

/** @import {GameInfo} from "../../types.js" */
/** @import {Club} from "../access.js" */
/** @import {Page} from "../drawing.js" */
/** @import {RatingSeries, Standing} from "../types.js" */

const PERIODS = ["evening", "year", "all"];

/** By the club's key, so that the way back from a replay finds it. @type {Map<string, string>} */
const chosenGames = new Map();

/** @param {Club} club @param {GameInfo[]} games @returns {Page} */
export function chroniclePage(club, games) {
  const filter = { game: chosenGames.get(club.view.key) ?? "", period: recall("period", "all") };
  const table = region(h("div", { class: "form" }));
  const chart = region(h("section", { class: "club-card form" }));
  const results = createResults(club, games);

  const fetchStandings = follower(club, (/** @type {{rows: Standing[]}} */ answer) => {
    const rows = answer.rows.filter(({ played }) => played);
    table.draw([rows, club.mine()], () => {
      if (!rows.length) return [h("p", { class: "muted" }, t("club.standings.none"))];
      const notes = [t("club.standings.about"), rows.some((row) => row.provisional) && t("club.provisional")];
      const open = (/** @type {string} */ member) => openOpponents(club, games, member, filter.game);
      return [standingsGrid(rows, club.mine(), open), h("small", {}, notes.filter(Boolean).join(" "))];
    });
  });
  const fetchRatings = follower(club, (/** @type {{series: RatingSeries[]}} */ { series }) =>
    chart.draw(series, () => ratingsChart(series, club.mine())),
  );

  function refresh() {
    fetchStandings(`standings?${query(filter)}`);
    fetchRatings(`ratings?${query({ game: filter.game })}`);
    results.refresh({ game: filter.game });
  }

  /** @param {Partial<typeof filter>} change */
  function choose(change) {
    Object.assign(filter, change);
    chosenGames.set(club.view.key, filter.game);
    keep("period", filter.period);
    refresh();
  }

  /** @type {[string, string][]} */
  const choices = games.map(({ id, name }) => [id, said(name)]);
  /** @type {[string, string][]} */
  const periods = PERIODS.map((period) => [period, t(`club.period.${period}`)]);
  const which = dropdown(t("club.game"), [["", t("club.games.all")], ...choices], filter.game, (game) =>
    choose({ game }),
  );
  const when = segments(t("club.period"), periods, filter.period, (period) => choose({ period }));
  when.classList.add("unlabelled");
  const exporting = button(t("club.export"), () => openExports(club, filter), { icon: "download" });
  chart.element.hidden = true;
  const standings = h(
    "section",
    { class: "club-card form" },
    heading(t("club.standings"), which),
    when,
    table.element,
  );
  return {
    parts: [
      h("div", { class: "club-column" }, standings, chart.element),
      h("section", {}, heading(t("club.results"), exporting), results.element),
    ],
    refresh,
  };
}
