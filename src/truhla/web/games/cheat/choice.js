// Putting a play together: a card, perhaps another slipped under it, and a suit to announce.

import { suitBadge } from "../../parts/cardart.js";
import { cardName } from "../../parts/cards.js";

/** @import {Pose} from "../../parts/scene.js" */
/** @import {Control, Table} from "../../parts/view.js" */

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

    /** A chosen card is held over the pile, and a slipped one peeps out to its left.
     * @param {string} card @param {Pose & {scale: number}} pile */
    role(card, pile) {
      const [index, run] = [choice.cards.indexOf(card), () => choice.toggle(card)];
      if (index < 0)
        return { move: `${choice.slipping ? "+" : ""}${card}`, run, lift: choice.wantsCard() ? 6 : 0 };
      const across = (choice.cards.length - 1) * (index ? -11 : 11) * pile.scale;
      const label = t(index ? "slipped" : "chosen", { card: cardName(t, card) });
      return { label, pressed: true, run, at: { ...pile, x: pile.x + across, z: 140 - index } };
    },

    /** @param {string | null} suit the pile's, unless it is empty @param {number} held @returns {Control[]} */
    controls(suit, held) {
      if (!choice.cards.length) return [];
      const toggleSlip = () => {
        Object.assign(choice, { cards: [choice.cards[0]], slipping: !choice.slipping });
        table.redraw();
      };
      const slip = choice.slipping ? { label: t("slip.not") } : { label: t("slip"), move: "+" };
      const announcements = [...(choice.wantsCard() ? "" : (suit ?? "SHCD"))].map((named) => {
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
      return table.options.slip && held > 1
        ? [{ ...slip, run: toggleSlip }, ...announcements]
        : announcements;
    },
  };
  return choice;
}
