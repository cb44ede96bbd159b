// Clubs on the home screen: those of this device, their calls, and the owner's list of all.

import { h } from "../../parts/dom.js";
import { icon } from "../../parts/icons.js";
import { ApiError } from "../api.js";
import { addStyle } from "../code.js";
import { recall, visits } from "../device.js";
import { addTexts, dated, t } from "../language.js";
import { link } from "../link/link.js";
import { go } from "../router.js";
import { attempt, sheet } from "../sheets.js";
import { drawBanner } from "../table/banners.js";
import { button, toggle } from "../widgets.js";
import { visitClub } from "./access.js";
import { callsOf, summon } from "./calls.js";
import { dotted, entries, entry, form, heading, region, tag } from "./drawing.js";
import { knownClubs, noteClub } from "./memory.js";

/** @import {GameInfo} from "../types.js" */
/** @import {Club} from "./access.js" */

const MOST_HEARD = 4;

/** @param {GameInfo[]} games */
export async function clubShelf(games) {
  await Promise.all([addTexts("club"), addStyle("style/club.css")]);
  const shelf = region(h("section", { class: "shelf" }));
  const calls = region(h("div", { class: "calls" }));
  /** By their keys. Null until it has answered. @type {Map<string, {club: Club, leave(): void} | null>} */
  const heard = new Map();
  let left = false;

  /** @param {string} key @param {string[]} [hopes] */
  async function listen(key, hopes) {
    if (heard.has(key) || heard.size >= MOST_HEARD || !link.hosted) return;
    heard.set(key, null);
    try {
      heard.set(key, await visitClub(key, refresh, hopes));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
    if (left) heard.get(key)?.leave();
    else refresh();
  }

  function refresh() {
    const listed = knownClubs().map((known) => {
      const view = heard.get(known.key)?.club.view;
      const here = view?.members.filter((member) => member.here).map(({ name }) => name) ?? [];
      return { ...known, here, turn: view?.tables.some(({ yours }) => yours.some(({ turn }) => turn)) };
    });
    shelf.draw(listed, () => {
      const items = listed.map(({ name, links, here, turn }) => {
        const details = here.length > 1 && t("club.here.count", { count: here.length });
        return entry(
          icon("people"),
          name,
          details,
          () => go(`c/${links[0]}`),
          turn && tag(t("club.turn"), true),
        );
      });
      return items.length ? [heading(t("club.yours")), entries(items)] : [];
    });
    const clubs = [...heard.values()].flatMap((each) => each?.club ?? []);
    const banners = clubs.flatMap((club) => callsOf(club, games));
    calls.draw([banners, clubs.map(({ view }) => view.tables.map(({ id }) => id))], () =>
      banners.map(drawBanner),
    );
    for (const club of clubs) summon(club);
    for (const { key } of listed) listen(key);
    // The company at a table may have become a club since this device left it.
    for (const { club, tokens } of visits().slice(0, MOST_HEARD))
      if (club && tokens.length) listen(club, tokens);
  }

  return {
    element: shelf.element,
    calls: calls.element,
    refresh,
    leave() {
      left = true;
      for (const each of heard.values()) each?.leave();
    },
  };
}

/** @typedef {{id: string, key: string, name: string, members: number, updated: number}} Listed */

export async function showAllClubs() {
  await Promise.all([addTexts("club"), addStyle("style/club.css")]);
  /** @type {{clubs: Listed[]}} */
  const { clubs } = await link.request("owner/clubs", { token: recall("owner", "") });
  const items = clubs.map((club) => {
    const details = dotted(t("club.members.count", { count: club.members }), dated(club.updated * 1000));
    return entry(icon("people"), club.name, details, () => openRecovery(club));
  });
  sheet(t("owner.clubs"), entries(items) || h("p", {}, t("club.all.none")));
}

/** @param {Listed} club */
function openRecovery(club) {
  let stay = true;
  const recover = attempt(async () => {
    const path = `clubs/${club.key}/organisers`;
    const { token } = await link.request(path, { body: { keep: stay }, token: recall("owner", "") });
    noteClub(club, [token]);
    await go(`c/${club.id}`);
  });
  const staying = toggle(t("club.recover.keep"), stay, (value) => {
    stay = value;
  });
  const look = button(t("club.look"), () => go(`c/${club.id}`));
  const answers = h("div", { class: "row" }, look, button(t("club.recover"), recover, { primary: true }));
  sheet(club.name, form(h("p", {}, t("club.recover.about")), staying, answers));
}
