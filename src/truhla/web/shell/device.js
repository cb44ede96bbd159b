// What this browser remembers: preferences, and the tables at which it holds seats.

import { link } from "./link/link.js";

/** @import {Player} from "./types.js" */
/**
 * @typedef {{id: string, game: string, host?: string, tokens: string[], names: string[], over: boolean,
 *   seen: number, seat?: number, club?: string, winners?: Player[]}} Visit
 */

const PREFIX = "truhla.";
const MOST_FINISHED = 100;

/** Stands in where storage is blocked or full. @type {Map<string, string>} */
const unsaved = new Map();
/** @type {(key: string, value: unknown) => void} */
let kept = () => {};
/** Each edition lists its own tables, should both be on one host. */
const tables = () => (link.hosted ? "tables" : "pocket.tables");

/** @param {typeof kept} listener */
export function watchKeeping(listener) {
  kept = listener;
}

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} key @param {unknown} value */
export function keep(key, value) {
  kept(key, value);
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}

/** `getRandomValues` works over plain http, unlike `randomUUID`. */
export function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The latest first. @returns {Visit[]} */
export const visits = () => recall(tables(), []);

/** @param {string} id */
export const visitOf = (id) => visits().find((visit) => visit.id === id);

/** @param {string} id @param {Partial<Visit>} news its tokens are added to those known */
export function noteVisit(id, news) {
  const all = visits();
  const known = all.find((visit) => visit.id === id);
  const tokens = [...new Set([...(known?.tokens ?? []), ...(news.tokens ?? [])])];
  const visit = { id, game: "", names: [], over: false, ...known, ...news, tokens, seen: Date.now() };
  let finished = 0;
  const most = link.hosted ? MOST_FINISHED : Infinity;
  const others = all.filter((other) => other !== known && (!other.over || ++finished < most));
  keep(tables(), [visit, ...others]);
}

/** As `noteVisit`, for news that does not count as a visit. @param {string} id @param {Partial<Visit>} news */
export function amendVisit(id, news) {
  const amended = visits().map((visit) => (visit.id === id ? { ...visit, ...news } : visit));
  keep(tables(), amended);
}

/** @param {string} id */
export function forgetVisit(id) {
  const others = visits().filter((visit) => visit.id !== id);
  keep(tables(), others);
}
