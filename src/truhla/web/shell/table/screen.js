// A table: ties this device's access to the lobby, the game and the result.

import { h } from "../../parts/dom.js";
import { forgetVisit, noteVisit, visitOf } from "../device.js";
import { explain, t } from "../language.js";
import { display, notice, show } from "../router.js";
import { report, toast } from "../sheets.js";
import { loadKit } from "../stage/stage.js";
import { summaryOf } from "../visits.js";
import { openAccess } from "./access.js";
import { createRoom } from "./room.js";

/** @import {Screen, Snapshot} from "../types.js" */

const RETRY_MILLISECONDS = 3000;

/** @param {string} id @returns {Screen} */
export function tableScreen(id) {
  const status = h("p", { role: "status" }, t("connecting"));
  const element = h(
    "div",
    { class: "screen" },
    h("main", { class: "notice" }, h("h1", {}, "Truhla"), status),
  );
  /** @type {ReturnType<typeof createRoom> | null} */
  let room = null;
  /** Those that came while the game's code was loading. @type {Snapshot[]} */
  const early = [];
  let left = false;

  /** @param {Snapshot} first */
  async function enter(first) {
    const kit = await loadKit(first.game);
    if (left) return;
    room = createRoom(access, kit, first);
    element.replaceChildren(room.element);
    for (const snapshot of early.splice(0)) room.receive(snapshot);
  }

  /** @param {unknown} error */
  function failed(error) {
    report(error);
    setTimeout(() => left || show(), RETRY_MILLISECONDS);
  }

  const access = openAccess(id, {
    snapshot(snapshot) {
      remember(id, snapshot);
      if (room) room.receive(snapshot);
      else if (early.push(snapshot) === 1) enter(snapshot).catch(failed);
    },
    refusal(refusal) {
      if (refusal.code === "no_table") {
        forgetVisit(id);
        display(notice(explain(refusal)));
      } else if (room) toast(explain(refusal));
      else status.textContent = explain(refusal);
    },
    lost() {
      status.textContent = t("offline");
      room?.refresh();
    },
  });

  return {
    element,
    leave() {
      left = true;
      access.close();
      room?.leave();
    },
  };
}

/** Keep what the home screen lists up to date. @param {string} id @param {Snapshot} snapshot */
function remember(id, snapshot) {
  const [known, news] = [visitOf(id), summaryOf(snapshot)];
  const same = JSON.stringify({ ...known, ...news }) === JSON.stringify(known);
  if (known && (snapshot.resumed || !same)) noteVisit(id, news);
}
