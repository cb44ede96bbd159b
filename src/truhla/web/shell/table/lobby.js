// Before play: who sits where, the invitation, and taking a seat. Later it lets a person reclaim theirs.

import { fill, h } from "../../parts/dom.js";
import { once } from "../api.js";
import { didNotArrive } from "../code.js";
import { keep, recall } from "../device.js";
import { requireNewName, takeSeat, usualBot } from "../home/plan.js";
import { t } from "../language.js";
import { link } from "../link/link.js";
import { rulesInForce } from "../rulebook.js";
import { attempt, report, toast } from "../sheets.js";
import { guardTaps } from "../taps.js";
import { button, iconButton, nameInput, oneLineForm, setShown, whenChanged } from "../widgets.js";
import { createClaim } from "./claim.js";
import { createInvitation } from "./invitation.js";
import { isFree, otherNames, seatRow } from "./seats.js";

/** @import {Seat} from "../types.js" */
/** @import {Room} from "./room.js" */

/** @param {Room} room */
export function createLobby(room) {
  const { access, kit, frame } = room;
  const name = nameInput(t("name.yours"), recall("name", ""));
  const joining = oneLineForm(name, t("seat.join"), () => sit(room.latest.seats.findIndex(isFree)));
  const inviting = h("div");
  const list = h("ul", { class: "seats" });
  const claim = createClaim(room, () => settle(false));
  const watch = button(t("watch"), () => settle(true), { icon: "screen" });
  const rules = h("p", { class: "muted" }, rulesInForce(kit.game, room.latest));
  const lesson = h("div", { class: "offered" });
  const parts = [joining, lesson, inviting, list, claim.element, watch, rules];
  const element = h("section", { class: "lobby", "aria-label": t("lobby"), hidden: true }, ...parts);
  const changed = whenChanged();
  /** @type {ReturnType<typeof createInvitation> | null} */
  let invitation = null;
  /** Opened from the menu, in the middle of play. */
  let reopened = false;
  /** Someone wants a further seat on this device, and has yet to type a name. */
  let naming = false;
  frame.element.append(element);
  // A host that takes no seat is the shared screen.
  if (room.latest.host && room.latest.status === "lobby") keep("watching", access.id);

  /** @param {boolean} watching */
  function settle(watching) {
    [reopened, naming] = [false, false];
    if (watching) keep("watching", access.id);
    refresh();
  }

  const sit = attempt(async (/** @type {number} */ seat) => {
    const typed = joining.hidden ? "" : name.value.trim();
    if (!typed) {
      naming = true;
      if (access.seats().length) name.value = "";
      refresh();
      name.focus();
      return toast(t("name.needed"));
    }
    requireNewName(typed, otherNames(room, seat));
    if (!access.seats().length) keep("name", typed);
    await takeSeat(access.id, seat, typed);
    access.lookAs(access.viewer(), true);
    settle(false);
  });

  /** @param {Seat} seat @param {number} number */
  function row(seat, number) {
    const { host, watching, status, club } = room.latest;
    const [free, who] = [isFree(seat), room.name(number)];
    const anothers = seat.kind === "human" && !free && !access.seats().includes(number);
    const claimable =
      anothers && !watching && !club && (status !== "lobby" || !(seat.online || access.seats().length));
    const awaited = (free || (anothers && !seat.ready && (club?.organiser ?? true))) && !seat.stand_in;
    const giveToBot = attempt(() => access.asHost("PUT", `seats/${number}`, { kind: usualBot(kit.game) }));
    return seatRow(room, number, [
      free && !watching && button(t("seat.sit"), () => sit(number)),
      claimable && button(t("claim", { name: who }), () => claim.make(number)),
      host && awaited && iconButton("bot", `${t("seat.bot")}: ${who}`, giveToBot),
    ]);
  }

  /** One who sits and waits may learn the game meanwhile. */
  const offerLesson = once(async () => {
    const { offerLesson, openLesson } = await import("../lesson/offer.js").catch(didNotArrive);
    const open = () => openLesson(kit.game.id, room.latest.rules, access.id);
    if (room.latest.status === "lobby") fill(lesson, offerLesson(kit.game, open, access.id));
  });

  function refresh() {
    claim.follow();
    const { seats, status, host, code, watching } = room.latest;
    const undecided = !access.seats().length && !watching && recall("watching", "") !== access.id;
    const mayReclaim =
      undecided && !room.latest.club && status !== "over" && seats.some(({ kind }) => kind === "human");
    const open = status === "lobby" || reopened || mayReclaim;
    const vacant = seats.some(isFree) && !watching;
    if (element.hidden === open) guardTaps();
    setShown(element, open);
    frame.element.classList.toggle("in-lobby", open);
    const waiting = status === "lobby" && access.seats().length > 0;
    if (waiting) offerLesson().catch(report);
    setShown(lesson, waiting);
    if (!open) {
      invitation?.calm();
      invitation = null;
      return fill(inviting);
    }

    setShown(joining, vacant && (undecided || naming));
    setShown(watch, undecided || status !== "lobby");
    setShown(inviting, link.hosted && vacant && !undecided);
    if (!inviting.hidden && !invitation) {
      invitation = createInvitation(`t/${access.id}`, code);
      inviting.append(invitation.element);
    }
    if (seats.some((seat, number) => seat.taken && seat.kind === "human" && !access.seats().includes(number)))
      invitation?.calm();
    changed([seats, access.seats(), host, status, Boolean(room.stage)], () => fill(list, ...seats.map(row)));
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
