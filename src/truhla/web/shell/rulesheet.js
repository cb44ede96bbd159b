// A game's rules in a sheet: whole, at one paragraph, or only the reminder.

import { fill, h } from "../parts/dom.js";
import { said, t } from "./language.js";
import { marked, pageOf, rulesInForce } from "./rulebook.js";
import { report, sheet } from "./sheets.js";
import { guardTaps } from "./taps.js";
import { button, segments } from "./widgets.js";

/** @import {Rules} from "./rulebook.js" */
/** @import {GameInfo} from "./types.js" */

/** @param {GameInfo} game @param {Rules | null} setup @param {string} mark */
export async function showRules(game, setup, mark) {
  const page = await readable(game, setup ?? { rules: game.presets[0].id, options: {} });
  const body = h("div", {}, page);
  if (setup) page.prepend(h("p", { class: "in-force" }, rulesInForce(game, setup)));
  else if (game.presets.length > 1) return sheet(said(game.name), withPresets(game, body));
  const place = mark && marked(page, mark);
  if (place && mark === "reminder") fill(body, reminder(page, body));
  sheet(said(game.name), body);
  if (place && mark !== "reminder") cite(place);
}

/** @param {GameInfo} game @param {Rules} setup */
async function readable(game, setup) {
  const page = await pageOf(game, setup);
  page.querySelector("h1")?.remove();
  return page;
}

/** @param {GameInfo} game @param {HTMLElement} body */
function withPresets(game, body) {
  let chosen = "";
  /** @param {string} rules */
  async function choose(rules) {
    chosen = rules;
    const page = await readable(game, { rules, options: {} }).catch(report);
    if (page && chosen === rules) fill(body, page);
  }
  /** @type {[string, string][]} */
  const presets = game.presets.map(({ id, title }) => [id, said(title)]);
  return h("div", { class: "form" }, segments(t("rules"), presets, presets[0][0], choose), body);
}

/** The short sections, and a button that brings the whole page. @param {HTMLElement} page @param {HTMLElement} body */
function reminder(page, body) {
  const sections = ["reminder", "differences"].map((mark) =>
    marked(page, mark)?.parentElement?.cloneNode(true),
  );
  function showAll() {
    fill(body, page);
    body.parentElement?.scrollTo(0, 0);
    body.parentElement?.focus();
    guardTaps();
  }
  const all = button(t("rules.all"), showAll, { icon: "book" });
  return h("div", { class: "rulebook reminder" }, ...sections, all);
}

/** Pictures above it take their room only as they arrive. @param {HTMLElement} paragraph */
function cite(paragraph) {
  const bring = () => paragraph.scrollIntoView({ block: "center" });
  paragraph.classList.add("cited");
  paragraph.tabIndex = -1;
  paragraph.focus({ preventScroll: true });
  paragraph.closest(".rulebook")?.addEventListener("load", bring, true);
  bring();
}
