// A tournament's standings and pairings, as its page, the projector and the printed sheet show them.

import { h } from "../../../parts/dom.js";
import { language, listed, t } from "../../language.js";
import { column, grid } from "../grid.js";
import { sidesOf } from "../winners.js";

/** @import {GameInfo} from "../../types.js" */
/** @import {Club} from "../access.js" */
/** @import {PairingShown, RoundShown, TournamentShown} from "../types.js" */

/** @param {number} points */
export const spelled = (points) =>
  points % 1 === 0.5 ? `${Math.floor(points) || ""}½` : points.toLocaleString(language());

/** @param {GameInfo[]} games @param {TournamentShown} tournament */
export const inPairs = (games, { game }) => Boolean(games.find(({ id }) => id === game)?.partnerships);

/** A pair has one line. @param {Club} club @param {TournamentShown} tournament */
export function placingsGrid(club, { standings, system, rounds }) {
  const firsts = standings.filter(({ partner }, index) => standings[index - 1]?.member !== partner);
  const lines = firsts.map(({ member, partner, rank, points, tiebreak, active }) => {
    const side = partner ? [member, partner] : [member];
    return {
      place: rounds.length ? rank : undefined,
      name: listed(side.map(club.name)),
      cells: [h("b", {}, spelled(points)), spelled(tiebreak)],
      own: side.some((each) => club.mine().includes(each)),
      faded: !active,
    };
  });
  return grid(t("club.standings"), [column("points"), column(system)], lines);
}

/** The sides of one table, each with its points. @param {Club} club @param {PairingShown} pairing @param {boolean} partnerships */
export function sidesLine(club, { members, points, winners }, partnerships) {
  const sides = sidesOf(members, partnerships).map((side, seat) =>
    h(
      "span",
      { class: winners?.includes(side[0]) ? "side won" : "side" },
      h("span", {}, listed(side.map(club.name))),
      points && h("b", {}, spelled(points[seat])),
    ),
  );
  return h("span", { class: "sides" }, ...sides);
}

/** @param {Club} club @param {PairingShown} pairing */
export function stateOf(club, { watch, wooden, winners, forfeit }) {
  if (winners) return forfeit ? t("club.pairing.forfeit") : "";
  const table = club.view.tables.find((each) => each.watch === watch);
  return t(wooden ? "club.pairing.wooden" : table ? `club.table.${table.status}` : "club.pairing.open");
}

/** @param {Club} club @param {RoundShown} round */
export const byesLine = (club, { byes }) =>
  byes.length > 0 && h("p", { class: "muted" }, t("club.byes", { names: listed(byes.map(club.name)) }));
