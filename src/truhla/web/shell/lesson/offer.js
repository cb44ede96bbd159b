// The ways into a lesson.

import { h } from "../../parts/dom.js";
import { icon } from "../../parts/icons.js";
import { keep, recall, visits } from "../device.js";
import { t } from "../language.js";
import { go } from "../router.js";

/** @import {GameInfo} from "../types.js" */

/** @param {string} game @param {string} rules @param {string} [table] the one to go back to */
export const openLesson = (game, rules, table) =>
  go(`learn?${new URLSearchParams({ game, rules, ...(table && { table }) })}`);

/** @param {string} game */
export const noteOffer = (game) => keep(`lesson.${game}`, true);

/**
 * The offer, if this device has neither played the game nor been offered its lesson.
 * @param {GameInfo} game @param {() => unknown} open @param {string} [table] where its first game is yet to start
 */
export function offerLesson(game, open, table) {
  const played = visits().some(({ id, game: at, tokens }) => at === game.id && tokens.length && id !== table);
  if (!game.lesson || played || recall(`lesson.${game.id}`, false)) return null;
  noteOffer(game.id);
  const words = h("span", {}, h("b", {}, t("learn.offer")), h("small", {}, t("learn.length")));
  return h("button", { class: "entry lesson-offer", onclick: () => open() }, icon("cap"), words);
}
