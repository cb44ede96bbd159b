// The view of a game of tricks for two pairs. A game with bidding adds its own to it.

import { suitBadge } from "./cardart.js";
import { bySuit, cardName, theCard } from "./cards.js";
import { createCardTable } from "./cardtable.js";
import { h } from "./dom.js";
import { token } from "./paints.js";
import { lastTrick, scoreSheet, teamName } from "./tricksheets.js";

/** @import {CardTable, Hands} from "./cardtable.js" */
/** @import {Child} from "./dom.js" */
/** @import {Control, GameEvent, Moment, Table, View} from "./view.js" */
/**
 * @typedef {Hands & {dealer: number, trump: string | null, shown: string | null, leader: number,
 *   trick: string[], winning: number | null, gone: string[], taken: number[], totals: number[]}} Tricks
 * @typedef {object} Additions
 * @property {(terms: any) => Child[] | null} terms how a deal is played, from a view or a `score` event
 * @property {() => void} [paint]
 */

const RANKING = "TAKQJ987";
/** From the middle towards each seat, clockwise from the bottom. */
const TOWARDS = [
  { x: 0, y: 45, rotate: 2 },
  { x: -65, y: 3, rotate: -7 },
  { x: 0, y: -45, rotate: -3 },
  { x: 65, y: -3, rotate: 6 },
];

/** @param {Table} table @param {string | null} trump @param {Child[]} lines */
export const trumpLine = (table, trump, ...lines) => [
  suitBadge(trump),
  h("span", {}, h("b", {}, table.t(trump ? `suit.${trump}` : "tricks.notrump")), ...lines),
];

/**
 * @template {Tricks} V
 * @param {Table} table @param {Additions} additions
 * @returns {{board: CardTable<V>, view: View<V>}}
 */
export function createTricks(table, additions) {
  const { t } = table;
  /** @type {CardTable<V>} */
  const board = createCardTable(table, {
    paintMiddle,
    inHand,
    sort: (cards) => bySuit(cards, RANKING, board.view.trump ?? undefined),
    known,
  });
  const teams = [table.home % 2, 1 - (table.home % 2)];
  /** The events up to the one that is being shown, which the sheets tell. @type {GameEvent[]} */
  let past = [];
  /** The `score` event that is being shown. @type {GameEvent | null} */
  let tally = null;

  /** @param {string} type */
  const told = (type) => past.filter((event) => event.type === type);

  /** @param {number} seat */
  function known(seat) {
    const { dealer, shown, gone, trick } = board.view;
    return seat === dealer && shown && ![...gone, ...trick].includes(shown) ? shown : null;
  }

  /** @param {string} card */
  function inHand(card) {
    const move = board.legal(card);
    const choosing = board.view.hand?.some(board.legal);
    const trump = card[1] === board.view.trump;
    const marks = { trump, barred: choosing && !move, suggested: board.suggested === card };
    return { move, run: () => table.ready() && table.act(card), lift: move ? 10 : 0, marks };
  }

  function paintMiddle() {
    const { view, seating } = board;
    const { x, y, scale } = seating.centre;
    const dealer = h("span", {}, h("small", {}, t("tricks.dealer")), h("b", {}, table.name(view.dealer)));
    const terms = additions.terms(view) ?? [dealer];
    board.label("terms", "chip terms", { x: 65, y: 43, width: 106, height: 62 }, ...terms);
    paintScore();
    for (const [index, card] of view.trick.entries()) {
      const seat = (view.leader + index) % 4;
      const towards = TOWARDS[(seat - table.home + 4) % 4];
      const winning = seat === view.winning;
      const at = {
        ...towards,
        x: x + towards.x * scale,
        y: y + towards.y * scale,
        z: winning ? 130 : 120 + index,
      };
      const label = `${table.name(seat)}: ${cardName(t, card)}${winning ? `, ${t("tricks.winning")}` : ""}`;
      board.card(card, card, { ...at, scale }, { label, marks: { winning, crowned: winning } });
      if (winning && view.trick.length === 4) board.say(seat, "takes", t("tricks.taker"));
    }
    if (tally) board.label("tally", "proclamation", { x, y }, ...tallyLines(tally));
    additions.paint?.();
  }

  function paintScore() {
    const { taken, totals } = board.view;
    const said = teams.map((team) =>
      t("tricks.standing", { team: teamName(table, team), total: totals[team], taken: taken[team] }),
    );
    const heads = ["", t("tricks.now"), t("tricks.total")].map((head) => h("small", {}, head));
    const rows = teams.flatMap((team) => [
      token(team),
      h("span", {}, `${taken[team]}`),
      h("b", {}, `${totals[team]}`),
    ]);
    const at = { x: board.scene.width - 65, y: 43, width: 106, height: 62 };
    const chip = board.label("score", "chip tricks-score", at, ...heads, ...rows);
    chip.setAttribute("role", "img");
    chip.setAttribute("aria-label", said.join(" "));
  }

  /** @param {GameEvent} score */
  const tallyLines = ({ taken, scored }) =>
    teams.map((team) =>
      h(
        "p",
        {},
        token(team),
        h("span", {}, t("tricks.points", { count: taken[team] })),
        h("b", {}, `+${scored[team]}`),
      ),
    );

  function openScores() {
    table.sheet(t("tricks.sheet"), scoreSheet(table, teams, told("score"), additions.terms));
  }

  function openLastTrick() {
    const trick = told("trick").pop();
    if (trick) table.sheet(t("tricks.last"), lastTrick(table, trick));
    else table.toast(t("tricks.none"));
  }

  /** @returns {Control[]} */
  const sheets = () => [
    { label: t("tricks.last"), run: openLastTrick },
    { label: t("tricks.sheet"), run: openScores },
  ];

  /** @param {number} seat @param {string} card */
  function play(seat, card) {
    if (board.view.trick.includes(card)) return;
    board.take(seat, card);
    board.view.trick.push(card);
    table.sound("card");
    return board.fly({ from: board.spot(seat) });
  }

  /** @type {Record<string, (event: GameEvent, coming: Moment<V>) => Promise<void> | void>} */
  const animations = {
    deal: board.deal,

    play({ seat, card }, { view }) {
      if (view.trick.includes(card)) board.view.winning = view.winning;
      return play(seat, card);
    },

    async show({ seat, card }) {
      Object.assign(board.view, { shown: card, trump: card[1], dealer: seat });
      await board.fly();
      board.scene.move(card, { ...board.seating.centre, scale: 1.5, z: 150 });
      await table.hold(1100);
      await board.fly();
    },

    async trick({ seat, cards, points }) {
      const { view } = board;
      view.winning = seat;
      await board.show(1100);
      view.taken[seat % 2] += points;
      Object.assign(view, { trick: [], winning: null, leader: seat, gone: [...view.gone, ...cards] });
      table.sound("fly");
      await board.fly({ to: { ...board.seating.places[seat].plate, scale: 0.3, z: 120 } });
    },

    async score(event) {
      tally = event;
      board.view.totals = event.totals;
      await board.show(2400);
      tally = null;
      const dealer = (event.dealer + 1) % 4;
      const next = { dealer, leader: (dealer + 1) % 4, trump: null, shown: null, contract: null };
      Object.assign(board.view, next, { gone: [], taken: [0, 0] });
    },
  };

  /** @param {GameEvent} event */
  function describe({ type, seat, card, points, scored }) {
    if (type === "score") {
      const team = scored[0] ? 0 : 1;
      const facts = { team: teamName(table, team), count: scored[team] };
      return t(scored[team] ? "tricks.scores" : "tricks.level", facts);
    }
    if (type === "trick") return t("tricks.takes", { name: table.name(seat), count: points });
    if (type !== "play" && type !== "show") return null;
    return t(`tricks.${type}s`, {
      name: table.name(seat),
      card: theCard(t, card),
      suit: t(`suit.${card[1]}`),
    });
  }

  const view = {
    scored: true,
    describe,
    /** @param {GameEvent} event */
    concerns: ({ type }) => (type === "score" ? table.home : undefined),
    suggest: board.suggest,
    menu: sheets,
    /** @param {Moment<V>} moment */
    draw(moment) {
      past = [...moment.history];
      tally = (moment.result && !moment.view.sizes.some(Boolean) && told("score").pop()) || null;
      board.draw(moment);
      table.controls(sheets());
    },
    /** @param {GameEvent} event @param {Moment<V>} coming */
    animate(event, coming) {
      past.push(event);
      table.controls(sheets());
      return animations[event.type]?.(event, coming);
    },
    /** @param {Moment<V>} moment */
    prompt: (moment) => t(moment.view.trick.length ? "tricks.follow" : "tricks.lead"),
    /** @param {string} card */
    preview: (card) => play(board.moment.seat ?? table.home, card),
    /** @param {string} card */
    spell: (card) => cardName(t, card),
    /** @param {number} seat */
    token: (seat) => token(seat % 2),
  };
  return { board, view };
}
