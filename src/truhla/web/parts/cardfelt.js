// The felt on which a card game is painted. A view changes `felt.view` and repaints; cards fly by themselves.

import { CARD, showCard } from "./cards.js";
import { control, fill, h, setAttribute } from "./dom.js";
import { createScene, pose } from "./scene.js";

/** @import {Card} from "./cards.js" */
/** @import {Child} from "./dom.js" */
/** @import {Placement, Pose, Scene} from "./scene.js" */
/** @import {Moment, Table} from "./view.js" */
/**
 * What a card or button does, and the classes that it wears.
 * @typedef {Parameters<typeof control>[1] & {marks?: Record<string, unknown>}} Role
 * Where the cards that appear in a painting come from, and where those that vanish go.
 * @typedef {{from?: Pose, to?: Pose}} Flight
 */
/** @template V @typedef {ReturnType<typeof createFelt<V>>} Felt */

/** @type {{tall: [number, number], wide: [number, number]}} */
const LEAST = { tall: [360, 440], wide: [600, 380] };
/** A card drawn smaller than this gets big indices. */
const SMALL = 0.76;
const DOUBLE_TAP_MILLISECONDS = 400;

/** @template V @param {Table} table @param {() => void} paint */
export function createFelt(table, paint, least = LEAST) {
  const scene = createScene(table.stage, least, () => felt.repaint());
  /** @type {Flight} */
  let flight = {};
  /** The keys of the cards in the latest painting. @type {Set<string>} */
  let cards = new Set();
  shieldTaps(table, scene);

  const felt = {
    scene,
    /** The latest moment drawn. */
    moment: /** @type {Moment<V>} */ (/** @type {unknown} */ (null)),
    /** A copy of its view, which animations change on the way to the next. */
    view: /** @type {V} */ (null),
    /** The legal actions, or their first parts. @type {string[]} */
    actions: [],
    /** The action that a hint marks. */
    suggested: "",

    /** @param {Moment<V>} moment */
    draw(moment) {
      const view = JSON.parse(JSON.stringify(moment.view));
      Object.assign(felt, { moment, view, actions: [...moment.actions, ...moment.parts], suggested: "" });
      felt.repaint();
    },

    /** @param {Flight} [how] */
    repaint(how = {}) {
      if (!felt.moment) return;
      const before = cards;
      [cards, flight] = [new Set(), how];
      scene.frame(() => {
        const { width, height } = scene;
        scene.put("felt", () => h("div", { class: "felt" }), { x: width / 2, y: height / 2, width, height });
        paint();
        for (const key of before) if (!cards.has(key)) scene.remove(key, how.to);
      });
    },

    /** Repaint with nothing to tap, and let the cards arrive. @param {Flight} [how] */
    fly(how = {}, milliseconds = 320) {
      felt.actions = [];
      felt.repaint(how);
      return table.wait(milliseconds);
    },

    /** The same for a picture that must be read, which is hurried less when the page catches up.
     * @param {number} milliseconds @param {Flight} [how] */
    show(milliseconds, how = {}) {
      felt.fly(how, 0);
      return table.hold(milliseconds);
    },

    /** @param {string} action */
    suggest(action) {
      felt.suggested = action;
      felt.repaint();
    },

    /** The action if it is legal now, for a role's `move`. @param {string} action */
    legal: (action) => (felt.actions.includes(action) ? action : null),

    /**
     * A card without a role is only to be looked at. One whose role runs nothing says what it is.
     * @param {string} key @param {Card} card @param {Placement} at @param {Role} [role]
     */
    card(key, card, at, role) {
      const make = () => h("button", { class: "playing-card", type: "button" });
      const node = scene.put(key, make, { ...CARD, from: flight.from, ...at });
      cards.add(key);
      node.classList.toggle("small", (at.scale ?? 1) < SMALL);
      showCard(node, card);
      cast(node, role && { run: () => table.toast(role.label), ...role });
      return node;
    },

    /** @param {string} key @param {() => Child[]} content made once @param {Placement} at @param {Role} role */
    button(key, content, at, role, className = "felt-button") {
      const node = scene.put(key, () => h("button", { class: className, type: "button" }, ...content()), at);
      cast(node, role);
      return node;
    },

    /** An unseen button over what cannot be played with, which says why.
     * @param {string} key @param {Placement} at @param {string} label @param {string} why */
    excuse: (key, at, label, why) =>
      felt.button(key, () => [], at, { label, run: () => table.toast(why) }, ""),

    /** @param {string} key @param {string} className @param {Placement} at @param {Child[]} content */
    label(key, className, at, ...content) {
      const node = scene.put(key, () => h("div", { class: `scenery ${className}` }), { z: 200, ...at });
      fill(node, ...content);
      return node;
    },
  };
  return felt;
}

/** A tapped card makes way for another, which the second half of a double tap must not play.
 * @param {Table} table @param {Scene} scene */
function shieldTaps(table, scene) {
  /** @param {MouseEvent} event */
  async function shield(event) {
    if (!event.detail || !(/** @type {Element} */ (event.target).closest("[data-move]"))) return;
    const cover = scene.root.appendChild(h("div", { class: "sprite tap-shield" }));
    pose(cover, { ...scene.pointOf(event), z: 1000 });
    await table.hold(DOUBLE_TAP_MILLISECONDS);
    cover.remove();
  }
  scene.root.addEventListener("click", shield, true);
}

/** @param {HTMLElement} node @param {Role} [role] */
function cast(node, role) {
  control(node, role ?? { label: "" });
  if (!role) node.removeAttribute("aria-label");
  setAttribute(node, "aria-hidden", !role && "true");
  node.classList.toggle("scenery", !role);
  const marks = Object.keys(role?.marks ?? {}).filter((mark) => role?.marks?.[mark]);
  for (const mark of node.dataset.marks?.split(" ") ?? [])
    if (!marks.includes(mark)) node.classList.remove(mark);
  node.classList.add(...marks);
  setAttribute(node, "data-marks", marks.join(" ") || null);
}
