// A player's own moves: shown at once, sent once, and taken off the board again if refused.

import { t } from "../language.js";
import { preference } from "../preferences.js";
import { clearToasts } from "../sheets.js";
import { hold } from "../stage/tempo.js";
import { moved, racing } from "./moments.js";

/** @import {Refusal, Snapshot} from "../types.js" */
/** @import {Room} from "./room.js" */
/** @typedef {ReturnType<typeof createHand>} Hand */

const DOUBLE_TAP_MILLISECONDS = 300;
const SOLE_MOVE_MILLISECONDS = 450;
const PARTS_MILLISECONDS = 3000;
const RETRY_MILLISECONDS = 500;
const IDLE_CODES = { lobby: "not_started", paused: "paused", over: "game_over" };

/** @param {Room} room @param {{shown(): Snapshot, animating(): boolean, redraw(): void}} play */
export function createHand(room, play) {
  const { access, frame } = room;
  /** The move that is on the board ahead of the server's answer. @type {{shown: unknown} | null} */
  let preview = null;
  /** @type {((confirmed: boolean) => void) | null} */
  let confirming = null;
  let sending = false;
  let last = { action: "", at: 0 };
  /** Whether the move that awaits its answer was made for the player. */
  let forced = false;
  /** What may follow each prefix, in the position that is shown. @type {Map<string, string[]>} */
  let knownParts = new Map();
  /** The button under the latest tap, which stays down while its move is on the way. @type {Element | null} */
  let tapped = null;
  frame.element.addEventListener(
    "click",
    ({ target }) => {
      tapped = /** @type {Element} */ (target).closest(".button[data-move]");
    },
    true,
  );

  /** The code of what keeps this device from playing at all, if anything does. */
  function obstacle() {
    const { status, seat } = play.shown();
    if (!access.isOnline()) return "offline";
    if (status !== "playing") return IDLE_CODES[status];
    return seat === null ? "watching" : null;
  }

  function ready() {
    if (confirming) return Boolean(confirming(false));
    const { actors, seat } = play.shown();
    const mine = actors.some((actor) => actor === seat);
    const code = obstacle() ?? (!mine ? "not_your_turn" : sending || play.animating() ? "in_motion" : null);
    return !code || refuse({ code, message: "" });
  }

  /** @param {string} action @param {{quiet?: boolean, sole?: boolean}} [how] */
  async function act(action, { quiet = false, sole = false } = {}) {
    const { actions, parts, courtesies, actors, version, seat } = play.shown();
    const now = performance.now();
    const doubled = !quiet && action === last.action && now - last.at < DOUBLE_TAP_MILLISECONDS;
    const courtesy = courtesies.includes(action);
    if (sending || doubled) return false;
    if (play.animating() && actors.length < 2 && !courtesy) return actors[0] !== seat && ready();
    const code = obstacle();
    if (code) return refuse({ code, message: "" });
    // The same move again confirms it, and any other withdraws it.
    if (confirming) return Boolean(confirming(action === last.action));
    [last, forced] = [{ action, at: now }, sole];
    if (!quiet) clearToasts();
    if (actions.includes(action) || (parts?.length && !actions.length && !courtesy)) {
      preview = { shown: room.stage?.view.preview?.(action) };
      if (!quiet && preference("confirm") && actions.length !== 1 && !(await confirmed())) return withdraw();
      if (actors.length < 2) room.stage?.tell("");
    }
    sending = true;
    const held = tapped;
    tapped = null;
    held?.classList.add("held");
    frame.element.classList.add("sending");
    const refusal = await access.act(action, courtesy ? room.latest.version : version);
    frame.element.classList.remove("sending");
    held?.classList.remove("held");
    sending = false;
    if (!refusal) return true;
    refuse(refusal);
    return preview ? withdraw() : false;
  }

  /** @returns {Promise<boolean>} */
  function confirmed() {
    return new Promise((resolve) => {
      const answer = (/** @type {boolean} */ yes) => {
        confirming = null;
        // The same move after a change of mind is no double tap.
        if (!yes) last.at = 0;
        frame.controls([]);
        resolve(yes);
      };
      confirming = answer;
      frame.controls([
        { label: t("cancel"), run: () => answer(false) },
        { label: t("confirm"), run: () => answer(true), primary: true, move: "confirm" },
      ]);
      /** @type {HTMLElement | null} */ (frame.element.querySelector(".controls [data-move]"))?.focus();
    });
  }

  async function withdraw() {
    await preview?.shown;
    preview = null;
    if (!play.animating()) play.redraw();
    return false;
  }

  /** @param {Refusal} refusal */
  function refuse(refusal) {
    room.stage?.refuse(refusal);
    return false;
  }

  /** @param {string} prefix */
  async function parts(prefix) {
    const known = knownParts;
    const asked = askForParts(prefix).then((answer) => {
      for (const [part, next] of Object.entries(answer)) known.set(`${prefix} ${part}`.trim(), next);
      return Object.keys(answer);
    });
    return known.get(prefix) ?? asked;
  }

  /** No move can be made without the answer, so it is asked for until it comes or the game moves on.
   * @param {string} prefix @returns {Promise<Record<string, string[]>>} */
  async function askForParts(prefix) {
    const [known, { seat }] = [knownParts, play.shown()];
    const path = `parts?prefix=${encodeURIComponent(prefix)}`;
    while (known === knownParts && room.stage) {
      const answer = await access
        .asSeat(seat, path, undefined, { milliseconds: PARTS_MILLISECONDS })
        .catch(() => null);
      if (answer) return answer.parts;
      await new Promise((again) => setTimeout(again, RETRY_MILLISECONDS));
    }
    return {};
  }

  return {
    act,
    ready,
    parts,
    isPreviewing: () => preview !== null,
    isConfirming: () => confirming !== null,

    /** Called before a snapshot is shown. Says whether it answers the previewed move. @param {Snapshot} snapshot */
    async settle(snapshot) {
      const { ack, whole, seat } = snapshot;
      if (!ack && !whole && !moved(snapshot) && seat === play.shown().seat) return false;
      knownParts = new Map();
      const own = ack && forced && snapshot.events.find((event) => event.seat === seat);
      if (own) own.forced = true;
      // In a race the others go on while one makes up one's mind.
      if (whole || !racing(snapshot) || !snapshot.actions.includes(last.action)) confirming?.(false);
      if (!preview || !ack) return false;
      await preview.shown;
      preview = null;
      return true;
    },

    /** A throw stays the player's own: it is half the fun. */
    async playSoleMove() {
      const shown = play.shown();
      const [action, another] = shown.actions;
      if (!preference("autoplay") || !action || another || action === "roll" || shown.status !== "playing")
        return;
      await hold(SOLE_MOVE_MILLISECONDS);
      if (play.shown() === shown && access.isOnline()) act(action, { quiet: true, sole: true });
    },
  };
}
