// What real life asks of an organiser: late arrivals, departures, awarded results and the wooden board.

import { h } from "../../../parts/dom.js";
import { listed, t } from "../../language.js";
import { go } from "../../router.js";
import { ask, attempt, closeSheets, menuSheet, sheet } from "../../sheets.js";
import { showLink } from "../../table/invitation.js";
import { button, toggle } from "../../widgets.js";
import { enterTable } from "../calls.js";
import { saveFile } from "../chronicle/exports.js";
import { byName, form } from "../drawing.js";
import { sidesOf, winnerButtons } from "../winners.js";
import { titleOf } from "./list.js";
import { entrantsField } from "./setup.js";
import { inPairs } from "./tables.js";

/** @import {GameInfo} from "../../types.js" */
/** @import {Club} from "../access.js" */
/** @import {TournamentShown} from "../types.js" */

/** @param {Club} club @param {string} [screen] */
export const showProjector = (club, screen = "") =>
  showLink(t("club.projector"), `c/${club.view.watch}${screen}`, null, "club.projector");

/** @param {Club} club @param {GameInfo[]} games @param {TournamentShown} tournament */
export function openTools(club, games, tournament) {
  const path = `tournaments/${tournament.id}`;
  const { organiser } = club.view;
  const running = tournament.status !== "over";
  const playing = tournament.standings.filter(({ active }) => active).map(({ member }) => member);
  const leavers = playing.filter((member) => organiser || club.mine().includes(member));
  /** @param {string} key @param {string} method @param {string} onward */
  const final = (key, method, onward) =>
    attempt(async () => {
      if (await ask(t(`${key}.ask`), t(key), t(`${key}.about`)))
        await club.request(path + onward, { method });
    });
  menuSheet(
    titleOf(games, tournament),
    [],
    [
      organiser && button(t("club.projector"), () => showProjector(club, `/${path}`), { icon: "screen" }),
      organiser &&
        running &&
        button(t("club.late"), () => openLate(club, path, playing, inPairs(games, tournament)), {
          icon: "plus",
        }),
      running &&
        leavers.length > 0 &&
        button(t("club.leave"), () => openLeaving(club, path, leavers), { icon: "minus" }),
      button(t("club.print"), () => go(club.path(`${path}/sheet`)), { icon: "list" }),
      button(t("club.export.standings"), () => saveFile(club, `${path}/standings.csv`, {}), {
        icon: "download",
      }),
      organiser &&
        running &&
        button(t("club.finish"), final("club.finish", "POST", "/end"), { icon: "flag" }),
      organiser && button(t("club.cancel"), final("club.cancel", "DELETE", ""), { icon: "trash" }),
    ],
  );
}

/** @param {Club} club @param {string} path @param {string[]} playing @param {boolean} partnerships */
function openLate(club, path, playing, partnerships) {
  const others = byName(club).filter(({ id }) => !playing.includes(id));
  /** @type {Set<string>} */
  const ticked = new Set();
  const add = attempt(async () => {
    await club.request(`${path}/members`, { body: { members: [...ticked] } });
    close();
  });
  const fields = [
    entrantsField(club, others, ticked, partnerships),
    button(t("club.add.do"), add, { primary: true }),
  ];
  const close = sheet(
    t("club.late"),
    form(h("p", {}, t("club.late.about")), ...(others.length ? fields : [])),
  );
}

/** @param {Club} club @param {string} path @param {string[]} leavers */
function openLeaving(club, path, leavers) {
  const leave = attempt(async (/** @type {string} */ member) => {
    if (!(await ask(t("club.leave.ask", { name: club.name(member) }), t("yes"), t("club.leave.about"))))
      return;
    await club.request(`${path}/members/${member}`, { method: "DELETE", token: club.token([member]) });
    closeSheets();
  });
  sheet(
    t("club.leave"),
    h("div", { class: "row" }, ...leavers.map((member) => button(club.name(member), () => leave(member)))),
  );
}

/** @param {Club} club @param {GameInfo[]} games @param {TournamentShown} tournament @param {number} round @param {number} index */
export function openPairing(club, games, tournament, round, index) {
  const pairing = tournament.rounds[round - 1].pairings[index];
  const path = `tournaments/${tournament.id}/rounds/${round}/pairings/${index}`;
  const table = club.view.tables.find(({ watch }) => watch === pairing.watch);
  const sides = sidesOf(pairing.members, inPairs(games, tournament));
  let { forfeit } = pairing;
  const award = attempt(async (/** @type {string[]} */ winners) => {
    if (table?.status === "playing" && !(await ask(t("club.award.ask"), t("yes"), t("club.award.about"))))
      return;
    await club.request(path, { method: "PUT", body: { winners, forfeit } });
    closeSheets();
  });
  const toWood = attempt(async () => {
    if (table?.status === "playing" && !(await ask(t("club.to.wood"), t("yes"), t("club.to.wood.about"))))
      return;
    await club.request(`${path}/wooden`, { body: {} });
    closeSheets();
  });
  const content = form(
    h(
      "div",
      { class: "menu" },
      table &&
        button(t(table.yours.length ? "club.sit" : "club.look"), () => enterTable(club, table), {
          icon: "screen",
        }),
      !table &&
        pairing.table &&
        !forfeit &&
        button(t("look.back"), () => go(`replay?table=${pairing.table}`), { icon: "chart" }),
      !pairing.winners && !pairing.wooden && button(t("club.to.wood"), toWood, { icon: "pencil" }),
    ),
    h("h3", {}, t(pairing.winners ? "club.correct" : "club.winners")),
    toggle(t("club.forfeit"), forfeit, (value) => {
      forfeit = value;
    }),
    ...winnerButtons(club, sides, t("club.nobody"), award, pairing.winners),
  );
  sheet(sides.map((side) => listed(side.map(club.name))).join(" – "), content);
}
