// A club's people, and the organiser's tools.

import { h } from "../../parts/dom.js";
import { icon } from "../../parts/icons.js";
import { t } from "../language.js";
import { link } from "../link/link.js";
import { go, show } from "../router.js";
import { ask, attempt, closeSheets, menuSheet, report, sheet } from "../sheets.js";
import { showLink } from "../table/invitation.js";
import { button, nameInput, oneLineForm, toggle } from "../widgets.js";
import { openOpponents } from "./chronicle/standings.js";
import { byName, dotted, entries, entry, form, heading, region } from "./drawing.js";
import { titleInput } from "./founding.js";
import { openAdding, requireFreeName } from "./joining.js";
import { showProjector } from "./tournament/tools.js";

/** @import {GameInfo} from "../types.js" */
/** @import {Club} from "./access.js" */
/** @import {Page} from "./drawing.js" */
/** @import {Member} from "./types.js" */

/** @param {Club} club @param {GameInfo[]} games @returns {Page} */
export function membersPage(club, games) {
  const list = region(h("section", { class: "shelf" }));
  const tools = region(h("section", { class: "club-card form" }));

  /** @param {Member} member */
  function memberEntry(member) {
    const own = club.mine().includes(member.id);
    const state =
      link.hosted &&
      dotted(own ? t("who.here") : member.here && t("club.present"), member.program && t("program"));
    return entry(icon(member.program ? "bot" : "person"), member.name, state, () =>
      openMember(club, games, member),
    );
  }

  function refresh() {
    const { organiser, locked } = club.view;
    const members = byName(club);
    list.draw([members, club.mine(), organiser], () => [
      heading(
        t("club.members.count", { count: members.length }),
        club.belongs() && button(t("club.add"), () => openAdding(club), { icon: "plus" }),
      ),
      entries(members.map(memberEntry)),
    ]);
    tools.draw([organiser, locked], () => (organiser ? organisersTools(club) : []));
  }

  return { parts: [list.element, tools.element], refresh };
}

/** @param {Club} club @param {GameInfo[]} games @param {Member} member */
function openMember(club, games, { id, name }) {
  const own = club.mine().includes(id);
  const { organiser, members } = club.view;
  if (!own && !organiser) return openOpponents(club, games, id, "");
  const token = club.token([id]);
  const save = (/** @type {string} */ typed) => {
    requireFreeName(club, typed, id);
    return club.request(`members/${id}`, { method: "PATCH", body: { name: typed }, token });
  };
  const remove = attempt(async () => {
    if (await ask(t("club.remove.ask", { name }), t("remove"), t("club.remove.about")))
      await club.request(`members/${id}`, { method: "DELETE", token });
  });
  const forget = async () => {
    if (!(await ask(t("club.forget.ask", { name }), t("club.forget"), t("club.forget.about")))) return;
    club.giveUp(id);
    await show();
  };
  menuSheet(
    name,
    [],
    [
      button(t("club.opponents"), () => openOpponents(club, games, id, ""), { icon: "chart" }),
      button(t("rename"), () => openRenaming(nameInput(t("name"), name), save), { icon: "pencil" }),
      organiser &&
        members.length > 1 &&
        button(t("club.merge"), () => openMerging(club, id), { icon: "people" }),
      own && link.hosted && button(t("club.forget"), forget, { icon: "close" }),
      button(t("club.remove"), remove, { icon: "trash" }),
    ],
  );
}

/** @param {HTMLInputElement} input @param {(name: string) => Promise<unknown>} save */
function openRenaming(input, save) {
  const rename = attempt(async () => {
    await save(input.value.trim());
    close();
  });
  const close = sheet(t("rename"), oneLineForm(input, t("rename"), rename));
  input.select();
}

/** @param {Club} club @param {string} member */
function openMerging(club, member) {
  const name = club.name(member);
  const merge = attempt(async (/** @type {Member} */ into) => {
    const names = { name, into: into.name };
    if (!(await ask(t("club.merge.ask", names), t("club.merge.do"), t("club.merge.final", names)))) return;
    await club.request(`members/${member}/merge`, { body: { into: into.id } });
    closeSheets();
  });
  const others = byName(club).filter(({ id }) => id !== member);
  const choices = h(
    "div",
    { class: "row" },
    ...others.map((other) => button(other.name, () => merge(other))),
  );
  sheet(t("club.merge"), form(h("p", {}, t("club.merge.about", { name })), choices));
}

/** @param {Club} club */
function organisersTools(club) {
  const change = (/** @type {object} */ body) => club.request("", { method: "PATCH", body });
  const rename = () => openRenaming(titleInput(t("club.name"), club.view.name), (name) => change({ name }));
  const lock = toggle(t("club.lock"), club.view.locked, (locked) =>
    change({ locked }).catch((error) => {
      Object.assign(lock.querySelector("input") ?? {}, { checked: club.view.locked });
      report(error);
    }),
  );
  const relink = attempt(async () => {
    if (!(await ask(t("club.relink.ask"), t("club.relink"), t("club.relink.about")))) return;
    const { id } = await club.request("link", { body: {} });
    showLink(t("club.invite"), `c/${id}`, null, "club.invite");
  });
  const share = attempt(async () => {
    if (!(await ask(t("club.share.ask"), t("club.share.do"), t("club.share.about")))) return;
    const { key, token } = await club.request("organisers", { body: { keep: true } });
    showLink(t("club.share"), `c/${key}#organiser=${token}`, null, "club.share");
  });
  const remove = attempt(async () => {
    if (
      !(await ask(t("club.delete.ask", { name: club.view.name }), t("club.delete"), t("club.delete.about")))
    )
      return;
    await club.request("", { method: "DELETE" });
    club.giveUp();
    await go("");
  });
  const hosted = [
    button(t("club.projector"), () => showProjector(club), { icon: "screen" }),
    button(t("club.relink"), relink, { icon: "link" }),
    button(t("club.share"), share, { icon: "people" }),
  ];
  return [
    h("h2", {}, t("club.tools")),
    link.hosted && lock,
    h(
      "div",
      { class: "menu" },
      button(t("club.rename"), rename, { icon: "pencil" }),
      ...(link.hosted ? hosted : []),
      button(t("club.delete"), remove, { icon: "trash" }),
    ),
  ];
}
