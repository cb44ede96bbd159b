// "I am Eva": asking for a seat that this browser has no token for.

import { h } from "../../parts/dom.js";
import { noteVisit, randomKey } from "../device.js";
import { t } from "../language.js";
import { attempt, toast } from "../sheets.js";
import { setShown, setText } from "../widgets.js";

/** @import {Room} from "./room.js" */

/** @param {Room} room @param {() => void} granted */
export function createClaim(room, granted) {
  const { access } = room;
  const element = h("p", { class: "in-force", role: "status", hidden: true });
  /** `seen` once the table has listed it: after that, its absence is an answer.
   * @type {{id: string, seat: number, seen: boolean} | null} */
  let claim = null;

  return {
    element,

    make: attempt(async (/** @type {number} */ seat) => {
      const { id, token } = await access.asSeat(null, `seats/${seat}/claims`, { key: randomKey() });
      noteVisit(access.id, { tokens: [token] });
      if (room.latest.host) await access.asHost("POST", `claims/${id}`, { approve: true, ask: true });
      claim = { id, seat, seen: false };
      access.lookAs(access.viewer(), true);
    }),

    follow() {
      const made = claim;
      if (!made) return;
      const listed = room.latest.claims.some(({ id }) => id === made.id);
      const seated = access.seats().includes(made.seat);
      if (listed) made.seen = true;
      if (seated || (made.seen && !listed)) claim = null;
      const asking = room.latest.handovers.some((handover) => handover.claim === made.id);
      setText(element, asking ? t("claim.asking", { name: room.name(made.seat) }) : t("claim.waiting"));
      setShown(element, claim);
      if (seated) granted();
      else if (!claim) toast(t("claim.refused"));
    },
  };
}
