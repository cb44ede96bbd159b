// A table as it is planned, and making it real.

import { ApiError } from "../api.js";
import { keep, noteVisit, randomKey, recall } from "../device.js";
import { t } from "../language.js";
import { link } from "../link/link.js";
import { go } from "../router.js";
import { presetOf } from "../rulebook.js";

/** @import {GameInfo, Options, Settings} from "../types.js" */
/**
 * A seat's `who` is "here", "invited" or "bot:LEVEL".
 * @typedef {{who: string, name: string}} PlannedSeat
 * @typedef {{game: GameInfo, rules: string, options: Options, seats: PlannedSeat[],
 *   settings: Partial<Settings>, position: string}} Plan
 */

/** The level last chosen, or the strongest if this game lacks it here. @param {GameInfo} game */
export function usualLevel({ id, levels, steps }) {
  const step = recall(`step.${id}`, "");
  if (steps.includes(step)) return step;
  const level = recall("level", "medium");
  return levels.includes(level) ? level : (levels[levels.length - 1] ?? level);
}

/** A step is kept for its own game, and one of the four levels for all. @param {GameInfo} game @param {string} level */
export function keepLevel({ id, steps }, level) {
  keep(`step.${id}`, steps.includes(level) ? level : "");
  if (!steps.includes(level)) keep("level", level);
}

/** @param {GameInfo} game */
export const usualBot = (game) => `bot:${usualLevel(game)}`;

/** One person against bots. @param {GameInfo} game @param {string} [rules] @returns {Plan} */
export function planFor(game, rules = game.presets[0].id) {
  const bots = Array.from({ length: game.players.default - 1 }, () => ({ who: usualBot(game), name: "" }));
  const seats = [{ who: "here", name: recall("name", "") }, ...bots];
  const settings = { pace: "normal", countdown: "normal", hints: true, ...recall("table", {}) };
  return { game, rules, options: { ...presetOf(game, rules).options }, seats, settings, position: "" };
}

/** @param {Plan} plan */
export async function openTable({ game, rules, options, seats, settings, position }) {
  const here = seats.filter(({ who }) => who === "here");
  const names = here.map((seat) => {
    const number = seats.indexOf(seat) + 1;
    return seat.name || (here.length > 1 ? t("player.number", { number }) : t("player"));
  });
  for (const [index, name] of names.entries()) requireNewName(name, names.slice(0, index));
  const { id, token } = await link.request("tables", {
    body: {
      game: game.id,
      players: seats.length,
      rules,
      options,
      seats: seats.map(({ who }) => (who.startsWith("bot") ? who : "human")),
      settings,
      position: position || undefined,
    },
  });
  noteVisit(id, { game: game.id, host: token });
  for (const [index, seat] of here.entries()) await takeSeat(id, seats.indexOf(seat), names[index]);
  await go(`t/${id}`);
}

/** The box takes any name, but people could not tell two alike apart. @param {string} name @param {string[]} others */
export function requireNewName(name, others) {
  if (others.some((other) => !other.localeCompare(name, undefined, { sensitivity: "accent" })))
    throw new ApiError({ code: "name_taken", message: "", details: { name } });
}

/** The key is kept, so that asking again after a lost answer gives the same seat.
 * @type {Map<string, string>} */
const keys = new Map();

/** @param {string} id @param {number} seat @param {string} name */
export async function takeSeat(id, seat, name) {
  const path = `tables/${id}/seats/${seat}`;
  const key = keys.get(path) ?? randomKey();
  keys.set(path, key);
  const { token } = await link.request(path, { body: { name, key, nonce: randomKey() } });
  keys.delete(path);
  noteVisit(id, { tokens: [token] });
}
