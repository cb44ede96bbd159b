// Coinche: tricks, after a round of bidding.

import { suitBadge } from "../../parts/cardart.js";
import { h } from "../../parts/dom.js";
import { createTricks, trumpLine } from "../../parts/tricks.js";

/** @import {Tricks} from "../../parts/tricks.js" */
/** @import {Table, View} from "../../parts/view.js" */
/**
 * @typedef {{declarer: number, trump: string | null, doubler: number | null, redoubler: number | null}} Contract
 * @typedef {Tricks & {contract: Contract | null, question: string | null, bids: {seat: number, bid: string}[]}} Coinche
 */

const TRUMPS = ["trump S", "trump H", "trump C", "trump D"];
const WORDS = ["notrump", "double", "redouble", "pass"];

/** @param {string} bid */
const trumpOf = (bid) => (TRUMPS.includes(bid) ? bid.slice(-1) : null);
/** @param {string} action */
const isBid = (action) => TRUMPS.includes(action) || WORDS.includes(action);

/** @param {Table} table @returns {View<Coinche>} */
export function mount(table) {
  const { t } = table;
  const { board, view } = /** @type {typeof createTricks<Coinche>} */ (createTricks)(table, { terms, paint });

  /** @param {string} bid */
  const spellBid = (bid) => t(`bid.${trumpOf(bid) ?? bid}`);

  /** @param {{contract: Contract | null}} terms */
  function terms({ contract }) {
    if (!contract) return null;
    const stake = contract.redoubler !== null ? "redoubled" : contract.doubler !== null && "doubled";
    const declarer = h("small", {}, table.name(contract.declarer));
    return trumpLine(table, contract.trump, declarer, stake && h("em", {}, t(stake)));
  }

  function paint() {
    const { bids, trick, gone } = board.view;
    if (trick.length || gone.length) return;
    for (const [seat, bid] of new Map(bids.map(({ seat, bid }) => [seat, bid])))
      board.say(seat, bid, trumpOf(bid) && suitBadge(trumpOf(bid)), spellBid(bid));
    paintChoices(TRUMPS.filter(board.legal), WORDS.filter(board.legal));
  }

  /** @param {string[]} trumps @param {string[]} words */
  function paintChoices(trumps, words) {
    const { x, y } = board.seating.centre;
    /** @param {string} bid */
    const role = (bid) => ({
      label: spellBid(bid),
      move: bid,
      run: () => table.act(bid),
      marks: { suggested: board.suggested === bid, urgent: bid.endsWith("double") },
    });
    for (const [index, bid] of trumps.entries()) {
      const at = { x: x + (index - 1.5) * 66, y: y - 4, width: 58, height: 58, z: 210 };
      board.button(bid, () => [suitBadge(trumpOf(bid))], at, role(bid), "suit-button");
    }
    for (const [index, bid] of words.entries()) {
      const across = (index - (words.length - 1) / 2) * 132;
      const at = { x: x + across, y: y + (trumps.length ? 56 : 20), width: 124, height: 46, z: 210 };
      board.button(bid, () => [spellBid(bid)], at, role(bid));
    }
  }

  /** @param {number} seat @param {string} bid */
  function announce(seat, bid) {
    const { contract, bids } = board.view;
    bids.push({ seat, bid });
    if (contract && bid === "double") contract.doubler = seat;
    else if (contract && bid === "redouble") contract.redoubler = seat;
    else if (bid !== "pass")
      board.view.contract = { declarer: seat, trump: trumpOf(bid), doubler: null, redoubler: null };
    table.sound(bid.endsWith("double") ? "hit" : "tap");
    return board.fly();
  }

  return {
    ...view,
    animate(event, coming, previewed) {
      if (event.type === "score") board.view.bids = [];
      const tricks = view.animate(event, coming, previewed);
      return event.type === "bid" && !previewed ? announce(event.seat, event.bid) : tricks;
    },
    describe(event) {
      if (event.type !== "bid") return view.describe(event);
      const facts = { name: table.name(event.seat), suit: t(`suit.${trumpOf(event.bid)}`) };
      return t(`said.${event.bid.split(" ")[0]}`, facts);
    },
    prompt: (moment) => (moment.view.question ? t(`ask.${moment.view.question}`) : view.prompt(moment)),
    preview: (action) =>
      isBid(action) ? announce(board.moment.seat ?? table.home, action) : view.preview?.(action),
    spell: (action) => (isBid(action) ? spellBid(action) : (view.spell?.(action) ?? action)),
  };
}
