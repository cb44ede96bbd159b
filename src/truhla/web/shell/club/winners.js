// Saying who has won, in one tap.

import { h } from "../../parts/dom.js";
import { t } from "../language.js";
import { wonBy } from "../stage/plates.js";
import { button, controlButton } from "../widgets.js";
import { form } from "./drawing.js";
import { ticks } from "./ticks.js";

/** @import {Club} from "./access.js" */

/** @template T @param {T[]} seated @param {boolean} partnerships partners sit across @returns {T[][]} */
export const sidesOf = (seated, partnerships) =>
  partnerships
    ? [0, 1].map((team) => seated.filter((_, seat) => seat % 2 === team))
    : seated.map((one) => [one]);

/**
 * @param {Club} club @param {string[][]} sides @param {string} nobody what it means that nobody wins
 * @param {(winners: string[]) => unknown} choose @param {string[] | null} [standing] the result so far
 */
export function winnerButtons(club, sides, nobody, choose, standing) {
  /** @param {string} label @param {string[]} winners */
  const choice = (label, winners) => {
    const same = standing?.length === winners.length && winners.every((each) => standing.includes(each));
    return controlButton({ label, run: () => choose(winners), pressed: same || undefined });
  };
  const choices = sides.map((side) => choice(wonBy(2, side.map(club.name)), side));
  const list = h("div", { class: "menu verdicts" }, ...choices, choice(nobody, []));
  if (sides.length < 3 || sides[0].length > 1) return [list];
  const ticked = new Set(standing);
  const members = sides.map(([id]) => ({ id, name: club.name(id), here: false, program: false }));
  const save = button(t("club.save"), () => choose([...ticked]), { primary: true });
  return [
    list,
    h(
      "details",
      {},
      h("summary", {}, t("club.winners.several")),
      form(
        ticks(members, ticked, () => {}),
        save,
      ),
    ),
  ];
}
