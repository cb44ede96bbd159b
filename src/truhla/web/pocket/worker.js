// Starts Python, and hands it what the page says. `pocket/box.py` does the rest.

import { troubleOf } from "./database.js";
import * as logs from "./logs.js";

/** @import {Edition, Report} from "./messages.js" */

const SITE = new URL("../../", import.meta.url);
const HOME = "/box";
/** Pyodide only logs that a browser cannot run it, and then waits for ever. */
const START_MILLISECONDS = 90_000;

const tell = (/** @type {Report} */ report) => postMessage(JSON.stringify(report));
const tabs = new BroadcastChannel("truhla");
const plainFetch = fetch.bind(self);
let loaded = 0;
let deadline = 0;
let trouble = "";

/** Pyodide fetches its own files. This counts them, and gives the type that a host may not know.
 * @type {typeof fetch} */
async function watchedFetch(address, how) {
  try {
    const response = await plainFetch(address, how);
    if (!response.ok) throw new Error(`${response.status} for ${address}`);
    count(response.clone()).catch(() => tell({ failed: "download" }));
    const [isWasm, headers] = [response.url.endsWith(".wasm"), { "Content-Type": "application/wasm" }];
    const mistyped = isWasm && response.headers.get("Content-Type") !== headers["Content-Type"];
    return mistyped ? new Response(response.body, { headers }) : response;
  } catch (error) {
    tell({ failed: "download" });
    throw error;
  }
}

/** @param {Response} response */
async function count(response) {
  const reader = response.body?.getReader();
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    loaded += chunk.value.length;
    tell({ loaded });
    clearTimeout(deadline);
    deadline = setTimeout(() => tell({ failed: "start" }), START_MILLISECONDS);
  }
}

/** Tells the page how storage is doing, and the other tabs what has changed.
 * @template T @param {Promise<T>} writing @param {string[]} names */
async function announced(writing, names) {
  const before = trouble;
  try {
    const result = await writing;
    trouble = "";
    for (const written of new Set(names)) tabs.postMessage(JSON.stringify({ written }));
    return result;
  } catch (error) {
    trouble = troubleOf(error);
    throw error;
  } finally {
    if (trouble !== before) tell({ storage: trouble });
  }
}

const storage = {
  read: logs.read,
  remove: (/** @type {string} */ name) => announced(logs.remove(name), [name]),
  append(/** @type {string} */ text) {
    /** @type {[string, number, string][]} */
    const rows = JSON.parse(text);
    return announced(
      logs.append(rows),
      rows.map(([name]) => name),
    );
  },
};

/** @param {Edition} edition */
async function start({ libraries }) {
  const archive = async (/** @type {string} */ name) => {
    const response = await fetch(new URL(`python/${name}.zip`, SITE));
    if (!response.ok) throw new Error(`${response.status} for ${name}`);
    return response.arrayBuffer();
  };
  const script = (/** @type {string} */ name) =>
    import(new URL(`runtime/${name}.js`, SITE).href).catch(() => tell({ failed: "download" }));
  self.fetch = watchedFetch;
  const ours = archive("box");
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(
    ["pyodide", "pyodide.asm"].map(script),
  );
  const indexURL = new URL("runtime/", SITE).href;
  const pyodide = await loadPyodide({ indexURL, createPyodideModule, env: { PYTHONPATH: HOME } });
  const unpack = (/** @type {ArrayBuffer} */ zip) => {
    pyodide.unpackArchive(zip, "zip", { extractDir: HOME });
    pyodide.pyimport("importlib").invalidate_caches();
  };
  unpack(await ours);
  self.fetch = plainFetch;
  const bring = async (/** @type {string} */ module) => {
    if (libraries.includes(module)) unpack(await archive(module));
    return libraries.includes(module);
  };
  const box = pyodide.pyimport("truhla.pocket.box").Box(storage, postMessage.bind(self), bring);
  clearTimeout(deadline);
  tabs.onmessage = ({ data }) => box.receive(data);
  self.onmessage = ({ data: [text, file] }) =>
    file ? box.receive(text, pyodide.toPy(file)) : box.receive(text);
  tell({ ready: true });
}

self.onmessage = ({ data }) => start(data);
self.onunhandledrejection = () => tell({ failed: "start" });
