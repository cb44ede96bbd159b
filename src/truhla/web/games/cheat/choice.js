// Putting a play together: a card, perhaps another slipped under it, and a suit to announce.

import { suitBadge } from "../../parts/cardart.js";

/** @import {Control, Table} from "../../parts/view.js" */

/** @param {Table} table @param {() => void} changed */
export function createChoice(table, changed) {
  const { t } = table;
  const choice = {
    /** The top card, then the slipped one. @type {string[]} */
    cards: [],
    /** A second card goes under the first only after this is asked for. */
    slipping: false,

    clear() {
      Object.assign(choice, { cards: [], slipping: false });
    },

    /** Choose a card, or put a chosen one back. @param {string} card */
    toggle(card) {
      const [top] = choice.cards;
      if (card === top) choice.clear();
      else if (choice.cards.includes(card)) Object.assign(choice, { cards: [top], slipping: false });
      else choice.cards = choice.slipping ? [top, card] : [card];
      table.sound("tap");
      changed();
    },

    /** @param {string | null} suit the pile's, unless it is empty @param {number} held @returns {Control[]} */
    controls(suit, held) {
      if (!choice.cards.length) return [];
      const play = `play ${choice.cards.join("+")}`;
      const incomplete = choice.slipping && choice.cards.length < 2;
      /** @type {(named: string, action: string, label: string) => Control} */
      const announce = (named, action, label) => ({
        label,
        icon: () => suitBadge(named),
        move: incomplete ? undefined : action,
        disabled: incomplete,
        primary: Boolean(suit),
        compact: !suit,
        run: () => table.act(action, { quiet: true }),
      });
      const plays = [...(suit ?? "SHCD")].map((named) =>
        announce(named, suit ? play : `${play} ${named}`, t("announce", { suit: t(`suit.${named}`) })),
      );
      const slip = () => {
        Object.assign(choice, { cards: choice.cards.slice(0, 1), slipping: !choice.slipping });
        changed();
      };
      const maySlip = table.options.slip && held > 1;
      return maySlip ? [...plays, { label: t("slip"), pressed: choice.slipping, run: slip }] : plays;
    },
  };
  return choice;
}
