// Requests that must not be done twice.

import { ApiError } from "../api.js";
import { randomKey } from "../device.js";

/** @import {Club} from "./access.js" */

/** The keys of those whose answer never came. @type {Map<string, string>} */
const unanswered = new Map();
const IN_DOUBT = ["offline", "store_failed"];

/** @param {Club} club @param {string} path @param {object} body */
const spelled = (club, path, body) => JSON.stringify([club.view.key, path, body]);

/** @param {Club} club @param {string} path @param {object} body */
export const isUnanswered = (club, path, body) => unanswered.has(spelled(club, path, body));

/** Posts with a `key`. After a lost answer, asking for the same again sends the same key.
 * @param {Club} club @param {string} path @param {object} body @param {string} [token] */
export async function postOnce(club, path, body, token) {
  const asked = spelled(club, path, body);
  const key = unanswered.get(asked) ?? randomKey();
  unanswered.delete(asked);
  return club.request(path, { body: { ...body, key }, token }).catch((error) => {
    if (error instanceof ApiError && IN_DOUBT.includes(error.refusal.code)) unanswered.set(asked, key);
    throw error;
  });
}
