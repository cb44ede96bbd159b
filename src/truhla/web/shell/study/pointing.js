// The engine's candidates as arrows, the best one boldest.

import { arrow } from "../../parts/arrows.js";
import { art } from "../../parts/dom.js";

/** @import {Point, StudyPart} from "../../parts/study.js" */
/** @import {FreeBoard} from "../stage/board.js" */

/** @param {HTMLElement} arena @param {StudyPart} part @param {FreeBoard} board */
export function createPointing(arena, part, board) {
  const layer = art("0 0 1 1", "", "study-arrows");
  /** @type {string[]} */
  let actions = [];
  layer.removeAttribute("viewBox");
  arena.append(layer);
  new ResizeObserver(() => requestAnimationFrame(paint)).observe(arena);

  function paint() {
    const { left, top } = arena.getBoundingClientRect();
    const within = (/** @type {Point} */ { x, y }) => ({ x: x - left, y: y - top });
    const groups = actions.map((action, place) => {
      const ways = (part.arrows?.(action, board.shown().view, arena) ?? []).map((way) => way.map(within));
      const legs = ways.flatMap((way) => way.slice(1).map((to, leg) => arrow(way[leg], to)));
      return `<g class="${place ? "other" : "best"}">${legs.join("")}</g>`;
    });
    layer.innerHTML = groups.reverse().join("");
  }

  /** @param {string[]} wanted */
  return (wanted = actions) => {
    actions = wanted.slice(0, part.mostArrows);
    if (part.arrows) paint();
    else if (actions.length && board.shown().actions.length > 1) board.stage.view.suggest?.(actions[0]);
  };
}
