// Keeps this device's list of tables true, and hears of the game that follows a finished one.

import { h } from "../parts/dom.js";
import { amendVisit, forgetVisit, keep, noteVisit, recall, visitOf } from "./device.js";
import { t } from "./language.js";
import { link } from "./link/link.js";
import { go } from "./router.js";
import { button } from "./widgets.js";

/** @import {Visit} from "./device.js" */
/** @import {Snapshot} from "./types.js" */

const EVENING_MILLISECONDS = 12 * 60 * 60 * 1000;

/** What the home screen says of a table. @param {Snapshot} snapshot @returns {Partial<Visit>} */
export function summaryOf({ game, seats, result, held, club }) {
  const own = held.filter((seat) => seat !== null);
  return {
    game,
    names: seats.flatMap(({ name }) => name ?? []),
    club: club?.key,
    over: result !== null,
    winners: result?.winners.flatMap((seat) => seats[seat].player ?? []),
    ...(own.length > 0 && { seat: Math.min(...own) }),
  };
}

/** Every token carries over. @param {string} id @param {string} next */
export function followTable(id, next) {
  const { host, tokens = [] } = visitOf(id) ?? {};
  if (host || tokens.length) noteVisit(next, { host, tokens });
  if (recall("watching", "") === id) keep("watching", next);
  return go(`t/${next}`);
}

/**
 * Brings a visit up to date. If its game ended this evening, it goes on listening, and puts the
 * invitation to the next game into `banners`.
 * @param {Visit} visit @param {HTMLElement} banners @param {() => void} [changed]
 * @returns {() => void} stops it
 */
export function checkOn({ id, over, tokens, seen }, banners, changed = () => {}) {
  const waiting = Date.now() - seen < EVENING_MILLISECONDS;
  const channel = link.connect(`tables/${id}`, {
    // At a game in play, tokens would show their seats as present.
    opened: () => channel.send({ tokens: over ? tokens : [] }),
    message(message) {
      const { error, next, result } = message;
      if (error?.code === "no_table") forgetVisit(id);
      else if (message.id) amendVisit(id, summaryOf(message));
      else return;
      if (next && waiting && !visitOf(next)) {
        const join = button(t("next.join"), () => followTable(id, next), { primary: true });
        banners.replaceChildren(h("div", { class: "banner" }, h("p", {}, t("next.waiting")), join));
      }
      if (!result || next || !waiting) channel.close();
      changed();
    },
    lost() {},
  });
  return channel.close;
}
