// After a run of wins or losses against a bot, the next step of strength is offered.

import { h } from "../../parts/dom.js";
import { keep, recall } from "../device.js";
import { keepLevel } from "../home/plan.js";
import { t } from "../language.js";
import { button } from "../widgets.js";
import { playAgain } from "./rematch.js";

/** @import {Room} from "./room.js" */
/** @typedef {{level: string, wins: number, tables: string[]}} Run losses count as negative wins */

const RUN = 3;
/** A table that is opened again must not count again. */
const REMEMBERED = 50;

/** @param {Room} room */
export function offerNextStep(room) {
  const { game } = room.kit;
  const run = game.steps.length > 0 && runAfter(room);
  if (!run || Math.abs(run.wins) < RUN || room.latest.next) return null;
  const step = String(Number(game.nearest_steps[run.level] ?? run.level) + Math.sign(run.wins));
  if (!game.steps.includes(step)) return null;
  const accept = () => {
    keepLevel(game, step);
    playAgain(room, { level: step });
  };
  return h(
    "div",
    { class: "in-force next-step" },
    h("span", {}, t(run.wins > 0 ? "step.up" : "step.down")),
    button(t("step.play", { step }), accept),
  );
}

/** The run with this game in it, if one person played it to its end against one bot. @param {Room} room */
function runAfter({ access, kit, latest: { seats, result } }) {
  const [own] = access.seats();
  const level = seats.length === 2 && seats[1 - own]?.level;
  if (!level || !result?.winners.length) return null;
  const key = `run.${kit.game.id}`;
  const run = recall(key, /** @type {Run} */ ({ level, wins: 0, tables: [] }));
  if (run.tables.includes(access.id)) return run.tables[0] === access.id && run;
  const won = result.winners.includes(own) ? 1 : -1;
  const wins = won + (run.level === level && run.wins * won > 0 ? run.wins : 0);
  const longer = { level, wins, tables: [access.id, ...run.tables].slice(0, REMEMBERED) };
  keep(key, longer);
  return longer;
}
