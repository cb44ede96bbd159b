// Dice that tumble.

import { art, flash, h } from "./dom.js";

/** @import {Table} from "./view.js" */

/** Each face's pips on a grid of three by three, row by row. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const UNTHROWN = `<path d="M13.5 14.5c0-8.5 13-8.5 13 0 0 5-6.5 4.5-6.5 9.5M20 31v.1" fill="none" stroke="var(--red)"
  stroke-width="4.4" stroke-linecap="round"/>`;

/** A die's face. 0 is a die that waits to be thrown. @param {number} pips */
export function dieFace(pips) {
  const dots = PIPS[pips].map(
    (at) => `<circle cx="${10.5 + (at % 3) * 9.5}" cy="${10 + Math.floor(at / 3) * 9.5}" r="3.6"/>`,
  );
  return art(
    "0 0 40 42",
    `<rect x="1" y="3" width="38" height="38" rx="9" fill="#c9b48a"/>
     <rect x="1" y="1" width="38" height="37" rx="9" fill="var(--cream)" stroke="#0003" stroke-width=".6"/>
     <g fill="${pips === 1 ? "var(--red)" : "var(--ink)"}">${pips ? dots.join("") : UNTHROWN}</g>`,
  );
}

/** A die for a scene: give it a size, and a role with `control`. */
export const createDie = () => h("button", { class: "die", type: "button" });

/** @param {HTMLElement} die @param {number} pips */
export function showDie(die, pips) {
  die.classList.remove("shaking");
  if (die.dataset.pips === String(pips)) return;
  die.dataset.pips = String(pips);
  die.replaceChildren(dieFace(pips));
}

/** Rattle a die from the tap until its throw is known. @param {HTMLElement} die */
export function shake(die) {
  die.classList.add("shaking");
}

/** @param {Table} table @param {HTMLElement[]} dice @param {number[]} thrown */
export async function tumble(table, dice, thrown) {
  table.sound("dice");
  for (const die of dice) flash(die, "tumbling");
  for (const turn of table.moving() ? [3, 1, 4, 2, 0] : [0]) {
    for (const [index, die] of dice.entries()) showDie(die, ((thrown[index] + turn - 1) % 6) + 1);
    await table.wait(turn ? 85 : table.moving() ? 260 : 600);
  }
}
