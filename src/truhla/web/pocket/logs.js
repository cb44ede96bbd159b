// Append-only logs, as `pocket/store.py` asks for them.

import { resultOf, transact } from "./database.js";

/** @param {string} name @param {number} start */
const from = (name, start) => IDBKeyRange.bound([name, start], [name, Infinity]);

/** @param {string} name @param {number} start */
export async function read(name, start) {
  const entries = await transact("logs", "readonly", (logs) => resultOf(logs.getAll(from(name, start))));
  return `[${entries.join(",")}]`;
}

/**
 * Writes nothing unless each row is the next of its log. The check and the write are one transaction, so of
 * two tabs only one succeeds.
 * @param {[name: string, number: number, entry: string][]} rows
 */
export const append = (rows) =>
  transact("logs", "readwrite", async (logs) => {
    /** @type {Map<string, number>} */
    const ends = new Map();
    for (const [name, number] of rows) {
      if (number !== (ends.get(name) ?? (await lengthOf(logs, name))) + 1) return false;
      ends.set(name, number);
    }
    for (const [name, number, entry] of rows) logs.add(entry, [name, number]);
    return true;
  });

/** @param {string} name */
export const remove = (name) => transact("logs", "readwrite", (logs) => resultOf(logs.delete(from(name, 1))));

/** @param {IDBObjectStore} logs @param {string} name */
async function lengthOf(logs, name) {
  const last = await resultOf(logs.openKeyCursor(from(name, 1), "prev"));
  return last ? /** @type {[string, number]} */ (last.key)[1] : 0;
}
