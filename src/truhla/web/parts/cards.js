// A card as an element, in words, and in its order in a hand.

import { cardBack, cardFace, suitOf } from "./cardart.js";
import { flash, h } from "./dom.js";

/** @import {Translate} from "./view.js" */
/** Null is a card that lies face down. @typedef {string | null} Card */

export const CARD = { width: 60, height: 84 };
/** Black and red take turns. */
const SUIT_ORDER = "SHCDX";

/** @param {HTMLElement} node @param {Card} card */
export function showCard(node, card) {
  const before = node.dataset.card;
  if (before === (card ?? "")) return;
  node.dataset.card = card ?? "";
  node.replaceChildren(card ? cardFace(card) : cardBack());
  if (before !== undefined) flash(node, "flipping");
}

/** A card for a sheet. @param {Translate} t @param {string} card */
export const cardPicture = (t, card) =>
  h(
    "span",
    { class: "playing-card", role: "img", "data-card": card, "aria-label": cardName(t, card) },
    cardFace(card),
  );

/** @param {Translate} t @param {string[]} cards */
export const cardSpread = (t, cards) =>
  h("div", { class: "card-spread" }, ...cards.map((card) => cardPicture(t, card)));

/** "ten of hearts". @param {Translate} t @param {string} card */
export const cardName = (t, card) => t(`card.${card[0]}`, { suit: suitStem(t, card) });

/** As a verb's object, which Czech declines: "the ten of hearts". @param {Translate} t @param {string} card */
export const theCard = (t, card) => t(`card.${card[0]}.object`, { suit: suitStem(t, card) });

/** @param {Translate} t @param {string} card */
const suitStem = (t, card) => (suitOf(card) === "X" ? "" : t(`suit.${card[1]}.stem`));

/** @param {string[]} cards @param {string} [ranking] from the strongest @param {string} [leading] the first suit */
export function bySuit(cards, ranking = "AKQJT98765432", leading = "S") {
  const suits = SUIT_ORDER.slice(SUIT_ORDER.indexOf(leading)) + SUIT_ORDER;
  const place = (/** @type {string} */ card) => suits.indexOf(suitOf(card)) * 20 + ranking.indexOf(card[0]);
  return [...cards].sort((first, second) => place(first) - place(second));
}

/** @param {string[]} cards */
export function byRank(cards) {
  const place = (/** @type {string} */ card) => "XAKQJT98765432".indexOf(card[0]);
  return bySuit(cards).sort((first, second) => place(first) - place(second));
}

/** @param {number} count @returns {Card[]} */
export const faceDown = (count) => Array(Math.max(0, count)).fill(null);
