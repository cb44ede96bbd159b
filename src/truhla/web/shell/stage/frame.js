// What stands around a game's stage, at a table and in a replay alike.

import { fill, h } from "../../parts/dom.js";
import { said, t } from "../language.js";
import { go } from "../router.js";
import { openRulebook } from "../rulebook.js";
import { guardTaps } from "../taps.js";
import { controlButton, iconButton, setText } from "../widgets.js";
import { createNews } from "./news.js";

/** @import {Control} from "../../parts/view.js" */
/** @import {GameInfo, Setup} from "../types.js" */
/** @typedef {ReturnType<typeof createFrame>} Frame */

/** @param {GameInfo} game @param {Setup} setup @param {() => void} openMenu */
export function createFrame(game, setup, openMenu) {
  const mark = h("span", { class: "prompt-mark" });
  const words = h("span", { "aria-live": "polite" });
  const prompt = h("p", { class: "prompt" }, mark, words);
  const plates = h("div", { class: "plates" });
  const arena = h("div", { class: "arena" });
  const banners = h("div", { class: "banners", "aria-live": "polite" });
  const aside = h("div", { class: "aside" });
  const news = createNews();
  const tools = h("div", { class: "tools" });
  const controls = h("div", { class: "controls" });
  const bar = h(
    "div",
    { class: "bar" },
    iconButton("home", t("home"), () => go("")),
    h("h1", {}, said(game.name)),
    prompt,
    iconButton("book", t("rules"), () => openRulebook(game, setup, "reminder")),
    iconButton("menu", t("menu"), openMenu),
  );
  const messages = h("div", { class: "messages", role: "alert" });
  const strip = h("div", { class: "news" }, messages, ...news.parts, tools);
  // In the order of Tab: what waits for an answer, the board, and only then the bar.
  const parts = [banners, plates, arena, controls, strip, bar, aside];
  const element = h("main", { class: "table", "data-game": game.id }, ...parts);
  /** @type {Control[]} */
  let wanted = [];
  document.title = `${said(game.name)} · Truhla`;

  return {
    element,
    plates,
    arena,
    banners,
    aside,
    news,
    say: news.say,

    /** @param {string} text @param {Element | null} token @param {boolean} mine */
    prompt(text, token, mine) {
      setText(words, text);
      fill(mark, token);
      prompt.classList.toggle("mine", mine);
    },

    clear() {
      wanted = [];
      for (const part of [mark, words, arena, aside, tools, controls]) fill(part);
      news.close();
      news.forget();
    },

    /** Emptying waits a moment, in case the same buttons come straight back. @param {Control[]} list */
    controls(list) {
      wanted = list;
      if (list.length) refill(controls, list);
      else queueMicrotask(() => refill(controls, wanted));
    },

    /** @param {Control[]} list */
    tools: (list) => refill(tools, list),
  };
}

/** Keeps the buttons that stay the same, so that a press or the focus is not lost to a redraw.
 * @param {HTMLElement} row @param {Control[]} list */
function refill(row, list) {
  const old = /** @type {HTMLElement[]} */ ([...row.children]);
  const names = () => [...row.children].map((each) => each.getAttribute("title") ?? each.textContent).join();
  const before = names();
  for (const [index, control] of list.entries()) {
    const fresh = controlButton(control);
    const kept = old[index];
    if (kept?.isEqualNode(fresh)) kept.onclick = fresh.onclick;
    else if (kept) kept.replaceWith(fresh);
    else row.append(fresh);
  }
  for (const spare of old.slice(list.length)) spare.remove();
  if (names() !== before) guardTaps(row);
}
