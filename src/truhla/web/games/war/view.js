// War: tap your pile, or let it run by itself.

import { createFelt } from "../../parts/cardfelt.js";
import { cardName, cardSpread, theCard } from "../../parts/cards.js";
import { art, flash, range } from "../../parts/dom.js";
import { cells } from "./layout.js";

/** @import {Felt} from "../../parts/cardfelt.js" */
/** @import {GameEvent, Moment, Table, View} from "../../parts/view.js" */
/**
 * @typedef {{seat: number, card: string | null, face_up?: boolean}} Laid
 * @typedef {{sizes: number[], table: Laid[], contenders: number[], turn: number | null, at_war: boolean,
 *   piles?: string[][]}} War
 */

/** How long everything takes while the game runs by itself. @type {Record<string, number>} */
const SPEEDS = { steady: 1, fast: 0.3, slow: 1.8 };
const RETRY_MILLISECONDS = 2000;
const SWORD = `<path d="M-3.5 8V-20L0-27l3.5 7V8z" fill="var(--cream)"/>
  <path d="M-8 9H8M0 10v11" stroke="var(--brass)" stroke-width="4.5" stroke-linecap="round"/>`;
const SWORDS = `<g transform="rotate(40)">${SWORD}</g><g transform="rotate(-40)">${SWORD}</g>`;

/** @param {Table} table @returns {View<War>} */
export function mount(table) {
  const { t } = table;
  /** @type {Felt<War>} */
  const felt = createFelt(table, paint);
  let running = false;
  let timer = 0;
  /** The seats whose top cards are pointed out, and why. @type {{seats: number[], tied?: boolean} | null} */
  let spotlight = null;
  /** One's own top card has left the pile, and the server is yet to say what it is. */
  let lifted = false;

  const speed = () => table.recall("speed", "steady");
  /** @param {number} milliseconds */
  const paced = (milliseconds) => milliseconds * (running ? SPEEDS[speed()] : 1);
  /** @param {number} seat */
  const cell = (seat) => cells(table, felt.scene)[seat];

  /** One who has laid a last card may still win the trick. @param {number} seat */
  function isOut(seat) {
    const { sizes, contenders } = felt.moment.view;
    return !sizes[seat] && contenders.length > 0 && !contenders.includes(seat);
  }

  /** @param {number[]} seats */
  const listed = (seats) =>
    t("cards.team", {
      first: seats.slice(0, -1).map(table.name).join(", "),
      second: table.name(seats[seats.length - 1]),
    });

  function paint() {
    const { scene } = felt;
    for (const seat of range(table.players)) {
      if (table.players > 2) felt.label(`mat ${seat}`, "war-mat", cell(seat).mat);
      const plate = scene.put(`plate ${seat}`, () => table.plate(seat), cell(seat).plate);
      plate.style.maxWidth = `${cell(seat).mat.width - 8}px`;
      paintPile(seat);
      paintLaid(seat);
    }
    scene.get("felt")?.classList.toggle("at-war", felt.view.at_war);
    if (!spotlight?.tied) return;
    // Between two players it stands over the piles, and leaves the tied cards in sight.
    const middle = { x: scene.width / 2 - (table.players === 2 ? 84 : 0), y: scene.height / 2 };
    const from = { ...middle, scale: 3, rotate: -20 };
    felt.label(
      "war",
      "proclamation war-cry",
      { ...middle, from, rotate: -4 },
      art("-24 -24 48 44", SWORDS),
      t("cry"),
    );
  }

  /** @param {number} seat */
  function paintPile(seat) {
    const { sizes, turn, piles } = felt.view;
    const [{ pile }, count] = [cell(seat), sizes[seat]];
    felt.label(`slot ${seat}`, "card-slot", { ...pile, width: 58, height: 82, z: 1 });
    if (isOut(seat)) felt.label(`out ${seat}`, "bubble", { ...cell(seat).middle, z: 40 }, t("out"));
    if (!count) return;
    const depth = Math.min(count - 1, Math.ceil(count / 7));
    /** @param {number} layer */
    const at = (layer) => ({ ...pile, y: pile.y + (depth / 2 - layer) * 1.4 * pile.scale, z: 2 + layer });
    for (const layer of range(depth)) felt.card(`pile ${seat} ${layer}`, null, at(layer));

    const holds = t("cards.holds", { name: table.name(seat), count });
    const move = seat === turn ? felt.legal("flip") : null;
    const refuse = () => table.toast(t("cards.theirs", { name: table.name(seat) }));
    const play = seat === felt.moment.seat ? flip : refuse;
    const run = piles ? () => table.sheet(holds, cardSpread(t, piles[seat])) : play;
    const marks = { beckoning: move && !running, lifted: lifted && seat === turn };
    felt.card(`pile ${seat}`, piles?.[seat][0] ?? null, at(depth), {
      label: move ? `${t("flip")}. ${holds}` : holds,
      move,
      run,
      marks,
    });
    const corner = {
      x: pile.x - 30 * pile.scale + 12,
      y: pile.y + 35 * pile.scale,
      scale: Math.max(1, pile.scale * 0.75),
      z: 15,
    };
    felt.label(`count ${seat}`, "pile-count", corner, String(count));
  }

  /** @param {number} seat */
  function paintLaid(seat) {
    const { laid, spread } = cell(seat);
    const cards = felt.view.table.filter((each) => each.seat === seat);
    if (felt.view.contenders.includes(seat))
      felt.label(`place ${seat}`, "card-slot", { ...laid, width: 58, height: 82, z: 1 });
    const step = Math.min(12 * laid.scale, spread / Math.max(1, cards.length - 1));
    for (const [index, { card, face_up = Boolean(card) }] of cards.entries()) {
      const lit = index === cards.length - 1 && spotlight?.seats.includes(seat);
      const rotate = face_up ? [0, 4, -3][index % 3] : 14;
      const at = {
        ...laid,
        x: laid.x + index * step,
        rotate,
        scale: laid.scale * (lit ? 1.08 : 1),
        z: 20 + index,
      };
      const role = card
        ? { label: `${table.name(seat)}: ${cardName(t, card)}`, marks: { winning: lit } }
        : undefined;
      felt.card(`laid ${seat} ${index}`, card, at, role);
    }
  }

  async function flip() {
    clearTimeout(timer);
    if ((await table.act("flip", { quiet: true })) || !running) return;
    clearTimeout(timer);
    timer = setTimeout(carryOn, RETRY_MILLISECONDS);
  }

  /** Offer the controls, and flip in a moment if the game runs by itself. */
  function carryOn() {
    clearTimeout(timer);
    if (running && felt.legal("flip")) timer = setTimeout(flip, paced(450));
    offerControls();
  }

  function offerControls() {
    const { seat, result } = felt.moment;
    if (seat === null || result || isOut(seat)) return;
    const speeds = Object.keys(SPEEDS);
    const toggle = () => {
      running = !running;
      carryOn();
      table.redraw();
    };
    const nextSpeed = () => {
      table.keep("speed", speeds[(speeds.indexOf(speed()) + 1) % speeds.length]);
      carryOn();
    };
    table.controls([
      { label: t("run"), pressed: running, run: toggle },
      { label: t("speed", { speed: t(`speed.${speed()}`) }), run: nextSpeed },
    ]);
  }

  /** @type {Record<string, (event: GameEvent, coming: Moment<War>) => Promise<void>>} */
  const animations = {
    deal({ seat }) {
      felt.view.sizes[seat] += 1;
      table.sound("card");
      return felt.fly({ from: { x: felt.scene.width / 2, y: felt.scene.height / 2, scale: 0.6 } }, 30);
    },

    async lay({ seat, card }) {
      const { view } = felt;
      const laid = { seat, card: /** @type {string | null} */ (null), face_up: Boolean(card) };
      lifted = false;
      view.sizes[seat] -= 1;
      view.table.push(laid);
      table.sound("card");
      // In a war the deciding card lies face down for a breath.
      await felt.fly({ from: cell(seat).pile }, paced(view.at_war ? 480 : 110));
      laid.card = card;
      if (card) await felt.fly({}, paced(240));
    },

    async war({ tied }) {
      spotlight = { seats: tied, tied: true };
      felt.view.at_war = true;
      table.sound("hit");
      flash(table.stage, "war-quake");
      await felt.show(Math.max(600, paced(1300)));
      spotlight = null;
    },

    async take({ seat, count }, coming) {
      const { view } = felt;
      spotlight = { seats: [seat] };
      await felt.show(paced(view.at_war ? 1300 : 700));
      const last = view.sizes.every((size, other) => other === seat || !size);
      if (last && coming.result) return;
      spotlight = null;
      view.sizes[seat] += count;
      Object.assign(view, { table: [], at_war: false });
      table.sound("fly");
      await felt.fly({ to: { ...cell(seat).pile, z: 20 } }, paced(320));
    },
  };

  return {
    draw(moment) {
      spotlight = null;
      lifted = false;
      const { seat } = moment;
      const wasIn = seat !== null && !(felt.moment && isOut(seat));
      felt.draw(moment);
      if (wasIn && isOut(seat)) table.toast(t("out.you"));
      carryOn();
    },
    animate(event, coming) {
      clearTimeout(timer);
      offerControls();
      return animations[event.type]?.(event, coming);
    },
    preview() {
      lifted = true;
      felt.fly();
    },
    concerns: ({ type }) => (type === "carry" ? table.home : undefined),

    describe({ type, seat, card, count, tied }) {
      if (type === "war") return t("war", { names: listed(tied) });
      if (type === "carry") return t("carry");
      if (type === "take") return t("takes", { name: table.name(seat), count });
      return type === "lay" && card ? t("lays", { name: table.name(seat), card: theCard(t, card) }) : null;
    },
    ranked: ["tricks"],
    prompt: ({ view }) => t(running ? "running" : view.at_war ? "prompt.war" : "prompt"),
    spell: () => t("flip"),
    unmount() {
      running = false;
      clearTimeout(timer);
    },
  };
}
