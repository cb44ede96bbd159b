// Stepping through a game, with all cards shown.

import { fill, h } from "../../parts/dom.js";
import { icon } from "../../parts/icons.js";
import { forgetVisit, visitOf } from "../device.js";
import { said, t } from "../language.js";
import { link } from "../link/link.js";
import { here, notice } from "../router.js";
import { openSettings } from "../settings.js";
import { menuSheet } from "../sheets.js";
import { createFrame } from "../stage/frame.js";
import { commentsOf, glyphsOf } from "../stage/notes.js";
import { nameIn } from "../stage/plates.js";
import { loadKit, mountStage } from "../stage/stage.js";
import { checkOn } from "../visits.js";
import { button } from "../widgets.js";
import { openFairness } from "./fairness.js";
import { download } from "./files.js";
import { showFile } from "./list.js";
import { playOn, practise, study } from "./onward.js";
import { keptInTab } from "./opened.js";
import { comparison, createReview } from "./review.js";

/** @import {IconName} from "../../parts/icons.js" */
/** @import {Moment} from "../../parts/view.js" */
/** @import {ApiError} from "../api.js" */
/** @import {Frame, GameRecord, Mark, Review, Screen, Setup} from "../types.js" */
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
    : keptInTab("opened");
  if (!record) return notice(t("file.none"));
  const [kit, { frames, ...setup }] = await Promise.all([loadKit(record.game), framesOf(record)]);
  const frame = createFrame(kit.game, setup, openMenu);
  const last = frames.length - 1;
  const slider = h("input", { type: "range", min: 0, max: last, value: 0, "aria-label": t("replay.place") });
  const name = (/** @type {number} */ seat) => nameIn(record, seat);
  const review = kit.game.review
    ? createReview(record, { stage: () => stage, show: showMark, offers })
    : null;
  const [invitation, remarks] = [h("div"), h("div")];
  const notes = Array.isArray(record.notes) ? record.notes.filter((note) => note?.step >= 0) : [];
  const home = visit?.seat ?? 0;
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
    const noted = notes.filter(({ step }) => step <= frames[at].step && step > (frames[at - 1]?.step ?? -1));
    const said = `${glyphsOf(noted)} ${commentsOf(noted)}`.trim();
    fill(remarks, said && h("div", { class: "banner" }, h("p", {}, said)));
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

  /** @param {Pick<Mark, "step" | "seat" | "played" | "better"> & Partial<Mark>} mark */
  function showMark(mark) {
    at = Math.max(
      0,
      frames.findIndex((each) => each.step >= mark.step),
    );
    draw();
    stage.view.suggest?.(mark.better);
    const again = mark.costs && button(t("review.again"), () => tryAgain([/** @type {Mark} */ (mark)]));
    fill(remarks, h("div", { class: "banner" }, h("p", {}, comparison(mark, stage).join(" ")), again));
  }

  /** @param {Mark[]} marks */
  function tryAgain(marks) {
    if (record)
      practise(
        [record],
        marks.map((mark) => ({ record: 0, step: mark.step, mark })),
      );
  }

  /** @param {Review} found */
  function offers(found) {
    if (!record) return [];
    const own = found.marks.filter(({ seat }) => seat === (visit?.seat ?? seat));
    const branches = [...(record.branches ?? []), ...found.branches];
    const annotated = { ...record, notes: [...notes, ...found.notes], branches };
    const [format] = kit.game.formats.filter((each) => each !== "json" && !found.rates);
    return [
      own.length > 0 && button(t("review.mistakes"), () => tryAgain(own), { icon: "again", primary: true }),
      kit.game.analysis && button(t("study"), () => study(annotated, 0, home), { icon: "pencil" }),
      format !== undefined &&
        button(t("review.download", { format: format.toUpperCase() }), () => download(annotated, format), {
          icon: "download",
        }),
    ];
  }

  function openMenu() {
    if (!record) return;
    const { step, actors, result } = frames[at];
    const settings = { id: kit.game.id, t: kit.t, settings: stage.view.settings, changed: draw };
    menuSheet(said(kit.game.name), stage.view.menu?.(), [
      review !== null && button(t("review"), review, { icon: "chart" }),
      Boolean(record.dice) &&
        record.steps.some((step) => step.startsWith("*")) &&
        button(t("fair"), () => openFairness(record), { icon: "check" }),
      kit.game.analysis && button(t("study"), () => study(record, step, home), { icon: "pencil" }),
      kit.game.editor &&
        !result &&
        button(t("replay.play"), () => playOn(kit.game, record, step, actors[0]), { icon: "play" }),
      !id &&
        keptInTab("file")?.records.length > 1 &&
        button(t("file.list"), () => showFile(), { icon: "list" }),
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
  frame.banners.append(remarks, invitation);
  const toStudy = () => study(record, frames[at].step, home);
  frame.tools([
    ...(kit.game.analysis
      ? [{ label: t("study"), run: toStudy, icon: () => icon("pencil"), compact: true }]
      : []),
    ...(review ? [{ label: t("review"), run: review, icon: () => icon("chart") }] : []),
  ]);

  return {
    element: frame.element,
    enter() {
      stage = mountStage(frame, kit, setup, { home, name, redraw: draw });
      addEventListener("keydown", stepByKey);
      if (visit) stopListening = checkOn(visit, invitation);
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
