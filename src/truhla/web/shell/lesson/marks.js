// Pointing at things on the board: a ring round what matters, a pointer at what to tap, an arrow along a move.

import { arrow, centre } from "../../parts/arrows.js";
import { art, fill, h, setAttribute } from "../../parts/dom.js";

/** @import {LessonMove} from "../types.js" */

const POINTER = '<path d="M14 30 2.5 15H9V2h10v13h6.5z"/>';
const POINTER_PIXELS = 34;

/** @param {HTMLElement} table the frame, in which things are looked for */
export function createMarks(table) {
  const arrows = art("0 0 1 1", "", "lesson-arrows");
  const pointer = h("div", { class: "lesson-pointer", hidden: true }, art("0 0 28 32", POINTER));
  const layer = h("div", { class: "lesson-marks" }, arrows, pointer);
  /** @type {LessonMove | null} */
  let move = null;
  let frame = 0;
  arrows.removeAttribute("viewBox");
  table.append(layer);

  /** A sprite by its key, or else a control by its move. @param {string} name */
  const find = (name) =>
    table.querySelector(`[data-spot="${CSS.escape(name)}"]:not(.ghost)`) ??
    table.querySelector(`[data-move="${CSS.escape(name)}"]:not(.ghost)`);

  /** Of single taps, the last that can be made is the one that is due. */
  function due() {
    const single = (move?.taps ?? []).filter((tap) => tap.length === 1).flatMap(([name]) => find(name) ?? []);
    return single.filter((each) => each.matches("[data-move]")).pop() ?? null;
  }

  function paint() {
    const [next, looked] = [due(), (move?.look ?? []).map(find)];
    for (const each of table.querySelectorAll("[data-marked]")) each.removeAttribute("data-marked");
    for (const each of looked) each?.setAttribute("data-marked", "look");
    next?.setAttribute("data-marked", "tap");
    const ends = (next ? [] : (move?.taps ?? []))
      .filter((tap) => tap.length === 2)
      .map((tap) => tap.map(find));
    const lines = ends.flatMap(([from, to]) => (from && to ? arrow(centre(from), centre(to)) : []));
    if (lines.length) arrows.innerHTML = lines.join("");
    else fill(arrows);
    setAttribute(pointer, "hidden", !next);
    if (!next) return;
    const { x, top, bottom } = edge(next);
    const under =
      top < POINTER_PIXELS + (table.querySelector(".arena")?.getBoundingClientRect().top ?? 0) / 2;
    pointer.style.transform = `translate(${x}px, ${under ? bottom : top}px) rotate(${under ? 180 : 0}deg)`;
  }

  function repaint() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(paint);
  }

  const changes = new MutationObserver(repaint);
  const watched = { subtree: true, childList: true, attributeFilter: ["style", "data-move"] };
  for (const part of table.querySelectorAll(".arena, .controls")) changes.observe(part, watched);
  table.addEventListener("transitionend", repaint);

  return {
    /** @param {LessonMove | null} wanted */
    show(wanted) {
      move = wanted;
      paint();
    },

    /** Where a keyboard begins the move. */
    first: () => (move?.taps ?? []).map(([name]) => find(name)).find((each) => each?.matches("[data-move]")),

    /** What the rings stand round, in words. */
    labels: () => (move?.look ?? []).flatMap((name) => find(name)?.getAttribute("aria-label") || []),

    stop: () => changes.disconnect(),
  };
}

/** Where to point at something that its neighbours may cover, as in a hand of cards. @param {Element} element */
function edge(element) {
  const { left, top, bottom, width, height } = element.getBoundingClientRect();
  const uppermost = (/** @type {number} */ x) =>
    document.elementsFromPoint(x, top + height / 4).find((each) => each.matches("button")) === element;
  const seen = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((tenth) => left + (width * tenth) / 10).filter(uppermost);
  return { x: seen.length ? (seen[0] + seen[seen.length - 1]) / 2 : left + width / 2, top, bottom };
}
