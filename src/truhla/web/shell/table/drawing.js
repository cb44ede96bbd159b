// Draws a moment at a table: the game's view, and the prompt, controls and tools around it.

import { play as sound } from "../sound.js";
import { mountStage } from "../stage/stage.js";
import { createResult } from "./result.js";
import { takeBack, toolsOf } from "./tools.js";

/** @import {Control, Moment} from "../../parts/view.js" */
/** @import {Snapshot} from "../types.js" */
/** @import {Hand} from "./hand.js" */
/** @import {Room} from "./room.js" */

/** @param {Room} room @param {Hand} hand @param {{controls(): Control[], redraw(): void, mounted(): void}} around */
export function createDrawing(room, hand, around) {
  const { access, kit, frame } = room;
  const result = createResult(room);
  let mountedFor = "";
  let wasMyTurn = false;
  /** The view's controls, gathered while it draws. @type {Control[] | null} */
  let gathered = null;

  return {
    /** On a shared device with secret hands, each person gets a stage of their own. @param {Snapshot} snapshot */
    stageFor(snapshot) {
      const home = (kit.game.private_hands ? snapshot.seat : access.seats()[0]) ?? 0;
      const owner = `${home} ${kit.game.private_hands && snapshot.seat}`;
      if (room.stage && owner === mountedFor) return room.stage;
      room.stage?.unmount();
      mountedFor = owner;
      room.stage = mountStage(frame, kit, snapshot, {
        home,
        name: room.name,
        act: hand.act,
        ready: hand.ready,
        parts: hand.parts,
        controls(list) {
          if (gathered) gathered = list;
          else if (!hand.isConfirming()) frame.controls([...list, ...around.controls()]);
        },
        redraw: around.redraw,
        takeBack: () => takeBack(room),
      });
      around.mounted();
      return room.stage;
    },

    /** @param {Moment<unknown>} moment @param {boolean} begun */
    draw(moment, begun) {
      const { stage } = room;
      if (!stage) return;
      gathered = [];
      stage.view.draw(moment);
      const own = gathered;
      gathered = null;
      frame.controls(moment.result ? result.controls() : [...own, ...around.controls()]);
      frame.tools(toolsOf(room, moment));
      if (!begun) return;
      stage.announce(moment, access.seats().length > 1);
      const myTurn = moment.actions.length + moment.parts.length > 0;
      if (myTurn && !wasMyTurn && room.latest.players > 1) sound("turn");
      wasMyTurn = myTurn;
      if (moment.result) result.reveal();
    },
  };
}
