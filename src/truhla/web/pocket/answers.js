// The answers that the site holds as files, so that the page shows before Python has started.

import { ApiError, fetchJson } from "../shell/api.js";
import { allGames } from "../shell/link/link.js";

/** @import {Edition} from "./messages.js" */

/** Null for a request that needs Python. @param {Edition} edition @param {string} address */
export function readyAnswer(edition, address) {
  const [path, search] = address.split("?");
  if (path === "texts") return texts(edition, new URLSearchParams(search));
  if (path === "games") return fetchJson("answers/games.json");
  const [, game] = /^games\/([^/]+)$/.exec(path) ?? [];
  return game ? described(game) : null;
}

/** @param {Edition} edition @param {URLSearchParams} query */
async function texts({ languages }, query) {
  const wishes = (query.get("languages") ?? "").toLowerCase().split(",");
  const understood = wishes.flatMap((wish) => [wish, wish.split("-")[0]]).find((tag) => languages[tag]);
  const [game, part] = [query.get("game"), query.get("part")];
  const which = part ? `.part.${part}` : game ? `.game.${(await described(game)).id}` : "";
  return fetchJson(`answers/texts.${languages[understood ?? "en"]}${which}.json`);
}

/** @param {string} id */
async function described(id) {
  const game = (await allGames()).find((each) => each.id === id);
  if (!game) throw new ApiError({ code: "no_game", message: "There is no such game" });
  return game;
}
