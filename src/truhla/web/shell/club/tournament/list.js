// A club's tournaments.

import { h } from "../../../parts/dom.js";
import { cover } from "../../home/choose.js";
import { t } from "../../language.js";
import { go } from "../../router.js";
import { button } from "../../widgets.js";
import { dotted, entries, entry, gameName, heading, region } from "../drawing.js";
import { chooseTournamentGame } from "./setup.js";

/** @import {GameInfo} from "../../types.js" */
/** @import {Club} from "../access.js" */
/** @import {Page} from "../drawing.js" */
/** @import {TournamentListed} from "../types.js" */

/** @param {Club} club @param {GameInfo[]} games @returns {Page} */
export function tournamentsPage(club, games) {
  const list = region(h("section", { class: "shelf form" }));
  const begin = () => chooseTournamentGame(club, games);
  return {
    parts: [list.element],
    refresh() {
      const { tournaments, organiser } = club.view;
      list.draw([tournaments, organiser], () => [
        heading(
          t("club.tab.tournaments"),
          organiser && button(t("club.tournament.new"), begin, { icon: "plus", primary: true }),
        ),
        entries(tournaments.map((each) => tournamentEntry(club, games, each))) ||
          h("p", { class: "muted" }, t(organiser ? "club.tournament.about" : "club.tournament.none")),
      ]);
    },
  };
}

/** @param {GameInfo[]} games @param {TournamentListed} tournament */
export const titleOf = (games, { name, game }) =>
  name ?? t("club.tournament.of", { game: gameName(games, game) });

/** @param {TournamentListed} tournament */
export const progressOf = ({ system, status, round, planned }) =>
  dotted(t(`club.system.${system}`), t(`club.tournament.${status}`, { round, planned }));

/** @param {Club} club @param {GameInfo[]} games @param {TournamentListed} tournament */
export function tournamentEntry(club, games, tournament) {
  const picture = games.some(({ id }) => id === tournament.game) && cover(tournament.game);
  return entry(picture, titleOf(games, tournament), progressOf(tournament), () =>
    go(club.path(`tournaments/${tournament.id}`)),
  );
}
