// What a club wants of this device, on whichever screen it is: a seat that waits, and "I am Eva".

import { h } from "../../parts/dom.js";
import { keep, noteVisit, visitOf } from "../device.js";
import { listed, t } from "../language.js";
import { link } from "../link/link.js";
import { go } from "../router.js";
import { attempt, sheet } from "../sheets.js";
import { play as sound } from "../sound.js";
import { button, toggle } from "../widgets.js";
import { form, gameName, sitterName } from "./drawing.js";

/** @import {Banner} from "../table/banners.js" */
/** @import {GameInfo} from "../types.js" */
/** @import {Club} from "./access.js" */
/** @import {ClubTable, ClubView} from "./types.js" */

/** The invitations that have rung. @type {Set<string>} */
const rung = new Set();

/** Lend the club's tokens to one of its tables. @param {Club} club @param {string} id @param {string} [opener] */
export function lendTokens(club, id, opener) {
  const host = club.organiserToken() ?? opener;
  noteVisit(id, { tokens: club.memberTokens(), ...(host && { host }) });
}

/** @param {Club} club @param {ClubTable} table */
export function enterTable(club, { id, watch, yours, seats }) {
  const vacant = seats.some(({ bot, taken }) => bot === null && !taken);
  if (!yours.length && !vacant && !club.view.organiser) return go(`t/${watch}`);
  if (club.belongs()) lendTokens(club, id);
  if (!yours.length && !vacant) keep("watching", id);
  return go(`t/${id}`);
}

/** @param {ClubTable} table */
const invites = ({ yours }) => yours.some(({ invited }) => invited);

/** @param {Club} club @param {GameInfo[]} games @param {string[]} [except] tables that need no invitation @returns {Banner[]} */
export function callsOf(club, games, except = []) {
  const { organiser, claims, tables } = club.view;
  if (club.gone) return [];
  /** @type {Banner[]} */
  const calls = (organiser ? claims : []).map((claim) => ({
    text: t("club.claim.call", { name: club.name(claim.member), digits: claim.digits }),
    answers: [[t("club.claim.answer"), async () => openClaim(club, claim)]],
  }));
  for (const table of tables.filter((each) => invites(each) && !except.includes(each.id))) {
    if (!rung.has(table.id)) sound("turn");
    rung.add(table.id);
    const names = listed(table.seats.map(sitterName));
    /** @type {Banner["answers"]} */
    const answers = [[t("club.sit"), () => enterTable(club, table)]];
    if (table.tournament === null) answers.push([t("club.decline"), () => decline(club, table)]);
    calls.push({ text: t("club.invited", { game: gameName(games, table.game), names }), answers });
  }
  return calls;
}

/** @param {Club} club @param {ClubTable} table */
export async function decline(club, { id, yours }) {
  for (const { member, seat } of yours)
    await link.request(`tables/${id}/seats/${seat}`, { method: "DELETE", token: club.token([member]) });
}

/**
 * Takes this device to its table in a new round, once. A phone in a pocket waits, so that a no-show stays one.
 * @param {Club} club @param {string[]} [except] tables to which only an invitation leads
 */
export function summon(club, except = []) {
  const own = club.view.tables.filter(({ tournament, yours }) => tournament !== null && yours.length);
  const due = own.find((table) => invites(table) && !except.includes(table.id));
  if (due && !club.gone && !document.hidden && !own.some(({ id }) => visitOf(id))) enterTable(club, due);
}

/** @param {Club} club @param {ClubView["claims"][number]} claim */
function openClaim(club, { id, member, digits }) {
  let stays = false;
  const answer = attempt(async (/** @type {boolean} */ approve) => {
    await club.request(`claims/${id}`, { body: { approve, keep: stays } });
    close();
  });
  const close = sheet(
    t("claim", { name: club.name(member) }),
    form(
      h("p", {}, t("club.claim.compare")),
      h("p", { class: "code" }, digits),
      toggle(t("club.claim.keep"), stays, (value) => {
        stays = value;
      }),
      h(
        "div",
        { class: "row" },
        button(t("club.claim.refuse"), () => answer(false)),
        button(t("club.claim.approve"), () => answer(true), { primary: true }),
      ),
    ),
  );
}
