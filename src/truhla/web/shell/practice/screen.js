// Finding the right move: in one's own reviewed game, or in a file's problems.

import { fill, h, setAttribute } from "../../parts/dom.js";
import { icon } from "../../parts/icons.js";
import { addStyle } from "../code.js";
import { addTexts, said, t } from "../language.js";
import { keepInTab, keptInTab } from "../replay/opened.js";
import { go, notice } from "../router.js";
import { openSettings } from "../settings.js";
import { attempt, menuSheet, report } from "../sheets.js";
import { play as sound } from "../sound.js";
import { mountBoard } from "../stage/board.js";
import { createFrame } from "../stage/frame.js";
import { nameIn } from "../stage/plates.js";
import { loadKit } from "../stage/stage.js";
import { hold } from "../stage/tempo.js";
import { button } from "../widgets.js";
import { mistake, problem } from "./judges.js";

/** @import {FreeBoard} from "../stage/board.js" */
/** @import {GameRecord, Mark, Screen} from "../types.js" */
/** @import {Verdict} from "./judges.js" */
/** @typedef {{record: number, step: number, mark?: Mark}} Task */

const REPLY_MILLISECONDS = 500;

/** @returns {Promise<Screen>} */
export async function practiceScreen() {
  /** @type {{records: GameRecord[], tasks: Task[], at: number} | null} */
  const kept = keptInTab("practice");
  if (!kept) return notice(t("file.none"));
  const { records, tasks } = kept;
  const games = [...new Set(records.map(({ game }) => game))];
  const [kits] = await Promise.all([
    Promise.all(games.map(loadKit)),
    addTexts("study"),
    addStyle("style/study.css"),
  ]);
  const frame = createFrame(kits[0].game, records[0], openMenu);
  const [title, words] = [h("h2"), h("p")];
  const card = h("section", { class: "task", "aria-live": "polite" }, title, words);
  /** @type {FreeBoard | undefined} */
  let board;
  frame.element.classList.add("practice");
  frame.element.append(card);

  /** @param {string} text @param {string} [verdict] */
  function say(text, verdict) {
    fill(words, text);
    setAttribute(card, "data-verdict", verdict);
  }

  /** @param {number} at */
  async function open(at) {
    const { record: number, step, mark } = tasks[at];
    const record = records[number];
    const last = at === tasks.length - 1;
    const onward = () => (last ? history.back() : open(at + 1));
    /** @type {Verdict | null} */
    let verdict = null;
    keepInTab("practice", { records, tasks, at });
    board?.unmount();
    const { seat } = mark ?? (await problem.start(record).catch(report)) ?? { seat: 0 };
    const own = mountBoard(frame, kits[games.indexOf(record.game)], record, {
      seat,
      home: seat,
      name: (each) => nameIn(record, each),
      controls: () =>
        verdict?.solved
          ? [
              { label: t("practice.again"), icon: () => icon("again"), compact: true, run: () => open(at) },
              { label: t(last ? "practice.end" : "practice.next"), primary: true, run: onward },
            ]
          : [],
      async allow(played) {
        verdict = (await judge.rule(played.replace(/^\S+ /, "")).catch(report)) ?? null;
        if (verdict && own === board) say(verdict.text, verdict.accepted ? "good" : "bad");
        if (verdict?.accepted) own.lock(true);
        else sound("refuse");
        return Boolean(verdict?.accepted);
      },
      async moved() {
        if (verdict?.solved) {
          frame.tools([]);
          return sound("win");
        }
        await hold(REPLY_MILLISECONDS);
        if (verdict?.reply && own === board) await own.play([verdict.reply]).catch(report);
        await own.throwDice().catch(report);
        own.lock(false);
      },
      drawn: () => verdict?.solved && own.stage.tell(t("practice.solved")),
    });
    const judge = mark ? mistake(mark, own) : problem.judge(record, own);
    const reveal = attempt(async () => {
      const action = await judge.solution();
      own.stage.view.suggest?.(action);
      say(t("practice.shown", { move: own.stage.spell(action) }));
    });
    board = own;
    fill(title, t(mark ? "practice.mistake" : "practice.problem", { number: at + 1, total: tasks.length }));
    await own.show(record, step).catch(report);
    if (own !== board) return;
    say(judge.task());
    frame.tools([
      { label: t("practice.show"), icon: () => icon("bulb"), compact: true, run: reveal },
      { label: t("practice.skip"), run: onward },
    ]);
  }

  function openMenu() {
    menuSheet(said(kits[0].game.name), board?.stage.view.menu?.(), [
      button(t("practice.end"), () => go(""), { icon: "home" }),
      button(t("settings"), () => openSettings(), { icon: "sliders" }),
    ]);
  }

  return {
    element: frame.element,
    enter: () => open(kept.at),
    leave() {
      board?.unmount();
      board = undefined;
    },
  };
}
