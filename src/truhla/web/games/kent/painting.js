// Kent's table: faces, the open cards, one's own hand, and the signs.

import { byRank, cardName } from "../../parts/cards.js";
import { holdings } from "../../parts/cardtable.js";
import { h, range } from "../../parts/dom.js";
import { token } from "../../parts/paints.js";
import { whyCall } from "./calls.js";
import { face, SIGNS } from "./faces.js";
import { layout } from "./layout.js";

/** @import {Felt} from "../../parts/cardfelt.js" */
/** @import {Table} from "../../parts/view.js" */
/** @import {Kent, Play} from "./view.js" */

/** @param {Table} table @param {Felt<Kent>} felt */
export function layoutOf(table, felt) {
  return layout(table, felt.scene, felt.moment.seat !== null);
}

/** @param {Table} table @param {Felt<Kent>} felt @param {Play} play */
export function paintTable(table, felt, play) {
  const { t } = table;
  const { view, scene, moment } = felt;
  const at = layoutOf(table, felt);
  const choosing = SIGNS.some((sign) => felt.legal(`signal ${sign}`));

  /** @param {number} seat */
  function paintSeat(seat) {
    const place = at.seat(seat);
    const hidden = choosing && seat === moment.seat;
    const plate = scene.put(`plate ${seat}`, () => table.plate(seat), { ...place.plate, z: 36 });
    const make = () => h("div", { class: "scenery kent-face", "data-seat": seat }, face(seat));
    const portrait = scene.put(`face ${seat}`, make, { ...place.face, z: view.hands ? 35 : 2 });
    plate.classList.toggle("kent-aside", hidden);
    portrait.classList.toggle("kent-aside", hidden || (seat !== moment.seat && Boolean(view.hands)));
    if (view.done.includes(seat) && !view.hands) {
      const { x, y, width } = place.face;
      const beside = { x: Math.min(x + width / 2 + 16, scene.width - 36), y: y - width / 4 };
      felt.label(`done ${seat}`, "bubble kent-done", beside, t("call.done"));
    }
    if (seat !== moment.seat) paintOther(seat);
  }

  /** @param {number} seat */
  function paintOther(seat) {
    const { cards, open } = at.seat(seat);
    const shown = holdings(felt).visible(seat);
    const winning = play.call?.kents.includes(seat);
    const name = table.name(seat);
    felt.excuse(`other ${seat}`, { ...at.seat(seat).face, z: 3 }, name, t("watch", { name }));
    for (const [index, card] of byRank(shown ?? []).entries()) {
      const pose = { x: open.x + (index - 1.5) * 23, y: open.y, scale: 0.7, z: 30 + index, from: cards };
      felt.card(card, card, pose, { label: `${name}: ${cardName(t, card)}`, marks: { winning } });
    }
    for (const index of range(shown ? 0 : view.sizes[seat])) {
      const across = index - 1.5;
      felt.card(`back ${seat} ${index}`, null, {
        ...cards,
        x: cards.x + across * 5,
        rotate: across * 11,
        z: 5 + index,
      });
    }
  }

  /** @param {string} card @param {boolean} own */
  function role(card, own) {
    const { given, taken } = play.chosen;
    const other = own ? taken : given;
    const swap = own ? `swap ${card} ${other}` : `swap ${other} ${card}`;
    const live = felt.actions.some((action) => action.startsWith("swap"));
    const pressed = card === (own ? given : taken);
    const waiting = play.pause() > 0;
    const move = live && !pressed && !(waiting && (other || !own)) ? (other ? swap : card) : null;
    const suggested = felt.suggested.split(" ").includes(card);
    const winning = own && view.kent;
    return {
      label: t(own ? "in.hand" : "on.table", { card: cardName(t, card) }),
      move,
      ...(moment.seat !== null && { pressed, run: () => play.tap(card, own) }),
      marks: { chosen: pressed, suggested, winning, resting: !own && waiting },
    };
  }

  function paintSigns() {
    for (const [index, sign] of SIGNS.entries()) {
      const action = `${choosing ? "signal" : "gesture"} ${sign}`;
      const ours = sign === view.sign;
      const due = ours && view.kent && !view.hands;
      const name = t(`sign.${sign}`);
      const role = {
        label: ours ? t("ours", { sign: name }) : name,
        move: felt.legal(action),
        run: () => table.act(action, { quiet: true }),
        marks: { ours, due, beckoning: due, suggested: felt.suggested === action },
      };
      const content = () => [face(table.home, sign), choosing && h("span", {}, name)];
      const pose = {
        ...(choosing ? at.choice(index) : at.sign(index)),
        scale: due ? 1.1 : 1,
        z: due ? 61 : 60,
      };
      felt.button(action, content, pose, role, "kent-sign").title = name;
    }
  }

  /** @param {number} side 0 for one's own team */
  function paintScore(side) {
    const [team, pose] = [(table.home + side) % 2, at.score(side)];
    const points = h(
      "span",
      {},
      h("b", {}, `${view.totals[team]}`),
      h("small", {}, `/${table.options.target}`),
    );
    const names = t("cards.team", { first: table.name(team), second: table.name(team + 2) });
    const whose = h("span", { class: "spoken" }, `${names}: `);
    felt.label(`score ${side}`, "chip kent-score", pose, token(team), whose, points);
    const sign = view.signs?.[team];
    if (sign) felt.label(`sign ${side}`, "chip", { x: pose.x, y: pose.y + 30 }, t(`sign.${sign}`));
  }

  function paintNews() {
    const seconds = Math.ceil(play.countdown() / 1000);
    if (seconds > 0) {
      const from = { ...at.clock, scale: 1.7 };
      felt.label(
        `count ${seconds}`,
        "kent-count",
        { ...at.clock, from, width: 46, height: 46 },
        String(seconds),
      );
    } else if (play.pause() > 0) felt.label("rest", "bubble", at.clock, t("rest"));
    if (play.call) {
      const { seat, call, right } = play.call;
      const words = [
        h("b", {}, t(`call.${call}`)),
        h("strong", {}, t(`verdict.${right}`, { name: table.name(seat) })),
        h("span", {}, whyCall(table, play.call).join(" ")),
      ];
      felt.label(
        "call",
        "proclamation kent-call",
        { ...at.centre, width: 310, from: { ...at.centre, scale: 0.3 } },
        ...words,
      );
    } else if (!choosing && view.chosen.includes(false) && moment.actors.length)
      felt.label("signs", "chip kent-waiting", at.centre, t("agreeing"));
  }

  for (const side of [0, 1]) paintScore(side);
  for (const seat of range(4)) paintSeat(seat);
  for (const [index, card] of view.table.entries())
    felt.card(card, card, { ...at.onTable(index), z: 40 }, role(card, false));
  for (const [index, card] of play.hand().entries()) {
    const pose = at.inHand(index);
    felt.card(
      card,
      card,
      { ...pose, y: pose.y - (card === play.chosen.given ? 8 : 0), z: 50 },
      role(card, true),
    );
  }
  if (moment.seat !== null) paintSigns();
  paintNews();
}
