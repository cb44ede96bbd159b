// The end of a game.

import { art, h } from "../../parts/dom.js";
import { icon } from "../../parts/icons.js";
import { didNotArrive } from "../code.js";
import { t } from "../language.js";
import { go } from "../router.js";
import { attempt, closeSheets, sheet } from "../sheets.js";
import { play as sound } from "../sound.js";
import { hold } from "../stage/tempo.js";
import { followTable } from "../visits.js";
import { button, controlButton } from "../widgets.js";
import { offerNextStep } from "./ladder.js";
import { chooseAnotherGame, playAgain } from "./rematch.js";

/** @import {Control} from "../../parts/view.js" */
/** @import {Room} from "./room.js" */

const LAST_MOVE_MILLISECONDS = 900;
const CROWN = `<path d="M3 19 1 6l6.5 5L12 2l4.5 9L23 6l-2 13z" fill="var(--brass)" stroke="var(--wood-dark)"
  stroke-width="1.2" stroke-linejoin="round"/>`;

const foundClub = attempt(async (/** @type {Room} */ room) =>
  (await import("../club/founding.js").catch(didNotArrive)).foundFromTable(room),
);

/** @param {Room} room */
export function createResult(room) {
  let revealed = false;
  const mayGoOn = () => !room.latest.club?.tournament && (room.latest.host || room.access.seats().length > 0);
  const mayFound = ({ host, club, seats } = room.latest) =>
    host && !club && seats.filter(({ kind }) => kind === "human").length > 1;

  function open() {
    const { stage, latest } = room;
    const { result, ranking, seats } = latest;
    if (!stage || !result) return null;
    const ranked = stage.isRanked(result) && ranking;
    const scored = stage.view.scored && !["time", "forfeit"].includes(result.reason);
    const order = ranked
      ? ranked.order
      : [...seats.keys()].sort((a, b) => result.scores[b] - result.scores[a]);
    const rows = order.map((seat) =>
      h(
        "li",
        { class: result.winners.includes(seat) && "winner" },
        stage.token(seat),
        h("span", {}, h("b", {}, room.name(seat)), h("small", {}, t("evening", { count: seats[seat].wins }))),
        result.winners.includes(seat) && art("0 0 24 21", CROWN, "crown"),
        ranked
          ? h("em", {}, stage.counted("count", ranked.unit, ranked.counts[seat]))
          : scored && h("strong", {}, String(result.scores[seat])),
      ),
    );
    const content = h(
      "div",
      { class: "form result" },
      h("p", { class: "muted" }, stage.reason(result, ranking)),
      h("ol", { class: "seats" }, ...rows),
      offerNextStep(room),
      latest.next && h("p", { class: "in-force" }, t("next.waiting")),
      h(
        "div",
        { class: "row" },
        ...onward().map(controlButton),
        room.club && controlButton(room.club.wayBack()),
        mayGoOn() && !latest.next && button(t("next.another"), () => chooseAnotherGame(room)),
        button(t("look.back"), () => go(`replay?table=${room.access.id}`), { icon: "chart" }),
        mayFound() && button(t("club.of.us"), () => foundClub(room), { icon: "people" }),
      ),
    );
    closeSheets();
    return sheet(stage.verdict(result), content);
  }

  /** @returns {Control[]} */
  function onward() {
    const { next } = room.latest;
    if (next) return [{ label: t("next.join"), run: () => followTable(room.access.id, next), primary: true }];
    const rematch = {
      label: t("rematch"),
      run: () => playAgain(room, {}),
      icon: () => icon("again"),
      primary: true,
    };
    return mayGoOn() ? [rematch] : [];
  }

  /** Whoever is still reading the result, or choosing another game, learns that it has been chosen. */
  function awaitNext() {
    if (!room.latest.next) return;
    room.watchers.delete(awaitNext);
    room.frame.controls(controls());
    if (document.querySelector(".sheet :is(.result, .tile, .preset)")) open();
  }

  /** @returns {Control[]} */
  const controls = () => [
    { label: t("result"), run: open },
    ...(room.latest.next ? [] : onward()),
    ...(room.latest.club?.tournament && room.club ? [room.club.wayBack()] : []),
  ];

  return {
    async reveal() {
      if (revealed) return;
      revealed = true;
      if (!room.latest.next) room.watchers.add(awaitNext);
      await hold(LAST_MOVE_MILLISECONDS);
      if (!room.frame.element.isConnected) return;
      const seats = room.access.seats();
      const lost = seats.length > 0 && !seats.some((seat) => room.latest.result?.winners.includes(seat));
      sound(lost ? "lose" : "win");
      open();
    },

    controls,
  };
}
