// What a club adds to one of its tables: the members' tokens, the way back, and the club's calls.

import { icon } from "../../parts/icons.js";
import { ApiError } from "../api.js";
import { visitOf } from "../device.js";
import { usualBot } from "../home/plan.js";
import { addTexts, listed, t } from "../language.js";
import { allGames } from "../link/link.js";
import { go } from "../router.js";
import { ask, attempt } from "../sheets.js";
import { button } from "../widgets.js";
import { visitClub } from "./access.js";
import { callsOf, decline, lendTokens, summon } from "./calls.js";

/** @import {Control} from "../../parts/view.js" */
/** @import {Banner} from "../table/banners.js" */
/** @import {Room} from "../table/room.js" */
/** @typedef {NonNullable<Awaited<ReturnType<typeof attendClub>>>} Attendance */

/** Null for a guest or a spectator. @param {Room} room @param {string} key */
export async function attendClub(room, key) {
  const { access } = room;
  // When a table's company becomes a club, its seats' tokens become the members'.
  const hopes = visitOf(access.id)?.tokens ?? [];
  const [games] = await Promise.all([allGames(), addTexts("club")]);
  const visit = await visitClub(key, follow, hopes).catch((error) => {
    if (error instanceof ApiError && error.refusal.code === "no_club") return null;
    throw error;
  });
  if (!visit) return null;
  const { club, leave } = visit;
  const earlier = club.view.tables.map(({ id }) => id);
  const listing = () => club.view.tables.find(({ id }) => id === access.id);

  function follow() {
    if (!room.club) return;
    const { tokens = [], host } = visitOf(access.id) ?? {};
    const lacking = listing()?.yours.length && club.memberTokens().some((token) => !tokens.includes(token));
    if (!room.latest.watching && (lacking || (club.view.organiser && host !== club.organiserToken()))) {
      lendTokens(club, access.id);
      access.lookAs(access.viewer(), true);
    }
    room.refresh();
    summon(club, earlier);
  }

  /** @returns {Control} */
  function wayBack() {
    const tournament = room.latest.club?.tournament;
    return {
      label: t(tournament ? "club.back.tournament" : "club.back"),
      run: () => go(club.path(tournament ? `tournaments/${tournament}` : "")),
      icon: () => icon("people"),
      primary: Boolean(tournament),
    };
  }

  async function askToEnd() {
    for (const seat of access.seats()) if (!room.latest.result) await access.asSeat(seat, "end/agree", {});
  }

  /** @param {number} seat @param {boolean} toBot */
  const handOver = (seat, toBot) =>
    access.asSeat(
      seat,
      `seats/${seat}`,
      { kind: toBot ? usualBot(room.kit.game) : "human" },
      { method: "PUT" },
    );

  async function withdraw() {
    const table = listing();
    const others = table?.seats.some(
      ({ ready, bot }, seat) => ready && bot === null && !access.seats().includes(seat),
    );
    if (room.latest.host && !others) await access.asHost("DELETE", "");
    else if (table) await decline(club, table);
    await go(club.path());
  }

  return {
    follow,
    leave,
    wayBack,

    /** @returns {Banner[]} */
    banners() {
      const { status, seats, club: about } = room.latest;
      const ending = about?.ending ?? [];
      const own = access.seats();
      /** @type {Banner[]} */
      const banners = [];
      if (status === "lobby") {
        const { label, run } = wayBack();
        /** @type {Banner["answers"]} */
        const answers = [[label, async () => run()]];
        if (!about?.tournament && own.length) answers.push([t("club.withdraw"), withdraw]);
        const awaited = seats.flatMap(({ kind, taken, ready }, seat) =>
          kind === "human" && taken && !ready ? room.name(seat) : [],
        );
        banners.push({
          text: awaited.length ? t("club.awaited", { names: listed(awaited) }) : club.view.name,
          answers,
        });
      }
      if (ending.length && status !== "over") {
        const text = t("club.ending", { names: listed(ending.map(room.name)) });
        const asked = own.some((seat) => !ending.includes(seat));
        banners.push({ text, answers: asked ? [[t("end"), askToEnd]] : [] });
      }
      for (const seat of status === "playing" ? own.filter((each) => seats[each].stand_in) : [])
        banners.push({
          text: t("stood.in", { name: room.name(seat) }),
          answers: [[t("club.seat.back"), () => handOver(seat, false)]],
        });
      // The rematch has a banner of its own.
      const calls = callsOf(club, games, [access.id, room.latest.next ?? ""]);
      return [...banners, ...calls];
    },

    menu() {
      const { status, club: about, seat, seats } = room.latest;
      const { label, run } = wayBack();
      const free = status === "playing" && seat !== null && !about?.tournament;
      const end = attempt(async () => (await ask(t("end.ask"), t("end"), t("club.end.about"))) && askToEnd());
      const rest = attempt(() => handOver(seat ?? 0, true));
      return [
        button(label, run, { icon: "people" }),
        free && !seats[seat].stand_in && button(t("club.seat.bot"), rest, { icon: "bot" }),
        free && button(t("club.end"), end, { icon: "flag" }),
      ];
    },
  };
}
