// The games of the chronicle: one line each, and a sheet with the replay and striking out.

import { h } from "../../../parts/dom.js";
import { cover } from "../../home/choose.js";
import { dated, listed, said, t } from "../../language.js";
import { go } from "../../router.js";
import { ask, attempt, sheet } from "../../sheets.js";
import { wonBy } from "../../stage/plates.js";
import { button } from "../../widgets.js";
import {
  dotted,
  entries,
  entry,
  follower,
  form,
  gameName,
  query,
  region,
  sitterName,
  tag,
} from "../drawing.js";

/** @import {GameInfo} from "../../types.js" */
/** @import {Club} from "../access.js" */
/** @import {ClubResult} from "../types.js" */
/** @typedef {{results: ClubResult[], more: boolean}} Leaf */

const AT_ONCE = 20;

/** A list that is leafed through, from the newest game back. @param {Club} club @param {GameInfo[]} games */
export function createResults(club, games) {
  const list = region(h("div", { class: "form results" }));
  /** @type {{game?: string, member?: string}} */
  let filter = {};
  /** The game before which each leaf begins, down to the one that is shown. @type {number[]} */
  let leaves = [];

  const fetchLeaf = follower(club, (/** @type {Leaf} */ { results, more }) =>
    list.draw([results, more], () => {
      const turn = (/** @type {number[]} */ to) => () => {
        leaves = to;
        refresh(filter);
        list.element.scrollIntoView({ block: "start" });
      };
      const newer =
        leaves.length > 0 && button(t("club.newer"), turn(leaves.slice(0, -1)), { icon: "previous" });
      const older =
        more && button(t("club.older"), turn([...leaves, results[results.length - 1].id]), { icon: "next" });
      return [
        entries(results.map((result) => resultEntry(club, games, result))) ||
          h("p", { class: "muted" }, t("club.results.none")),
        (newer || older) && h("div", { class: "row" }, newer, older),
      ];
    }),
  );

  /** @param {typeof filter} wanted */
  function refresh(wanted) {
    if (JSON.stringify(wanted) !== JSON.stringify(filter)) [filter, leaves] = [wanted, []];
    fetchLeaf(`results?${query({ ...filter, count: AT_ONCE, before: leaves[leaves.length - 1] })}`);
  }

  return { element: list.element, refresh };
}

/** @param {ClubResult} result */
function verdictOf({ seats, winners }) {
  const losers = seats.filter((_, seat) => !winners.includes(seat));
  if (seats.length > 2 && losers.length === 1) return t("loses", { name: sitterName(losers[0]) });
  return wonBy(
    seats.length,
    winners.map((seat) => sitterName(seats[seat])),
  );
}

/** @param {Club} club @param {GameInfo[]} games @param {ClubResult} result */
export function resultEntry(club, games, result) {
  const { game, seats, time, struck, rated } = result;
  const details = dotted(gameName(games, game), seats.map(sitterName).join(", "), dated(time * 1000));
  const state = struck ? tag(t("club.struck")) : !rated && tag(t("club.unrated"));
  const picture = games.some(({ id }) => id === game) && cover(game);
  const title = struck ? h("s", {}, verdictOf(result)) : verdictOf(result);
  return entry(picture, title, details, () => openResult(club, games, result), state);
}

/** @param {Club} club @param {GameInfo[]} games @param {ClubResult} result */
function openResult(club, games, result) {
  const { id, game, rules, seats, winners, time, struck, unrated, reason, table, tournament, entered_by } =
    result;
  const presets = games.find((each) => each.id === game)?.presets ?? [];
  const preset = presets.length > 1 && presets.find((each) => each.id === rules);
  const rows = seats.map((sitter, seat) =>
    h("li", { class: winners.includes(seat) && "winner" }, h("span", {}, h("b", {}, sitterName(sitter)))),
  );
  const by = entered_by === "organiser" ? t("club.organiser") : entered_by && club.name(entered_by);
  const notes = [
    ["wooden", "awarded", "forfeit", "ended"].includes(reason) && t(`club.reason.${reason}`),
    by && t("club.entered", { name: by }),
    unrated.length > 0 &&
      t("club.unrated.why", { causes: listed(unrated.map((cause) => t(`club.unrated.${cause}`))) }),
    struck && t("club.struck.about"),
  ].filter(Boolean);
  const strike = attempt(async () => {
    if (!struck && !(await ask(t("club.strike.ask"), t("club.strike"), t("club.strike.about")))) return;
    await club.request(`results/${id}`, {
      method: "PATCH",
      body: { struck: !struck },
      token: club.token([entered_by ?? ""]),
    });
    close();
  });
  const mayStrike = club.view.organiser || club.mine().includes(entered_by ?? "");
  const inTournament = club.view.tournaments.some((each) => each.id === tournament);
  const content = form(
    h(
      "p",
      { class: "muted" },
      dotted(gameName(games, game), preset && said(preset.title), dated(time * 1000)),
    ),
    h("ul", { class: "seats" }, ...rows),
    notes.length > 0 && h("p", { class: "in-force" }, notes.join(" ")),
    h(
      "div",
      { class: "menu" },
      table && button(t("look.back"), () => go(`replay?table=${table}`), { icon: "chart" }),
      inTournament &&
        button(t("club.tournament.open"), () => go(club.path(`tournaments/${tournament}`)), { icon: "cup" }),
      mayStrike &&
        button(t(struck ? "club.restore" : "club.strike"), strike, { icon: struck ? "undo" : "close" }),
    ),
  );
  const close = sheet(verdictOf(result), content);
}
