// A tournament's results on one sheet of paper.

import { h } from "../../../parts/dom.js";
import { language, t } from "../../language.js";
import { go } from "../../router.js";
import { button } from "../../widgets.js";
import { dotted, follower, region } from "../drawing.js";
import { progressOf, titleOf } from "./list.js";
import { byesLine, inPairs, placingsGrid, sidesLine } from "./tables.js";

/** @import {GameInfo} from "../../types.js" */
/** @import {Club} from "../access.js" */
/** @import {ClubScreen} from "../screen.js" */
/** @import {TournamentShown} from "../types.js" */

/** @param {Club} club @param {GameInfo[]} games @param {number} number @returns {ClubScreen} */
export function printScreen(club, games, number) {
  const path = `tournaments/${number}`;
  const paper = region(h("div", { class: "form" }));
  const fetchTournament = follower(club, (/** @type {TournamentShown} */ tournament) =>
    paper.draw(tournament, () => {
      const rounds = tournament.rounds.map((round) => {
        const items = round.pairings.map((pairing) =>
          h("li", {}, sidesLine(club, pairing, inPairs(games, tournament))),
        );
        return h(
          "section",
          {},
          h("h2", {}, t("club.round", { round: round.round })),
          h("ol", {}, ...items),
          byesLine(club, round),
        );
      });
      document.title = `${titleOf(games, tournament)} · ${club.view.name}`;
      return [
        h("h1", {}, titleOf(games, tournament)),
        h("p", {}, dotted(club.view.name, progressOf(tournament), new Date().toLocaleDateString(language()))),
        placingsGrid(club, tournament),
        h("div", { class: "printed-rounds" }, ...rounds),
      ];
    }),
  );
  const back = button(t("club.back.tournament"), () => go(club.path(path)));
  const buttons = h(
    "div",
    { class: "row" },
    back,
    button(t("club.print.do"), () => print(), { primary: true }),
  );
  return {
    element: h("main", { class: "paper form" }, buttons, paper.element),
    refresh: () => fetchTournament(path),
  };
}
