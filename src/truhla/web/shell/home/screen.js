// The open box, with this device's tables around it.

import { fill, h } from "../../parts/dom.js";
import { knownClubs } from "../club/memory.js";
import { didNotArrive } from "../code.js";
import { forgetVisit, recall, visits } from "../device.js";
import { dated, said, t } from "../language.js";
import { allGames, link } from "../link/link.js";
import { fileInput } from "../replay/files.js";
import { go, show } from "../router.js";
import { languageButton, openSettings } from "../settings.js";
import { ask, attempt, sheet } from "../sheets.js";
import { playerName, wonBy } from "../stage/plates.js";
import { checkOn } from "../visits.js";
import { button, iconButton, oneLineForm, setShown, whenChanged } from "../widgets.js";
import { cover, gameTiles, openGame } from "./choose.js";

/** @import {GameInfo, Player, Screen} from "../types.js" */
/** @typedef {{id: string, game: string, names: (string | null)[], seen: number, winners?: Player[] | null}} Listed */

const SHOWN_AT_ONCE = 3;

/** @returns {Promise<Screen>} */
export async function homeScreen() {
  const games = await allGames();
  const pocket = link.hosted ? null : await import("../../pocket/corner.js");
  const belongs = knownClubs().length > 0 || visits().some(({ club }) => club);
  const clubs = belongs
    ? await (await import("../club/shelf.js").catch(didNotArrive)).clubShelf(games)
    : null;
  const owns = link.hosted && Boolean(recall("owner", ""));
  const [unfinished, finished, file] = [
    h("section", { class: "shelf" }),
    h("section", { class: "shelf" }),
    fileInput(),
  ];
  const next = h("div");
  const banners = h("div", { class: "invitations", "aria-live": "polite" }, next, clubs?.calls);
  const changed = whenChanged();
  /** Stops listening to each table that has been shown. @type {Map<string, () => void>} */
  const checked = new Map();

  function restock() {
    const [going, over] = [false, true].map((wanted) => visits().filter((visit) => visit.over === wanted));
    changed([going, over], () => {
      stock(unfinished, t("continue"), games, going, ({ id }) => go(`t/${id}`));
      stock(finished, t("finished"), games, over, ({ id }) => go(`replay?table=${id}`));
    });
    for (const visit of [going, over].flatMap((shelf) => shelf.slice(0, SHOWN_AT_ONCE)))
      if (link.hosted && !checked.has(visit.id)) checked.set(visit.id, checkOn(visit, next, restock));
    clubs?.refresh();
  }

  document.title = "Truhla";
  const element = h(
    "div",
    { class: "home" },
    h(
      "header",
      { class: "masthead" },
      h("img", { src: "static/style/chest.svg", alt: "" }),
      h("div", {}, h("h1", {}, "Truhla"), h("p", {}, t("tagline"))),
      languageButton(),
      iconButton("sliders", t("settings"), () => openSettings()),
    ),
    h(
      "main",
      {},
      clubs?.element,
      unfinished,
      h("section", { class: "box", "aria-label": t("games") }, gameTiles(games, openGame)),
      h(
        "div",
        { class: "row" },
        link.hosted && button(t("code.have"), askForCode, { icon: "screen" }),
        button(t("file.open"), () => file.click(), { icon: "folder" }),
        games.some(({ analysis }) => analysis) && button(t("study"), chooseStudy, { icon: "pencil" }),
        button(t("club.new"), foundClub, { icon: "people" }),
        owns && button(t("owner.tables"), () => showAllTables(games), { icon: "list" }),
        owns && button(t("owner.clubs"), showAllClubs, { icon: "list" }),
      ),
      finished,
      pocket?.pocketCorner(),
    ),
    banners,
    file,
  );
  const leave = () => {
    for (const stop of checked.values()) stop();
    clubs?.leave();
  };
  return { element, enter: restock, leave };
}

/** @param {HTMLElement} shelf @param {string} title @param {GameInfo[]} games @param {Listed[]} tables
 * @param {(table: Listed) => unknown} open */
function stock(shelf, title, games, tables, open) {
  setShown(shelf, tables.length);
  // With no server, this device has the only copy.
  const forget = attempt(async (/** @type {Listed} */ { id }) => {
    const key = link.hosted ? "forget" : "delete";
    if (!(await ask(t(`${key}.ask`), t(key)))) return;
    if (!link.hosted) await link.request(`tables/${id}`, { method: "DELETE" });
    forgetVisit(id);
    await show();
  });
  const showAll = () => sheet(title, tableList(games, tables, open, forget));
  const more = tables.length > SHOWN_AT_ONCE && button(t("all", { count: tables.length }), showAll);
  const list = tableList(games, tables.slice(0, SHOWN_AT_ONCE), open, forget);
  fill(shelf, h("div", { class: "shelf-head" }, h("h2", {}, title), more), list);
}

/** @param {GameInfo[]} games @param {Listed[]} tables @param {(table: Listed) => unknown} open @param {(table: Listed) => unknown} [forget] */
function tableList(games, tables, open, forget) {
  const items = tables.map((table) => {
    const game = games.find(({ id }) => id === table.game);
    if (!game) return null;
    const details = [dated(table.seen), table.names.filter(Boolean).join(", ")].filter(Boolean).join(" · ");
    const verdict = table.winners && ` · ${wonBy(game.players.max, table.winners.map(playerName))}`;
    const words = h("span", {}, h("b", {}, said(game.name), verdict), h("small", {}, details));
    return h(
      "li",
      {},
      h("button", { class: "entry", onclick: () => open(table) }, cover(game.id), words),
      forget && iconButton("close", `${t("forget")}: ${said(game.name)}`, () => forget(table)),
    );
  });
  return h("ul", { class: "entries" }, ...items);
}

const chooseStudy = attempt(async () =>
  (await import("../study/shelf.js").catch(didNotArrive)).chooseStudy(),
);

const foundClub = attempt(async () =>
  (await import("../club/founding.js").catch(didNotArrive)).openFounding(),
);

const showAllClubs = attempt(async () =>
  (await import("../club/shelf.js").catch(didNotArrive)).showAllClubs(),
);

const showAllTables = attempt(async (/** @type {GameInfo[]} */ games) => {
  /** @type {{tables: (Listed & {updated: number})[]}} */
  const { tables } = await link.request("owner/tables", { token: recall("owner", "") });
  const listed = tables.map((table) => ({ ...table, seen: table.updated * 1000 }));
  const list = tableList(games, listed, ({ id }) => go(`t/${id}`));
  sheet(t("owner.tables"), tables.length ? list : h("p", {}, t("owner.none")));
});

function askForCode() {
  const input = h("input", {
    type: "text",
    class: "code",
    "aria-label": t("code"),
    autocomplete: "off",
    required: true,
  });
  input.autocapitalize = "characters";
  const enter = attempt(async () => {
    const { id } = await link.request(
      `codes/${encodeURIComponent(input.value.replace(/[^a-z0-9]/gi, "") || "-")}`,
    );
    await go(`t/${id}`);
  });
  sheet(
    t("code.have"),
    h("div", { class: "form" }, h("p", {}, t("code.where")), oneLineForm(input, t("code.enter"), enter)),
  );
  input.focus();
}
