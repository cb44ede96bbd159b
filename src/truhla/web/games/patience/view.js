// Patience: tap a card to turn it, and again to send it to its place.

import { suitBadge } from "../../parts/cardart.js";
import { createFelt } from "../../parts/cardfelt.js";
import { CARD, cardName, theCard } from "../../parts/cards.js";
import { flash, h, range } from "../../parts/dom.js";
import { layout } from "./layout.js";

/** @import {Felt} from "../../parts/cardfelt.js" */
/** @import {GameEvent, Table, View} from "../../parts/view.js" */
/**
 * @typedef {{cards: (string | null)[], down: number[], layout: string[], hand: string | null, sevens: string[],
 *   moves: number, score: number | null}} Patience
 */

/** @param {Table} table @returns {View<Patience>} */
export function mount(table) {
  const { t } = table;
  const chain = table.options.mode === "chain";
  /** @type {Felt<Patience>} */
  const felt = createFelt(table, paint, { tall: [360, 440], wide: [600, 350] });
  const grid = () => layout(felt.scene, chain);
  /** The place whose card stands on its edge, half turned. */
  let turning = 0;

  /** @param {string} card */
  const placeOf = (card) => felt.view.layout.indexOf(card) + 1;
  /** @param {number} place */
  const isRight = (place) => felt.view.cards[place - 1] === felt.view.layout[place - 1] && !isDown(place);
  /** @param {number} place */
  const isDown = (place) => felt.view.down.includes(place);
  /** The chain has no points, so it counts the cards that lie right. */
  const score = () =>
    felt.view.score ?? range(32).filter((at) => isRight(at + 1)).length + felt.view.sevens.length;

  /** Where the card in hand goes, or 0: a seven is laid beside its row. */
  function awaitedPlace() {
    const { hand } = felt.view;
    return hand && hand[0] !== "7" ? placeOf(hand) : 0;
  }

  function paint() {
    const { view, scene } = felt;
    const { rank, suit, cell, plate, hand } = grid();
    scene.put("plate", () => table.plate(0), plate);
    paintFigures();
    for (const column of range(chain ? 7 : 8))
      felt.label(`rank ${column}`, "patience-rank", rank(column), view.layout[column][0].replace("T", "10"));
    for (const row of range(4)) {
      const seven = view.layout[row * 8 + 7];
      felt.label(`suit ${row}`, "", { ...suit(row), width: 18, height: 18 }, suitBadge(seven[1]));
      for (const column of range(8)) paintPlace(row * 8 + column + 1);
      if (!chain) continue;
      felt.label(`beside ${row}`, "card-slot", { ...cell(row, 8), ...CARD, z: 0 }, "7");
      if (view.sevens.includes(seven))
        felt.card(
          seven,
          seven,
          { ...cell(row, 8), z: 5 },
          { label: t("place.right", { card: cardName(t, seven) }), marks: { right: true } },
        );
    }
    if (!view.hand) return;
    const label = t("lay", { card: theCard(t, view.hand) });
    felt.card(
      view.hand,
      view.hand,
      { ...hand, z: 50 },
      role("place", label, { beckoning: felt.legal("place") }),
    );
  }

  /** @param {string} action @param {string} label @param {Record<string, unknown>} marks */
  function role(action, label, marks) {
    return {
      label,
      move: felt.legal(action),
      run: () => table.act(action),
      marks: { ...marks, suggested: felt.suggested === action },
    };
  }

  /** @param {number} place */
  function paintPlace(place) {
    const { cards, layout } = felt.view;
    const [card, down] = [cards[place - 1], isDown(place)];
    if (!card && !down) return;

    const moved = card && !down && !chain ? `swap ${place} ${placeOf(card)}` : `turn ${place}`;
    const action = place === awaitedPlace() ? "place" : moved;
    const right = isRight(place);
    const facts = { card: card ? cardName(t, card) : t("down"), owner: cardName(t, layout[place - 1]) };
    const ready = felt.legal(action) && (chain || !down);
    const marks = { right, ready, turning: place === turning, barred: card && down };
    const at = { ...grid().place(place), z: down ? 2 : 5 + Number(right) + 2 * Number(Boolean(ready)) };
    felt.card(
      card ?? `down ${place}`,
      card,
      at,
      role(action, t(right ? "place.right" : "place", facts), marks),
    );
  }

  function paintFigures() {
    const figures = { moves: felt.view.moves, [chain ? "placed" : "score"]: score(), best: best() ?? "–" };
    const lines = Object.entries(figures).map(([key, value]) =>
      h("p", {}, h("small", {}, t(`figure.${key}`)), h("b", {}, String(value))),
    );
    felt.label("figures", "chip patience-figures", grid().figures, ...lines);
  }

  const bestKey = `best.${table.options.mode}`;
  const best = () => table.recall(bestKey, /** @type {number | null} */ (null));

  /** @param {number} origin @param {number} target */
  function swap(origin, target) {
    const { view } = felt;
    [view.cards[origin - 1], view.cards[target - 1]] = [view.cards[target - 1], view.cards[origin - 1]];
    view.down = view.down.map((place) => (place === target ? origin : place));
    table.sound("card");
    return felt.fly({ from: grid().place(target), to: grid().place(origin) }, 200);
  }

  /** @param {number} place */
  function beginTurn(place) {
    turning = place;
    return felt.fly({}, 90);
  }

  /** @type {Record<string, (event: GameEvent, previewed: boolean) => Promise<void> | void>} */
  const animations = {
    deal({ place }) {
      felt.view.down.push(place);
      table.sound("card");
      return felt.fly({ from: { ...grid().plate, scale: 0.4 } }, 24);
    },

    async turn({ place, card }) {
      const { view } = felt;
      if (turning !== place) await beginTurn(place);
      turning = 0;
      view.cards[place - 1] = card;
      view.down = view.down.filter((other) => other !== place);
      table.sound("card");
      const focused = document.activeElement === felt.scene.get(`down ${place}`);
      felt.fly();
      const face = /** @type {HTMLElement} */ (felt.scene.get(card));
      flash(face, "flipping");
      if (focused) face.focus({ preventScroll: true });
      if (chain) await table.wait(240);
    },

    swap: ({ origin, target }, previewed) => (previewed ? undefined : swap(origin, target)),

    lift({ place, card }) {
      const { view } = felt;
      // The card that was in hand takes the place of the one lifted.
      view.cards[place - 1] = view.hand;
      view.hand = card;
      return felt.fly();
    },

    seven({ card }) {
      felt.view.hand = null;
      felt.view.sevens.push(card);
      table.sound("hop");
      return felt.fly();
    },
  };

  /** @param {string} action */
  const placesIn = (action) => action.split(" ").slice(1).map(Number);

  return {
    scored: !chain,
    suggest: felt.suggest,
    draw(moment) {
      turning = 0;
      felt.draw(moment);
      const finished = moment.seat !== null && moment.result && !moment.view.down.length;
      if (!finished || score() <= (best() ?? -Infinity)) return;
      table.keep(bestKey, score());
      felt.repaint();
    },
    animate: (event, _, previewed) => animations[event.type]?.(event, previewed),
    preview(action) {
      const [origin, target] = placesIn(action);
      if (target) return swap(origin, target);
      return beginTurn(origin ?? awaitedPlace());
    },
    describe({ type, card }) {
      if (type === "turn") return t("turned", { card: cardName(t, card) });
      return ["swap", "place", "seven"].includes(type) ? t("placed", { card: cardName(t, card) }) : null;
    },
    prompt: ({ view }) => t(chain ? (view.hand ? "prompt.lay" : "prompt.reserve") : "prompt"),
    spell(action) {
      const [origin, target] = placesIn(action);
      if (!origin) return t("prompt.lay");
      const { layout } = felt.view;
      return target ? t("lay", { card: theCard(t, layout[target - 1]) }) : t("spell.turn", { place: origin });
    },
  };
}
