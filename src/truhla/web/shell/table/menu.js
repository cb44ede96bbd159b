// The table's menu.

import { didNotArrive } from "../code.js";
import { said, t, textOr } from "../language.js";
import { openLesson } from "../lesson/offer.js";
import { link } from "../link/link.js";
import { openSettings } from "../settings.js";
import { ask, attempt, menuSheet } from "../sheets.js";
import { button } from "../widgets.js";
import { openHostSheet } from "./host.js";
import { showLink } from "./invitation.js";

/** @import {Play} from "./play.js" */
/** @import {Room} from "./room.js" */

const studyHere = attempt(async (/** @type {Room} */ { access, latest }) => {
  const { study } = await import("../replay/onward.js").catch(didNotArrive);
  const record = await link.request(`tables/${access.id}/record`);
  await study(record, record.steps.length, latest.seat ?? 0);
});

/** @param {Room} room @param {Play} play @param {() => void} openSeats */
export function openMenu(room, play, openSeats) {
  const { kit, latest, stage } = room;
  const courtesies = latest.courtesies.map((courtesy) => {
    const label = textOr(kit.t, `courtesy.${courtesy}`, courtesy);
    const cost = stage?.view.cost?.(courtesy) ?? textOr(kit.t, `cost.${courtesy}`, "");
    const confirm = async () => (await ask(`${label}?`, label, cost)) && play.act(courtesy, { quiet: true });
    return button(label, confirm, { icon: courtesy.includes("resign") ? "flag" : "people" });
  });
  const settings = { id: kit.game.id, t: kit.t, settings: stage?.view.settings, changed: play.redraw };
  const seatless = !room.access.seats().length && latest.status !== "over";
  const invite = latest.code ? t("invite.code", { code: latest.code }) : t("invite");
  menuSheet(said(kit.game.name), stage?.view.menu?.(), [
    ...(latest.status === "playing" ? courtesies : []),
    ...(room.club?.menu() ?? []),
    latest.host &&
      (latest.club?.organiser ?? true) &&
      button(t("host"), () => openHostSheet(room), { icon: "people" }),
    !latest.watching && seatless && button(t("seat.join"), openSeats, { icon: "people" }),
    link.hosted &&
      !latest.watching &&
      button(invite, () => showLink(t("invite"), `t/${room.access.id}`, latest.code), { icon: "link" }),
    kit.game.lesson &&
      button(t("learn"), () => openLesson(kit.game.id, latest.rules, room.access.id), { icon: "cap" }),
    kit.game.analysis &&
      (latest.settings.hints || latest.status === "over") &&
      latest.status !== "lobby" &&
      button(t("study"), () => studyHere(room), { icon: "pencil" }),
    button(t("settings"), () => openSettings(settings), { icon: "sliders" }),
  ]);
}
