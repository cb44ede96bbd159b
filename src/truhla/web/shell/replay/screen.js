// Stepping through a game, with all cards shown.

import { h } from "../../parts/dom.js";
import { icon } from "../../parts/icons.js";
import { forgetVisit, visitOf } from "../device.js";
import { planFor } from "../home/plan.js";
import { openSetup } from "../home/setup.js";
import { said, t } from "../language.js";
import { link } from "../link/link.js";
import { here, notice } from "../router.js";
import { openSettings } from "../settings.js";
import { menuSheet } from "../sheets.js";
import { createFrame } from "../stage/frame.js";
import { playerName } from "../stage/plates.js";
import { loadKit, mountStage } from "../stage/stage.js";
import { checkOn } from "../visits.js";
import { button } from "../widgets.js";
import { openFairness } from "./fairness.js";
import { download, openedRecord } from "./files.js";
import { createReview } from "./review.js";

/** @import {IconName} from "../../parts/icons.js" */
/** @import {Moment} from "../../parts/view.js" */
/** @import {ApiError} from "../api.js" */
/** @import {Frame, GameRecord, Mark, Screen, Setup} from "../types.js" */
/** @import {Stage} from "../stage/stage.js" */

/** @returns {Promise<Screen>} */
export async function replayScreen() {
  const id = here().query.get("table");
  const path = `tables/${encodeURIComponent(id ?? "")}/record`;
  const visit = visitOf(id ?? "");
  const forgetIfDeleted = (/** @type {ApiError} */ error) => {
    if (error.refusal?.code === "no_table") forgetVisit(id ?? "");
    throw error;
  };
  /** @type {GameRecord | null} */
  const record = id
    ? await link.request(path, { token: visit?.host }).catch(forgetIfDeleted)
    : openedRecord();
  if (!record) return notice(t("file.none"));
  const [kit, { frames, ...setup }] = await Promise.all([loadKit(record.game), framesOf(record)]);
  const frame = createFrame(kit.game, setup, openMenu);
  const last = frames.length - 1;
  const slider = h("input", { type: "range", min: 0, max: last, value: 0, "aria-label": t("replay.place") });
  const name = (/** @type {number} */ seat) => nameIn(record, seat);
  const review = kit.game.review ? createReview(record, () => stage, showMark) : null;
  /** @type {Stage} */
  let stage;
  let at = 0;
  let animating = false;
  let stopListening = () => {};

  /** @param {number} index @returns {Moment<unknown>} */
  function momentAt(index) {
    const { view, actors, result } = frames[index];
    const history = frames.slice(0, index + 1).flatMap(({ events }) => events);
    return {
      view,
      actors,
      result,
      history,
      seat: null,
      actions: [],
      parts: [],
      courtesies: [],
      timer: null,
      restUntil: 0,
    };
  }

  function draw() {
    const moment = momentAt(at);
    stage.view.draw(moment);
    stage.announce(moment, false);
    stage.recount(moment.history);
    if (moment.result) frame.say(stage.reason(moment.result, frames[at].ranking));
    slider.value = String(at);
  }

  /** A single step forward is animated. @param {number} wanted */
  async function goTo(wanted) {
    const from = at;
    at = Math.max(0, Math.min(last, wanted));
    if (animating) return;
    if (at === from + 1) {
      animating = true;
      const coming = momentAt(at);
      for (const event of frames[at].events)
        if (at === from + 1) await stage.view.animate(event, coming, false);
      animating = false;
    }
    draw();
  }

  /** @param {Mark} mark */
  function showMark({ step, seat, played, better }) {
    at = Math.max(
      0,
      frames.findIndex((each) => each.step >= step),
    );
    draw();
    stage.view.suggest?.(better);
    frame.say(
      `${name(seat)}: ${t("review.better", { played: stage.spell(played), better: stage.spell(better) })}`,
    );
  }

  function openMenu() {
    if (!record) return;
    const { position } = frames[at].view;
    const { rules, options } = setup;
    const playOn = () =>
      openSetup({ ...planFor(kit.game, rules), options: { ...options }, position: position ?? "" }, false);
    const settings = { id: kit.game.id, t: kit.t, settings: stage.view.settings, changed: draw };
    menuSheet(said(kit.game.name), stage.view.menu?.(), [
      review !== null && button(t("review"), review, { icon: "chart" }),
      Boolean(record.dice) &&
        record.steps.some((step) => step.startsWith("*")) &&
        button(t("fair"), () => openFairness(record), { icon: "check" }),
      Boolean(position) && !frames[at].result && button(t("replay.play"), playOn, { icon: "play" }),
      ...kit.game.formats.map((format) =>
        button(t("download", { format: format.toUpperCase() }), () => download(record, format), {
          icon: "download",
        }),
      ),
      button(t("settings"), () => openSettings(settings), { icon: "sliders" }),
    ]);
  }

  /** @param {KeyboardEvent} event */
  function stepByKey({ key, target }) {
    const wanted = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[key];
    if (wanted !== undefined && target !== slider && !document.querySelector(".sheet")) goTo(wanted);
  }

  /** @param {IconName} picture @param {() => number} wanted */
  const stepper = (picture, wanted) =>
    button(t(`replay.${picture}`), () => goTo(wanted()), {
      icon: picture,
      compact: true,
      primary: picture === "next",
    });

  slider.oninput = () => goTo(slider.valueAsNumber);
  const steppers = [
    stepper("first", () => 0),
    stepper("previous", () => at - 1),
    slider,
    stepper("next", () => at + 1),
    stepper("last", () => last),
  ];
  frame.element.append(h("div", { class: "player" }, ...steppers));
  frame.element.classList.add("replay");
  frame.tools(review ? [{ label: t("review"), run: review, icon: () => icon("chart") }] : []);

  return {
    element: frame.element,
    enter() {
      const idle = { act: async () => false, parts: async () => [], controls() {}, takeBack: () => null };
      stage = mountStage(frame, kit, setup, {
        home: visit?.seat ?? 0,
        name,
        redraw: draw,
        ready: () => false,
        ...idle,
      });
      addEventListener("keydown", stepByKey);
      if (visit) stopListening = checkOn(visit, frame.banners);
      draw();
    },
    leave() {
      stopListening();
      removeEventListener("keydown", stepByKey);
      stage?.view.unmount?.();
    },
  };
}

/** @param {GameRecord} record @returns {Promise<Setup & {frames: Frame[]}>} */
async function framesOf(record) {
  const all = await link.request("frames", { body: { record } });
  while (all.frames.length < all.total) {
    const more = await link.request("frames", { body: { record, start: all.frames.length } });
    all.frames.push(...more.frames);
  }
  return all;
}

/** A record calls a bot "Bot (easy)". Here it has the name that it had at the table.
 * @param {GameRecord} record @param {number} seat */
function nameIn({ names, seated }, seat) {
  const name = names?.[seat] || t("player.number", { number: seat + 1 });
  return /^Bot \(\w+\)$/.test(name) ? playerName({ name, bot: seated?.[seat]?.bot ?? seat }) : name;
}
