// One scene on the real board: the learner makes each move, and the script makes all other steps.

import { ApiError } from "../api.js";
import { RETRY_MILLISECONDS } from "../code.js";
import { recall } from "../device.js";
import { t } from "../language.js";
import { clearToasts, report, toast } from "../sheets.js";
import { play as sound } from "../sound.js";
import { mountBoard } from "../stage/board.js";
import { playerName } from "../stage/plates.js";
import { hold } from "../stage/tempo.js";

/** @import {Control, Table} from "../../parts/view.js" */
/** @import {Frame} from "../stage/frame.js" */
/** @import {Kit} from "../stage/stage.js" */
/** @import {Board, LessonMove, LessonScene} from "../types.js" */
/**
 * @typedef {object} Teacher
 * @property {(move: LessonMove | null) => void} awaits the learner is to make this move, or else to watch
 * @property {() => void} finished
 * @property {string} praise the top line once it is
 * @property {Control[]} onward the buttons then
 */

/** The pause before another seat's step. */
const TURN_MILLISECONDS = 650;

/** @param {Frame} frame @param {Kit} kit @param {LessonScene} scene @param {Teacher} teacher */
export function playScene(frame, kit, { record, watched, seat, moves }, teacher) {
  /** @type {LessonMove | null} */
  let awaited = null;
  let [made, missed, done, left] = [0, false, false, false];

  const board = mountBoard(frame, { ...kit, mount }, record, {
    seat,
    home: seat,
    name: (number) =>
      number === seat ? recall("name", "") || t("player") : playerName({ name: null, bot: number }),
    chance: (action) => (awaited?.actions.includes(action) ? leadingChance(awaited.then) : []),
    legal: (step) => isRight(step) && teacher.awaits(null),
    controls: () => (done ? teacher.onward : []),
    allow,
    moved,
    drawn,
  });

  /** The view runs with its default settings, and no score of a lesson becomes the device's best.
   * @param {Table} table */
  function mount(table) {
    const kept = new Map();
    return kit.mount({
      ...table,
      recall: (key, otherwise) => kept.get(key) ?? otherwise,
      keep: (key, value) => void kept.set(key, value),
      controls: (list) => table.controls(done ? [] : list),
    });
  }

  /** @param {string} step */
  const isRight = (step) => Boolean(awaited?.actions.some((action) => step === `${seat} ${action}`));

  /** @param {string} step */
  function allow(step) {
    if (left || !awaited) return false;
    missed = !isRight(step);
    if (missed) {
      sound("refuse");
      toast(awaited.wrong);
    } else {
      awaited = null;
      board.lock(true);
    }
    return !missed;
  }

  /** @param {string} _step @param {Board} shown */
  function moved(_step, shown) {
    return goOn(moves[made++].then.slice(shown.played.length - 1));
  }

  function drawn() {
    if (done) board.stage.tell(teacher.praise);
    else if (!awaited) board.stage.tell(t("lesson.watch"));
    else if (missed) board.stage.view.suggest?.(awaited.actions[0]);
    missed = false;
  }

  /** Plays the script's steps, and then hands the board to the learner. @param {string[]} steps */
  async function goOn(steps) {
    for (const turn of turnsOf(steps)) {
      await hold(TURN_MILLISECONDS);
      await persist(() => board.play(turn));
    }
    if (left) return;
    [awaited, done] = [moves[made] ?? null, made === moves.length];
    board.lock(done);
    if (done) teacher.finished();
    else teacher.awaits(awaited);
  }

  /** The scene waits out a cut connection. @param {() => Promise<unknown>} work */
  async function persist(work) {
    for (let failed = false; !left; failed = true) {
      try {
        await work();
        return failed && clearToasts();
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (!left) report(error);
        await new Promise((again) => setTimeout(again, RETRY_MILLISECONDS));
      }
    }
  }

  const unseen = record.steps.length - watched;
  board.lock(true);
  persist(() => board.show(record, unseen)).then(() => {
    if (!left) frame.news.forget();
    return goOn(record.steps.slice(unseen));
  });

  return {
    stage: board.stage,
    redraw: board.redraw,
    leave() {
      left = true;
      board.unmount();
    },
  };
}

/** @param {string} step */
const isChance = (step) => step.startsWith("* ");

/** @param {string[]} steps */
function leadingChance(steps) {
  const [first = []] = turnsOf(steps);
  return first.every(isChance) ? first : [];
}

/** Each seat's step with the chance that follows it, as a table shows them. @param {string[]} steps */
function turnsOf(steps) {
  /** @type {string[][]} */
  const turns = [];
  for (const step of steps) {
    if (isChance(step) && turns.length) turns[turns.length - 1].push(step);
    else turns.push([step]);
  }
  return turns;
}
