// This device's access to one club: its tokens, the club as it stands, and requests in their name.

import { ApiError, offline } from "../api.js";
import { t } from "../language.js";
import { link } from "../link/link.js";
import { forgetTokens, giveUpTokens, knownClub, noteClub } from "./memory.js";

/** @import {Channel, Request} from "../link/types.js" */
/** @import {Refusal} from "../types.js" */
/** @import {ClubView} from "./types.js" */
/** @typedef {ReturnType<typeof createAccess>["club"]} Club */

/** Long enough for the next screen to take the connection over, so that a member stays "here". */
const LINGER_MILLISECONDS = 3000;

/** @type {Set<ReturnType<typeof createAccess>>} */
const open = new Set();

/**
 * Resolves once the club has answered. `changed` is called at every change after that, until `leave`.
 * @param {string} id a link, a watch id or a key
 * @param {() => void} changed
 * @param {string[]} [hopes] tokens that may turn out to be this club's
 */
export async function visitClub(id, changed, hopes = []) {
  const access = [...open].find(({ answersTo }) => answersTo(id)) ?? createAccess(id, hopes);
  open.add(access);
  await access.arrived;
  access.add(hopes);
  access.club.watchers.add(changed);
  return { club: access.club, leave: access.use(changed) };
}

/** @param {string} id @param {string[]} hopes */
function createAccess(id, hopes) {
  /** It only grows, so that `held` fits it even when it answers an earlier hello. */
  let tokens = [...new Set([...(knownClub(id)?.tokens ?? []), ...hopes])];
  /** @type {Set<string>} */
  const refused = new Set();
  let address = knownClub(id)?.key ?? id;
  let users = 0;
  /** @type {ClubView | null} */
  let view = null;
  /** @type {Channel} */
  let channel;
  /** @type {{resolve(value?: unknown): void, reject(error: ApiError): void}} */
  let arrival;
  const arrived = new Promise((resolve, reject) => {
    arrival = { resolve, reject };
  });

  const sayHello = () => channel.send({ tokens });
  const tell = () => {
    for (const watcher of [...club.watchers]) watcher();
  };
  /** @param {string} role @returns {{token: string, member: string}[]} */
  const holding = (role) =>
    club.view.held.flatMap((held, index) =>
      held.role === role ? { token: tokens[index], member: held.member ?? "" } : [],
    );

  function connect() {
    channel = link.connect(`clubs/${address}`, { opened: sayHello, message: receive, lost });
  }

  /** @param {ClubView & {error?: Refusal}} message */
  function receive(message) {
    if (message.error) return message.error.code === "no_club" ? tryElsewhere(message.error) : undefined;
    if (!message.members) return;
    [view, club.view, club.online] = [message, message, true];
    if (!view.watching) {
      // A new link leads to a club that this device knows under its key.
      if (add(knownClub(view.key)?.tokens ?? [])) return;
      const answered = tokens.slice(0, view.held.length);
      const working = answered.filter((_, index) => message.held[index].role);
      if (working.length) noteClub(view, working);
      if (working.length < answered.length) forgetTokens(answered.filter((each) => !working.includes(each)));
    }
    if (view.watching || view.held.length === tokens.length) arrival.resolve();
    tell();
  }

  /** The link may have been changed under a member, and a removed member may still have the link.
   * @param {Refusal} refusal */
  function tryElsewhere(refusal) {
    channel.close();
    refused.add(address);
    const known = knownClub(view?.key ?? id);
    if (known && refused.has(known.key)) forgetTokens(known.tokens);
    const next = [known?.key, id].find((each) => each && !refused.has(each));
    if (next) {
      address = next;
      return connect();
    }
    club.gone = refusal;
    close(new ApiError(refusal));
    tell();
  }

  function lost() {
    club.online = false;
    if (view) tell();
    else close(offline());
  }

  /** @param {ApiError} why */
  function close(why) {
    channel.close();
    open.delete(access);
    arrival.reject(why);
  }

  /** Says whether any was new. @param {string[]} more */
  function add(more) {
    if (more.every((token) => tokens.includes(token))) return false;
    tokens = [...new Set([...tokens, ...more])];
    sayHello();
    return true;
  }

  const club = {
    /** Nobody is given the club before its first view. */
    view: /** @type {ClubView} */ ({}),
    online: false,
    /** @type {Refusal | null} */
    gone: null,
    /** @type {Set<() => void>} */
    watchers: new Set(),

    /** The members on this device. */
    mine: () => [...new Set(holding("member").map(({ member }) => member))],
    /** Those whom this device has said that it is, and the organiser has yet to agree. */
    awaited: () => holding("waiting").map(({ member }) => member),
    /** @returns {boolean} */
    belongs: () => club.view.organiser || club.mine().length > 0,
    memberTokens: () => holding("member").map(({ token }) => token),
    /** @returns {string | undefined} */
    organiserToken: () => holding("organiser")[0]?.token,
    /** @param {string} member @returns {string} */
    name: (member) => club.view.members.find((each) => each.id === member)?.name ?? t("club.former"),
    /** The address of one of its screens. @param {string} [screen] @returns {string} */
    path: (screen) => `c/${club.view.id}${screen ? `/${screen}` : ""}`,

    /** The token of the organiser, or of one of these members, or of any. @param {string[]} [wanted] @returns {string | undefined} */
    token(wanted = []) {
      const members = holding("member");
      const concerned = members.find(({ member }) => wanted.includes(member));
      return concerned?.token ?? club.organiserToken() ?? members[0]?.token;
    },

    /** @param {string} path below the club's own @param {Request} [request] @returns {Promise<any>} */
    request(path, request = {}) {
      const token = request.token ?? club.token();
      const { key, id: present } = club.view;
      return link.request(`clubs/${token ? key : present}${path && `/${path}`}`, { ...request, token });
    },

    /** Keep a token that the club has just given. @param {string} token */
    hold(token) {
      noteClub(club.view, [token]);
      add([token]);
    },

    /** Forget the tokens of one member, or all. The screen must then be built afresh. @param {string} [member] */
    giveUp(member) {
      giveUpTokens(tokens.filter((_, index) => !member || club.view.held[index]?.member === member));
      close(offline());
    },
  };

  const access = {
    club,
    arrived,
    add,
    /** @param {string} wanted */
    answersTo: (wanted) =>
      wanted === id || (view !== null && !view.watching && [view.id, view.key].includes(wanted)),

    /** Returns the function that ends the use. @param {() => void} watcher */
    use(watcher) {
      users++;
      return () => {
        if (!club.watchers.delete(watcher)) return;
        setTimeout(() => --users || close(offline()), LINGER_MILLISECONDS);
      };
    },
  };
  connect();
  return access;
}
