// Jack of Spades: pick a card from your neighbour's fan, and pairs fly away.

import { byRank, cardName, theCard } from "../../parts/cards.js";
import { clamp } from "../../parts/cardseats.js";
import { createCardTable } from "../../parts/cardtable.js";
import { range } from "../../parts/dom.js";

/** @import {CardTable, Hands} from "../../parts/cardtable.js" */
/** @import {GameEvent, Table, View} from "../../parts/view.js" */
/** @typedef {Hands & {offerer: number, drawer: number | null, laid: string[]}} Jack */

/** @param {Table} table @returns {View<Jack>} */
export function mount(table) {
  const { t } = table;
  /** The cards that are held up in the middle. @type {string[]} */
  let raised = [];
  /** Which card of the offered fan was tapped. Chance says what it is. @type {number | null} */
  let picked = null;
  /** The `lose` event, once there is one. @type {GameEvent | undefined} */
  let loss;
  /** @type {CardTable<Jack>} */
  const board = createCardTable(table, {
    paintMiddle,
    inHand: () => ({ run: () => table.toast(t("own")) }),
    sort: (cards) => byRank(cards).filter((card) => !raised.includes(card)),
    heldOut: (seat) => seat === loss?.seat || (picking() && seat === board.view.offerer),
  });

  function picking() {
    const { drawer, hands } = board.view;
    return drawer !== null && drawer === board.moment.seat && !hands;
  }

  function paintMiddle() {
    const { view, seating } = board;
    const { x, y, scale } = seating.centre;
    const playing = view.laid.length > 0;
    for (const [seat, size] of view.sizes.entries()) if (playing && !size) board.say(seat, "safe", t("safe"));
    paintPairs();
    if (picking()) paintOffer();
    if (loss) board.say(loss.seat, "loses", t("loses"));
    for (const [index, card] of raised.entries()) {
      const across = index - (raised.length - 1) / 2;
      const at = {
        x: x + across * 62 * scale,
        y,
        rotate: across * 12,
        scale: scale * (loss ? 1.8 : 1.2),
        z: 150 + index,
      };
      board.card(card, card, at, { label: cardName(t, card), marks: { winning: raised.length > 1 } });
    }
  }

  /** The last few pairs, in a heap that makes way for whatever else needs the middle. */
  function paintPairs() {
    const { centre, bottom } = board.seating;
    const aside = picking() || loss;
    const heap = aside
      ? { x: board.scene.width - 52, y: bottom - 26, scale: 0.5 }
      : { ...centre, scale: 0.85 };
    const { laid } = board.view;
    for (const [index, card] of laid.entries()) {
      if (index < laid.length - 6) continue;
      const across = (index % 2 ? 12 : -12) * heap.scale;
      const rotate = [-16, 4, 20, -6, 10][(index >> 1) % 5] + across * 0.5;
      board.card(card, card, { ...heap, x: heap.x + across, rotate, z: 1 + index });
    }
  }

  /** @param {number} index */
  function offered(index) {
    const { centre, room } = board.seating;
    const scale = Math.min(centre.scale, room / 140);
    const count = board.view.sizes[board.view.offerer];
    const step = clamp((room - 68 * scale) / Math.max(1, count - 1), 6, 46);
    const across = (index - (count - 1) / 2) * step;
    const y = centre.y + 16 - (across * across) / 900 + (index === picked ? 26 : 0);
    return { x: centre.x + across, y, rotate: -across / 11, scale, z: 100 + index };
  }

  function paintOffer() {
    const { offerer, sizes } = board.view;
    for (const index of range(sizes[offerer])) {
      const label = t("pick", { number: index + 1, count: sizes[offerer], name: table.name(offerer) });
      const move = board.legal("draw");
      const run = () => {
        if (!table.ready()) return;
        picked = index;
        table.act("draw", { quiet: true });
      };
      const role = { label, move, run, marks: { beckoning: move } };
      board.card(`back ${offerer} ${index}`, null, offered(index), role);
    }
  }

  /** @type {Record<string, (event: GameEvent) => Promise<void>>} */
  const animations = {
    deal: board.deal,

    async draw({ seat, source, card }) {
      const from = picking() ? offered(picked ?? 0) : board.spot(source);
      board.take(source, card);
      board.add(seat, card);
      board.view.drawer = picked = null;
      table.sound("card");
      // Both who drew the card and who lost it get a look.
      if (card) {
        raised = [card];
        await board.show(820, { from });
        raised = [];
      }
      await board.show(card ? 320 : 480, { from, to: board.spot(seat) });
    },

    async pair({ seat, cards }) {
      // The deal's many pairs go by quickly; one that a draw has made is worth a look.
      const drawn = board.moment.view.drawer !== null;
      for (const card of cards) board.take(seat, card);
      raised = cards;
      table.sound("hop");
      await board.show(drawn ? 820 : 300, { from: board.spot(seat) });
      raised = [];
      board.view.laid.push(...cards);
      await board.fly({}, drawn ? 320 : 40);
    },

    lose(event) {
      loss = event;
      raised = [event.card];
      table.sound("hit");
      return board.show(1500, { from: board.spot(event.seat) });
    },
  };

  return {
    draw(moment) {
      loss = moment.result ? moment.history.find((event) => event.type === "lose") : undefined;
      raised = loss ? [loss.card] : [];
      picked = null;
      board.draw(moment);
    },
    animate: (event) => animations[event.type]?.(event),
    preview() {
      board.fly();
    },
    concerns: ({ type, seat, source }) => (type === "draw" ? source : seat),

    describe({ type, seat, source, card, cards }) {
      if (!["draw", "pair", "out", "lose"].includes(type)) return null;
      const name = table.name(seat);
      if (type === "pair")
        return t("pair", { name, first: theCard(t, cards[0]), second: theCard(t, cards[1]) });
      if (type !== "draw") return t(type, { name });
      return t("draws", {
        name,
        source: table.name(source),
        card: card ? theCard(t, card) : t("card.unseen"),
      });
    },
    prompt: ({ view }) => t("prompt", { name: table.name(view.offerer) }),
    spell: () => t("spell"),
  };
}
