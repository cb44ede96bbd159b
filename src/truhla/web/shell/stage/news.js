// What has just happened: a line under the board, what a player must not miss, and the list of recent events.

import { fill, h } from "../../parts/dom.js";
import { icon } from "../../parts/icons.js";
import { t } from "../language.js";
import { sheet } from "../sheets.js";

/**
 * @typedef {object} About
 * @property {() => Element} [token] of the seat that it tells of
 * @property {number} [concerns] the seat until whose next action it stays in sight
 * @typedef {About & {text: string, node: HTMLElement}} Line
 */

const LINES_KEPT = 40;

export function createNews() {
  const log = h("div", { class: "log", role: "log" });
  const label = t("news");
  const opener = h("button", { class: "recent-events", type: "button", "aria-label": label, title: label });
  /** @type {Line[]} */
  let lines = [];
  /** @type {{list: HTMLElement, close(): void} | null} */
  let opened = null;
  let due = false;
  fill(opener, icon("list"));
  opener.onclick = () => {
    const list = h("ol", { class: "events" });
    opened = { list, close: sheet(label, list, () => (opened = null)) };
    arrange();
  };
  new ResizeObserver(() => requestAnimationFrame(arrange)).observe(opener);

  /** @param {Line} line */
  const isOwn = ({ concerns }) => concerns !== undefined && news.isHere(concerns);

  function changed() {
    if (!due) queueMicrotask(arrange);
    due = true;
  }

  /** Shows as many lines as there is room for: first what concerns this device's players, then the latest. */
  function arrange() {
    due = false;
    const newest = [...lines].reverse();
    const lasting = newest.filter(({ concerns }) => concerns !== undefined);
    const wanted = [...new Set([...lasting.filter(isOwn), ...newest.slice(0, 1), ...lasting])];
    const column = getComputedStyle(log).display === "flex";
    if (column) wanted.push(...newest.filter((line) => !wanted.includes(line)));
    for (const line of lines) line.node.className = wanted.includes(line) ? `shown ${look(line)}` : "";
    log.classList.toggle("several", wanted.length > 1);
    let room = opener.clientHeight;
    const spare = wanted.filter(({ node }, rank) => {
      room -= node.offsetHeight;
      return rank > 0 && room < 0;
    });
    for (const { node } of spare) node.className = "";
    if (!opened) return;
    const items = newest.map((line) => h("li", { class: look(line) }, line.token?.(), h("p", {}, line.text)));
    fill(opened.list, ...items, !lines.length && h("li", {}, h("p", {}, t("news.none"))));
  }

  /** @param {Line} line */
  const look = (line) => (isOwn(line) ? "lasting" : "");

  const news = {
    parts: [log, opener],
    /** Whether a seat is played on this device. @type {(seat: number) => boolean} */
    isHere: () => true,

    /** @param {string | null} text @param {About} [about] */
    say(text, about) {
      if (!text) return;
      for (const line of lines) if (line.text === text) line.concerns = undefined;
      const node = h("p", {}, text);
      log.append(node);
      if (lines.push({ ...about, text, node }) > LINES_KEPT) {
        const oldest = lines.findIndex((line) => !isOwn(line));
        lines.splice(Math.max(0, oldest), 1)[0].node.remove();
      }
      changed();
    },

    /** @param {number} seat */
    acted(seat) {
      for (const line of lines) if (line.concerns === seat) line.concerns = undefined;
      changed();
    },

    forget() {
      lines = [];
      fill(log);
      changed();
    },

    close: () => opened?.close(),
  };
  return news;
}
