// Cheat: lay a card face down under a suit's name, and doubt the others.

import { suitBadge } from "../../parts/cardart.js";
import { cardName, cardSpread, theCard } from "../../parts/cards.js";
import { createCardTable } from "../../parts/cardtable.js";
import { h, range } from "../../parts/dom.js";
import { createChoice } from "./choice.js";

/** @import {CardTable, Hands} from "../../parts/cardtable.js" */
/** @import {Pose} from "../../parts/scene.js" */
/** @import {GameEvent, Moment, Table, View} from "../../parts/view.js" */
/**
 * @typedef {Hands & {turn: number, suit: string | null, settled: number, laid: string[] | null, waiting: number[],
 *   givers: number[], plays: number, pile_cards?: string[]}} Cheat
 */

const ANSWERS = ["cheat", "extra", "pass"];
const NEWS = ["play", "call", "take", "give"];
/** A deeper pile looks no different, so that it cannot be counted. */
const DEEPEST = 9;

/** @param {Table} table @returns {View<Cheat>} */
export function mount(table) {
  const { t } = table;
  const choice = createChoice(table);
  /** @type {CardTable<Cheat>} */
  const board = createCardTable(table, { paintMiddle, inHand });
  /** The latest of the `NEWS` that has been shown. It stays in sight until the next. @type {GameEvent | undefined} */
  let latest;

  /** The call that is being settled. One's own has no verdict until the server answers. */
  const call = () => (latest?.type === "call" && board.view.waiting.length ? latest : null);
  /** @param {string} verb */
  const may = (verb) => board.actions.some((action) => action.startsWith(verb));
  /** @param {string} action */
  const cardsIn = (action) => action.split(" ")[1]?.split("+") ?? [];

  /** @param {string} card */
  function inHand(card) {
    const received = latest?.type !== "play" && (latest?.cards ?? [latest?.card]).includes(card);
    const marks = { suggested: cardsIn(board.suggested).includes(card), received };
    if (may("play")) return { ...choice.role(card, pile()), marks };
    if (may("give")) return { move: `give ${card}`, run: () => table.act(`give ${card}`), lift: 6, marks };
    return { run: () => table.ready() && table.act(`play ${card}`), marks };
  }

  /** Between two seats the pile shrinks, and makes way for its suit. */
  function pile() {
    const { centre, room, top, bottom } = board.seating;
    const scale = Math.min(centre.scale, room / 140, (bottom - top) / 90);
    return { x: centre.x + (room < 240 ? 24 * scale : 0), y: centre.y + (room < 240 ? 0 : 8), scale };
  }

  function paintMiddle() {
    const [{ view }, at] = [board, pile()];
    /** @param {number} index */
    const inPile = (index) => ({ ...at, rotate: ((index * 47) % 50) - 25, z: 30 + index });
    const depth = Math.min(view.settled, DEEPEST);
    if (!depth) board.label("slot", "card-slot", { ...at, width: 58, height: 82, z: 1 });
    for (const index of range(depth)) board.card(`pile ${index}`, null, inPile(index));
    if (view.waiting.length) paintPlay(depth, { ...at, rotate: 3, z: 45 });
    if (view.suit) {
      const beside = { ...at, x: at.x - 68 * at.scale, width: 52, z: 46 };
      board.label(`suit ${view.suit}`, "cheat-suit", beside, suitBadge(view.suit), t(`suit.${view.suit}`));
      board.button(
        "pile",
        () => [],
        { ...at, width: 70, height: 90, z: 29 },
        { label: t("pile"), run: look },
        "",
      );
    }
    paintVoices();
  }

  /** In a replay the pile may be looked through. */
  function look() {
    const { pile_cards: cards, suit } = board.view;
    if (cards) table.sheet(t("pile"), cardSpread(t, cards));
    else table.toast(t("pile.hidden", { suit: t(`suit.${suit}`) }));
  }

  /** The play that may be called: one card to the eye, however many it has.
   * @param {number} depth @param {Pose} at */
  function paintPlay(depth, at) {
    const { hands, laid } = board.view;
    const shown = call()?.card ?? (hands && laid?.[0]) ?? null;
    const scale = (at.scale ?? 1) * (call()?.card ? 1.3 : 1);
    const role = shown ? { label: cardName(t, shown) } : undefined;
    board.card(`pile ${depth}`, shown, { ...at, scale }, role);
    const caught = call()?.call === "extra" && call()?.right;
    const under = hands ? laid?.[1] : undefined;
    if (caught || under)
      board.card("slipped", under ?? null, { ...at, x: at.x + 30 * scale, rotate: 16, z: 44, from: at });
  }

  function paintVoices() {
    const [{ waiting, givers, turn }, made] = [board.view, call()];
    if (made) {
      board.say(made.seat, made.call, h("b", {}, t(`answer.${made.call}`)));
      if (made.right === undefined) return;
      const { x, y, scale } = pile();
      const verdict = t(`verdict.${made.call}.${made.right}`);
      board.label("verdict", `bubble verdict-${made.right}`, { x, y: y + 54 * scale, scale: 1.15 }, verdict);
    } else if (givers.length) board.say(turn, "caught", t("caught"));
    else if (latest?.type === "take") board.say(latest.seat, "takes", t("taking"));
    else if (waiting.length)
      for (const seat of range(table.players))
        if (seat !== turn && !waiting.includes(seat)) board.say(seat, "pass", t("answer.pass"));
  }

  function offerControls() {
    if (may("play")) return table.controls(choice.controls(board.view.suit, board.view.hand?.length ?? 0));
    table.controls(
      ANSWERS.filter(board.legal).map((answer) => ({
        label: t(`answer.${answer}`),
        detail: t(`means.${answer}`),
        move: answer,
        primary: answer === "pass",
        run: () => table.act(answer, { quiet: answer === "pass" }),
      })),
    );
  }

  /** @param {number} seat @param {string} suit @param {(string | undefined)[]} cards */
  function play(seat, suit, cards) {
    const { view } = board;
    const from = choice.cards.length ? pile() : board.spot(seat);
    for (const card of cards) board.take(seat, card);
    choice.clear();
    Object.assign(view, {
      turn: seat,
      suit,
      waiting: range(table.players).filter((other) => other !== seat),
    });
    table.sound("card");
    return board.fly({ from, to: seat === board.moment.seat ? pile() : undefined });
  }

  /** @param {number} seat @param {number} to @param {string} [card] */
  function give(seat, to, card) {
    board.take(seat, card);
    board.add(to, card);
    table.sound("card");
    return board.show(700, { from: board.spot(seat), to: board.spot(to) });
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

    async call() {
      table.sound("hit");
      await board.show(1700);
      board.view.waiting = [];
      board.view.settled += 1;
    },

    take({ seat, cards }) {
      const { view } = board;
      for (const card of cards ?? range(view.settled).map(() => undefined)) board.add(seat, card);
      Object.assign(view, { settled: 0, suit: null });
      table.sound("fly");
      return board.show(1400, { from: pile(), to: board.spot(seat) });
    },
  };

  return {
    suggest: board.suggest,
    draw(moment) {
      const { turn, waiting, givers } = moment.view;
      if (turn !== moment.seat || waiting.length || givers.length || moment.result) choice.clear();
      latest = moment.history.filter(({ type }) => NEWS.includes(type)).pop();
      board.draw(moment);
      offerControls();
    },
    animate(event, coming, previewed) {
      if (NEWS.includes(event.type)) latest = event;
      if (previewed && ["play", "give"].includes(event.type)) return;
      return animations[event.type]?.(event, coming);
    },
    preview(action) {
      const [verb, , suit = board.view.suit] = action.split(" ");
      const seat = board.moment.seat ?? table.home;
      table.controls([]);
      if (verb === "pass") return pass(seat);
      latest = ANSWERS.includes(verb) ? { type: "call", seat, call: verb } : undefined;
      if (verb === "play") return play(seat, suit ?? "", cardsIn(action));
      return verb === "give" ? give(seat, board.view.turn, cardsIn(action)[0]) : board.fly({}, 0);
    },
    concerns: ({ type }) => (type === "call" || type === "take" ? table.home : undefined),

    describe({ type, seat, suit, call, right, player, card, to }) {
      if (!NEWS.includes(type)) return null;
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
