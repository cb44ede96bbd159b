// Going on from a moment of a record: at a table, on the study board, or as practice.

import { didNotArrive } from "../code.js";
import { planFor } from "../home/plan.js";
import { openSetup } from "../home/setup.js";
import { link } from "../link/link.js";
import { go } from "../router.js";
import { attempt } from "../sheets.js";
import { bare } from "../stage/board.js";
import { keepInTab } from "./opened.js";

/** @import {Task} from "../practice/screen.js" */
/** @import {GameInfo, GameRecord} from "../types.js" */

/** The person takes the seat that is to act. */
export const playOn = attempt(
  async (
    /** @type {GameInfo} */ game,
    /** @type {GameRecord} */ record,
    /** @type {number} */ step,
    /** @type {number} */ seat,
  ) => {
    const begun = (await link.request("position", { body: { record: bare(record), step } })).record;
    const plan = { ...planFor(game, begun.rules), options: begun.options, position: begun.position ?? "" };
    plan.seats.splice(seat, 0, ...plan.seats.splice(0, 1));
    openSetup(plan, false);
  },
);

export const study = attempt(
  async (/** @type {GameRecord} */ record, /** @type {number} */ step, /** @type {number} */ home) => {
    const { openStudy } = await import("../study/shelf.js").catch(didNotArrive);
    await openStudy(await link.request("branches", { body: { record } }), { step, home });
  },
);

/** @param {GameRecord[]} records @param {Task[]} tasks */
export function practise(records, tasks) {
  keepInTab("practice", { records, tasks, at: 0 });
  return go("practice");
}
