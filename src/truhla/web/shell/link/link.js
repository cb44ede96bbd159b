// The box that this page plays with: a server, over HTTP and sockets, unless pocket/main.js puts its own in.

import { fetchJson, once } from "../api.js";
import { openSocket } from "./socket.js";

/** @import {GameInfo} from "../types.js" */

/** @type {import("./types.js").Link} */
export const link = {
  hosted: true,
  offers: () => true,
  request: (path, request) => fetchJson(`api/${path}`, request),
  connect: (path, listener) => openSocket(`api/${path}/ws`, listener),
  qr: (text) => `api/qr?text=${encodeURIComponent(text)}`,
};

/** @type {() => Promise<GameInfo[]>} */
export const allGames = once(async () => (await link.request("games")).games);

/** @type {(id: string) => Promise<GameInfo>} */
export const gameInfo = once((id) => link.request(`games/${id}`));
