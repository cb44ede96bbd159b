// The server keeps the time; the page counts it down between snapshots.

import { h } from "../../parts/dom.js";
import { setText } from "../widgets.js";

/** @import {Room} from "./room.js" */

const TICK_MILLISECONDS = 100;
const LOW_SECONDS = 20;

/** @param {Room} room */
export function createClocks(room) {
  const fuse = h("div", { class: "fuse", hidden: true });
  room.frame.element.append(fuse);

  function tick() {
    const { clocks, timer, received, status } = room.latest;
    const passed = status === "playing" && room.access.isOnline() ? (performance.now() - received) / 1000 : 0;
    const burning = timer?.kind === "deadline";
    if (fuse.hidden === burning) fuse.hidden = !burning;
    if (burning) fuse.style.transform = `scaleX(${Math.max(0, (timer.left - passed) / timer.total)})`;
    for (const [seat, stored] of clocks?.left.entries() ?? []) {
      const left = Math.max(0, stored - (clocks?.running === seat ? passed : 0));
      const face = room.stage?.plates[seat].clock;
      if (!face) continue;
      setText(face, `${Math.floor(left / 60)}:${String(Math.floor(left % 60)).padStart(2, "0")}`);
      face.classList.toggle("low", left < LOW_SECONDS);
    }
  }

  const ticking = setInterval(tick, TICK_MILLISECONDS);
  return { tick, stop: () => clearInterval(ticking) };
}
