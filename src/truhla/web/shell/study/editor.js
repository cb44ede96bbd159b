// Setting up a position. The box says what is impossible about it.

import { fill, h } from "../../parts/dom.js";
import { explainAll, said, t } from "../language.js";
import { link } from "../link/link.js";
import { openSettings } from "../settings.js";
import { report } from "../sheets.js";
import { bare } from "../stage/board.js";
import { createFrame } from "../stage/frame.js";
import { button, dropdown, whenChanged } from "../widgets.js";
import { keepStudy, openStudy } from "./shelf.js";

/** @import {StudyPart} from "../../parts/study.js" */
/** @import {Kit} from "../stage/stage.js" */
/** @import {Screen} from "../types.js" */
/** @import {Study} from "./shelf.js" */
/** @import {PositionInfo} from "./types.js" */

/** @param {string} id @param {Study} study @param {Kit} kit @param {Required<Pick<StudyPart, "edit">> & StudyPart} part
 * @returns {Promise<Screen>} */
export async function editorScreen(id, study, kit, part) {
  const { game, rules, options } = study.record;
  /** @param {object} body @returns {Promise<PositionInfo>} */
  const position = (body) => link.request("position", { body });
  const setup =
    study.draft ?? (await position({ record: bare({ ...study.record, steps: study.line }) })).setup;
  const frame = createFrame(kit.game, study.record, () => openSettings());
  const stage = h("div", { class: "stage" });
  const [fields, faults] = [
    h("div", { class: "setup-fields" }),
    h("div", { class: "faults", role: "status" }),
  ];
  const fieldsChanged = whenChanged();
  /** @type {ReturnType<typeof part.edit>} */
  let editor;
  /** @type {PositionInfo | null} */
  let checked = null;
  let asked = 0;

  const done = button(
    t("study.this"),
    () => checked?.record && openStudy(checked.record, { home: study.home, replace: true }),
    { primary: true },
  );
  const clear = button(t("study.clear"), () => {
    editor.clear();
    changed();
  });
  const reset = button(t("study.start"), async () => {
    const start = await position({ record: bare({ ...study.record, position: undefined, steps: [] }) }).catch(
      report,
    );
    Object.assign(setup, start?.setup);
    changed();
  });

  async function changed() {
    const mine = ++asked;
    keepStudy(id, { ...study, draft: setup }, false);
    done.disabled = true;
    draw([]);
    const found = await position({ game, rules, options, setup }).catch(report);
    const told = found ? await explainAll([...found.faults, ...found.warnings]) : [];
    if (!found || mine !== asked) return;
    [checked, done.disabled] = [found, !found.record];
    fill(faults, ...[...new Set(told)].map((text) => h("p", { class: "trouble" }, text)));
    draw(found.faults.map(({ details }) => details ?? {}));
  }

  /** @param {Record<string, unknown>[]} wrong */
  function draw(wrong) {
    editor.draw(wrong);
    frame.controls(editor.brushes());
    const list = editor.fields();
    fieldsChanged(list, () => {
      const focused = document.activeElement?.getAttribute("aria-label");
      const rows = list.map(({ label, choices, value, set }) =>
        h("label", {}, h("small", {}, label), dropdown(label, choices, value, set)),
      );
      fill(fields, ...rows);
      [...fields.querySelectorAll("select")]
        .find((each) => each.getAttribute("aria-label") === focused)
        ?.focus();
    });
  }

  document.title = `${t("study.edit")} · ${said(kit.game.name)}`;
  frame.element.classList.add("study");
  frame.element.style.setProperty("--aspect", String(part.aspect ?? 1));
  frame.element.append(
    h("div", { class: "panel editing" }, faults, fields, h("div", { class: "row" }, clear, reset, done)),
  );
  frame.arena.append(stage);
  frame.prompt(t("study.edit"), null, false);
  return {
    element: frame.element,
    enter() {
      const name = (/** @type {number} */ seat) => part.side?.(seat, kit.t) ?? "";
      editor = part.edit({ stage, setup, options, home: study.home, t: kit.t, name, changed });
      changed();
    },
  };
}
