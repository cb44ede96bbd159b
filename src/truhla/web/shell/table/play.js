// Shows the snapshots in order: animates each one's events, then draws it.

import { focusOnMove } from "../keyboard.js";
import { play as sound } from "../sound.js";
import { isTableEvent, mountStage, stilled } from "../stage/stage.js";
import { hasten } from "../stage/tempo.js";
import { createHand } from "./hand.js";
import { createResult } from "./result.js";
import { createSharing } from "./sharing.js";
import { takeBack, toolsOf } from "./tools.js";

/** @import {Control, GameEvent, Moment} from "../../parts/view.js" */
/** @import {Snapshot} from "../types.js" */
/** @import {Room} from "./room.js" */
/** @typedef {ReturnType<typeof createPlay>} Play */

/** With more than this waiting, the page jumps ahead in place of animating. */
const MOST_SNAPSHOTS_BEHIND = 12;
const MOST_EVENTS_ANIMATED = 150;

/** @param {Room} room @param {() => void} mounted */
export function createPlay(room, mounted) {
  const { link, kit, frame } = room;
  /** @type {Snapshot[]} */
  const queue = [];
  /** @type {GameEvent[]} */
  let history = [];
  let shown = room.latest;
  let busy = false;
  let stopped = false;
  /** Whom the stage was mounted for, and what it last drew. */
  let mountedFor = "";
  let drawn = "";
  let wasMyTurn = false;
  /** The view's controls, gathered while it draws. @type {Control[] | null} */
  let gathered = null;

  const hand = createHand(room, { shown: () => shown, animating: () => busy, redraw });
  const sharing = createSharing(room);
  const result = createResult(room);

  async function drain() {
    busy = true;
    try {
      for (let next = queue.shift(); next && !stopped; next = queue.shift()) await show(next);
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
    const before = room.stage;
    const { view, describe, recount } = stageFor(snapshot);
    // A stage that has not drawn yet has nothing to animate from.
    const afresh = whole || room.stage !== before;
    const previewed = await hand.settle(snapshot);
    history = whole ? events : events.length ? history.concat(events) : history;
    if (afresh) recount(history);
    else if (events.length) {
      const coming = racing(snapshot) ? momentOf(snapshot) : stilled(momentOf(snapshot));
      if (racing(snapshot)) shown = snapshot;
      else if (moved(snapshot)) frame.controls([]);
      for (const event of events) {
        frame.say(describe(event));
        const behind = snapshot.resumed || document.hidden || queue.length > MOST_SNAPSHOTS_BEHIND;
        if (stopped || behind || events.length > MOST_EVENTS_ANIMATED || isTableEvent(event)) continue;
        hasten(1 / Math.max(1, queue.length - 1));
        await view.animate(event, coming, previewed);
      }
      // The events of the steps that were taken back are no longer history.
      if (events.some(({ type }) => type === "takeback")) link.lookAs(link.viewer(), true);
    }
    shown = snapshot;
    frame.element.dataset.version = String(snapshot.version);
    if (afresh || moved(snapshot) || snapshot.ack || signature() !== drawn) redraw();
  }

  /** On a shared device with secret hands, each person gets a stage of their own. @param {Snapshot} snapshot */
  function stageFor(snapshot) {
    const home = (kit.game.private_hands ? snapshot.seat : link.seats()[0]) ?? 0;
    const owner = `${home} ${kit.game.private_hands && snapshot.seat}`;
    if (room.stage && owner === mountedFor) return room.stage;
    room.stage?.view.unmount?.();
    mountedFor = owner;
    room.stage = mountStage(frame, kit, snapshot, {
      home,
      name: room.name,
      act: hand.act,
      ready: hand.ready,
      parts: hand.parts,
      controls(list) {
        if (gathered) gathered = list;
        else if (!hand.isConfirming()) frame.controls([...list, ...sharing.controls()]);
      },
      redraw: () => busy || redraw(),
      takeBack: () => takeBack(room),
    });
    mounted();
    return room.stage;
  }

  function redraw() {
    const { stage } = room;
    if (!stage || stopped || hand.isPreviewing()) return;
    const moment = momentOf(shown);
    drawn = signature();
    gathered = [];
    stage.view.draw(moment);
    const own = gathered;
    gathered = null;
    frame.controls(moment.result ? result.controls() : [...own, ...sharing.controls()]);
    frame.tools(toolsOf(room, moment));
    if (shown.status === "lobby") return;
    stage.announce(moment, link.seats().length > 1);
    const myTurn = moment.actions.length + moment.parts.length > 0;
    if (myTurn && !wasMyTurn && shown.players > 1) sound("turn");
    wasMyTurn = myTurn;
    if (moment.result) result.reveal();
  }

  /** Presence and names change without a redraw, which would drop a half-made move. */
  function signature() {
    const { seat, view, actors, status, timer, rest, takeback, settings, held } = shown;
    return JSON.stringify([seat, view, actors, status, timer?.kind, rest > 0, takeback, settings, held]);
  }

  /** @param {Snapshot} snapshot @returns {Moment<unknown>} */
  function momentOf(snapshot) {
    const { view, seat, actors, actions, parts = [], courtesies, result, timer, rest, received } = snapshot;
    const moment = {
      ...{ view, seat, actors, actions, parts, courtesies, result, history },
      timer: timer && { kind: timer.kind, total: timer.total * 1000, ends: received + timer.left * 1000 },
      restUntil: rest ? received + rest * 1000 : 0,
    };
    // What is overtaken already cannot be answered, except in a race.
    const overtaken = !racing(snapshot) && queue.some(moved);
    return snapshot.status === "playing" && !overtaken ? moment : stilled(moment);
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
      room.stage?.view.unmount?.();
    },
  };
}

/** @param {Snapshot} snapshot */
const racing = ({ actors }) => actors.length > 1;

/** @param {Snapshot} snapshot */
const moved = ({ events }) => events.some(({ type }) => type !== "hint");
