// What the host can do, so that nobody can stall the evening.

import { fill, h } from "../../parts/dom.js";
import { requireNewName } from "../home/plan.js";
import { t } from "../language.js";
import { link } from "../link/link.js";
import { ask, attempt, closeSheets, report, sheet } from "../sheets.js";
import { button, iconButton, nameInput, oneLineForm, toggle, whenChanged } from "../widgets.js";
import { paceFields } from "./fields.js";
import { showLink } from "./invitation.js";
import { changeSettings, handOver, otherNames, seatRow } from "./seats.js";

/** @import {Seat, Settings} from "../types.js" */
/** @import {Room} from "./room.js" */

/** @param {Room} room */
export function openHostSheet(room) {
  const { access, latest, kit } = room;
  const people = h("ul", { class: "seats" });
  const changed = whenChanged();
  const draw = () => {
    const { seats, status } = room.latest;
    changed([seats, status], () =>
      fill(people, ...seats.map((seat, number) => managedSeat(room, seat, number))),
    );
  };
  const change = (/** @type {Partial<Settings>} */ settings) => changeSettings(room, settings).catch(report);
  /** @param {string} key @param {string} method @param {string} path */
  const final = (key, method, path) =>
    attempt(async () => {
      if (!(await ask(t(`${key}.ask`), t(key)))) return;
      closeSheets();
      await access.asHost(method, path);
    });
  const running = latest.status === "playing" || latest.status === "paused";
  const content = h(
    "div",
    { class: "form" },
    people,
    running && toggle(t("pause"), latest.settings.paused, (paused) => change({ paused })),
    ...paceFields(kit.game, latest.settings, change, room.curtained()),
    link.hosted && toggle(t("locked"), latest.settings.locked, (locked) => change({ locked })),
    h(
      "div",
      { class: "menu" },
      link.hosted &&
        button(t("watch.link"), () => showLink(t("watch.link"), `t/${latest.watch}`), { icon: "screen" }),
      running && button(t("end"), final("end", "POST", "end"), { icon: "flag" }),
      button(t("delete"), final("delete", "DELETE", ""), { icon: "trash" }),
    ),
  );
  draw();
  room.watchers.add(draw);
  sheet(t("host"), content, () => room.watchers.delete(draw));
}

/** @param {Room} room @param {Seat} seat @param {number} number */
function managedSeat(room, seat, number) {
  const { status } = room.latest;
  const name = room.name(number);
  const person = seat.kind === "human" && seat.taken;
  const botPlays = seat.kind === "bot" || seat.stand_in !== null;
  const swappable = status === "lobby" || (status !== "over" && seat.kind === "human");
  const swap = attempt(async () => {
    const present = !botPlays && seat.online && !room.access.seats().includes(number);
    if (!present || (await ask(t("seat.bot.ask", { name }), t("seat.bot"))))
      await handOver(room, number, !botPlays);
  });
  const remove = attempt(async () => {
    if (await ask(t("remove.ask", { name }), t("remove")))
      await room.access.asHost("DELETE", `seats/${number}`);
  });
  return seatRow(room, number, [
    swappable &&
      iconButton(botPlays ? "people" : "bot", `${t(botPlays ? "seat.back" : "seat.bot")}: ${name}`, swap),
    person && iconButton("pencil", `${t("rename")}: ${name}`, () => rename(room, number)),
    person && status !== "over" && iconButton("trash", `${t("remove")}: ${name}`, remove),
  ]);
}

/** @param {Room} room @param {number} seat */
function rename(room, seat) {
  const input = nameInput(t("name"), room.name(seat));
  const save = attempt(async () => {
    const name = input.value.trim();
    requireNewName(name, otherNames(room, seat));
    await room.access.asHost("PATCH", `seats/${seat}`, { name });
    close();
  });
  const close = sheet(t("rename"), oneLineForm(input, t("rename"), save));
  input.select();
}
