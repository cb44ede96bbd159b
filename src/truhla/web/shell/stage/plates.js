// A seat's name plate: who it is, whether it is their turn, and whether they are here.

import { fill, h, setAttribute } from "../../parts/dom.js";
import { icon } from "../../parts/icons.js";
import { listed, t } from "../language.js";
import { setText, whenChanged } from "../widgets.js";

/** @import {GameRecord, Player, Seat} from "../types.js" */

/** @param {Seat} seat @param {number} number */
export function seatName(seat, number) {
  if (seat.kind === "bot") return playerName({ name: null, bot: seat.player?.bot ?? number });
  return seat.name ?? t("seat", { number: number + 1 });
}

/** A bot has a name in each language. @param {Pick<Player, "name" | "bot">} player */
export const playerName = ({ name, bot }) =>
  (bot === null ? name : t("bot.names").split(",")[bot]) ?? t("bot");

/** A record calls a bot "Bot (easy)". Here it has the name that it had at the table.
 * @param {GameRecord} record @param {number} seat */
export function nameIn({ names, seated }, seat) {
  const name = names?.[seat] || t("player.number", { number: seat + 1 });
  return /^Bot \(\w+\)$/.test(name) ? playerName({ name, bot: seated?.[seat]?.bot ?? seat }) : name;
}

/** @param {number} players @param {string[]} winners */
export function wonBy(players, winners) {
  if (players === 1) return t(winners.length ? "solved" : "unsolved");
  return winners.length ? t("wins", { count: winners.length, names: listed(winners) }) : t("draw");
}

/** @param {number} number */
export function createPlate(number) {
  const token = h("span", { class: "plate-token" });
  const name = h("b");
  const sign = h("span", { class: "plate-sign", role: "img", hidden: true });
  const note = h("span", { class: "plate-note" });
  const clock = h("span", { class: "plate-clock" });
  const element = h("div", { class: "plate", "data-seat": number }, token, name, sign, note, clock);
  const signChanged = whenChanged();

  return {
    element,
    clock,
    /** @param {Element} picture */
    token: (picture) => fill(token, picture),
    /** @param {string} text */
    name: (text) => setText(name, text),
    /** @param {string} text */
    note: (text) => setText(note, text),
    /** @param {boolean} acting */
    acting: (acting) => setAttribute(element, "aria-current", acting && "true"),

    /** @param {Seat} seat */
    presence(seat) {
      const program = seat.player?.program ? "program" : null;
      const kind =
        seat.kind === "bot" || seat.stand_in ? "bot" : seat.online || !seat.taken ? program : "offline";
      signChanged(kind, () => {
        element.classList.toggle("away", kind === "offline");
        sign.hidden = !kind;
        setAttribute(sign, "aria-label", kind && t(kind === "offline" ? "away" : kind));
        fill(sign, kind && icon(kind === "offline" ? kind : "bot"));
      });
    },
  };
}
