// Shows the snapshots in order: animates each one's events, then draws it.

import { focusOnMove } from "../keyboard.js";
import { isTableEvent, stilled } from "../stage/stage.js";
import { hasten } from "../stage/tempo.js";
import { createDrawing } from "./drawing.js";
import { createHand } from "./hand.js";
import { momentOf, moved, racing, signature } from "./moments.js";
import { createSharing } from "./sharing.js";
import { skipControls } from "./tools.js";

/** @import {GameEvent} from "../../parts/view.js" */
/** @import {Stage} from "../stage/stage.js" */
/** @import {Snapshot} from "../types.js" */
/** @import {Room} from "./room.js" */
/** @typedef {ReturnType<typeof createPlay>} Play */

/** With more than this waiting, the page jumps ahead in place of animating. */
const MOST_SNAPSHOTS_BEHIND = 12;
const MOST_EVENTS_ANIMATED = 150;

/** @param {Room} room @param {() => void} mounted */
export function createPlay(room, mounted) {
  const { access, frame } = room;
  /** @type {Snapshot[]} */
  const queue = [];
  /** @type {GameEvent[]} */
  let history = [];
  let shown = room.latest;
  let busy = false;
  let stopped = false;
  let drawn = "";

  frame.news.isHere = (seat) => access.seats().includes(seat);
  const hand = createHand(room, { shown: () => shown, animating: () => busy, redraw });
  const sharing = createSharing(room);
  const drawing = createDrawing(room, hand, {
    controls: () => [...skipControls(room, shown), ...sharing.controls()],
    redraw: () => busy || redraw(),
    mounted,
  });

  async function drain() {
    busy = true;
    try {
      for (let next = queue.shift(); next; next = queue.shift()) await show(next);
    } finally {
      busy = false;
    }
    if (stopped || shown.status === "lobby") return;
    hasten(1);
    sharing.follow(shown);
    hand.playSoleMove();
    focusOnMove();
  }

  /** @param {Snapshot} snapshot */
  async function show(snapshot) {
    const { events, whole } = snapshot;
    const previewed = await hand.settle(snapshot);
    if (stopped || sharing.conceals(snapshot)) return;
    const before = room.stage;
    const stage = drawing.stageFor(snapshot);
    // A stage that has not drawn yet has nothing to animate from.
    const afresh = whole || stage !== before;
    history = whole ? events : events.length ? history.concat(events) : history;
    if (afresh) stage.recount(history);
    else if (events.length) await animate(stage, snapshot, previewed);
    shown = snapshot;
    frame.element.dataset.version = String(snapshot.version);
    if (afresh || moved(snapshot) || snapshot.ack || signature(snapshot) !== drawn) redraw();
  }

  /** @param {Stage} stage @param {Snapshot} snapshot @param {boolean} previewed */
  async function animate(stage, snapshot, previewed) {
    const { events, resumed } = snapshot;
    const moment = momentOf(snapshot, history, false);
    const coming = racing(snapshot) ? moment : stilled(moment);
    if (racing(snapshot)) shown = snapshot;
    else if (moved(snapshot)) frame.controls(skipControls(room, shown));
    for (const event of events) {
      if (room.stage !== stage) return;
      stage.report(event);
      const skipping = [snapshot, room.latest].some(({ skip }) => skip === "running");
      const behind = resumed || skipping || document.hidden || queue.length > MOST_SNAPSHOTS_BEHIND;
      if (behind || events.length > MOST_EVENTS_ANIMATED || isTableEvent(event)) continue;
      hasten(1 / Math.max(1, queue.length - 1));
      await stage.animate(event, coming, previewed);
    }
    // The events of the steps that were taken back are no longer history.
    if (events.some(({ type }) => type === "takeback")) access.lookAs(access.viewer(), true);
  }

  function redraw() {
    if (hand.isPreviewing()) return;
    drawn = signature(shown);
    drawing.draw(momentOf(shown, history, queue.some(moved)), shown.status !== "lobby");
  }

  return {
    act: hand.act,
    redraw,

    /** @param {Snapshot} snapshot */
    receive(snapshot) {
      if (sharing.redirect(snapshot)) return;
      queue.push(snapshot);
      if (!busy) drain();
    },

    stop() {
      stopped = true;
      room.stage?.unmount();
      room.stage = null;
    },
  };
}
