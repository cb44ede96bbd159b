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
 * @typedef {{seat: number, leader: number, cards: string[]}} Trick
 * @typedef {Hands & {dealer: number, trump: string | null, shown: string | null, leader: number,
 *   trick: string[], last_trick: Trick | null, gone: string[], taken: number[], totals: number[]}} Tricks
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

/** @param {Moment<unknown>} moment */
const scoresIn = ({ history }) => history.filter((event) => event.type === "score");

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
  const board = /** @type {typeof createCardTable<V>} */ (createCardTable)(table, {
    paintMiddle,
    inHand,
    sort: (cards) => bySuit(cards, RANKING),
    known,
  });
  const teams = [table.home % 2, 1 - (table.home % 2)];
  /** The seat that is taking the trick on the table. @type {number | null} */
  let taker = null;
  /** The `score` event that is being shown. @type {GameEvent | null} */
  let tally = null;

  /** @param {number} seat */
  function known(seat) {
    const { dealer, shown, gone, trick } = board.view;
    return seat === dealer && shown && ![...gone, ...trick].includes(shown) ? shown : null;
  }

  /** @param {string} card */
  function inHand(card) {
    const move = board.legal(card);
    const choosing = board.view.hand?.some(board.legal);
    const marks = { barred: choosing && !move, suggested: board.suggested === card };
    return { move, run: () => table.act(card), lift: move ? 10 : 0, marks };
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
      const winning = seat === taker;
      const at = {
        ...towards,
        x: x + towards.x * scale,
        y: y + towards.y * scale,
        z: winning ? 130 : 120 + index,
      };
      const label = `${table.name(seat)}: ${cardName(t, card)}`;
      board.card(card, card, { ...at, scale: scale * (winning ? 1.1 : 1) }, { label, marks: { winning } });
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
    table.sheet(t("tricks.sheet"), scoreSheet(table, teams, scoresIn(board.moment), additions.terms));
  }

  /** @returns {Control[]} */
  function sheets() {
    const trick = board.view.last_trick;
    const openTrick = () => trick && table.sheet(t("tricks.last"), lastTrick(table, trick));
    return [
      { label: t("tricks.last"), run: openTrick, disabled: !trick },
      { label: t("tricks.sheet"), run: openScores },
    ];
  }

  /** @param {number} seat @param {string} card */
  function play(seat, card) {
    if (board.view.trick.includes(card)) return;
    board.take(seat, card);
    board.view.trick.push(card);
    table.sound("card");
    return board.fly({ from: board.spot(seat) });
  }

  /** @type {Record<string, (event: GameEvent) => Promise<void> | void>} */
  const animations = {
    deal: board.deal,
    play: ({ seat, card }) => play(seat, card),

    async show({ seat, card }) {
      Object.assign(board.view, { shown: card, trump: card[1], dealer: seat });
      await board.fly();
      board.scene.move(card, { ...board.seating.centre, scale: 1.5, z: 150 });
      await table.hold(1100);
      await board.fly();
    },

    async trick({ seat, cards, points }) {
      const { view } = board;
      taker = seat;
      board.fly();
      await table.hold(1100);
      taker = null;
      view.taken[seat % 2] += points;
      Object.assign(view, { trick: [], leader: seat, gone: [...view.gone, ...cards] });
      table.sound("fly");
      await board.fly({ to: { ...board.seating.places[seat].plate, scale: 0.3, z: 120 } });
    },

    async score(event) {
      tally = event;
      board.view.totals = event.totals;
      board.fly();
      await table.hold(2400);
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
    suggest: board.suggest,
    menu: sheets,
    /** @param {Moment<V>} moment */
    draw(moment) {
      taker = null;
      tally = (moment.result && !moment.view.sizes.some(Boolean) && scoresIn(moment).pop()) || null;
      board.draw(moment);
      table.controls(sheets());
    },
    /** @param {GameEvent} event */
    animate(event) {
      table.controls(sheets());
      return animations[event.type]?.(event);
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
