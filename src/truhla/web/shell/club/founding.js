// Making a club: from nothing, or of the company at a finished table.

import { h } from "../../parts/dom.js";
import { keep, randomKey, recall, visitOf } from "../device.js";
import { addTexts, listed, t } from "../language.js";
import { link } from "../link/link.js";
import { go } from "../router.js";
import { attempt, sheet, toast } from "../sheets.js";
import { nameInput } from "../widgets.js";
import { noteClub } from "./memory.js";

/** @import {Room} from "../table/room.js" */

const NAME_LENGTH = 40;

/** @param {string} label @param {string} value */
export function titleInput(label, value) {
  const input = nameInput(label, value);
  return Object.assign(input, { maxLength: NAME_LENGTH, autocapitalize: "sentences" });
}

/** @param {string} label @param {HTMLInputElement} input */
export const labelled = (label, input) => h("label", { class: "field" }, h("span", {}, label), input);

export async function openFounding() {
  await addTexts("club");
  const title = titleInput(t("club.name"), "");
  const own = nameInput(t("name.yours"), recall("name", ""));
  title.placeholder = t("club.name.example");
  const joining = randomKey();
  /** Kept, so that a second try after a refused name makes no second club.
   * @type {{id: string, key: string, token: string, name: string} | null} */
  let made = null;
  const found = attempt(async () => {
    const [name, member] = [title.value.trim(), own.value.trim()];
    if (!name) {
      title.focus();
      return toast(t("club.name.needed"));
    }
    const club = made ?? { ...(await link.request("clubs", { body: { name } })), name };
    made = club;
    noteClub(club, [club.token]);
    if (member) {
      const { token } = await link.request(`clubs/${club.id}/members`, {
        body: { name: member, key: joining },
      });
      noteClub(club, [token]);
      keep("name", member);
    }
    await go(`c/${club.id}`);
  });
  const content = h(
    "form",
    { class: "form" },
    h("p", { class: "muted" }, t(link.hosted ? "club.about" : "club.about.pocket")),
    labelled(t("club.name"), title),
    labelled(t("club.founder"), own),
    h("button", { class: "button primary" }, t("club.found")),
  );
  content.onsubmit = (event) => {
    event.preventDefault();
    found();
  };
  sheet(t("club.new"), content);
  title.focus();
}

/** One tap: it is named after its people, and can be renamed. @param {Room} room */
export async function foundFromTable({ access, latest }) {
  await addTexts("club");
  const people = listed(latest.seats.flatMap(({ kind, name }) => (kind === "human" && name) || []));
  const name = people && people.length <= NAME_LENGTH ? people : t("club.ours");
  const visit = visitOf(access.id);
  const token = visit?.host || recall("owner", "");
  const club = await link.request("clubs", { body: { name, table: access.id }, token });
  noteClub({ ...club, name }, [club.token, ...(visit?.tokens ?? [])]);
  await go(`c/${club.id}`);
}
