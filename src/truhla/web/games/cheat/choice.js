// Putting a play together: a card, perhaps another slipped under it, and a suit to announce.

import { suitBadge } from "../../parts/cardart.js";
import { CARD, cardName } from "../../parts/cards.js";

/** @import {CardTable, Hands} from "../../parts/cardtable.js" */
/** @import {Pose} from "../../parts/scene.js" */
/** @import {Control, Table} from "../../parts/view.js" */

/** Where the chosen card waits, beside the pile. @param {Required<Pick<Pose, "x" | "y" | "scale">>} centre */
export const besidePile = ({ x, y, scale }) => ({ x: x + 42 + 30 * scale, y: y + 10 });

/** @param {Table} table */
export function createChoice(table) {
  const { t } = table;
  const choice = {
    /** The top card, then the slipped one. @type {string[]} */
    cards: [],
    /** A second card goes under the first only after this is asked for. */
    slipping: false,

    clear() {
      Object.assign(choice, { cards: [], slipping: false });
    },

    /** Whether the next tap should be on a card in hand. */
    wantsCard: () => choice.cards.length < (choice.slipping ? 2 : 1),

    /** Choose a card, or put a chosen one back. @param {string} card */
    toggle(card) {
      const [top] = choice.cards;
      if (card === top) choice.clear();
      else if (choice.cards.includes(card)) Object.assign(choice, { cards: [top], slipping: false });
      else choice.cards = choice.slipping ? [top, card] : [card];
      table.sound("tap");
      table.redraw();
    },

    /** @template {Hands} V @param {CardTable<V>} board */
    paint(board) {
      const { x, y } = besidePile(board.seating.centre);
      for (const [index, card] of choice.cards.entries()) {
        const label = t(index ? "slipped" : "chosen", { card: cardName(t, card) });
        // The slipped card peeps out to the left, its index in sight.
        const shift = index ? 0 : (choice.cards.length - 1) * 28;
        const at = { x: x + shift, y: y + shift / 7, rotate: shift / 5, z: 140 - index };
        board.card(card, card, at, { label, pressed: true, run: () => choice.toggle(card) });
      }
      if (choice.cards.length !== 1 || !table.options.slip || board.view.hand?.length === 1) return;
      const run = () => {
        choice.slipping = !choice.slipping;
        table.redraw();
      };
      const role = { label: t("slip"), move: choice.slipping ? null : "+", pressed: choice.slipping, run };
      board.button(
        "slip",
        () => [t("slip")],
        { ...CARD, x: x + 63, y, z: 139 },
        role,
        "card-slot cheat-slip",
      );
    },

    /** @param {string | null} suit the pile's, unless it is empty @returns {Control[]} */
    controls(suit) {
      if (choice.wantsCard()) return [];
      return [...(suit ?? "SHCD")].map((named) => {
        const action = `play ${choice.cards.join("+")}${suit ? "" : ` ${named}`}`;
        return {
          label: t("announce", { suit: t(`suit.${named}`) }),
          icon: () => suitBadge(named),
          move: action,
          primary: Boolean(suit),
          compact: !suit,
          run: () => table.act(action, { quiet: true }),
        };
      });
    },
  };
  return choice;
}
