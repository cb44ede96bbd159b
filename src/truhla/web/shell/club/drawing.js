// What a club's screens share: parts that follow the club, lists, and how people and games are named.

import { fill, h } from "../../parts/dom.js";
import { language, said, t } from "../language.js";
import { report } from "../sheets.js";
import { playerName } from "../stage/plates.js";
import { guardTaps } from "../taps.js";
import { whenChanged } from "../widgets.js";

/** @import {Child} from "../../parts/dom.js" */
/** @import {GameInfo} from "../types.js" */
/** @import {Club} from "./access.js" */
/** @import {Sitter} from "./types.js" */
/** One of a club's screens, inside their common frame. It is refreshed at every change of the club.
 * @typedef {{parts: Child[], refresh(): void, leave?(): void}} Page */

const STOPS = "button, input, select, a";

/** An element that is built anew only when its inputs have changed, and keeps the focus. @param {HTMLElement} element */
export function region(element) {
  const changed = whenChanged();
  /** @param {Element} stop */
  const identity = (stop) =>
    stop.getAttribute("data-key") ?? stop.getAttribute("aria-label") ?? stop.textContent;
  return {
    element,
    /** @param {unknown} inputs @param {() => Child[]} build */
    draw: (inputs, build) =>
      changed(inputs, () => {
        const focused = document.activeElement;
        const held = focused && element.contains(focused) ? identity(focused) : null;
        guardTaps(element);
        fill(element, ...build());
        element.hidden = !element.firstChild;
        if (held === null) return;
        const stops = /** @type {HTMLElement[]} */ ([...element.querySelectorAll(STOPS)]);
        (stops.find((stop) => identity(stop) === held) ?? stops[0])?.focus({ preventScroll: true });
      }),
  };
}

/**
 * Returns a function that asks for a path, again whenever the club has changed, and drops an overtaken answer.
 * @template T @param {Club} club @param {(answer: T) => void} arrived
 */
export function follower(club, arrived) {
  let asked = "";
  return (/** @type {string} */ path) => {
    const wanted = `${club.view.version} ${path}`;
    if (!club.online) asked = "";
    if (!club.online || wanted === asked) return;
    asked = wanted;
    club.request(path).then(
      (answer) => wanted === asked && arrived(answer),
      (error) => {
        if (wanted !== asked) return;
        asked = "";
        report(error);
      },
    );
  };
}

/** A query without its empty values. @param {Record<string, string | number | undefined>} values */
export const query = (values) =>
  new URLSearchParams(Object.entries(values).flatMap(([key, value]) => (value ? [[key, `${value}`]] : [])));

/** @param {string} title @param {Child[]} beside */
export const heading = (title, ...beside) => h("div", { class: "shelf-head" }, h("h2", {}, title), ...beside);

/** @param {Child} picture @param {Child} title @param {Child} details @param {() => unknown} open @param {Child} [tag] */
export function entry(picture, title, details, open, tag) {
  const words = h("span", {}, h("b", {}, title), details && h("small", {}, details));
  return h("li", {}, h("button", { class: "entry club-entry", onclick: () => open() }, picture, words, tag));
}

/** @param {HTMLElement[]} items */
export const entries = (items) => items.length > 0 && h("ul", { class: "entries" }, ...items);

/** @param {string} text @param {boolean} [urgent] */
export const tag = (text, urgent) => h("em", { class: urgent ? "tag urgent" : "tag" }, text);

/** @param {Child[]} fields */
export const form = (...fields) => h("div", { class: "form" }, ...fields);

/** @param {(string | false | null | undefined)[]} facts */
export const dotted = (...facts) => facts.filter(Boolean).join(" · ");

/** @param {Sitter} sitter */
export const sitterName = ({ member, name, bot }) =>
  bot === null ? (name ?? t(member ? "club.former" : "club.guest")) : playerName({ name, bot });

/** A plug-in's game may have left the box. @param {GameInfo[]} games @param {string} id */
export const gameName = (games, id) => said(games.find((game) => game.id === id)?.name ?? { en: id });

/** @param {Club} club */
export const byName = ({ view }) =>
  [...view.members].sort((a, b) => a.name.localeCompare(b.name, language()));
