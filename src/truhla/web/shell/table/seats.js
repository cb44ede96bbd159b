// A seat as a row of a list, and the host's changes that more than one screen makes.

import { h } from "../../parts/dom.js";
import { usualBot } from "../home/plan.js";
import { t } from "../language.js";
import { botLabel } from "./fields.js";

/** @import {Seat, Settings} from "../types.js" */
/** @import {Room} from "./room.js" */

/** @param {Room} room @param {Partial<Settings>} settings */
export const changeSettings = (room, settings) => room.access.asHost("PATCH", "", { settings });

/** @param {Room} room @param {number} seat @param {boolean} toBot */
export const handOver = (room, seat, toBot) =>
  room.access.asHost("PUT", `seats/${seat}`, { kind: toBot ? usualBot(room.kit.game) : "human" });

/** @param {Seat} seat */
export const isFree = ({ kind, taken }) => kind === "human" && !taken;

/** The names at the table, but for one seat's. @param {Room} room @param {number} own */
export const otherNames = (room, own) =>
  room.latest.seats.flatMap((seat, number) => (number === own || isFree(seat) ? [] : room.name(number)));

/** @param {Room} room @param {number} number @param {(HTMLElement | false)[]} buttons */
export function seatRow(room, number, buttons) {
  const seat = room.latest.seats[number];
  const team = room.kit.game.partnerships ? ` · ${t("team", { letter: "AB"[number % 2] })}` : "";
  const words = h("span", {}, h("b", {}, room.name(number)), h("small", {}, stateOf(room, number) + team));
  return h("li", { class: isFree(seat) && "free" }, room.stage?.token(number), words, ...buttons);
}

/** @param {Room} room @param {number} number */
function stateOf({ latest, kit, access }, number) {
  const seat = latest.seats[number];
  const level = seat.kind === "bot" ? seat.level : seat.stand_in;
  if (level) return botLabel(kit.game, level);
  if (!seat.taken) return t("seat.free");
  if (seat.player?.program) return t("program");
  if (access.seats().includes(number)) return t("who.here");
  return t(!seat.ready ? "seat.coming" : seat.online ? "seat.present" : "away");
}
