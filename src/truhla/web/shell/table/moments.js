// What a snapshot means for a game's view.

import { stilled } from "../stage/stage.js";

/** @import {GameEvent, Moment} from "../../parts/view.js" */
/** @import {Snapshot} from "../types.js" */

/** @param {{actors: number[]}} moment */
export const racing = ({ actors }) => actors.length > 1;

/** @param {Snapshot} snapshot */
export const moved = ({ events }) => events.some(({ type }) => type !== "hint");

/** @param {Snapshot} snapshot @param {GameEvent[]} history @param {boolean} overtaken @returns {Moment<unknown>} */
export function momentOf(snapshot, history, overtaken) {
  const { view, seat, actors, actions, parts = [], courtesies, result, timer, rest, received } = snapshot;
  const moment = {
    ...{ view, seat, actors, actions, parts, courtesies, result, history },
    timer: timer && { kind: timer.kind, total: timer.total * 1000, ends: received + timer.left * 1000 },
    restUntil: rest ? received + rest * 1000 : 0,
  };
  // What is overtaken already cannot be answered, except in a race.
  return snapshot.status === "playing" && (!overtaken || racing(snapshot)) ? moment : stilled(moment);
}

/** What calls for a redraw. Presence and names change without one, which would drop a half-made move.
 * @param {Snapshot} snapshot */
export function signature({ seat, view, actors, status, timer, rest, takeback, settings, held, skip }) {
  return JSON.stringify([seat, view, actors, status, timer?.kind, rest > 0, takeback, settings, held, skip]);
}
