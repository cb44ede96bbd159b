// A board on which one moves away from any table: for study, lessons and second tries.

import { link } from "../link/link.js";
import { clearToasts } from "../sheets.js";
import { mountStage, stilled } from "./stage.js";

/** @import {Control, Moment} from "../../parts/view.js" */
/** @import {ApiError} from "../api.js" */
/** @import {Board, GameRecord, Refusal, Setup} from "../types.js" */
/** @import {Frame} from "./frame.js" */
/** @import {Kit} from "./stage.js" */
/** @typedef {ReturnType<typeof mountBoard>} FreeBoard */
/**
 * @typedef {object} Host
 * @property {number} home
 * @property {(seat: number) => string} name
 * @property {number} [seat] the only seat that moves and is seen. Without it, whoever is to act
 * @property {(action: string) => string[]} [chance] outcomes that are fixed to follow the user's action
 * @property {(step: string) => unknown} [legal] as soon as the referee has passed the user's step
 * @property {(step: string, after: Board) => boolean | Promise<boolean>} [allow] false takes a legal step back
 * @property {(step: string, shown: Board) => unknown} [moved] after the user's own step
 * @property {() => Control[]} [controls]
 * @property {(shown: Board) => unknown} [drawn]
 */

const RETRY_MILLISECONDS = 1000;

/** @param {Frame} frame @param {Kit} kit @param {Setup} setup @param {Host} host */
export function mountBoard(frame, kit, setup, host) {
  /** @type {GameRecord} */
  let record;
  /** @type {Board} */
  let shown;
  /** What may follow each prefix, in the position that is shown. @type {Map<string, string[]>} */
  let knownParts = new Map();
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  let [busy, locked, mounted] = [0, false, true];

  const stage = mountStage(frame, kit, setup, {
    home: host.home,
    name: host.name,
    act,
    ready: () => !busy && !locked && shown.actors.includes(shown.seat),
    parts,
    controls: (list) => frame.controls([...list, ...(host.controls?.() ?? [])]),
    redraw,
  });

  /** One change of the board at a time, each drawn when it is done. @template T @param {() => Promise<T>} change */
  function inTurn(change) {
    busy++;
    const done = queue.then(change).finally(() => {
      busy--;
      draw();
    });
    queue = done.catch(() => {});
    return done;
  }

  /** @param {GameRecord} from @param {string[]} play @returns {Promise<Board>} */
  const ask = (from, play) => link.request("board", { body: { record: bare(from), play, seat: host.seat } });

  /** @param {Board} board @returns {Moment<unknown>} */
  const momentOf = (board) => ({ ...board, timer: null, restUntil: 0 });

  function draw() {
    if (!shown || !mounted) return;
    const moment = locked || busy ? stilled(momentOf(shown)) : momentOf(shown);
    frame.controls(host.controls?.() ?? []);
    stage.view.draw(moment);
    stage.announce(moment, host.seat === undefined);
    host.drawn?.(shown);
  }

  function redraw() {
    if (!busy) draw();
  }

  /** @param {Board} next @param {boolean} previewed */
  async function advance(next, previewed) {
    const coming = stilled(momentOf(next));
    frame.controls(host.controls?.() ?? []);
    for (const event of next.events) {
      if (!mounted) return;
      stage.report(event);
      await stage.animate(event, coming, previewed);
    }
    [record, shown, knownParts] = [{ ...record, steps: [...record.steps, ...next.played] }, next, new Map()];
  }

  /** @param {string} action */
  async function act(action) {
    if (busy || locked) return false;
    clearToasts();
    const { actions, parts, courtesies, seat } = shown;
    const legal = actions.includes(action) || (parts.length > 0 && !courtesies.includes(action));
    const preview = legal && stage.view.preview?.(action);
    // The view hears the answer before it is drawn again, as at a table.
    return new Promise((answer) => {
      const made = inTurn(async () => {
        const next = await ask(record, [`${seat} ${action}`, ...(host.chance?.(action) ?? [])]).catch(refuse);
        if (next && mounted) host.legal?.(next.played[0]);
        await preview;
        const allowed = next !== null && ((await host.allow?.(next.played[0], next)) ?? true);
        answer(allowed);
        await Promise.resolve();
        if (next && allowed) await advance(next, legal);
        return allowed;
      });
      made.then((allowed) => allowed && mounted && host.moved?.(shown.played[0], shown));
    });
  }

  /** @param {ApiError} error */
  function refuse({ refusal }) {
    stage.refuse(/** @type {Refusal} */ (refusal.details?.cause ?? refusal));
    return null;
  }

  /** No move can be made without the answer, so it is asked for until it comes or the board moves on.
   * @param {string} prefix */
  function parts(prefix) {
    const [known, body] = [knownParts, { record: bare(record), seat: shown.seat, prefix }];
    const asked = async () => {
      while (known === knownParts && mounted) {
        const answer = await link.request("board/parts", { body }).catch(() => null);
        for (const [part, next] of Object.entries(answer?.parts ?? {}))
          known.set(`${prefix} ${part}`.trim(), next);
        if (answer) return Object.keys(answer.parts);
        await new Promise((again) => setTimeout(again, RETRY_MILLISECONDS));
      }
      return [];
    };
    const answer = asked();
    return Promise.resolve(known.get(prefix) ?? answer);
  }

  /** Go on from what is shown, animated. @param {string[]} steps */
  const play = (steps) => inTurn(async () => advance(await ask(record, steps), false));

  return {
    stage,
    play,
    redraw,
    shown: () => shown,
    record: () => record,
    isBusy: () => busy > 0,
    /** Waits for the changes that are under way. */
    settled: () => queue,

    /** Jump to a position. @param {GameRecord} wanted @param {number} [step] */
    show: (wanted, step) =>
      inTurn(async () => {
        const cut = { ...wanted, steps: wanted.steps.slice(0, step) };
        [record, shown, knownParts] = [cut, await ask(cut, []), new Map()];
        if (mounted) stage.recount(shown.history);
      }),

    /** Let chance take its steps, until a player is to act. */
    async throwDice() {
      await queue;
      while (mounted && shown.outcomes.length) await play([`* ${drawnFrom(shown.outcomes)}`]);
    },

    /** @param {boolean} wanted */
    lock(wanted) {
      locked = wanted;
      redraw();
    },

    unmount() {
      mounted = false;
      stage.unmount();
    },
  };
}

/** What the rules need of a record. Its notes may be far longer. @param {GameRecord} record */
export const bare = ({ game, players, rules, options, position, steps }) => ({
  ...{ game, players, rules, options, position, steps },
});

/** @param {Board["outcomes"]} outcomes */
export function drawnFrom(outcomes) {
  let left = Math.random() * outcomes.reduce((sum, { weight }) => sum + weight, 0);
  for (const { outcome, weight } of outcomes) {
    left -= weight;
    if (left < 0) return outcome;
  }
  return outcomes[0].outcome;
}
