// Kent, in real time: nothing that another player does may hold up one's own next tap.

import { createFelt } from "../../parts/cardfelt.js";
import { byRank, theCard } from "../../parts/cards.js";
import { holdings } from "../../parts/cardtable.js";
import { h } from "../../parts/dom.js";
import { token } from "../../parts/paints.js";
import { CALLS, whyCall } from "./calls.js";
import { layoutOf, paintTable } from "./painting.js";

/** @import {Felt} from "../../parts/cardfelt.js" */
/** @import {Hands} from "../../parts/cardtable.js" */
/** @import {GameEvent, Moment, Table, View} from "../../parts/view.js" */
/**
 * @typedef {Hands & {sign: string | null, kent: boolean, chosen: boolean[], table: string[], done: number[], totals: number[],
 *   signs?: (string | null)[]}} Kent
 * @typedef {object} Play what this player is in the middle of
 * @property {{given: string | null, taken: string | null}} chosen the half of a swap that has been tapped
 * @property {GameEvent | null} call the call that is being shown
 * @property {() => string[]} hand
 * @property {() => number} countdown the milliseconds until the open cards may be taken
 * @property {() => number} pause the same, with this player's rest between swaps
 * @property {(card: string, own: boolean) => void} tap
 */

const SIGN_MILLISECONDS = 1100;

/** @param {Table} table @returns {View<Kent>} */
export function mount(table) {
  const { t } = table;
  /** @type {Felt<Kent>} */
  const felt = createFelt(table, () => paintTable(table, felt, play));
  const hands = holdings(felt);
  /** A screen reader hears a sign while it lasts, and it leaves no trace. */
  const whisper = h("div", { class: "spoken", "aria-live": "polite" });
  table.stage.append(whisper);
  /** The timers that end each seat's sign. */
  const signTimers = [0, 0, 0, 0];
  let clock = 0;
  /** One's own cards keep their places, so that a quick finger finds them. @type {string[]} */
  let order = [];

  /** @type {Play} */
  const play = {
    chosen: { given: null, taken: null },
    call: null,
    hand() {
      const held = felt.view.hand ?? [];
      const fresh = held.filter((card) => !order.includes(card));
      const replaced = () => order.map((card) => (held.includes(card) ? card : (fresh.pop() ?? card)));
      order = order.length === held.length ? replaced() : byRank(held);
      return order;
    },
    countdown() {
      const { timer } = felt.moment;
      return timer?.kind === "countdown" ? timer.ends - performance.now() : 0;
    },
    pause: () => Math.max(play.countdown(), felt.moment.restUntil - performance.now()),
    tap,
  };

  /** @param {string} card @param {boolean} own */
  function tap(card, own) {
    const { chosen } = play;
    const half = own ? "given" : "taken";
    if (play.pause() > 0 && (!own || chosen.taken))
      return table.toast(t(play.countdown() > 0 ? "too.soon" : "rest"));
    chosen[half] = chosen[half] === card ? null : card;
    const { given, taken } = chosen;
    if (!given || !taken) {
      table.sound("tap");
      return felt.repaint();
    }
    play.chosen = { given: null, taken: null };
    table.act(`swap ${given} ${taken}`, { quiet: true }).then((done) => done || felt.repaint());
  }

  /** Repaint on each second of a pause, and at its end. */
  function keepTime() {
    clearTimeout(clock);
    const left = play.countdown() > 0 ? play.countdown() : play.pause();
    if (left <= 0) return;
    const counting = play.countdown() > 0;
    const tick = () => {
      if (counting) table.sound(play.countdown() > 0 ? "tick" : "turn");
      felt.repaint();
      offerControls();
      keepTime();
    };
    clock = setTimeout(tick, (left % 1000) + 5);
  }

  function offerControls() {
    const { seat, result } = felt.moment;
    if (result) return;
    if (seat === null || felt.view.chosen.includes(false) || play.call) return table.controls([]);
    const idle = felt.view.done.includes(seat) || play.countdown() > 0;
    table.controls(
      ["done", ...CALLS].map((action) => ({
        label: t(`call.${action}`),
        detail: t(`means.${action}`),
        move: (!(action === "done" && idle) && felt.legal(action)) || undefined,
        primary: action === "done" && !idle,
        run: () => table.act(action, { quiet: action === "done" }),
      })),
    );
  }

  /** @param {number} seat @param {string} sign */
  function gesture(seat, sign) {
    const face = felt.scene.get(`face ${seat}`)?.firstElementChild;
    const heard = t(`does.${sign}`, { name: table.name(seat) });
    face?.setAttribute("data-sign", sign);
    whisper.textContent = heard;
    clearTimeout(signTimers[seat]);
    signTimers[seat] = setTimeout(() => {
      face?.removeAttribute("data-sign");
      if (whisper.textContent === heard) whisper.textContent = "";
    }, SIGN_MILLISECONDS);
  }

  /** @param {number} seat @param {string} given @param {string} taken */
  function swap(seat, given, taken) {
    const { view } = felt;
    if (!view.table.includes(taken)) return;
    if (play.chosen.taken === taken) {
      play.chosen.taken = null;
      table.refuse("card_gone");
    }
    hands.take(seat, given);
    hands.add(seat, taken);
    Object.assign(view, { table: view.table.map((card) => (card === taken ? given : card)), done: [] });
    table.sound("card");
    const { cards } = layoutOf(table, felt).seat(seat);
    felt.repaint({ from: cards, to: cards });
  }

  function gather() {
    const { view } = felt;
    const empty = { table: [], done: [], sizes: [0, 0, 0, 0], hand: view.hand && [], hands: undefined };
    Object.assign(view, empty, { sign: null, kent: false, chosen: [false, false] });
    return felt.fly({ to: layoutOf(table, felt).swept });
  }

  /** @type {Record<string, (event: GameEvent, coming: Moment<Kent>) => Promise<void> | void>} */
  const animations = {
    swap: ({ seat, given, taken }) => swap(seat, given, taken),
    gesture: ({ seat, sign }) => gesture(seat, sign),
    redeal: gather,

    signal({ seat, sign }) {
      felt.view.chosen[seat] = true;
      felt.view.sign = sign ?? felt.view.sign;
      if (sign && seat !== felt.moment.seat) table.toast(t("ours", { sign: t(`sign.${sign}`) }));
    },

    deal({ seat, card }) {
      hands.add(seat, card);
      table.sound("card");
      return felt.fly({ from: { ...layoutOf(table, felt).centre, scale: 0.6 } }, 30);
    },

    turn({ card }) {
      felt.view.table.push(card);
      table.sound("card");
      return felt.fly({ from: layoutOf(table, felt).stock }, 50);
    },

    sweep() {
      Object.assign(felt.view, { table: [], done: [] });
      table.sound("fly");
      return felt.fly({ to: layoutOf(table, felt).swept }, 200);
    },

    async call(event) {
      play.call = event;
      Object.assign(felt.view, { hands: event.hands, done: [] });
      table.sound("hit");
      await felt.show(event.right ? 2800 : 4000);
      play.call = null;
    },

    score({ totals }, coming) {
      felt.view.totals = totals;
      return coming.result ? undefined : gather();
    },
  };

  /** @param {GameEvent} event */
  function describe(event) {
    const { type, seat, sign, given, taken, call, right, team, points } = event;
    if (type === "signal") return sign ? t("ours", { sign: t(`sign.${sign}`) }) : null;
    if (type === "sweep" || type === "redeal") return t(type);
    if (type === "score")
      return t("scores", { first: table.name(team), second: table.name(team + 2), count: points });
    if (type === "call") {
      const [why] = whyCall(table, event);
      return t(`calls.${right}`, { name: table.name(seat), call: t(`call.${call}`), why });
    }
    if (type === "done") return t("done", { name: table.name(seat) });
    if (type !== "swap") return null;
    return t("swaps", { name: table.name(seat), given: theCard(t, given), taken: theCard(t, taken) });
  }

  return {
    scored: true,
    describe,
    concerns: ({ type }) => (type === "call" || type === "redeal" ? table.home : undefined),
    suggest: felt.suggest,
    token: (seat) => token(seat % 2),
    draw(moment) {
      const { view, result, history } = moment;
      const { given, taken } = play.chosen;
      play.call = null;
      play.chosen = {
        given: view.hand?.find((card) => card === given) ?? null,
        taken: view.table.find((card) => card === taken) ?? null,
      };
      // The call that ended the game has shown every hand.
      const shown =
        result?.reason === "target" && history.filter((event) => event.type === "call").pop()?.hands;
      felt.draw(shown ? { ...moment, view: { ...view, hands: shown } } : moment);
      offerControls();
      keepTime();
    },
    animate(event, coming, previewed) {
      const shown =
        previewed && event.seat === felt.moment.seat && (event.type === "swap" || event.type === "gesture");
      const motion = shown ? undefined : animations[event.type]?.(event, coming);
      offerControls();
      return motion;
    },
    preview(action) {
      const [verb, first, second] = action.split(" ");
      const seat = felt.moment.seat ?? table.home;
      if (verb === "swap") swap(seat, first, second);
      if (verb === "gesture") gesture(seat, first);
      if (verb === "signal") felt.view.sign = first;
      if (verb === "done") felt.view.done.push(seat);
      felt.repaint();
      offerControls();
    },
    prompt({ view }) {
      if (view.chosen.includes(false)) return t("prompt.sign");
      return view.kent ? t("prompt.kent", { sign: t(`sign.${view.sign}`) }) : t("prompt");
    },
    spell(action) {
      const [verb, first, second] = action.split(" ");
      if (verb === "swap") return t("spell.swap", { given: theCard(t, first), taken: theCard(t, second) });
      return t(first ? `sign.${first}` : `call.${verb}`);
    },
    unmount() {
      for (const timer of [clock, ...signTimers]) clearTimeout(timer);
    },
  };
}
