// Everything at a table that follows the newest snapshot at once, while the game may still be animating.

import { once } from "../api.js";
import { didNotArrive } from "../code.js";
import { t } from "../language.js";
import { attempt, report } from "../sheets.js";
import { createFrame } from "../stage/frame.js";
import { seatName } from "../stage/plates.js";
import { createBanners } from "./banners.js";
import { createClocks } from "./clocks.js";
import { createLobby } from "./lobby.js";
import { createPlay } from "./play.js";
import { confirmArrival } from "./rematch.js";
import { explainRefusedTakeBack } from "./tools.js";

/** @import {Kit, Stage} from "../stage/stage.js" */
/** @import {Frame} from "../stage/frame.js" */
/** @import {Snapshot} from "../types.js" */
/** @import {Access} from "./access.js" */
/**
 * @typedef {object} Room
 * @property {Access} access
 * @property {Kit} kit
 * @property {Frame} frame
 * @property {Snapshot} latest
 * @property {Snapshot | null} answered the one that answered this device's last action
 * @property {Stage | null} stage
 * @property {import("../club/table.js").Attendance | null} club
 * @property {(seat: number) => string} name
 * @property {() => boolean} curtained whether people who share this device must not see each other's hands
 * @property {() => void} refresh
 * @property {Set<() => void>} watchers called at every snapshot, as by an open sheet
 */

/** @param {Access} access @param {Kit} kit @param {Snapshot} first */
export function createRoom(access, kit, first) {
  const openMenu = attempt(async () => {
    const menu = await import("./menu.js").catch(didNotArrive);
    if (room.frame.element.isConnected) menu.openMenu(room, play, lobby.open);
  });
  /** @type {Room} */
  const room = {
    access,
    kit,
    frame: createFrame(kit.game, first, openMenu),
    latest: first,
    answered: null,
    stage: null,
    club: null,
    name: (seat) => seatName(room.latest.seats[seat], seat),
    curtained: () => kit.game.private_hands && access.seats().length > 1,
    watchers: new Set(),
    refresh,
  };
  const clocks = createClocks(room);
  const lobby = createLobby(room);
  const drawBanners = createBanners(room);
  const arrive = confirmArrival(room);
  const play = createPlay(room, refresh);

  let left = false;
  const attend = once(async (key) => {
    const club = await (await import("../club/table.js").catch(didNotArrive)).attendClub(room, key);
    if (left) return club?.leave();
    room.club = club;
    club?.follow();
  });

  function refresh() {
    const { element } = room.frame;
    element.classList.toggle("offline", !access.isOnline());
    element.dataset.status = room.latest.status;
    for (const [seat, plate] of room.stage?.plates.entries() ?? []) {
      plate.name(room.name(seat));
      plate.presence(room.latest.seats[seat]);
    }
    if (room.latest.status === "lobby") room.frame.prompt(t("lobby.waiting"), null, false);
    markTitle(room);
    lobby.refresh();
    drawBanners();
    clocks.tick();
    for (const watcher of room.watchers) watcher();
  }

  return {
    element: room.frame.element,
    refresh,

    /** @param {Snapshot} snapshot */
    receive(snapshot) {
      explainRefusedTakeBack(room, snapshot);
      room.latest = snapshot;
      if (snapshot.ack) room.answered = snapshot;
      if (snapshot.club && !snapshot.watching) attend(snapshot.club.key).catch(report);
      arrive();
      play.receive(snapshot);
      refresh();
    },

    leave() {
      left = true;
      room.club?.leave();
      clocks.stop();
      lobby.stop();
      play.stop();
    },
  };
}

/** So that a player who is in another tab sees the turn come. @param {Room} room */
function markTitle({ latest: { actors, players, status }, access }) {
  const mine = status === "playing" && players > 1 && access.seats().some((seat) => actors.includes(seat));
  document.title = (mine ? "● " : "") + document.title.replace("● ", "");
}
