// The study board's sheets: the dice, a move's notes, and the position's ids.

import { h } from "../../parts/dom.js";
import { t } from "../language.js";
import { link } from "../link/link.js";
import { addressOf } from "../router.js";
import { attempt, sheet } from "../sheets.js";
import { glyphsOf } from "../stage/notes.js";
import { button, copyField, segments } from "../widgets.js";

/** @import {Board, GameRecord} from "../types.js" */
/** @import {Node} from "./tree.js" */
/** @import {PositionInfo} from "./types.js" */

const GLYPHS = ["", "!!", "!", "!?", "?!", "?", "??"];
const LONGEST_COMMENT = 2000;

/** @param {Board["outcomes"]} outcomes @param {(step: string) => unknown} play */
export function chooseDice(outcomes, play) {
  const choices = outcomes.map(({ outcome }) =>
    button(outcome, () => {
      close();
      play(`* ${outcome}`);
    }),
  );
  const close = sheet(t("study.dice"), h("div", { class: "throws" }, ...choices));
}

/** Each change counts at once, so that closing the sheet loses nothing.
 * @param {string} title @param {Node} node @param {() => void} changed @param {(HTMLElement | false)[]} offers */
export function editNotes(title, node, changed, offers) {
  /** @param {"comment" | "glyph"} kind @param {string} text */
  function set(kind, text) {
    const others = node.notes.filter((note) => !(kind in note));
    const own = text ? [{ step: 0, [kind]: text }] : [];
    node.notes = kind === "glyph" ? [...own, ...others] : [...others, ...own];
    changed();
  }
  const comment = h("textarea", {
    rows: 3,
    maxlength: LONGEST_COMMENT,
    "aria-label": t("study.comment"),
    placeholder: t("study.comment"),
  });
  comment.value = node.notes.flatMap((note) => note.comment ?? []).join(" ");
  comment.oninput = () => set("comment", comment.value.trim());
  /** @type {[string, string][]} */
  const glyphs = GLYPHS.map((glyph) => [glyph, glyph || "–"]);
  const marks =
    node.parent && segments(t("study.glyph"), glyphs, glyphsOf(node.notes), (glyph) => set("glyph", glyph));
  sheet(title, h("div", { class: "form" }, comment, marks, h("div", { class: "row" }, ...offers)));
}

export const showIds = attempt(async (/** @type {GameRecord} */ record) => {
  /** @type {PositionInfo} */
  const { ids, record: begun } = await link.request("position", { body: { record } });
  const { game, rules, options } = begun ?? record;
  const query = new URLSearchParams({
    game,
    rules,
    options: JSON.stringify(options),
    position: begun?.position ?? ids[0].text,
  });
  const fields = [...ids, { kind: "link", text: addressOf(`study?${query}`) }].flatMap(({ kind, text }) => [
    h("h3", {}, t(`study.id.${kind}`)),
    copyField(t(`study.id.${kind}`), text),
  ]);
  sheet(t("study.copy"), h("div", { class: "form" }, ...fields));
});
