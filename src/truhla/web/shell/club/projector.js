// The screen on the wall: the pairings with their boards, and the standings. It holds no token.

import { fill, h } from "../../parts/dom.js";
import { listed, t } from "../language.js";
import { setText } from "../widgets.js";
import { standingsGrid } from "./chronicle/standings.js";
import { follower, gameName, region, sitterName, tag } from "./drawing.js";
import { liveBoard } from "./live.js";
import { progressOf, titleOf } from "./tournament/list.js";
import { byesLine, inPairs, placingsGrid, sidesLine, stateOf } from "./tournament/tables.js";

/** @import {Child} from "../../parts/dom.js" */
/** @import {GameInfo} from "../types.js" */
/** @import {Club} from "./access.js" */
/** @import {ClubScreen} from "./screen.js" */
/** @import {Standing, TournamentShown} from "./types.js" */
/** @typedef {{key: string, watch: string | null, game: string, caption: Child[]}} Exhibit */

const MOST_BOARDS = 24;

/** Without a tournament's number it follows the one in play. @param {Club} club @param {GameInfo[]} games
 * @param {number} number @returns {ClubScreen} */
export function projector(club, games, number) {
  const [title, progress, byes] = [h("h1"), h("p"), h("div")];
  const wall = h("ol", { class: "wall" });
  const standings = region(
    h("section", { class: "club-card", tabindex: 0, "aria-label": t("club.standings") }),
  );
  /** @type {Map<string, {element: HTMLElement, caption: HTMLElement, board?: ReturnType<typeof liveBoard>}>} */
  const hung = new Map();
  /** @type {TournamentShown | null} */
  let tournament = null;
  let followed = number;

  const fetchTournament = follower(club, (/** @type {TournamentShown} */ answer) => {
    tournament = answer;
    refresh();
  });
  const fetchStandings = follower(club, (/** @type {{rows: Standing[]}} */ { rows }) => {
    const played = rows.filter((row) => row.played);
    standings.draw(played, () => [
      played.length ? standingsGrid(played, []) : h("p", {}, t("club.standings.none")),
    ]);
  });

  /** A board that is up stays where it is, and goes on. @param {Exhibit[]} exhibits */
  function hang(exhibits) {
    for (const [key, { element, board }] of hung) {
      if (exhibits.some((each) => each.key === key)) continue;
      board?.stop();
      element.remove();
      hung.delete(key);
    }
    for (const [index, { key, watch, game, caption }] of exhibits.entries()) {
      let known = hung.get(key);
      if (!known) {
        const board = watch && index < MOST_BOARDS ? liveBoard(watch, game) : undefined;
        const words = h("div", { class: "caption" });
        known = { element: h("li", {}, words, board?.element), caption: words, board };
        hung.set(key, known);
        wall.insertBefore(known.element, wall.children[index] ?? null);
      }
      fill(known.caption, ...caption);
    }
    const columns = Math.ceil(Math.sqrt(Math.min(exhibits.length, MOST_BOARDS) * 1.3));
    wall.style.setProperty("--columns", String(Math.min(columns, exhibits.length) || 1));
  }

  /** @param {TournamentShown} shown */
  function drawTournament(shown) {
    const round = shown.rounds[shown.rounds.length - 1];
    setText(title, titleOf(games, shown));
    setText(progress, progressOf(shown));
    fill(byes, round && byesLine(club, round));
    standings.draw([shown.standings, shown.round], () => [placingsGrid(club, shown)]);
    const exhibits = (round?.pairings ?? []).map((pairing, index) => {
      const state = stateOf(club, pairing);
      const caption = [
        h("i", { class: "board-number" }, `${index + 1}`),
        sidesLine(club, pairing, inPairs(games, shown)),
        state && tag(state),
      ];
      return {
        key: `${shown.id} ${round.round} ${index} ${pairing.watch}`,
        watch: pairing.watch,
        game: shown.game,
        caption,
      };
    });
    hang(exhibits);
  }

  function refresh() {
    const { name, tournaments, tables } = club.view;
    document.title = `${name} · Truhla`;
    if (!number) followed = tournaments.find(({ status }) => status !== "over")?.id ?? followed;
    if (tournaments.some(({ id }) => id === followed)) {
      fetchTournament(`tournaments/${followed}`);
      return tournament && drawTournament(tournament);
    }
    setText(title, name);
    setText(progress, t("club.period.evening"));
    fill(byes);
    fetchStandings("standings?period=evening");
    const playing = tables.filter(({ status }) => status === "playing");
    hang(
      playing.map(({ watch, game, seats }) => ({
        key: watch,
        watch,
        game,
        caption: [`${gameName(games, game)}: ${listed(seats.map(sitterName))}`],
      })),
    );
  }

  const element = h(
    "main",
    { class: "projector" },
    h("header", {}, title, progress, byes),
    wall,
    standings.element,
  );
  return { element, refresh, leave: () => hang([]) };
}
