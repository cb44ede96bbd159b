// A table as it is planned, and making it real.

import { noteVisit, randomKey, recall } from "../device.js";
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

export const usualBot = () => `bot:${recall("level", "medium")}`;

/** One person against bots. @param {GameInfo} game @param {string} [rules] @returns {Plan} */
export function planFor(game, rules = game.presets[0].id) {
  const bots = Array.from({ length: game.players.default - 1 }, () => ({ who: usualBot(), name: "" }));
  const seats = [{ who: "here", name: recall("name", "") }, ...bots];
  const settings = { pace: "normal", countdown: "normal", hints: true, ...recall("table", {}) };
  return { game, rules, options: { ...presetOf(game, rules).options }, seats, settings, position: "" };
}

/** @param {Plan} plan */
export async function openTable({ game, rules, options, seats, settings, position }) {
  const here = seats.filter(({ who }) => who === "here");
  const { id, token } = await link.request("tables", {
    body: {
      game: game.id,
      players: seats.length,
      rules,
      options,
      seats: seats.map(({ who }) => (who.startsWith("bot") ? who : "human")),
      // Nobody can beat a countdown while the device is being passed around.
      settings: game.private_hands && here.length > 1 ? { ...settings, countdown: "none" } : settings,
      position: position || undefined,
    },
  });
  noteVisit(id, { game: game.id, host: token });
  for (const seat of here) {
    const number = seats.indexOf(seat);
    const unnamed = here.length > 1 ? t("player.number", { number: number + 1 }) : t("player");
    await takeSeat(id, number, seat.name || unnamed);
  }
  await go(`t/${id}`);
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
