// The worker, as the page sees it: started when it is first needed, and again if it dies.

import { ApiError } from "../shell/api.js";
import { awaitProgress, showProgress, showTrouble } from "./status.js";

/** @import {Channel, Listener, Request} from "../shell/link/types.js" */
/** @import {Edition, Order, Report} from "./messages.js" */

const RETRY_MILLISECONDS = 3000;

/** @param {Edition} edition @param {() => void} started */
export function createPython(edition, started) {
  /** @type {Promise<Worker> | null} */
  let running = null;
  let numbered = 0;
  /** @type {Map<number, (report: Report) => void>} */
  const requests = new Map();
  /** @type {Map<number, Pick<Listener, "message" | "lost">>} */
  const channels = new Map();

  function start() {
    running ??= new Promise((resolve, reject) => {
      const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      const die = (/** @type {string} */ cause) => {
        const error = { code: `python_${cause}`, message: "" };
        Object.assign(worker, { onmessage: null, onerror: null }).terminate();
        running = null;
        showProgress(null);
        reject(new ApiError(error));
        for (const settle of [...requests.values()]) settle({ error });
        for (const { lost } of [...channels.values()]) lost();
      };
      worker.onerror = (event) => die(event.message ? "start" : "download");
      worker.onmessage = ({ data }) => {
        /** @type {Report} */
        const report = JSON.parse(data);
        if (report.request) requests.get(report.request)?.(report);
        else if (report.channel) channels.get(report.channel)?.message(report.said);
        else if (report.failed) die(report.failed);
        else if (report.loaded) showProgress(report.loaded / edition.bytes);
        else if (report.storage !== undefined) showTrouble(report.storage);
        else if (report.ready) {
          showProgress(null);
          post(worker, { visible: !document.hidden });
          resolve(worker);
          started();
        }
      };
      showProgress(0);
      worker.postMessage(edition);
    });
    return running;
  }

  function awaited() {
    const starting = start();
    awaitProgress();
    return starting;
  }

  /** @param {Worker} worker @param {Order} order @param {ArrayBuffer} [file] */
  const post = (worker, order, file) => worker.postMessage([JSON.stringify(order), file]);

  /** @param {string} path @param {Request} [request] */
  async function request(path, { body, token, method = body === undefined ? "GET" : "POST" } = {}) {
    const file = body instanceof Blob ? await body.arrayBuffer() : undefined;
    const [worker, number] = [await awaited(), ++numbered];
    post(worker, { request: number, method, path, token, body: file ? undefined : body }, file);
    /** @type {Report} */
    const { answer, error } = await new Promise((settle) => requests.set(number, settle));
    requests.delete(number);
    if (error) throw new ApiError(error);
    return answer;
  }

  /** @param {string} path @param {Listener} on @returns {Channel} */
  function connect(path, on) {
    const channel = ++numbered;
    /** @type {Worker | null} */
    let worker = null;
    let closed = false;

    async function open(retried = false) {
      const ready = await (retried ? start() : awaited()).catch((/** @type {ApiError} */ { refusal }) =>
        lost(refusal),
      );
      if (closed || !ready) return;
      worker = ready;
      channels.set(channel, { message: on.message, lost });
      post(worker, { channel, open: path });
      on.opened();
    }

    /** @param {import("../shell/types.js").Refusal} [error] */
    function lost(error) {
      worker = null;
      channels.delete(channel);
      if (closed) return;
      on.lost();
      if (error) on.message({ error });
      setTimeout(() => closed || open(true), RETRY_MILLISECONDS);
    }

    open();
    return {
      send: (said) => void (worker && post(worker, { channel, said })),
      close() {
        if (worker) post(worker, { channel, close: true });
        [worker, closed] = [null, true];
        channels.delete(channel);
      },
    };
  }

  document.addEventListener("visibilitychange", async () => {
    const worker = await running?.catch(() => null);
    if (worker) post(worker, { visible: !document.hidden });
  });

  return { request, connect, wake: () => start().catch(() => {}) };
}
