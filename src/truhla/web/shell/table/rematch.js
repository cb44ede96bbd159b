// The same company goes on to the next table, with the same game or another.

import { didNotArrive } from "../code.js";
import { randomKey } from "../device.js";
import { said, t } from "../language.js";
import { allGames } from "../link/link.js";
import { attempt, report, sheet } from "../sheets.js";
import { followTable } from "../visits.js";

/** @import {GameInfo} from "../types.js" */
/** @import {Room} from "./room.js" */

export const playAgain = attempt(async (/** @type {Room} */ room, /** @type {object} */ change) => {
  const { access } = room;
  const [seat] = access.seats();
  const asked =
    seat === undefined ? access.asHost("POST", "next", change) : access.asSeat(seat, "next", change);
  await followTable(access.id, (await asked).id);
});

export const chooseAnotherGame = attempt(async (/** @type {Room} */ room) => {
  const { gameTiles, presetCards } = await import("../home/choose.js").catch(didNotArrive);
  const people = room.latest.seats.filter(({ kind }) => kind === "human").length;
  const games = (await allGames()).filter(({ players }) => players.max >= people);
  const choose = (/** @type {GameInfo} */ game) => {
    const start = (/** @type {{id: string}} */ preset) =>
      playAgain(room, { game: game.id, rules: preset.id });
    if (game.presets.length === 1) start(game.presets[0]);
    else sheet(said(game.name), presetCards(game, t("rules"), start));
  };
  sheet(t("next.another"), gameTiles(games, choose));
});

/** At the next table each person's device says that it has come, and adds to the dice's randomness.
 * A shared screen moves on by itself. @param {Room} room */
export function confirmArrival(room) {
  /** @type {Set<number>} */
  const asked = new Set();
  let following = false;
  return () => {
    const { access, latest } = room;
    if (latest.next && !latest.whole && !access.seats().length && !following) {
      following = true;
      followTable(access.id, latest.next);
    }
    if (latest.resumed) asked.clear();
    for (const seat of access.seats()) {
      if (latest.seats[seat].ready || asked.has(seat)) continue;
      asked.add(seat);
      access.asSeat(seat, "ready", { nonce: randomKey() }).catch(report);
    }
  };
}
