// One tournament: the round in play, the standings, and the earlier rounds.

import { h } from "../../../parts/dom.js";
import { t } from "../../language.js";
import { go } from "../../router.js";
import { ask, attempt, toast } from "../../sheets.js";
import { button, iconButton } from "../../widgets.js";
import { enterTable } from "../calls.js";
import { follower, heading, region, tag } from "../drawing.js";
import { progressOf, titleOf } from "./list.js";
import { byesLine, inPairs, placingsGrid, sidesLine, stateOf } from "./tables.js";
import { openPairing, openTools } from "./tools.js";

/** @import {GameInfo} from "../../types.js" */
/** @import {Club} from "../access.js" */
/** @import {Page} from "../drawing.js" */
/** @import {RoundShown, TournamentShown} from "../types.js" */

/** @param {Club} club @param {GameInfo[]} games @param {number} number @returns {Page} */
export function tournamentPage(club, games, number) {
  const path = `tournaments/${number}`;
  const [head, standings] = [0, 1].map(() => region(h("section", { class: "club-card form" })));
  const [current, earlier] = [0, 1].map(() => region(h("section", { class: "shelf form" })));
  /** @type {TournamentShown | null} */
  let shown = null;
  const fetchTournament = follower(club, (/** @type {TournamentShown} */ answer) => {
    shown = answer;
    refresh();
  });

  const startRound = attempt((/** @type {number} */ round) =>
    club.request(`${path}/rounds`, { body: { round } }),
  );
  const ringBell = attempt(async (/** @type {number} */ round) => {
    if (await ask(t("club.bell.ask"), t("club.bell"), t("club.bell.about")))
      await club.request(`${path}/rounds/${round}/bell`, { body: {} });
  });

  /** @param {TournamentShown} tournament @param {RoundShown} round */
  function roundParts(tournament, round) {
    const items = round.pairings.map((pairing, index) => {
      const own = pairing.members.some((member) => club.mine().includes(member));
      const open = () => {
        const table = club.view.tables.find(({ watch }) => watch === pairing.watch);
        if (club.view.organiser) openPairing(club, games, tournament, round.round, index);
        else if (table) enterTable(club, table);
        else if (pairing.table && !pairing.forfeit) go(`replay?table=${pairing.table}`);
        else toast(t(pairing.winners ? "club.pairing.unseen" : "club.pairing.told"));
      };
      const state = stateOf(club, pairing);
      const look = {
        class: `entry club-entry${own ? " own" : ""}`,
        "data-key": `${round.round} ${index}`,
        onclick: open,
      };
      const sides = sidesLine(club, pairing, inPairs(games, tournament));
      return h(
        "li",
        {},
        h("button", look, h("i", { class: "board-number" }, `${index + 1}`), sides, state && tag(state)),
      );
    });
    return [
      heading(t("club.round", { round: round.round })),
      h("ul", { class: "entries" }, ...items),
      byesLine(club, round),
    ];
  }

  function refresh() {
    if (!club.view.tournaments.some(({ id }) => id === number))
      return void go(club.path("tournaments"), { replace: true });
    fetchTournament(path);
    const tournament = shown;
    if (!tournament) return;
    const { rounds, status, round } = tournament;
    const [last, ...before] = [...rounds].reverse();
    const open = (last?.pairings ?? []).filter(({ winners }) => !winners);
    const { organiser, members, tables } = club.view;
    const names = [members.map(({ name }) => name), club.mine(), organiser];
    head.draw(
      [
        titleOf(games, tournament),
        progressOf(tournament),
        open.length,
        open.some(({ table }) => table),
        organiser,
      ],
      () => [
        heading(
          titleOf(games, tournament),
          iconButton("menu", t("menu"), () => shown && openTools(club, games, shown)),
        ),
        h(
          "p",
          { class: "muted", role: "status" },
          progressOf(tournament),
          open.length > 0 && ` · ${t("club.games.open", { count: open.length })}`,
        ),
        organiser &&
          status !== "over" &&
          !open.length &&
          button(t("club.round.start", { round: round + 1 }), () => startRound(round + 1), {
            icon: "play",
            primary: true,
          }),
        organiser &&
          open.some(({ table }) => table) &&
          button(t("club.bell"), () => ringBell(round), { icon: "flag" }),
      ],
    );
    current.draw([last, names, tables.map(({ id, status }) => [id, status])], () =>
      last ? roundParts(tournament, last) : [],
    );
    standings.draw([tournament.standings, round, status, names], () => [
      heading(t(status === "over" ? "club.standings.final" : "club.standings")),
      placingsGrid(club, tournament),
    ]);
    earlier.draw([before, names], () => before.flatMap((each) => roundParts(tournament, each)));
  }

  const column = h("div", { class: "club-column" }, head.element, current.element);
  return { parts: [column, h("div", { class: "club-column" }, standings.element, earlier.element)], refresh };
}
