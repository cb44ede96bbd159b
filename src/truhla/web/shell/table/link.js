// This device's tie to one table: its tokens, the seats that they hold, and requests in their name.

import { fetchJson } from "../api.js";
import { randomKey, recall, visitOf } from "../device.js";
import { openSocket } from "./socket.js";

/** @import {Refusal, Snapshot} from "../types.js" */
/** @typedef {ReturnType<typeof openLink>} Link */

/**
 * @param {string} id
 * @param {{snapshot(snapshot: Snapshot): void, refusal(refusal: Refusal): void, lost(): void}} on
 */
export function openLink(id, on) {
  const allTokens = () =>
    [...(visitOf(id)?.tokens ?? []), visitOf(id)?.host ?? "", recall("owner", "")].filter(Boolean);
  let tokens = allTokens();
  /** @type {(number | null)[]} */
  let held = [];
  /** Whose view was last asked for. @type {number | null} */
  let viewer = null;
  /** @type {Map<string, (refusal: Refusal | null) => void>} */
  const awaited = new Map();

  /** @param {string | undefined} key @param {Refusal | null} refusal */
  function settle(key = "", refusal) {
    awaited.get(key)?.(refusal);
    return awaited.delete(key);
  }

  const socket = openSocket(
    id,
    { token: null, tokens },
    {
      snapshot(snapshot) {
        held = snapshot.held;
        on.snapshot(snapshot);
        settle(snapshot.ack, null);
      },
      refusal(refusal, key) {
        if (!settle(key, refusal)) on.refusal(refusal);
      },
      lost() {
        for (const key of [...awaited.keys()]) settle(key, { code: "unconfirmed", message: "" });
        on.lost();
      },
    },
  );

  /** @param {number | null} seat */
  const tokenOf = (seat) => (seat === null ? null : (tokens[held.indexOf(seat)] ?? null));

  const link = {
    id,
    close: socket.close,
    isOnline: socket.isOnline,
    viewer: () => viewer,
    seats: () => [...new Set(held)].filter((seat) => seat !== null).sort(),

    /** Ask for a seat's view, with any tokens gained since. @param {number | null} seat @param {boolean} fromStart */
    lookAs(seat, fromStart) {
      const token = tokenOf(seat);
      const before = tokens;
      [viewer, tokens] = [seat, allTokens()];
      held = tokens.map((each) => held[before.indexOf(each)] ?? null);
      socket.greet({ token, tokens }, fromStart);
    },

    /** Resolves with null once the action is stored. @param {string} action @param {number} version
     * @returns {Promise<Refusal | null>} */
    act(action, version) {
      return new Promise((resolve) => {
        if (!socket.isOnline()) return resolve({ code: "offline", message: "" });
        const key = randomKey();
        awaited.set(key, resolve);
        socket.act({ action, version, key });
      });
    },

    /** @param {number | null} seat @param {string} path @param {object} [body] */
    asSeat: (seat, path, body) => fetchJson(`api/tables/${id}/${path}`, { body, token: tokenOf(seat) }),

    /** @param {string} method @param {string} path @param {object} [body] */
    asHost(method, path, body) {
      const token = visitOf(id)?.host || recall("owner", "");
      return fetchJson(`api/tables/${id}${path && `/${path}`}`, { method, body, token });
    },
  };
  return link;
}
