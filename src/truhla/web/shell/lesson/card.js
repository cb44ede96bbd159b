// What the lesson says, and how far it has come.

import { fill, h, setAttribute } from "../../parts/dom.js";
import { t } from "../language.js";

/** @import {LessonScene} from "../types.js" */

/** @param {LessonScene[]} scenes */
export function createCard(scenes) {
  const beads = scenes.map(() => h("i"));
  const heading = h("h2");
  const words = h("p", { class: "lesson-text" });
  const aloud = h("p", { class: "spoken" });
  // Every text lies unseen under the one that shows, so that the card keeps its height and the board its place.
  const all = scenes.flatMap(({ moves, done }) => [...moves.map(({ text }) => text), done]);
  const spacers = all.map((text) => h("p", { class: "lesson-spacer" }, text));
  const element = h(
    "section",
    { class: "lesson-card", "aria-label": t("learn"), "aria-live": "polite", tabindex: 0 },
    heading,
    h("div", { class: "lesson-beads" }, ...beads),
    words,
    ...spacers,
    aloud,
  );

  return {
    element,

    /** @param {number} number from 0 */
    open(number) {
      const step = t("lesson.step", { number: number + 1, total: scenes.length });
      fill(heading, h("span", { class: "spoken" }, `${step}: `), scenes[number].title);
      for (const [index, bead] of beads.entries())
        bead.className = index < number ? "past" : index === number ? "now" : "";
      element.dataset.scene = scenes[number].name;
    },

    /** @param {string} text @param {boolean} done */
    say(text, done) {
      if (words.textContent === text) return;
      fill(words, h("span", {}, text));
      fill(aloud);
      setAttribute(element, "data-done", done);
      element.scrollTop = 0;
    },

    /** What the eye gets from the marks on the board. @param {string} text */
    describe(text) {
      if (aloud.textContent !== text) fill(aloud, text);
    },
  };
}
