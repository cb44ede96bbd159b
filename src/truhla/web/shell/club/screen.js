// A club's screens, and the frame that they share: its name, its tabs and its calls.

import { h } from "../../parts/dom.js";
import { addStyle, didNotArrive } from "../code.js";
import { addTexts, explain, t } from "../language.js";
import { allGames, link } from "../link/link.js";
import { addressOf, display, go, notice } from "../router.js";
import { openSettings } from "../settings.js";
import { drawBanner } from "../table/banners.js";
import { showLink } from "../table/invitation.js";
import { iconButton, setText } from "../widgets.js";
import { visitClub } from "./access.js";
import { callsOf, summon } from "./calls.js";
import { chroniclePage } from "./chronicle/page.js";
import { region } from "./drawing.js";
import { createJoining } from "./joining.js";
import { membersPage } from "./members.js";
import { playPage } from "./play.js";
import { tournamentsPage } from "./tournament/list.js";
import { tournamentPage } from "./tournament/page.js";
import { printScreen } from "./tournament/print.js";

/** @import {GameInfo, Screen} from "../types.js" */
/** @import {Club} from "./access.js" */
/** @import {Page} from "./drawing.js" */
/** @typedef {Screen & {refresh(): void}} ClubScreen */

/** @type {Record<string, (club: Club, games: GameInfo[]) => Page>} */
const TABS = { play: playPage, chronicle: chroniclePage, tournaments: tournamentsPage, members: membersPage };

/** @param {string} path such as `ID/tournaments/3` @returns {Promise<Screen>} */
export async function clubScreen(path) {
  const [id, tab, number, sheet] = path.split("/");
  const [games] = await Promise.all([allGames(), addTexts("club"), addStyle("style/club.css")]);
  /** @type {ClubScreen | null} */
  let shown = null;
  const refresh = () => (club.gone ? shown && display(notice(explain(club.gone))) : shown?.refresh());
  const { club, leave } = await visitClub(encodeURIComponent(id) || "-", refresh, handedOver());
  const tournament = tab === "tournaments" ? Number(number) : 0;
  const build = async () => {
    if (club.view.watching)
      return (await import("./projector.js").catch(didNotArrive)).projector(club, games, tournament);
    if (tournament && sheet) return printScreen(club, games, tournament);
    const current = Object.keys(TABS).includes(tab) ? tab : "play";
    return framed(
      club,
      games,
      current,
      tournament ? tournamentPage(club, games, tournament) : TABS[current](club, games),
    );
  };
  const screen = await build().catch((error) => {
    leave();
    throw error;
  });
  return {
    element: screen.element,
    enter() {
      shown = screen;
      refresh();
      screen.enter?.();
      document.addEventListener("visibilitychange", refresh);
    },
    leave() {
      shown = null;
      document.removeEventListener("visibilitychange", refresh);
      screen.leave?.();
      leave();
    },
  };
}

/** The organiser's token, from the link that makes a further device an organiser's. */
function handedOver() {
  const token = new URLSearchParams(location.hash.slice(1)).get("organiser");
  if (!token) return [];
  history.replaceState(null, "", location.pathname);
  return [token];
}

/** @param {Club} club @param {GameInfo[]} games @param {string} current @param {Page} page @returns {ClubScreen} */
function framed(club, games, current, page) {
  const title = h("h1");
  const calls = region(h("div", { class: "calls" }));
  const joining = createJoining(club);
  const tabs = Object.keys(TABS)
    .filter((tab) => link.hosted || tab !== "tournaments")
    .map((tab) => {
      const path = () => club.path(tab === "play" ? "" : tab);
      const onclick = (/** @type {MouseEvent} */ event) => {
        if (event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        go(path());
      };
      return h(
        "a",
        { href: addressOf(path()), "aria-current": tab === current && "page", onclick },
        t(`club.tab.${tab}`),
      );
    });
  const invite = () => showLink(t("club.invite"), club.path(), null, "club.invite");
  const element = h(
    "div",
    { class: "club" },
    h(
      "header",
      {},
      h(
        "div",
        { class: "club-bar" },
        iconButton("home", t("home"), () => go("")),
        title,
        link.hosted && iconButton("link", t("club.invite"), invite),
        iconButton("sliders", t("settings"), () => openSettings()),
      ),
      h("nav", { class: "club-tabs", "aria-label": t("club") }, ...tabs),
    ),
    h("main", { "data-page": current }, joining.element, ...page.parts),
    h("div", { class: "invitations", "aria-live": "polite" }, calls.element),
  );

  return {
    element,
    leave: page.leave,
    enter() {
      if (document.documentElement.classList.contains("keyboard"))
        tabs.find((tab) => tab.hasAttribute("aria-current"))?.focus();
    },
    refresh() {
      const { name, tables } = club.view;
      const turn = tables.some(({ yours }) => yours.some((seat) => seat.turn));
      setText(title, name);
      document.title = `${turn && link.hosted ? `${t("club.turn")} · ` : ""}${name} · Truhla`;
      element.classList.toggle("offline", !club.online);
      const banners = club.online ? callsOf(club, games) : [{ text: t("offline") }];
      calls.draw([banners, tables.map(({ id }) => id)], () => banners.map(drawBanner));
      joining.refresh();
      page.refresh();
      summon(club);
    },
  };
}
