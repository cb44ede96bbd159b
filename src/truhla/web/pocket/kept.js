// A copy in the database of all that the page keeps, the seats' tokens above all. A browser that is killed
// forgets its latest writes to `localStorage`.

import { keep, recall, watchKeeping } from "../shell/device.js";
import { everything, resultOf, transact, troubleOf } from "./database.js";
import { showTrouble } from "./status.js";

const reportTrouble = (/** @type {unknown} */ error) => showTrouble(troubleOf(error));

export async function restoreAndMirror() {
  takeIn(await keptValues().catch(reportTrouble));
  watchKeeping((key, value) => {
    transact("kept", "readwrite", (kept) => resultOf(kept.put(JSON.stringify(value ?? null), key))).catch(
      reportTrouble,
    );
  });
}

/** @returns {Promise<Record<string, unknown>>} */
export const keptValues = async () =>
  Object.fromEntries((await everything("kept")).map(([key, text]) => [key, JSON.parse(text)]));

/** Adds what this browser lacks. @param {Record<string, unknown> | void} values */
export function takeIn(values) {
  for (const [key, value] of Object.entries(values ?? {})) keep(key, merged(recall(key, null), value));
}

/** Lists are joined by their items' ids. Otherwise our own counts, unless the other was `seen` later.
 * @param {any} own @param {any} other @returns {unknown} */
function merged(own, other) {
  if (!isObject(own) || !isObject(other)) return own ?? other;
  if (other.seen > own.seen) return merged(other, own);
  if (!Array.isArray(own))
    return Object.fromEntries(
      Object.keys({ ...own, ...other }).map((key) => [key, merged(own[key], other[key])]),
    );
  if (!Array.isArray(other)) return own;
  const both = [...own, ...other];
  if (both.every((item) => typeof item === "string")) return [...new Set(both)];
  if (!both.every((item) => item?.id)) return own;
  const byId = new Map();
  for (const item of both) byId.set(item.id, merged(byId.get(item.id), item));
  return [...byId.values()].sort((one, another) => another.seen - one.seen || 0);
}

/** @param {unknown} value @returns {boolean} */
const isObject = (value) => typeof value === "object" && value !== null;
