// Requests to the server. Paths are relative, so that the page works under a sub-path.

/** @import {GameInfo, Refusal} from "./types.js" */

const TIMEOUT_MILLISECONDS = 60_000;

export class ApiError extends Error {
  /** @param {Refusal} refusal */
  constructor(refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

export const offline = () => new ApiError({ code: "offline", message: "The server does not answer" });

/**
 * @param {string} path
 * @param {{method?: string, body?: unknown, token?: string | null}} [request] a body makes it a POST
 * @returns {Promise<any>}
 */
export async function fetchJson(path, { body, token, method = body === undefined ? "GET" : "POST" } = {}) {
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  const sent = body === undefined || body instanceof Blob ? body : JSON.stringify(body);
  if (sent)
    headers.set("Content-Type", sent instanceof Blob ? "application/octet-stream" : "application/json");
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MILLISECONDS);
  const response = await fetch(path, { method, headers, body: sent, signal: abort.signal }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  clearTimeout(timer);
  if (response?.ok) return answer;
  throw answer?.error ? new ApiError(answer.error) : offline();
}

/** Fetches once for each key, and again after a failure. @template T @param {(key: string) => Promise<T>} load */
export function once(load) {
  /** @type {Map<string, Promise<T>>} */
  const known = new Map();
  return (key = "") => {
    const loading = known.get(key) ?? load(key);
    known.set(key, loading);
    loading.catch(() => known.delete(key));
    return loading;
  };
}

/** @type {() => Promise<GameInfo[]>} */
export const allGames = once(async () => (await fetchJson("api/games")).games);

/** @type {(id: string) => Promise<GameInfo>} */
export const gameInfo = once((id) => fetchJson(`api/games/${id}`));
