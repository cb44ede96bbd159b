// A lesson: its scenes one after another, and then a real game.

import { setAttribute } from "../../parts/dom.js";
import { icon } from "../../parts/icons.js";
import { addStyle } from "../code.js";
import { keep, recall } from "../device.js";
import { openTable, planFor } from "../home/plan.js";
import { addTexts, language, said, t } from "../language.js";
import { link } from "../link/link.js";
import { go, here } from "../router.js";
import { openSettings } from "../settings.js";
import { attempt, menuSheet } from "../sheets.js";
import { play as sound } from "../sound.js";
import { createFrame } from "../stage/frame.js";
import { loadKit } from "../stage/stage.js";
import { button } from "../widgets.js";
import { createCard } from "./card.js";
import { createMarks } from "./marks.js";
import { noteOffer } from "./offer.js";
import { playScene } from "./scene.js";
import { waitForStart } from "./waiting.js";

/** @import {Control} from "../../parts/view.js" */
/** @import {Kit} from "../stage/stage.js" */
/** @import {Lesson, LessonMove, Screen} from "../types.js" */

/** @returns {Promise<Screen>} */
export async function lessonScreen() {
  const { query } = here();
  const [game, rules] = [encodeURIComponent(query.get("game") || "-"), query.get("rules")];
  const wanted = new URLSearchParams({ language: language(), ...(rules && { rules }) });
  const [lesson, kit] = await Promise.all([
    link.request(`games/${game}/lesson?${wanted}`),
    loadKit(game),
    addTexts("lesson"),
    addStyle("style/lesson.css"),
  ]);
  return teach(kit, lesson, query.get("table"));
}

/** @param {Kit} kit @param {Lesson} lesson @param {string | null} table where the learner came from @returns {Screen} */
function teach(kit, { rules, scenes }, table) {
  const { game } = kit;
  const frame = createFrame(game, scenes[0].record, openMenu);
  const card = createCard(scenes);
  const marks = createMarks(frame.element);
  const bookmark = `lesson.${game.id}.${rules}`;
  let number = 0;
  /** @type {ReturnType<typeof playScene> | undefined} */
  let playing;
  let stopWaiting = () => {};
  frame.element.classList.add("lesson");
  frame.element.prepend(card.element);

  const goBack = () => go(`t/${encodeURIComponent(table ?? "")}`, { replace: true });
  const playForReal = attempt(() => {
    if (table) return goBack();
    const plan = planFor(game, rules);
    for (const seat of plan.seats.slice(1)) seat.who = "bot:easy";
    return openTable(plan);
  });

  /** @param {number} wanted */
  function open(wanted) {
    const [scene, last] = [scenes[wanted], wanted === scenes.length - 1];
    const onward = () => (last ? playForReal() : open(wanted + 1));
    const label = t(last ? (table ? "lesson.return" : "lesson.play") : "lesson.next");
    /** @type {Control[]} */
    const buttons = [
      { label: t("lesson.again"), icon: () => icon("again"), compact: true, run: () => open(wanted) },
      { label, primary: true, run: onward },
    ];
    number = wanted;
    keep(bookmark, scene.name);
    playing?.leave();
    awaits(null);
    card.open(wanted);
    card.say(scene.text, false);
    frame.tools([{ label: t("lesson.skip"), run: onward }]);
    playing = playScene(frame, kit, scene, {
      awaits,
      onward: buttons,
      praise: t(last ? "lesson.finished" : "lesson.good"),
      finished() {
        keep(bookmark, scenes[wanted + 1]?.name ?? null);
        card.say(scene.done, true);
        frame.tools([]);
        sound(last ? "win" : "turn");
        focus(frame.element.querySelector(".controls .primary"));
      },
    });
  }

  /** @param {LessonMove | null} move */
  function awaits(move) {
    marks.show(move);
    setAttribute(frame.element, "data-awaits", move?.actions[0]);
    if (!move) return;
    const things = marks.labels().join("; ");
    const spelled = t("lesson.move", { move: playing?.stage.spell(move.actions[0]) ?? "" });
    card.say(move.text, false);
    card.describe(things ? `${t("lesson.marked", { things })} ${spelled}` : spelled);
    // A view may take a moment to learn which of its pieces can move.
    requestAnimationFrame(() => focus(marks.first()));
  }

  function openMenu() {
    const steps = scenes.map(({ title }, index) => ({
      label: `${index + 1}. ${title}`,
      pressed: index === number,
      run: () => open(index),
    }));
    menuSheet(said(game.name), steps, [
      button(t(table ? "lesson.return" : "lesson.skip.all"), playForReal, { icon: "play" }),
      button(t("lesson.leave"), () => go(""), { icon: "home" }),
      button(t("settings"), () => openSettings(), { icon: "sliders" }),
    ]);
  }

  return {
    element: frame.element,
    enter() {
      noteOffer(game.id);
      const kept = scenes.findIndex(({ name }) => name === recall(bookmark, ""));
      open(Math.max(0, kept));
      if (table) stopWaiting = waitForStart(encodeURIComponent(table), goBack);
    },
    leave() {
      stopWaiting();
      marks.stop();
      playing?.leave();
    },
  };
}

/** Only keys need the focus moved, and a sheet keeps it. @param {Element | null | undefined} element */
function focus(element) {
  if (
    element instanceof HTMLElement &&
    document.querySelector(".keyboard") &&
    !document.querySelector(".sheet")
  )
    element.focus({ preventScroll: true });
}
