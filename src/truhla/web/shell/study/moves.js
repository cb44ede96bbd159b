// The tree of moves, as a text that can be tapped.

import { fill, h, setAttribute } from "../../parts/dom.js";
import { t } from "../language.js";
import { commentsOf, glyphsOf } from "../stage/notes.js";
import { lineFrom } from "./tree.js";

/** @import {Node} from "./tree.js" */
/**
 * @typedef {object} Reading
 * @property {(step: string) => string} spell
 * @property {(node: Node) => boolean} isFolded it only asks for the dice, which are shown in its place
 * @property {boolean} numbered
 * @property {(node: Node) => unknown} choose
 */

/** @param {Node} root @param {Reading} reading */
export function createMoves(root, { spell, isFolded, numbered, choose }) {
  const element = h("div", { class: "tree", role: "group", "aria-label": t("study.moves") });
  /** @type {Map<Node, HTMLElement>} */
  const buttons = new Map();
  /** @type {HTMLElement | undefined} */
  let marked;

  /** @param {Node} node */
  function commentOn({ notes }) {
    const text = commentsOf(notes);
    return text ? [h("span", { class: "comment" }, text)] : [];
  }

  /** Other moves are shown after the one that they replace. @param {Node} first @param {number} number */
  function line(first, number) {
    /** @type {HTMLElement[]} */
    const parts = [];
    let [interrupted, count] = [true, number];
    for (const node of lineFrom(first)) {
      const opens = node.step.startsWith("0 ");
      if (numbered && (opens || interrupted)) parts.push(h("small", {}, `${count}${opens ? "." : "…"}`));
      if (!isFolded(node)) parts.push(buttonOf(node));
      const others = node.parent?.children[0] === node ? node.parent.children.slice(1) : [];
      const asides = others.map((other) => h("div", { class: "variation" }, ...line(other, count)));
      const more = [...commentOn(node), ...asides.filter((aside) => aside.childElementCount)];
      parts.push(...more);
      [interrupted, count] = [more.length > 0, count + Number(!opens)];
    }
    return parts;
  }

  /** @param {Node} node */
  function buttonOf(node) {
    const look = {
      type: "button",
      class: node.step.startsWith("*") ? "dice" : `seat-${node.step[0]}`,
      tabindex: -1,
    };
    const button = h(
      "button",
      { ...look, onclick: () => choose(node) },
      spell(node.step) + glyphsOf(node.notes),
    );
    buttons.set(node, button);
    return button;
  }

  return {
    element,

    redraw() {
      buttons.clear();
      const moves = root.children.length
        ? line(root.children[0], 1)
        : [h("p", { class: "muted" }, t("study.empty"))];
      fill(element, ...commentOn(root), ...moves);
    },

    /** The arrow keys walk the tree, so only the current move is a stop for Tab. @param {Node} node */
    mark(node) {
      if (marked) setAttribute(Object.assign(marked, { tabIndex: -1 }), "aria-current", null);
      marked = buttons.get(node);
      element.tabIndex = marked ? -1 : 0;
      if (marked) setAttribute(Object.assign(marked, { tabIndex: 0 }), "aria-current", "true");
      element.scrollTop = marked ? marked.offsetTop - element.clientHeight / 2 : 0;
    },
  };
}
