// A club's first page: the tables in play, who is here, and starting a game.

import { h } from "../../parts/dom.js";
import { icon } from "../../parts/icons.js";
import { cover } from "../home/choose.js";
import { listed, t } from "../language.js";
import { link } from "../link/link.js";
import { createInvitation } from "../table/invitation.js";
import { button, setShown } from "../widgets.js";
import { enterTable } from "./calls.js";
import { resultEntry } from "./chronicle/results.js";
import { chooseWoodenGame } from "./chronicle/wooden.js";
import {
  byName,
  dotted,
  entries,
  entry,
  follower,
  gameName,
  heading,
  region,
  sitterName,
  tag,
} from "./drawing.js";
import { chooseGame, playAgain } from "./inviting.js";
import { openAdding } from "./joining.js";
import { ticks } from "./ticks.js";
import { tournamentEntry } from "./tournament/list.js";

/** @import {GameInfo} from "../types.js" */
/** @import {Club} from "./access.js" */
/** @import {Page} from "./drawing.js" */
/** @import {ClubResult, ClubTable} from "./types.js" */

const RESULTS_SHOWN = 3;

/** @param {Club} club @param {GameInfo[]} games @returns {Page} */
export function playPage(club, games) {
  const [tables, latest] = [0, 1].map(() => region(h("section", { class: "shelf" })));
  const people = region(h("div", { class: "form" }));
  const again = region(h("div"));
  const inviting = h("section", { hidden: true });
  /** @type {Set<string>} */
  const ticked = new Set();
  /** Each member of this device is ticked once, as soon as it is one. @type {Set<string>} */
  const met = new Set();
  /** @type {ClubResult[]} */
  let results = [];
  /** @type {ReturnType<typeof createInvitation> | null} */
  let invitation = null;
  let invitedTo = "";

  const fetchResults = follower(club, (/** @type {{results: ClubResult[]}} */ answer) => {
    results = answer.results;
    refresh();
  });
  const company = () => [...ticked].filter((member) => club.view.members.some(({ id }) => id === member));
  const starting = h(
    "div",
    { class: "row" },
    button(t("club.play"), () => chooseGame(club, games, company()), { icon: "play", primary: true }),
    button(t("club.wooden"), () => chooseWoodenGame(club, games, company(), results), { icon: "pencil" }),
  );
  const gathering = h("section", { class: "club-card form" }, people.element, starting, again.element);

  function drawTables() {
    const running = club.view.tournaments.filter(({ status }) => status !== "over");
    const urgency = (/** @type {ClubTable} */ { yours }) =>
      yours.length + Number(yours.some(({ turn }) => turn)) * 9;
    // A round has its own page. Here it would bury everything else.
    const listed = club.view.tables.filter(({ tournament, yours }) => tournament === null || yours.length);
    const shown = listed.sort((a, b) => urgency(b) - urgency(a));
    tables.draw([shown, running], () => {
      const items = [
        ...shown.map((table) => tableEntry(club, games, table)),
        ...running.map((each) => tournamentEntry(club, games, each)),
      ];
      return items.length ? [heading(t("club.tables")), entries(items)] : [];
    });
  }

  function drawPeople() {
    for (const member of club.mine().filter((each) => !met.has(each)))
      for (const set of [met, ticked]) set.add(member);
    const [members, belongs] = [byName(club), club.belongs()];
    people.draw([members, belongs, club.mine()], () => [
      heading(
        t("club.who"),
        belongs && button(t("club.add"), () => openAdding(club), { icon: "plus", compact: true }),
      ),
      ticks(members, ticked, () => {}),
      h(
        "p",
        { class: "muted" },
        t(!members.length ? "club.empty" : link.hosted ? "club.tick" : "club.tick.pocket"),
      ),
    ]);
    setShown(gathering, belongs);
    setShown(starting, members.length);
  }

  function drawResults() {
    const repeatable = results.filter(
      ({ game, seats, tournament, struck }) =>
        !struck &&
        tournament === null &&
        games.some(({ id }) => id === game) &&
        seats.every(({ member, name }) => !member || name),
    );
    const last =
      repeatable.find(({ seats }) => seats.some(({ member }) => club.mine().includes(member ?? ""))) ??
      (club.view.organiser && repeatable[0]);
    again.draw(last, () => {
      if (!last) return [];
      const details = dotted(gameName(games, last.game), listed(last.seats.map(sitterName)));
      return [entries([entry(icon("again"), t("club.again"), details, () => playAgain(club, games, last))])];
    });
    const shown = results.filter(({ struck }) => !struck).slice(0, RESULTS_SHOWN);
    latest.draw(shown, () =>
      shown.length
        ? [heading(t("club.latest")), entries(shown.map((result) => resultEntry(club, games, result)))]
        : [],
    );
  }

  /** Until the first game, the way in is the most useful thing that the organiser's screen can show. */
  function drawInvitation() {
    const { organiser, locked, members, id } = club.view;
    setShown(inviting, link.hosted && organiser && !locked && !results.length);
    if (!inviting.hidden && invitedTo !== id) {
      invitation?.calm();
      [invitation, invitedTo] = [createInvitation(club.path(), null, "club.invite"), id];
      inviting.replaceChildren(heading(t("club.invite")), invitation.element);
    }
    if (members.length > club.mine().length) invitation?.calm();
  }

  function refresh() {
    fetchResults("results?count=30");
    drawTables();
    drawPeople();
    drawResults();
    drawInvitation();
  }

  return {
    parts: [tables.element, gathering, inviting, latest.element],
    refresh,
    leave: () => invitation?.calm(),
  };
}

/** @param {Club} club @param {GameInfo[]} games @param {ClubTable} table */
function tableEntry(club, games, table) {
  const { game, seats, status, yours } = table;
  const acting = yours.find(({ turn }) => turn);
  const whose =
    acting &&
    (club.mine().length > 1 ? t("playing", { count: 1, names: club.name(acting.member) }) : t("club.turn"));
  const state = whose ? tag(whose, true) : status !== "playing" && tag(t(`club.table.${status}`));
  return entry(
    cover(game),
    gameName(games, game),
    listed(seats.map(sitterName)),
    () => enterTable(club, table),
    state,
  );
}
