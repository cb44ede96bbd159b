// IndexedDB, for the page and the worker. `logs` holds JSON by [name, number], and `kept` by its key.

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open("truhla", 1);
  request.onupgradeneeded = () => {
    for (const name of ["logs", "kept"]) request.result.createObjectStore(name);
  };
  const database = await resultOf(request);
  database.onclose = database.onversionchange = () => {
    database.close();
    opened = null;
  };
  return database;
}

/**
 * Resolves once all of the work is on the disk. After a failure the database is opened afresh, since Safari
 * drops the connections of a page that it has put to sleep.
 * @template T @param {"logs" | "kept"} name @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<T>} work
 */
export async function transact(name, mode, work) {
  try {
    opened ??= open();
    const transaction = (await opened).transaction(name, mode, { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
    });
    const [result] = await Promise.all([work(transaction.objectStore(name)), ended]);
    return result;
  } catch (error) {
    opened = null;
    throw error;
  }
}

/** Every key of a store, with its JSON. @param {"logs" | "kept"} name @returns {Promise<[any, string][]>} */
export const everything = (name) =>
  transact(name, "readonly", async (store) => {
    const [keys, texts] = await Promise.all([resultOf(store.getAllKeys()), resultOf(store.getAll())]);
    return keys.map((key, index) => /** @type {[any, string]} */ ([key, texts[index]]));
  });

/** The code of the refusal that a failure of the database means. @param {unknown} error */
export const troubleOf = (error) =>
  /** @type {Error} */ (error)?.name === "QuotaExceededError" ? "storage_full" : "storage_refused";
