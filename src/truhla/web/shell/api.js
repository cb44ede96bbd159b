// Fetching, for the page's own files and for the link. Paths are relative, so that a sub-path works.

/** @import {Request} from "./link/types.js" */
/** @import {Refusal} from "./types.js" */

const TIMEOUT_MILLISECONDS = 60_000;

export class ApiError extends Error {
  /** @param {Refusal} refusal */
  constructor(refusal) {
    super(refusal.message);
    this.refusal = refusal;
  }
}

export const offline = () => new ApiError({ code: "offline", message: "The server does not answer" });

/** A signal that gives up after a while. @param {number} milliseconds @param {AbortSignal} [sooner] */
function within(milliseconds, sooner) {
  const abort = new AbortController();
  sooner?.addEventListener("abort", () => abort.abort());
  setTimeout(() => abort.abort(), milliseconds);
  return abort.signal;
}

/** @param {string} path @param {Request} [request] @returns {Promise<any>} */
export async function fetchJson(path, request = {}) {
  const { body, token, method = body === undefined ? "GET" : "POST" } = request;
  const headers = new Headers(token ? { Authorization: `Bearer ${token}` } : {});
  const sent = body === undefined || body instanceof Blob ? body : JSON.stringify(body);
  if (sent)
    headers.set("Content-Type", sent instanceof Blob ? "application/octet-stream" : "application/json");
  const signal = within(request.milliseconds ?? TIMEOUT_MILLISECONDS, request.signal);
  const response = await fetch(path, { method, headers, body: sent, signal }).catch(() => null);
  if (response?.ok && request.text) {
    const bytes = await response.arrayBuffer().catch(() => Promise.reject(offline()));
    return { text: new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes) };
  }
  const answer = await response?.json().catch(() => null);
  if (response?.ok && answer) return answer;
  throw answer?.error ? new ApiError(answer.error) : offline();
}

/** 0 if there is no answer. @param {string} path */
export async function statusOf(path, milliseconds = TIMEOUT_MILLISECONDS) {
  const response = await fetch(path, { cache: "no-store", signal: within(milliseconds) }).catch(() => null);
  return response?.status ?? 0;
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
