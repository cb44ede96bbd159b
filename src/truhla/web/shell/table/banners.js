// What needs an answer or an explanation in the middle of play.

import { fill, h } from "../../parts/dom.js";
import { t } from "../language.js";
import { attempt } from "../sheets.js";
import { guardTaps } from "../taps.js";
import { followTable } from "../visits.js";
import { button, whenChanged } from "../widgets.js";
import { changeSettings, handOver } from "./seats.js";

/** @import {Room} from "./room.js" */
/** @typedef {{text: string, answers?: [label: string, run: () => Promise<unknown>][]}} Banner */

/** @param {Room} room */
export function createBanners(room) {
  const changed = whenChanged();
  /** The lost seats whose notice was closed. @type {Set<number>} */
  const read = new Set();
  return () => {
    const banners = room.access.isOnline()
      ? [...bannersOf(room, read), ...(room.club?.banners() ?? [])]
      : [{ text: t("offline") }];
    changed([banners, room.latest.claims], () => {
      // The board makes room, and so moves under the finger.
      if (banners.length + room.frame.banners.childElementCount) guardTaps();
      fill(room.frame.banners, ...banners.map(drawBanner));
    });
  };
}

/** @param {Banner} banner */
export function drawBanner({ text, answers = [] }) {
  const buttons = answers.map(([label, run], index) => button(label, attempt(run), { primary: index === 0 }));
  return h("div", { class: "banner" }, h("p", {}, text), h("div", {}, ...buttons));
}

/** @param {Room} room @param {Set<number>} read @returns {Banner[]} */
function bannersOf(room, read) {
  const { access, latest } = room;
  const { host, claims, handovers, lost, takeback, status, seats, actors, next } = latest;
  /** @type {Banner[]} */
  const banners = [];
  /** @param {string} text @param {(yes: boolean) => Promise<unknown>} answer */
  const question = (text, answer) =>
    banners.push({
      text,
      answers: [
        [t("yes"), () => answer(true)],
        [t("no"), () => answer(false)],
      ],
    });

  for (const { seat, cause } of lost.filter(
    ({ seat }) => !access.seats().includes(seat) && !read.has(seat),
  )) {
    const dismiss = async () => {
      read.add(seat);
      room.refresh();
    };
    banners.push({ text: t(`lost.${cause}`, { name: room.name(seat) }), answers: [[t("close"), dismiss]] });
  }
  for (const { claim, seat } of handovers.filter(({ seat }) => access.seats().includes(seat)))
    question(t("handover.ask", { name: room.name(seat) }), (approve) =>
      access.asSeat(seat, `claims/${claim}`, { approve }),
    );
  for (const { id, seat } of host ? claims : []) {
    if (handovers.some(({ claim }) => claim === id)) continue;
    const decide = (/** @type {boolean} */ approve) =>
      access.asHost("POST", `claims/${id}`, { approve, ask: true });
    question(t("claim.ask", { name: room.name(seat) }), decide);
  }
  if (takeback.asked_by !== null) {
    const name = room.name(takeback.asked_by);
    const asked = access.seats().find((seat) => takeback.waiting.includes(seat));
    if (asked === undefined) banners.push({ text: t("takeback.waiting", { name }) });
    else {
      const text = t("takeback.ask", { name, asked: room.name(asked) });
      question(text, (accept) => access.asSeat(asked, "takeback/answer", { accept }));
    }
  }
  if (status === "paused") {
    const resume = () => changeSettings(room, { paused: false });
    banners.push({ text: t("paused"), answers: host ? [[t("resume"), resume]] : [] });
  }
  for (const [number, seat] of status === "playing" ? seats.entries() : []) {
    const name = room.name(number);
    if (seat.kind === "bot") continue;
    if (host && !latest.club?.tournament && !seat.stand_in && !seat.online && actors.includes(number)) {
      const answer = () => handOver(room, number, true);
      banners.push({ text: t("absent", { name }), answers: [[t("seat.bot"), answer]] });
    } else if (seat.stand_in && seat.online && (host || (access.seats().includes(number) && !latest.club))) {
      const answer = () => handOver(room, number, false);
      banners.push({ text: t("stood.in", { name }), answers: host ? [[t("seat.back"), answer]] : [] });
    }
  }
  if (next)
    banners.push({
      text: t("next.waiting"),
      answers: [[t("next.join"), () => followTable(access.id, next)]],
    });
  return banners;
}
