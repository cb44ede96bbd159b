// Getting into a club: with a new name, or by "I am Eva".

import { h } from "../../parts/dom.js";
import { ApiError } from "../api.js";
import { keep, recall } from "../device.js";
import { t } from "../language.js";
import { link } from "../link/link.js";
import { show } from "../router.js";
import { attempt, closeSheets, sheet, toast } from "../sheets.js";
import { button, nameInput, oneLineForm, setShown, toggle } from "../widgets.js";
import { byName, form, region } from "./drawing.js";
import { isUnanswered, postOnce } from "./keyed.js";

/** @import {Club} from "./access.js" */

/** The card at the top of a club's screens, for a device that is not in yet. @param {Club} club */
export function createJoining(club) {
  const name = nameInput(t("name.yours"), recall("name", ""));
  const join = attempt(async () => {
    const typed = nameIn(name);
    if (!typed) return;
    club.hold(await enrol(club, typed));
    keep("name", typed);
  });
  const newcomer = form(h("p", {}, t("club.join.about")), oneLineForm(name, t("club.join"), join));
  const locked = h("p", {}, t("error.club_locked"));
  const returning = region(h("div", { class: "form" }));
  const door = h(
    "section",
    { class: "club-card form" },
    h("h2", {}, t("club.welcome")),
    newcomer,
    locked,
    returning.element,
  );
  const waiting = region(h("section", { class: "club-card form waiting", role: "status" }));
  /** @type {string[]} */
  let awaited = [];

  function refresh() {
    for (const member of awaited.filter((each) => !club.awaited().includes(each)))
      toast(
        t(club.mine().includes(member) ? "club.claim.granted" : "club.claim.refused", {
          name: club.name(member),
        }),
      );
    awaited = club.awaited();
    const claims = club.view.organiser ? [] : club.view.claims;
    waiting.draw(claims, () =>
      claims.flatMap(({ member, digits }) => [
        h("h2", {}, t("claim", { name: club.name(member) })),
        h("p", {}, t("club.claim.waiting")),
        h("p", { class: "code" }, digits),
        button(t("cancel"), () => {
          club.giveUp(member);
          show();
        }),
      ]),
    );
    setShown(door, !club.belongs() && !awaited.length);
    setShown(newcomer, !club.view.locked);
    setShown(locked, club.view.locked);
    returning.draw(othersOf(club), () => claimButtons(club));
  }

  return { element: h("div", { class: "club-door" }, waiting.element, door), refresh };
}

/** A further person, such as a child without a phone. @param {Club} club */
export function openAdding(club) {
  const name = nameInput(t("name"), "");
  const chooses = club.view.organiser && link.hosted;
  let playsHere = true;
  const add = attempt(async () => {
    const typed = nameIn(name);
    if (!typed) return;
    const token = await enrol(club, typed);
    if (playsHere) {
      club.hold(token);
      return close();
    }
    // A teacher types in a whole class.
    toast(t("club.added", { name: typed }));
    name.value = "";
    name.focus();
  });
  const where = toggle(t("club.add.here"), playsHere, (value) => {
    playsHere = value;
  });
  const content = form(oneLineForm(name, t("club.add.do"), add), chooses && where, ...claimButtons(club));
  const close = sheet(t("club.add"), content);
  name.focus();
}

/** @param {HTMLInputElement} input */
function nameIn(input) {
  if (!input.value.trim()) {
    input.focus();
    toast(t("name.needed"));
  }
  return input.value.trim();
}

/** The box takes any name, but people could not tell two alike apart.
 * @param {Club} club @param {string} name @param {string} [own] the member who is to have it */
export function requireFreeName({ view }, name, own) {
  const alike = view.members.find(
    (each) => each.id !== own && !each.name.localeCompare(name, undefined, { sensitivity: "accent" }),
  );
  if (alike)
    throw new ApiError({
      code: own ? "member_named" : "member_exists",
      message: "",
      details: { name: alike.name },
    });
}

/** Gives the new member's token. @param {Club} club @param {string} name @returns {Promise<string>} */
async function enrol(club, name) {
  // If only the answer was lost, the name is taken by the very person who asks.
  if (!isUnanswered(club, "members", { name })) requireFreeName(club, name);
  return (await postOnce(club, "members", { name })).token;
}

/** @param {Club} club */
const othersOf = (club) =>
  byName(club)
    .filter(({ id, program }) => !program && !club.mine().includes(id))
    .map(({ id, name }) => ({ id, name }));

/** @param {Club} club */
function claimButtons(club) {
  const buttons = othersOf(club).map(({ id, name }) => button(t("claim", { name }), () => claim(club, id)));
  return buttons.length ? [h("h3", {}, t("club.returning")), h("div", { class: "row" }, ...buttons)] : [];
}

const claim = attempt(async (/** @type {Club} */ club, /** @type {string} */ member) => {
  const { id, token } = await postOnce(club, `members/${member}/claims`, {});
  if (club.view.organiser) await club.request(`claims/${id}`, { body: { approve: true, keep: true } });
  club.hold(token);
  closeSheets();
  scrollTo(0, 0);
});
