// Before play: who sits where, the invitation, and taking a seat. Later it lets a person reclaim theirs.

import { fill, h } from "../../parts/dom.js";
import { fetchJson } from "../api.js";
import { keep, noteVisit, randomKey, recall } from "../device.js";
import { takeSeat, usualBot } from "../home/plan.js";
import { t } from "../language.js";
import { rulesInForce } from "../rulebook.js";
import { attempt, toast } from "../sheets.js";
import { button, iconButton, nameInput, oneLineForm, setShown, whenChanged } from "../widgets.js";
import { createInvitation } from "./invitation.js";

/** @import {Seat} from "../types.js" */
/** @import {Room} from "./room.js" */

/** @param {Room} room */
export function createLobby(room) {
  const { link, kit, frame } = room;
  const name = nameInput(t("name.yours"), recall("name", ""));
  const joining = oneLineForm(name, t("seat.join"), () => sit(room.latest.seats.findIndex(isFree)));
  const list = h("ul", { class: "seats" });
  const inviting = h("div");
  const waiting = h("p", { role: "status", hidden: true }, t("claim.waiting"));
  const watch = button(t("watch"), () => settle(true), { icon: "screen" });
  const rules = h("p", { class: "muted" }, rulesInForce(kit.game, room.latest));
  const element = h(
    "section",
    { class: "lobby", "aria-label": t("lobby") },
    joining,
    inviting,
    list,
    waiting,
    watch,
    rules,
  );
  const changed = whenChanged();
  /** @type {ReturnType<typeof createInvitation> | null} */
  let invitation = null;
  /** This device has chosen to hold no seat. */
  let watching = recall("watching", "") === link.id;
  let reopened = false;
  /** @type {{id: string, seen: boolean} | null} */
  let claim = null;
  frame.element.append(element);

  /** @param {boolean} only */
  function settle(only) {
    [watching, reopened] = [only, false];
    if (only) keep("watching", link.id);
    refresh();
  }

  const sit = attempt(async (/** @type {number} */ seat) => {
    const typed = name.value.trim();
    if (!typed) {
      joining.hidden = false;
      name.focus();
      return toast(t("name.needed"));
    }
    keep("name", typed);
    await takeSeat(link.id, seat, typed);
    name.value = "";
    link.lookAs(link.viewer(), true);
    settle(false);
  });

  const reclaim = attempt(async (/** @type {number} */ seat) => {
    const { id, token } = await fetchJson(`api/tables/${link.id}/seats/${seat}/claims`, {
      body: { key: randomKey() },
    });
    noteVisit(link.id, { tokens: [token] });
    if (room.latest.host) await link.asHost("POST", `claims/${id}`, { approve: true });
    claim = { id, seen: room.latest.host };
    link.lookAs(link.viewer(), true);
  });

  const giveToBot = attempt((/** @type {number} */ seat) =>
    link.asHost("PUT", `seats/${seat}`, { kind: usualBot() }),
  );

  /** @param {Seat} seat @param {number} number */
  function row(seat, number) {
    const { host, watching: barred, status } = room.latest;
    const mine = link.seats().includes(number);
    const free = isFree(seat);
    const absent = seat.kind === "human" && !free && !mine && !seat.ready;
    const state = mine
      ? "seat.here"
      : seat.kind === "bot" || seat.stand_in
        ? "bot"
        : free
          ? "seat.free"
          : absent
            ? "seat.coming"
            : seat.online
              ? "seat.present"
              : "away";
    const team = kit.game.partnerships ? ` · ${t("team", { letter: "AB"[number % 2] })}` : "";
    const claimable =
      seat.kind === "human" &&
      !free &&
      !mine &&
      !barred &&
      (reopened || (!link.seats().length && !seat.online) || status !== "lobby");
    return h(
      "li",
      { "data-seat": number, class: free && "free" },
      room.stage?.token(number),
      h("span", {}, h("b", {}, room.name(number)), h("small", {}, t(state) + team)),
      free && !barred && button(t("seat.sit"), () => sit(number)),
      claimable && button(t("claim", { name: room.name(number) }), () => reclaim(number)),
      host &&
        (free || absent) &&
        !seat.stand_in &&
        iconButton("bot", `${t("seat.bot")}: ${room.name(number)}`, () => giveToBot(number)),
    );
  }

  function followClaim() {
    const pending = room.latest.claims.some(({ id }) => id === claim?.id);
    if (claim && pending) claim.seen = true;
    else if (claim?.seen || (claim && link.seats().length && !reopened)) {
      if (!link.seats().length && !room.latest.host) toast(t("claim.refused"));
      [claim, reopened] = [null, false];
    }
    setShown(waiting, claim);
  }

  function refresh() {
    const { seats, status, host, code, watching: barred } = room.latest;
    followClaim();
    const seated = link.seats().length > 0;
    const hosting = host && seats.every((seat) => seat.kind === "bot" || seat.online || !seat.taken);
    const undecided = !seated && !barred && !watching && !(hosting && status !== "lobby");
    const open =
      status === "lobby" ||
      reopened ||
      (status !== "over" && undecided && seats.some(({ kind }) => kind === "human"));
    const vacant = seats.some(isFree) && !barred;
    setShown(element, open);
    frame.element.classList.toggle("in-lobby", open);
    if (!open) return invitation?.calm();
    if (undecided && !host) setShown(joining, vacant);
    else if (!vacant || !name.matches(":focus")) setShown(joining, false);
    setShown(watch, status === "lobby" ? undecided && !host : true);
    setShown(inviting, vacant && (host || !undecided));
    if (!inviting.hidden && !invitation) {
      invitation = createInvitation(link.id, code);
      inviting.append(invitation.element);
    }
    if (seats.some((seat, number) => seat.online && !link.seats().includes(number) && seat.kind === "human"))
      invitation?.calm();
    changed([seats, link.seats(), host, reopened, status, Boolean(room.stage)], () =>
      fill(list, ...seats.map(row)),
    );
  }

  return {
    refresh,
    stop: () => invitation?.calm(),
    open() {
      reopened = true;
      refresh();
    },
  };
}

/** @param {Seat} seat */
const isFree = ({ kind, taken }) => kind === "human" && !taken;
