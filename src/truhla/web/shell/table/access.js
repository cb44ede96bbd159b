// This device's access to one table: its tokens, the seats that they hold, and requests in their name.

import { randomKey, recall, visitOf } from "../device.js";
import { link } from "../link/link.js";

/** @import {Request} from "../link/types.js" */
/** @import {Refusal, Snapshot} from "../types.js" */
/** @typedef {ReturnType<typeof openAccess>} Access */

/**
 * @param {string} id
 * @param {{snapshot(snapshot: Snapshot): void, refusal(refusal: Refusal): void, lost(): void}} on
 */
export function openAccess(id, on) {
  const allTokens = () =>
    [...(visitOf(id)?.tokens ?? []), visitOf(id)?.host ?? "", recall("owner", "")].filter(Boolean);
  let tokens = allTokens();
  /** @type {(number | null)[]} */
  let held = [];
  /** Whose view was last asked for. @type {number | null} */
  let viewer = null;
  let online = false;
  let version = 0;
  /** Numbers the hellos, so that what was sent for another seat's eyes is dropped. */
  let tag = 0;
  let whole = true;
  /** The key of a stored action, until a snapshot brings it to the page. @type {string | undefined} */
  let ack;
  /** @type {Map<string, (refusal: Refusal | null) => void>} */
  const awaited = new Map();

  const channel = link.connect(`tables/${id}`, { opened: sayHello, message: receive, lost });

  function sayHello() {
    channel.send({ token: tokenOf(viewer), tokens, since: whole ? 0 : version, lean: true, tag: ++tag });
  }

  /** @param {Snapshot & {error?: Refusal, key?: string}} message */
  function receive(message) {
    if (message.error) return settle(message.key, message.error) || on.refusal(message.error);
    ack = message.ack ?? ack;
    if (!message.id || message.tag !== tag) return;
    const snapshot = { ...message, ack, received: performance.now(), whole, resumed: !online };
    [online, version, held, whole, ack] = [true, message.version, message.held, false, undefined];
    on.snapshot(snapshot);
    settle(snapshot.ack, null);
  }

  function lost() {
    [online, ack] = [false, undefined];
    for (const key of [...awaited.keys()]) settle(key, { code: "unconfirmed", message: "" });
    on.lost();
  }

  /** @param {string | undefined} key @param {Refusal | null} refusal */
  function settle(key = "", refusal) {
    awaited.get(key)?.(refusal);
    return awaited.delete(key);
  }

  /** @param {number | null} seat */
  const tokenOf = (seat) => (seat === null ? null : (tokens[held.indexOf(seat)] ?? null));

  return {
    id,
    close: channel.close,
    isOnline: () => online,
    viewer: () => viewer,
    seats: () => [...new Set(held)].filter((seat) => seat !== null).sort(),

    /** Ask for a seat's view, with any tokens gained since. @param {number | null} seat @param {boolean} fromStart */
    lookAs(seat, fromStart) {
      const before = tokens;
      [viewer, tokens] = [seat, allTokens()];
      held = tokens.map((each) => held[before.indexOf(each)] ?? null);
      whole ||= fromStart;
      sayHello();
    },

    /** Resolves with null once the action is stored. @param {string} action @param {number} version
     * @returns {Promise<Refusal | null>} */
    act(action, version) {
      return new Promise((resolve) => {
        if (!online) return resolve({ code: "offline", message: "" });
        const key = randomKey();
        awaited.set(key, resolve);
        channel.send({ action, version, key });
      });
    },

    /** @param {number | null} seat @param {string} path @param {object} [body] @param {Request} [more] */
    asSeat: (seat, path, body, more) =>
      link.request(`tables/${id}/${path}`, { body, token: tokenOf(seat), ...more }),

    /** @param {string} method @param {string} path @param {object} [body] */
    asHost(method, path, body) {
      const token = visitOf(id)?.host || recall("owner", "");
      return link.request(`tables/${id}${path && `/${path}`}`, { method, body, token });
    },
  };
}
