// A felt with players round it who hold cards: their plates, fans, one's own hand, and the deal.

import { createFelt } from "./cardfelt.js";
import { bySuit, cardName, faceDown } from "./cards.js";
import { clamp, fanPoses, handPoses, openPoses, seating } from "./cardseats.js";
import { range } from "./dom.js";

/** @import {Felt, Role} from "./cardfelt.js" */
/** @import {Seating} from "./cardseats.js" */
/** @import {Child} from "./dom.js" */
/** @import {Pose} from "./scene.js" */
/** @import {GameEvent, Table} from "./view.js" */
/**
 * @typedef {{hand: string[] | null, sizes: number[], hands?: string[][]}} Hands
 * @typedef {object} Game how one game uses the table
 * @property {() => void} paintMiddle
 * @property {(card: string) => Partial<Role> & {lift?: number, at?: Pose}} [inHand] what a card in one's own hand
 *   does, and where it is if it is held out
 * @property {(cards: string[]) => string[]} [sort] the cards of a hand to show, in order
 * @property {(seat: number) => string | null} [known] a card that all know a seat to hold
 * @property {(seat: number) => boolean} [heldOut] whether `paintMiddle` paints this seat's cards itself
 */
/** @template {Hands} V @typedef {ReturnType<typeof createCardTable<V>>} CardTable */

/** Reading and changing the hands of the view on a felt. @template {Hands} V @param {Felt<V>} felt */
export function holdings(felt) {
  /** A seat's cards, if they may be seen. @param {number} seat */
  const visible = (seat) => felt.view.hands?.[seat] ?? (seat === felt.moment.seat ? felt.view.hand : null);
  return {
    visible,

    /** @param {number} seat @param {string} [card] */
    add(seat, card) {
      felt.view.sizes[seat] += 1;
      if (card) visible(seat)?.push(card);
    },

    /** @param {number} seat @param {string} [card] */
    take(seat, card) {
      felt.view.sizes[seat] -= 1;
      const cards = visible(seat) ?? [];
      if (card && cards.includes(card)) cards.splice(cards.indexOf(card), 1);
    },
  };
}

/** @template {Hands} V @param {Table} table @param {Game} game */
export function createCardTable(table, { paintMiddle, inHand, sort = bySuit, known, heldOut }) {
  const felt = /** @type {typeof createFelt<V>} */ (createFelt)(table, paint);
  const { scene } = felt;

  const board = Object.assign(felt, holdings(felt), {
    seating: /** @type {Seating} */ ({}),

    /** Where a seat's cards are. @param {number} seat */
    spot: (seat) => board.seating.places[seat].cards,

    /** @param {GameEvent} event */
    deal({ seat, card }) {
      board.add(seat, card);
      table.sound("card");
      return felt.fly({ from: { ...board.seating.centre, scale: 0.6 } }, 36);
    },

    /** What a seat says, in a bubble. @param {number} seat @param {string} key @param {Child[]} words */
    say(seat, key, ...words) {
      const { plate, cards } = board.seating.places[seat];
      const y = seat === table.home ? plate.y - 34 : cards.y + (felt.view.hands ? 38 : 10);
      const at = { x: clamp(plate.x, 76, scene.width - 76), y };
      felt.label(`says ${seat} ${key}`, "bubble", { ...at, from: { ...at, scale: 0.3 } }, ...words);
    },
  });

  function paint() {
    const held = board.visible(table.home);
    const own = held && sort(held);
    board.seating = seating(table, scene, own ? own.length : null);
    for (const seat of range(table.players)) {
      scene.put(`plate ${seat}`, () => table.plate(seat), { ...board.seating.places[seat].plate, z: 58 });
      if (!heldOut?.(seat) && !(own && seat === table.home)) paintFan(seat);
    }
    paintMiddle();
    if (own) paintHand(own);
  }

  /** @param {number} seat */
  function paintFan(seat) {
    const [open, count, at] = [board.visible(seat), felt.view.sizes[seat], board.spot(seat)];
    if (open) {
      const poses = openPoses(at, open.length, board.seating.fanWidth);
      for (const [index, card] of sort(open).entries()) {
        const marks = { suggested: felt.suggested === card };
        felt.card(card, card, poses[index], {
          label: `${table.name(seat)}: ${cardName(table.t, card)}`,
          marks,
        });
      }
      return;
    }
    if (!count) return;
    const [poses, shown] = [fanPoses(at, count), known?.(seat)];
    for (const [index, back] of faceDown(count - (shown ? 1 : 0)).entries())
      felt.card(`back ${seat} ${index}`, back, poses[index]);
    if (shown) felt.card(shown, shown, poses[count - 1], { label: cardName(table.t, shown) });
    // The eye can count a fan, so a screen reader may too.
    const holds = table.t("cards.holds", { name: table.name(seat), count });
    const over = { x: at.x, y: at.y, width: 100, height: 44, z: 4 };
    felt.excuse(`fan ${seat}`, over, holds, table.t("cards.theirs", { name: table.name(seat) }));
  }

  /** @param {string[]} cards */
  function paintHand(cards) {
    const poses = handPoses(scene, cards.length);
    for (const [index, card] of cards.entries()) {
      const { lift = 0, at, ...role } = inHand?.(card) ?? {};
      const held = { ...poses[index], y: poses[index].y - lift };
      felt.card(card, card, at ?? held, { label: cardName(table.t, card), ...role });
    }
  }

  return board;
}
