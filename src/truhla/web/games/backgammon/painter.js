// Draws the board, its checkers, the dice and the cube.

import { checker } from "../../parts/checker.js";
import { createDie, showDie } from "../../parts/dice.js";
import { control, h, range } from "../../parts/dom.js";
import { createScene } from "../../parts/scene.js";
import { BAR, boardPicture, cubeSpot, HALVES, LONG, OFF, SHORT, signposts, spot, strip } from "./board.js";

/** @import {Table} from "../../parts/view.js" */
/**
 * Places are in the numbers of `seat`, whose turn it is.
 * @typedef {object} Picture
 * @property {number} seat
 * @property {{id: number, at: number}[][]} checkers
 * @property {{seat: number, dice: number[], used: boolean[]}} thrown
 * @property {boolean} rolling
 * @property {{value: number, owner: number | null} | null} cube
 * @property {number | null} selected
 * @property {number[]} arrived where the other side's last play ended, in its own numbers
 * @property {number[]} origins
 * @property {number[]} targets
 * @property {number[][]} suggested each step's origin and target
 */

const UNIT = 30;

/** @param {Pick<Table, "stage" | "t" | "home" | "name">} table @param {() => void} repaint @param {(place: number) => unknown} tap @param {() => void} tapDice */
export function createPainter(table, repaint, tap, tapDice) {
  const { t } = table;
  const [long, short] = [LONG * UNIT, SHORT * UNIT];
  const scene = createScene(table.stage, { tall: [short, long], wide: [long, short] }, repaint);
  const disc = { width: UNIT * 1.08, height: UNIT * 1.08 };

  /** @param {{x: number, y: number}} point on the board */
  function shown({ x, y }) {
    const [across, down] = scene.wide ? [x, y] : [-y, x];
    return { x: scene.width / 2 + across * UNIT, y: scene.height / 2 + down * UNIT };
  }

  /** @param {Picture} picture @param {number} seat @param {number} place */
  const count = ({ checkers }, seat, place) => checkers[seat].filter(({ at }) => at === place).length;

  /** @param {Picture} picture @param {number} place */
  function paintPlace(picture, place) {
    const { seat, selected, origins, targets, suggested } = picture;
    const near = seat === table.home;
    const [width, height] = scene.wide ? [UNIT, 5 * UNIT] : [5 * UNIT, UNIT];
    const make = () => h("button", { type: "button", class: "point" });
    const key = `place ${near || place % BAR === 0 ? place : BAR - place}`;
    const button = scene.put(key, make, { ...shown(strip(place, near)), width, height, z: 1 });
    button.dataset.place = String(place);
    const own = count(picture, seat, place);
    const rivals = place % BAR ? count(picture, 1 - seat, BAR - place) : 0;
    const holder =
      own || rivals
        ? t("checkers", { name: table.name(own ? seat : 1 - seat), count: own || rivals })
        : t("empty");
    const landing = targets.includes(place);
    const where = t(place === BAR ? "place.bar" : place === OFF ? "place.off" : "place.point", { place });
    const move = landing
      ? `to ${place}`
      : origins.includes(place) && place !== selected
        ? `from ${place}`
        : null;
    control(button, {
      label: `${where}, ${holder}${landing ? `, ${t("land")}` : ""}`,
      move,
      run: () => tap(place),
      pressed: origins.includes(place) ? place === selected : undefined,
    });
    const hinted = suggested.some(([, target]) => target === place);
    if (!landing && !hinted) return;
    const at = shown(spot(place, near, Math.min(own, place ? 4 : 14), Math.min(own + 1, 5)));
    const mark = scene.put(`mark ${place}`, () => h("div", { class: "scenery landing" }), {
      ...at,
      ...disc,
      z: 60,
    });
    mark.classList.toggle("suggested", hinted);
  }

  /** @param {Picture} picture @param {number} seat */
  function paintCheckers(picture, seat) {
    const heights = range(BAR + 1).fill(0);
    const mine = seat === picture.seat;
    for (const { id, at } of picture.checkers[seat]) {
      const [height, all] = [heights[at]++, count(picture, seat, at)];
      const make = () => h("div", { class: "scenery man" }, checker(seat), h("b", { "aria-hidden": "true" }));
      const node = scene.put(`checker ${seat} ${id}`, make, {
        ...shown(spot(at, seat === table.home, height, all)),
        ...disc,
        z: 2 + height,
      });
      const top = height === all - 1;
      node.dataset.seat = String(seat);
      if (node.lastChild)
        node.lastChild.textContent = top && (all > 5 || (at % BAR === 0 && all > 1)) ? String(all) : "";
      node.classList.toggle(
        "arrived",
        !mine && all - height <= picture.arrived.filter((to) => to === at).length,
      );
      node.classList.toggle("movable", mine && top && picture.origins.includes(at));
      node.classList.toggle("selected", mine && top && at === picture.selected);
      node.classList.toggle("suggested", mine && top && picture.suggested.some(([origin]) => origin === at));
    }
  }

  /** Each side's dice lie in its own half. @param {number} seat @param {number[]} dice @param {boolean[]} used @param {boolean} rolling */
  function paintDice(seat, dice, used, rolling) {
    const size = dice.length > 2 ? 37 : 44;
    for (const [index, pips] of dice.entries()) {
      const along = ((index - (dice.length - 1) / 2) * (size + 5)) / UNIT;
      const at = shown({ x: HALVES[Number(seat !== table.home)] + along, y: 0 });
      const die = scene.put(`die ${seat} ${index}`, createDie, { ...at, width: size, height: size, z: 50 });
      showDie(die, pips);
      die.classList.toggle("used", Boolean(used[index]));
      const label = pips ? t(used[index] ? "die.used" : "die", { pips }) : t("prompt.roll");
      control(die, { label, move: rolling ? "roll" : null, run: tapDice });
      if (index) die.tabIndex = -1;
    }
  }

  /** @param {NonNullable<Picture["cube"]>} cube */
  function paintCube({ value, owner }) {
    const at = shown(cubeSpot(owner === null ? 0 : owner === table.home ? 1 : -1));
    const node = scene.put("cube", () => h("div", { class: "scenery cube", role: "img" }), {
      ...at,
      width: 27,
      height: 27,
      z: 40,
    });
    node.textContent = String(value);
    node.setAttribute(
      "aria-label",
      owner === null ? t("cube.free") : t("cube.owned", { value, name: table.name(owner) }),
    );
  }

  return {
    scene,

    /** @param {Picture} picture */
    paint(picture) {
      scene.frame(() => {
        const middle = { ...shown({ x: 0, y: 0 }), width: long, height: short, rotate: scene.wide ? 0 : 90 };
        scene.put("board", () => h("div", { class: "scenery board" }, boardPicture()), middle);
        const { thrown, rolling, seat } = picture;
        const signs = () =>
          h("div", { class: "scenery signposts" }, signposts(seat === table.home, scene.wide));
        scene.put(`signposts ${seat} ${scene.wide}`, signs, middle);
        if (rolling) paintDice(seat, [0, 0], [], true);
        if (!rolling || thrown.seat !== seat) paintDice(thrown.seat, thrown.dice, thrown.used, false);
        for (const place of range(BAR + 1).reverse()) paintPlace(picture, place);
        for (const seat of range(2)) paintCheckers(picture, seat);
        if (picture.cube) paintCube(picture.cube);
      });
    },

    /** The place whose strip lies under a point. @param {{x: number, y: number}} point @param {number} seat */
    placeAt(point, seat) {
      return range(BAR + 1).find((place) => {
        const { x, y } = shown(strip(place, seat === table.home));
        const [along, across] = scene.wide ? [point.x - x, point.y - y] : [point.y - y, point.x - x];
        return Math.abs(along) <= UNIT * (place ? 0.5 : 1.2) && Math.abs(across) <= UNIT * 3.2;
      });
    },

    /** @param {number} seat */
    dice: (seat) => range(4).flatMap((index) => scene.get(`die ${seat} ${index}`) ?? []),
  };
}
