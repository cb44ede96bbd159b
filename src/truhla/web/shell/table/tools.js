// Hints and take-backs.

import { icon } from "../../parts/icons.js";
import { t } from "../language.js";
import { attempt, toast } from "../sheets.js";

/** @import {Control, Moment} from "../../parts/view.js" */
/** @import {Room} from "./room.js" */

const askToTakeBack = attempt((/** @type {Room} */ { link, latest }) =>
  link.asSeat(latest.seat, "takeback", {}),
);

/** @param {Room} room */
export function takeBack(room) {
  const { possible, asked_by } = room.latest.takeback;
  return possible && asked_by === null && room.latest.status === "playing" ? () => askToTakeBack(room) : null;
}

const askForHint = attempt(async (/** @type {Room} */ room) => {
  const { seat, view } = room.latest;
  toast(t("hint.thinking"));
  const { action } = await room.link.asSeat(seat, "hint", {});
  if (!room.stage || JSON.stringify(room.latest.view) !== JSON.stringify(view)) return;
  room.stage.view.suggest?.(action);
  toast(t("hint.says", { action: room.stage.spell(action) }));
});

/** @param {Room} room @param {Moment<unknown>} moment @returns {Control[]} */
export function toolsOf(room, { actions, parts, seat }) {
  const { settings, status } = room.latest;
  if (seat === null || status === "over") return [];
  const undo = takeBack(room);
  const hinting = settings.hints && room.kit.game.levels.length > 0;
  const hint = {
    label: t("hint"),
    run: () => askForHint(room),
    icon: () => icon("bulb"),
    compact: true,
    disabled: actions.length < 2 && !parts.length,
  };
  return [
    ...(undo ? [{ label: t("takeback"), run: undo, icon: () => icon("undo"), compact: true }] : []),
    ...(hinting ? [hint] : []),
  ];
}
