// The clubs in which this device holds a token.

import { amendVisit, keep, recall, visits } from "../device.js";
import { link } from "../link/link.js";

/** `links` has the present one first. The earlier ones may still be in a bookmark.
 * @typedef {{key: string, name: string, links: string[], tokens: string[]}} Known */

const LINKS_KEPT = 8;

/** Each edition lists its own clubs, should both be on one host. */
const drawer = () => (link.hosted ? "clubs" : "pocket.clubs");

/** The newest first. @returns {Known[]} */
export const knownClubs = () => recall(drawer(), []);

/** @param {string} id its key, or a link that it has had */
export const knownClub = (id) => knownClubs().find(({ key, links }) => key === id || links.includes(id));

/** @param {{key: string, id: string, name: string}} club @param {string[]} tokens added to those known */
export function noteClub({ key, id, name }, tokens) {
  const known = knownClub(key);
  const noted = {
    key,
    name,
    links: [...new Set([id, ...(known?.links ?? [])])].slice(0, LINKS_KEPT),
    tokens: [...new Set([...(known?.tokens ?? []), ...tokens])],
  };
  const all = known
    ? knownClubs().map((each) => (each.key === key ? noted : each))
    : [noted, ...knownClubs()];
  if (JSON.stringify(known) !== JSON.stringify(noted)) keep(drawer(), all);
}

/** A club goes from the list with its last token. @param {string[]} gone */
export function forgetTokens(gone) {
  const without = (/** @type {string[]} */ tokens) => tokens.filter((token) => !gone.includes(token));
  const clubs = knownClubs().map((club) => ({ ...club, tokens: without(club.tokens) }));
  keep(
    drawer(),
    clubs.filter(({ tokens }) => tokens.length),
  );
}

/** As `forgetTokens`, for tokens that still work: whoever has the device next must not find them at a table.
 * @param {string[]} gone */
export function giveUpTokens(gone) {
  forgetTokens(gone);
  for (const { id, tokens, host } of visits())
    if ([...tokens, host ?? ""].some((token) => gone.includes(token)))
      amendVisit(id, {
        tokens: tokens.filter((token) => !gone.includes(token)),
        host: host && gone.includes(host) ? undefined : host,
      });
}
