// A socket that finds out when it is dead, and comes back by itself.

import { statusOf } from "../api.js";

/** @import {Channel, Listener} from "./types.js" */

const HEARTBEAT_MILLISECONDS = 4000;
const SILENCE_MILLISECONDS = 3000;
/** Short enough to reconnect and catch up within two seconds of waking. */
const SILENCE_ON_WAKING_MILLISECONDS = 600;
const SILENCE_AFTER_ACTING_MILLISECONDS = 2000;
const PROBE_MILLISECONDS = 700;
/** A server that cannot store answers 503, and still shows its tables. */
const REACHED = [200, 503];

/** @param {string} path @param {Listener} on @returns {Channel} */
export function openSocket(path, on) {
  /** @type {WebSocket | null} */
  let socket = null;
  let alive = false;
  let failures = 0;
  let deadline = 0;
  let probing = 0;

  function open() {
    hangUp();
    const url = new URL(path, document.baseURI);
    url.protocol = url.protocol.replace("http", "ws");
    socket = new WebSocket(url);
    socket.onopen = on.opened;
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = drop;
    expectWithin(SILENCE_MILLISECONDS * Math.min(1 + failures / 2, 3));
  }

  /** @param {object} message */
  function receive(message) {
    clearTimeout(deadline);
    deadline = 0;
    if (!("error" in message)) [alive, failures] = [true, 0];
    on.message(message);
  }

  /** @param {object} message */
  function send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send(JSON.stringify(message));
    if ("action" in message) ping(SILENCE_AFTER_ACTING_MILLISECONDS);
  }

  /** @param {number} milliseconds */
  function expectWithin(milliseconds) {
    clearTimeout(deadline);
    deadline = setTimeout(drop, milliseconds);
  }

  function drop() {
    hangUp();
    if (failures++) probing = setInterval(probe, PROBE_MILLISECONDS);
    else open();
    on.lost();
  }

  /** Firefox puts off a socket for longer after each one that fails, up to a minute. A request costs nothing. */
  async function probe() {
    if (REACHED.includes(await statusOf("healthz", SILENCE_MILLISECONDS)) && probing) open();
  }

  function hangUp() {
    clearTimeout(deadline);
    clearInterval(probing);
    [alive, probing] = [false, 0];
    if (!socket) return;
    // Even one that is still connecting: a browser opens no second socket to a server while it waits.
    Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    socket = null;
  }

  /** @param {number} milliseconds */
  function ping(milliseconds) {
    send({ ping: 0 });
    expectWithin(milliseconds);
  }

  function wake() {
    if (document.hidden) return;
    if (alive) ping(SILENCE_ON_WAKING_MILLISECONDS);
    else if (probing) probe();
    else open();
  }

  const heartbeat = setInterval(
    () => alive && !deadline && ping(SILENCE_MILLISECONDS),
    HEARTBEAT_MILLISECONDS,
  );
  const leaving = new AbortController();
  document.addEventListener("visibilitychange", wake, { signal: leaving.signal });
  for (const event of ["online", "offline", "pageshow"])
    addEventListener(event, wake, { signal: leaving.signal });
  open();

  return {
    send,
    close() {
      leaving.abort();
      clearInterval(heartbeat);
      hangUp();
    },
  };
}
