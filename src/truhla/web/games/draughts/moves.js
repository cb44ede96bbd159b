// The list of moves.

import { h, range } from "../../parts/dom.js";

/** @import {GameEvent} from "../../parts/view.js" */

/** @param {GameEvent[]} history @param {(action: string) => string} spell @param {string} label */
export function moveList(history, spell, label) {
  const played = history.filter(({ type }) => type === "move");
  // From a position, Black may have begun.
  const plies = [...(played[0]?.seat ? ["…"] : []), ...played.map(({ action }) => spell(action))];
  const rows = range(Math.ceil(plies.length / 2)).map((row) =>
    h(
      "li",
      {},
      h("small", {}, `${row + 1}.`),
      h("span", {}, plies[2 * row]),
      h("span", {}, plies[2 * row + 1]),
    ),
  );
  return h("ol", { class: "move-list", tabindex: 0, "aria-label": label }, ...rows);
}
