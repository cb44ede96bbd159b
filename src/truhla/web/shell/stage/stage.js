// Loads a game's view, only when it is played, and mounts it in a frame.

import { fill, h, range } from "../../parts/dom.js";
import { token } from "../../parts/paints.js";
import { ApiError, statusOf } from "../api.js";
import { addStyle, didNotArrive } from "../code.js";
import { keep, recall } from "../device.js";
import { explain, listed, loadTranslator, said, t, textOr } from "../language.js";
import { gameInfo } from "../link/link.js";
import { linkToRule, presetOf } from "../rulebook.js";
import { ask, clearToasts, sheet, toast } from "../sheets.js";
import { play } from "../sound.js";
import { createPlate, wonBy } from "./plates.js";
import { hasten, hold, moving, wait } from "./tempo.js";

/** @import {GameEvent, Moment, Result, Table, View} from "../../parts/view.js" */
/** @import {Ranking, Refusal, Setup} from "../types.js" */
/** @import {Frame} from "./frame.js" */
/** @typedef {Awaited<ReturnType<typeof loadKit>>} Kit */
/** @typedef {ReturnType<typeof mountStage>} Stage */

const RECALLED_EVENTS = 60;
/** These come when the rulebook cannot be fetched either. */
const CUT_OFF = ["offline", "unconfirmed"];

/** What a view gets where nobody moves. @type {Pick<Table, "act" | "ready" | "parts" | "controls" | "takeBack">} */
const WATCHING = {
  act: async () => false,
  ready: () => false,
  parts: async () => [],
  controls() {},
  takeBack: () => null,
};

/** A game's declaration, code and texts. @param {string} id */
export async function loadKit(id) {
  const game = await gameInfo(id);
  const view = new URL(`static/games/${id}/view.js`, document.baseURI).href;
  /** @param {unknown} error */
  const failed = async (error) => {
    if ((await statusOf(view)) === 404) throw new ApiError({ code: "no_view", message: "" });
    didNotArrive(error);
  };
  const [module, translate] = await Promise.all([
    import(view).catch(failed),
    loadTranslator(id),
    addStyle(`games/${id}/view.css`),
  ]);
  /** @type {(table: Table) => View<unknown>} */
  const mount = module.mount;
  /** @type {(() => Promise<import("../../parts/study.js").StudyPart>) | undefined} */
  const study = module.study;
  return { game, mount, study, t: translate };
}

/**
 * @param {Frame} frame @param {Kit} kit @param {Setup} setup
 * @param {Pick<Table, "home" | "name" | "redraw"> & Partial<typeof WATCHING>} given
 */
export function mountStage(frame, kit, { players, rules, options }, given) {
  const services = { ...WATCHING, ...given };
  const element = h("div", { class: "stage" });
  const plates = range(players).map(createPlate);
  const { id } = kit.game;
  fill(frame.plates, ...plates.map((plate) => plate.element));
  fill(frame.arena, element);
  hasten(1);

  let mounted = true;
  /** Closes each sheet that the view has opened. @type {(() => void)[]} */
  const closers = [];
  /** The prompt that stands, if it asks the viewer to act, and the seats marked as acting. */
  let [asked, acting] = ["", /** @type {number[]} */ ([])];
  let told = false;
  /** The version of the last event that was reported. @type {number | undefined} */
  let reported;
  const preset = said(presetOf(kit.game, rules).title);

  /** @type {View<unknown>} */
  const view = kit.mount({
    ...services,
    // An animation may outlast its stage, and must not speak to whoever holds the device next.
    controls: (list) => mounted && services.controls(list),
    tell: (text, seat) => mounted && stage.tell(text, seat),
    toast: (text) => mounted && toast(text),
    refuse: (code) => stage.refuse({ code, message: "" }),
    sheet: (title, content) => closers[closers.push(sheet(title, content)) - 1],
    stage: element,
    players,
    rules,
    preset,
    options,
    t: kit.t,
    plate: (seat) => plates[seat].element,
    note: (seat, text) => plates[seat].note(text),
    ask,
    sound: play,
    wait,
    hold,
    moving,
    recall: (key, otherwise) => recall(`${id}.${key}`, otherwise),
    keep: (key, value) => keep(`${id}.${key}`, value),
  });
  fill(frame.aside, view.aside);

  /** @param {number[]} winners */
  const losersOf = (winners) =>
    range(players)
      .filter((seat) => !winners.includes(seat))
      .map(services.name);

  const stage = {
    view,
    plates,
    name: services.name,
    /** @param {number} seat */
    token: (seat) => view.token?.(seat) ?? token(seat),
    /** Courtesies and their answers are worded as their buttons are. @param {string} action */
    spell: (action) =>
      textOr(kit.t, `courtesy.${action}`, "") ||
      textOr(kit.t, `offer.${action}`, "") ||
      (view.spell?.(action) ?? action),

    /** Take all that the view has shown or said out of the page. */
    unmount() {
      mounted = false;
      view.unmount?.();
      for (const close of closers) close();
      clearToasts();
      frame.clear();
    },

    /** Say this in place of a prompt whose moment has passed. @param {string} text @param {number} [seat] */
    tell(text, seat) {
      [asked, told] = ["", true];
      stage.markTurn([]);
      frame.prompt(text, seat === undefined ? null : stage.token(seat), false);
    },

    /** A prompt stays through an event only while it is true: the same race goes on, or its player is moving.
     * @param {GameEvent} event @param {Moment<unknown>} coming @param {boolean} previewed */
    animate(event, coming, previewed) {
      const { actors, seat } = coming;
      const inRace = seat !== null && actors.length > 1 && actors.includes(seat);
      const stands = asked ? inRace && view.prompt(coming) === asked : acting.includes(event.seat);
      if (!stands && !told) stage.tell("");
      return view.animate(event, coming, previewed);
    },

    /** @param {number[]} actors */
    markTurn(actors) {
      acting = actors;
      for (const [seat, plate] of plates.entries()) {
        plate.name(services.name(seat));
        plate.acting(actors.includes(seat));
      }
    },

    /** The table's own events have the shell's texts, unless the game words them better. @param {GameEvent} event */
    describe(event) {
      if (!isTableEvent(event)) return view.describe(event);
      return kit.t(`event.${event.type}`, { name: services.name(event.seat) });
    },

    /** Put an event in the news. The first event of a version is its seat's action, which ends what stayed
     * in sight for that seat. @param {GameEvent} event */
    report(event) {
      const { type, seat, version, forced } = event;
      const first = version === undefined || version !== reported;
      const imposed = forced || type === "timeout";
      const concerns = imposed ? seat : isTableEvent(event) ? undefined : view.concerns?.(event);
      reported = version;
      if (first && !imposed && !isTableEvent(event)) frame.news.acted(seat);
      const text = [stage.describe(event), forced && t("forced.move")].filter(Boolean).join(" ");
      frame.news.say(text, { concerns, token: plates[seat] && (() => stage.token(seat)) });
    },

    /** Say why something was refused, with a link to the rule. @param {Refusal} refusal */
    refuse(refusal) {
      if (!mounted) return;
      play("refuse");
      const message = toast(explain(refusal, kit.t, { rules: preset }));
      if (!CUT_OFF.includes(refusal.code)) linkToRule(message, kit.game, { rules, options }, refusal.code);
    },

    /** Tell the latest of these events, in place of all earlier news. @param {GameEvent[]} history */
    recount(history) {
      frame.news.forget();
      reported = undefined;
      for (const event of history.slice(-RECALLED_EVENTS)) stage.report(event);
    },

    /** @param {Result} result */
    verdict({ winners }) {
      const losers = losersOf(winners);
      if (players > 2 && losers.length === 1) return t("loses", { name: losers[0] });
      return wonBy(players, winners.map(services.name));
    },

    /** Whether the standings decided the game, so that its ranking is worth showing. @param {Result} result */
    isRanked: ({ reason }) => reason === "ended" || Boolean(view.ranked?.includes(reason)),

    /** @param {Result} result @param {Ranking | null} [ranking] */
    reason(result, ranking) {
      const key = `reason.${result.reason}`;
      const why = kit.t(key) === key ? "" : kit.t(key, { losers: listed(losersOf(result.winners)) });
      if (!ranking?.lead || !stage.isRanked(result)) return why;
      return `${stage.counted("lead", ranking.unit, ranking.lead)} ${why}`.trim();
    },

    /** A unit with no text of its own is shown as it is. @param {"count" | "lead"} kind @param {string} unit @param {number} count */
    counted(kind, unit, count) {
      const key = `${kind}.${unit}`;
      return kit.t(kit.t(key) === key ? `${kind}.other` : key, { count, unit });
    },

    /** Say in the bar whose turn it is. @param {Moment<unknown>} moment @param {boolean} named */
    announce(moment, named) {
      const { actors, seat, result } = moment;
      stage.markTurn(actors);
      [asked, told] = ["", false];
      if (result) return frame.prompt(stage.verdict(result), null, false);
      if (seat !== null && actors.includes(seat)) {
        asked = view.prompt(moment);
        return frame.prompt(named ? `${services.name(seat)}: ${asked}` : asked, stage.token(seat), true);
      }
      const words = t("playing", { count: actors.length, names: listed(actors.map(services.name)) });
      frame.prompt(actors.length ? words : "", actors.length === 1 ? stage.token(actors[0]) : null, false);
    },
  };
  for (const [seat, plate] of plates.entries()) plate.token(stage.token(seat));
  return stage;
}

/** @param {GameEvent} event */
export const isTableEvent = ({ type }) => ["takeback", "hint", "timeout"].includes(type);

/** A moment in which nobody here can act. @template V @param {Moment<V>} moment @returns {Moment<V>} */
export const stilled = (moment) => ({ ...moment, actions: [], parts: [], courtesies: [] });
