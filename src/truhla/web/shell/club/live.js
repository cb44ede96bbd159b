// A small board that follows a table, with a spectator's eyes.

import { h } from "../../parts/dom.js";
import { link } from "../link/link.js";
import { report } from "../sheets.js";
import { createFrame } from "../stage/frame.js";
import { seatName } from "../stage/plates.js";
import { loadKit, mountStage, stilled } from "../stage/stage.js";
import { momentOf } from "../table/moments.js";

/** @import {GameEvent} from "../../parts/view.js" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {Snapshot} from "../types.js" */

const EVENTS_KEPT = 60;

/** @param {string} watch the table's watch id @param {string} game */
export function liveBoard(watch, game) {
  const element = h("div", { class: "live-board", "data-game": game, "aria-hidden": "true", inert: true });
  const loading = loadKit(game).catch(report);
  /** @type {Stage | undefined} */
  let stage;
  /** @type {Snapshot} */
  let latest;
  /** @type {GameEvent[]} */
  let history = [];
  let stopped = false;

  const draw = () => stage?.view.draw(stilled(momentOf({ ...latest, timer: null }, history, false)));

  /** @param {Snapshot} snapshot */
  async function message(snapshot) {
    if ("error" in snapshot) channel.close();
    if (!snapshot.id) return;
    [latest, history] = [snapshot, [...history, ...snapshot.events].slice(-EVENTS_KEPT)];
    const kit = await loading;
    if (!kit || stopped) return;
    if (!stage) {
      const { title } = document;
      const frame = createFrame(kit.game, latest, () => {});
      document.title = title;
      element.append(frame.arena);
      const name = (/** @type {number} */ seat) => seatName(latest.seats[seat], seat);
      stage = mountStage(frame, kit, latest, { home: 0, name, redraw: draw });
    }
    draw();
    stage.markTurn(latest.actors);
  }

  const channel = link.connect(`tables/${watch}`, {
    opened: () => channel.send({ tokens: [], since: latest?.version ?? 0 }),
    message,
    lost() {},
  });

  return {
    element,
    stop() {
      stopped = true;
      channel.close();
      stage?.unmount();
    },
  };
}
