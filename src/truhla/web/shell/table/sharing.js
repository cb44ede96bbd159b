// Whose view this device shows, when one or several people play on it. Between secret hands lies a curtain.

import { h } from "../../parts/dom.js";
import { focusOnMove } from "../keyboard.js";
import { t } from "../language.js";
import { report } from "../sheets.js";
import { play as sound } from "../sound.js";
import { guardTaps } from "../taps.js";
import { button } from "../widgets.js";
import { changeSettings } from "./seats.js";

/** @import {Control} from "../../parts/view.js" */
/** @import {Snapshot} from "../types.js" */
/** @import {Room} from "./room.js" */

/** @param {Room} room */
export function createSharing(room) {
  const { access, kit, frame } = room;
  /** @type {{seat: number, element: HTMLElement} | null} */
  let curtain = null;
  const { curtained } = room;

  /** The seats here that are to act, beginning after the viewer's. @param {Snapshot} snapshot */
  function waiting({ actors, seats, status }) {
    const after = access.viewer() ?? -1;
    const acting = access.seats().filter((seat) => actors.includes(seat) && !seats[seat].stand_in);
    if (status !== "playing") return [];
    return [...acting.filter((seat) => seat > after), ...acting.filter((seat) => seat <= after)];
  }

  /** Behind the curtain lies a spectator's view, so that no hand is in the page at all. @param {number} seat */
  function lowerCurtain(seat) {
    if (curtain?.seat === seat) return;
    raiseCurtain();
    const name = room.name(seat);
    const reveal = () => {
      raiseCurtain();
      access.lookAs(seat, true);
    };
    const element = h(
      "div",
      { class: "curtain" },
      room.stage?.token(seat),
      h("p", { role: "status" }, t("curtain.pass", { name })),
      button(t("curtain.open", { name }), reveal, { primary: true }),
    );
    curtain = { seat, element };
    frame.element.append(element);
    frame.element.classList.add("curtained");
    if (access.viewer() !== null) {
      room.stage?.unmount();
      room.stage = null;
      access.lookAs(null, true);
    }
    // Nobody can beat a countdown while the device is being passed around.
    const { host, settings } = room.latest;
    if (host && kit.game.simultaneous && settings.countdown !== "none")
      changeSettings(room, { countdown: "none" }).catch(report);
    guardTaps();
    sound("turn");
    focusOnMove();
  }

  function raiseCurtain() {
    if (!curtain) return;
    guardTaps();
    curtain.element.remove();
    curtain = null;
    frame.element.classList.remove("curtained");
  }

  return {
    /** Whether a snapshot that waited in the queue is for eyes that have left. @param {Snapshot} snapshot */
    conceals: ({ seat }) => kit.game.private_hands && seat !== null && seat !== access.viewer(),

    /** Asks for a seat's own view in place of this snapshot, when one is due. @param {Snapshot} snapshot */
    redirect(snapshot) {
      const [seats, viewer] = [access.seats(), access.viewer()];
      if (viewer !== null && seats.includes(viewer) && snapshot.seat === viewer) return false;
      const wanted = curtained() ? null : (waiting(snapshot)[0] ?? seats[0] ?? null);
      // One that waited while the game's code was loading may be for other eyes than were asked for since.
      if (wanted === viewer) return snapshot.seat !== viewer;
      access.lookAs(wanted, true);
      return true;
    },

    /** Turn to whoever here is to act. @param {Snapshot} shown */
    follow(shown) {
      const seats = waiting(shown);
      const viewer = access.viewer();
      if (curtain && seats.includes(curtain.seat)) return;
      if (!seats.length || (viewer !== null && seats.includes(viewer))) return raiseCurtain();
      if (curtained()) lowerCurtain(seats[0]);
      else access.lookAs(seats[0], false);
    },

    /** Where several people here may act at once, the device can go round. @returns {Control[]} */
    controls() {
      const [next, viewer] = [waiting(room.latest)[0], access.viewer()];
      if (!curtained() || next === undefined || next === viewer || viewer === null) return [];
      return [{ label: t("curtain.next", { name: room.name(next) }), run: () => lowerCurtain(next) }];
    },
  };
}
