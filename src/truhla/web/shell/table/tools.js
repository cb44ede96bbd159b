// Hints, take-backs, and skipping to the result.

import { icon } from "../../parts/icons.js";
import { didNotArrive } from "../code.js";
import { t } from "../language.js";
import { attempt, toast } from "../sheets.js";

/** @import {Control, Moment} from "../../parts/view.js" */
/** @import {Snapshot} from "../types.js" */
/** @import {Room} from "./room.js" */

const askToTakeBack = attempt((/** @type {Room} */ room, /** @type {number | null} */ seat) =>
  room.access.asSeat(seat, "takeback", {}),
);

/** A shared device has turned to the next person already, but the move is still its mover's to take back.
 * @param {Room} room */
export function takeBack(room) {
  const { latest, answered } = room;
  const { seat, takeback } =
    answered?.version === latest.version && answered.takeback.possible ? answered : latest;
  const open = takeback.possible && latest.takeback.asked_by === null && latest.status === "playing";
  return open ? () => askToTakeBack(room, seat) : null;
}

/** A request that ends with no move taken back was refused, or overtaken by play.
 * @param {Room} room @param {Snapshot} next */
export function explainRefusedTakeBack({ latest, access, name }, next) {
  const { asked_by, waiting } = latest.takeback;
  if (!access.seats().some((seat) => seat === asked_by) || next.takeback.asked_by !== null) return;
  const news = next.events.filter(({ version = 0, type }) => version > latest.version && type !== "hint");
  if (news.some(({ type }) => type === "takeback")) return;
  if (news.length || next.result) toast(t("takeback.overtaken"));
  else
    toast(
      waiting.length === 1 ? t("takeback.refused.by", { name: name(waiting[0]) }) : t("takeback.refused"),
    );
}

const askToSkip = attempt((/** @type {Room} */ { access, latest }) =>
  latest.host ? access.asHost("POST", "skip", {}) : access.asSeat(access.seats()[0], "skip", {}),
);

/** Nobody need watch bots play out a game of chance. @param {Room} room @param {Snapshot} shown @returns {Control[]} */
export function skipControls(room, { skip, host }) {
  const offered = skip === "possible" && (host || room.access.seats().length > 0);
  return offered ? [{ label: t("skip"), run: () => askToSkip(room), primary: true }] : [];
}

const askForHint = attempt(async (/** @type {Room} */ room) => {
  const { stage, latest } = room;
  toast(t("hint.thinking"));
  const [{ action, reason }, { worded }] = await Promise.all([
    room.access.asSeat(latest.seat, "hint", {}),
    import("../stage/reasons.js").catch(didNotArrive),
  ]);
  if (!stage || stage !== room.stage || JSON.stringify(room.latest.view) !== JSON.stringify(latest.view))
    return;
  stage.view.suggest?.(action);
  toast(`${t("hint.says", { action: stage.spell(action) })}. ${worded(reason, stage)}`);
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
