// Cheat: lay a card face down under a suit's name, and doubt the others.

import { suitBadge } from "../../parts/cardart.js";
import { bySuit, cardName, cardSpread, theCard } from "../../parts/cards.js";
import { createCardTable } from "../../parts/cardtable.js";
import { h, range } from "../../parts/dom.js";
import { besidePile, createChoice } from "./choice.js";

/** @import {CardTable, Hands} from "../../parts/cardtable.js" */
/** @import {Pose} from "../../parts/scene.js" */
/** @import {GameEvent, Moment, Table, View} from "../../parts/view.js" */
/**
 * @typedef {Hands & {turn: number, suit: string | null, settled: number, laid: string[] | null, waiting: number[],
 *   givers: number[], plays: number, pile_cards?: string[]}} Cheat
 */

const ANSWERS = ["cheat", "extra", "pass"];
/** A deeper pile looks no different, so that it cannot be counted. */
const DEEPEST = 9;

/** @param {Table} table @returns {View<Cheat>} */
export function mount(table) {
  const { t } = table;
  const choice = createChoice(table);
  /** @type {CardTable<Cheat>} */
  const board = createCardTable(table, {
    paintMiddle,
    inHand,
    sort: (cards) => bySuit(cards).filter((card) => !choice.cards.includes(card)),
  });
  /** The `call` event that is being settled. @type {GameEvent | null} */
  let call = null;

  /** @param {string} verb */
  const may = (verb) => board.actions.some((action) => action.startsWith(verb));
  /** @param {string} action */
  const cardsIn = (action) => action.split(" ")[1]?.split("+") ?? [];

  /** @param {string} card */
  function inHand(card) {
    const marks = { suggested: cardsIn(board.suggested).includes(card) };
    if (may("play")) {
      const awaited = choice.wantsCard();
      return {
        move: `${choice.slipping ? "+" : ""}${card}`,
        run: () => choice.toggle(card),
        lift: awaited ? 6 : 0,
        marks,
      };
    }
    if (may("give")) return { move: `give ${card}`, run: () => table.act(`give ${card}`), lift: 6, marks };
    return { run: () => table.act(`play ${card}`) };
  }

  function paintMiddle() {
    const { view, seating } = board;
    const { x, y, scale } = seating.centre;
    const pile = { x, y: y + (seating.room > 130 ? 8 : 0), scale };
    /** @param {number} index */
    const inPile = (index) => ({ ...pile, rotate: ((index * 47) % 50) - 25, z: 30 + index });
    const depth = Math.min(view.settled, DEEPEST);
    if (!depth) board.label("slot", "card-slot", { ...pile, width: 58, height: 82, z: 1 });
    for (const index of range(depth))
      board.card(`pile ${index}`, null, inPile(index), index === depth - 1 ? pileRole() : undefined);
    if (view.waiting.length) paintPlay(depth, { ...pile, y: pile.y - 6, rotate: 3, z: 45 });
    if (view.suit) {
      const at = { x: x - 78 * scale, y: pile.y + 8, width: 64, z: 46 };
      board.label(`suit ${view.suit}`, "cheat-suit", at, suitBadge(view.suit), t(`suit.${view.suit}`));
    }
    choice.paint(board);
    paintVoices();
  }

  /** In a replay the pile may be looked through. */
  function pileRole() {
    const cards = board.view.pile_cards;
    return cards && { label: t("pile"), run: () => table.sheet(t("pile"), cardSpread(t, cards)) };
  }

  /** The play that may be called: one card to the eye, however many it has.
   * @param {number} depth @param {Pose} at */
  function paintPlay(depth, at) {
    const { hands, laid } = board.view;
    const shown = call?.card ?? (hands && laid?.[0]) ?? null;
    const scale = (at.scale ?? 1) * (call?.card ? 1.3 : 1);
    const role = shown ? { label: cardName(t, shown) } : undefined;
    board.card(`pile ${depth}`, shown, { ...at, scale }, role);
    const caught = call?.call === "extra" && call.right;
    const under = hands ? laid?.[1] : undefined;
    if (caught || under)
      board.card("slipped", under ?? null, { ...at, x: at.x + 58, rotate: 16, z: 44, from: at });
  }

  function paintVoices() {
    const { waiting, turn } = board.view;
    if (call) {
      board.say(call.seat, call.call, h("b", {}, t(`answer.${call.call}`)));
      const { x, y } = board.seating.centre;
      const verdict = t(`verdict.${call.call}.${call.right}`);
      board.label("verdict", `bubble verdict-${call.right}`, { x, y: y + 62, scale: 1.15 }, verdict);
    } else if (waiting.length)
      for (const seat of range(table.players))
        if (seat !== turn && !waiting.includes(seat)) board.say(seat, "pass", t("answer.pass"));
  }

  function offerControls() {
    if (may("play")) return table.controls(choice.controls(board.view.suit));
    table.controls(
      ANSWERS.filter(board.legal).map((answer) => ({
        label: t(`answer.${answer}`),
        move: answer,
        primary: answer === "pass",
        run: () => table.act(answer, { quiet: true }),
      })),
    );
  }

  /** @param {number} seat @param {string} suit @param {(string | undefined)[]} cards */
  function play(seat, suit, cards) {
    const { view } = board;
    const from = choice.cards.length ? besidePile(board.seating.centre) : board.spot(seat);
    for (const card of cards) board.take(seat, card);
    choice.clear();
    Object.assign(view, {
      turn: seat,
      suit,
      waiting: range(table.players).filter((other) => other !== seat),
    });
    table.sound("card");
    return board.fly({ from, to: seat === board.moment.seat ? board.seating.centre : undefined });
  }

  /** @param {number} seat @param {number} to @param {string} [card] */
  function give(seat, to, card) {
    board.take(seat, card);
    board.add(to, card);
    table.sound("card");
    return board.fly({ from: board.spot(seat), to: board.spot(to) });
  }

  /** @param {number} seat */
  function pass(seat) {
    const { view } = board;
    if (!view.waiting.includes(seat)) return;
    view.waiting = view.waiting.filter((other) => other !== seat);
    if (!view.waiting.length) view.settled += 1;
    if (seat === board.moment.seat) board.actions = [];
    board.repaint();
    offerControls();
  }

  /** @type {Record<string, (event: GameEvent, coming: Moment<Cheat>) => Promise<void> | void>} */
  const animations = {
    deal: board.deal,
    pass: ({ seat }) => pass(seat),
    give: ({ seat, to, card }) => give(seat, to, card),

    play({ seat, suit, cards }, { view }) {
      // The fan shrinks by all that was laid in one motion, or a second would give the slip away.
      const laid = view.plays === board.view.plays ? board.view.sizes[seat] - view.sizes[seat] : 1;
      return play(seat, suit, cards ?? range(laid).map(() => undefined));
    },

    async call(event) {
      call = event;
      table.sound("hit");
      board.fly();
      await table.hold(1700);
      call = null;
      board.view.waiting = [];
      board.view.settled += 1;
    },

    take({ seat, cards }) {
      const { view } = board;
      for (const card of cards ?? range(view.settled).map(() => undefined)) board.add(seat, card);
      Object.assign(view, { settled: 0, suit: null });
      table.sound("fly");
      return board.fly({ from: board.seating.centre, to: board.spot(seat) }, 420);
    },
  };

  return {
    suggest: board.suggest,
    draw(moment) {
      const { turn, waiting, givers } = moment.view;
      if (turn !== moment.seat || waiting.length || givers.length || moment.result) choice.clear();
      call = null;
      board.draw(moment);
      offerControls();
    },
    animate(event, coming, previewed) {
      if (previewed && ["play", "give"].includes(event.type)) return;
      return animations[event.type]?.(event, coming);
    },
    preview(action) {
      const [verb, , suit = board.view.suit] = action.split(" ");
      const seat = board.moment.seat ?? table.home;
      table.controls([]);
      if (verb === "play") return play(seat, suit ?? "", cardsIn(action));
      if (verb === "give") return give(seat, board.view.turn, cardsIn(action)[0]);
      return verb === "pass" ? pass(seat) : undefined;
    },
    describe({ type, seat, suit, call, right, player, card, to }) {
      if (!["play", "call", "take", "give"].includes(type)) return null;
      const name = table.name(seat);
      if (type === "play") return t("plays", { name, suit: t(`suit.${suit}`) });
      if (type === "take") return t("takes", { name });
      if (type === "give")
        return t("gives", { name, to: table.name(to), card: card ? theCard(t, card) : t("card.unseen") });
      return t(`calls.${call}.${right}`, {
        name,
        player: table.name(player),
        card: card ? cardName(t, card) : "",
      });
    },
    ranked: ["plays"],
    prompt({ view }) {
      if (view.waiting.length) return t("prompt.answer");
      if (view.givers.length) return t("prompt.give", { name: table.name(view.turn) });
      if (choice.slipping && choice.wantsCard()) return t("prompt.slip");
      return t(choice.cards.length ? (view.suit ? "prompt.lay" : "prompt.announce") : "prompt.choose");
    },
    spell(action) {
      const [verb, , suit] = action.split(" ");
      if (ANSWERS.includes(verb)) return t(`answer.${verb}`);
      const cards = cardsIn(action)
        .map((card) => cardName(t, card))
        .join(" + ");
      return suit ? t("spell.lead", { cards, suit: t(`suit.${suit}`) }) : cards;
    },
  };
}
