// A table's socket, which finds out when it is dead and comes back by itself.

/** @import {Refusal, Snapshot} from "../types.js" */
/** @typedef {{token: string | null, tokens: string[]}} Greeting */

const HEARTBEAT_MILLISECONDS = 4000;
const SILENCE_MILLISECONDS = 3000;
/** Short enough to reconnect and catch up within two seconds of waking. */
const SILENCE_ON_WAKING_MILLISECONDS = 600;
const SILENCE_AFTER_ACTING_MILLISECONDS = 2000;

/**
 * @param {string} id @param {Greeting} greeting
 * @param {{snapshot(snapshot: Snapshot): void, refusal(refusal: Refusal, key?: string): void, lost(): void}} on
 */
export function openSocket(id, greeting, on) {
  /** @type {WebSocket | null} */
  let socket = null;
  let online = false;
  let failures = 0;
  let version = 0;
  /** Numbers the greetings, so that what was sent for another seat's eyes is dropped. */
  let tag = 0;
  let whole = true;
  let deadline = 0;
  let retry = 0;

  function open() {
    hangUp();
    const url = new URL(`api/tables/${id}/ws`, document.baseURI);
    url.protocol = url.protocol.replace("http", "ws");
    socket = new WebSocket(url);
    socket.onopen = sayHello;
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = drop;
    expectWithin(SILENCE_MILLISECONDS * Math.min(1 + failures / 2, 3));
  }

  function sayHello() {
    send({ ...greeting, since: whole ? 0 : version, lean: true, tag: ++tag });
  }

  /** @param {Snapshot & {error?: Refusal, key?: string}} message */
  function receive(message) {
    clearTimeout(deadline);
    deadline = 0;
    if (message.error) return on.refusal(message.error, message.key);
    if (!message.id || message.tag !== tag) return;
    const snapshot = { ...message, received: performance.now(), whole, resumed: !online };
    [online, failures, version, whole] = [true, 0, message.version, false];
    on.snapshot(snapshot);
  }

  /** @param {object} message */
  function send(message) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  /** @param {number} milliseconds */
  function expectWithin(milliseconds) {
    clearTimeout(deadline);
    deadline = setTimeout(drop, milliseconds);
  }

  function drop() {
    hangUp();
    online = false;
    retry = setTimeout(open, Math.min(failures++ * 300, 1500));
    on.lost();
  }

  function hangUp() {
    clearTimeout(deadline);
    clearTimeout(retry);
    if (!socket) return;
    // Even one that is still connecting: a browser opens no second socket to a server while it waits.
    Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = null;
  }

  /** @param {number} milliseconds */
  function ping(milliseconds) {
    send({ ping: tag });
    expectWithin(milliseconds);
  }

  function wake() {
    if (document.hidden) return;
    failures = 0;
    if (online) ping(SILENCE_ON_WAKING_MILLISECONDS);
    else open();
  }

  const heartbeat = setInterval(
    () => online && !deadline && ping(SILENCE_MILLISECONDS),
    HEARTBEAT_MILLISECONDS,
  );
  const leaving = new AbortController();
  document.addEventListener("visibilitychange", wake, { signal: leaving.signal });
  for (const event of ["online", "offline", "pageshow"])
    addEventListener(event, wake, { signal: leaving.signal });
  open();

  return {
    isOnline: () => online,

    /** @param {Greeting} next @param {boolean} fromStart ask for all events again */
    greet(next, fromStart) {
      greeting = next;
      whole ||= fromStart;
      sayHello();
    },

    /** @param {{action: string, version: number, key: string}} action */
    act(action) {
      send(action);
      ping(SILENCE_AFTER_ACTING_MILLISECONDS);
    },

    close() {
      leaving.abort();
      clearInterval(heartbeat);
      hangUp();
    },
  };
}
