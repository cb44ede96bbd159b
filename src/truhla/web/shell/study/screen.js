// The study board: one moves for both sides, and every other move begins a variation.

import { h } from "../../parts/dom.js";
import { addStyle } from "../code.js";
import { addTexts, said, t } from "../language.js";
import { download } from "../replay/files.js";
import { playOn } from "../replay/onward.js";
import { go, here, notice, show } from "../router.js";
import { openSettings } from "../settings.js";
import { ask, closeSheets, menuSheet, report } from "../sheets.js";
import { bare, drawnFrom, mountBoard } from "../stage/board.js";
import { createFrame } from "../stage/frame.js";
import { nameIn } from "../stage/plates.js";
import { loadKit } from "../stage/stage.js";
import { button, iconButton } from "../widgets.js";
import { editorScreen } from "./editor.js";
import { createEngine } from "./engine.js";
import { createMoves } from "./moves.js";
import { createPointing } from "./pointing.js";
import { chooseDice, editNotes, showIds } from "./sheets.js";
import { keepStudy, openPosition, studyOf } from "./shelf.js";
import { childOf, flattened, forkOf, lineFrom, pathTo, promote, remove, stepsOf, treeOf } from "./tree.js";

/** @import {StudyPart} from "../../parts/study.js" */
/** @import {Control} from "../../parts/view.js" */
/** @import {FreeBoard} from "../stage/board.js" */
/** @import {Kit} from "../stage/stage.js" */
/** @import {Screen} from "../types.js" */
/** @import {Study} from "./shelf.js" */
/** @import {Node} from "./tree.js" */

/** @returns {Promise<Screen>} */
export async function studyScreen() {
  const { query } = here();
  await Promise.all([addTexts("study"), addStyle("style/study.css")]);
  const [id, text] = [query.get("id") ?? "", query.get("position")];
  if (text) await openPosition({ ...Object.fromEntries(query), text, options: optionsIn(query) }, true);
  const study = studyOf(id);
  if (!study) return notice(t("study.none"));
  const kit = await loadKit(study.record.game);
  const { edit, ...part } = (await kit.study?.()) ?? {};
  if (edit && query.has("edit")) return editorScreen(id, study, kit, { ...part, edit });
  return boardScreen(id, { ...study, draft: undefined }, kit, part);
}

/** @param {URLSearchParams} query */
function optionsIn(query) {
  try {
    return JSON.parse(query.get("options") ?? "{}");
  } catch {
    return {};
  }
}

/** @param {string} id @param {Study} study @param {Kit} kit @param {StudyPart} part @returns {Screen} */
function boardScreen(id, study, kit, part) {
  const { record, home } = study;
  const root = treeOf(record);
  const frame = createFrame(kit.game, record, openMenu);
  const actionOf = (/** @type {string} */ step) => step.replace(/^\S+ /, "");
  const isFolded = (/** @type {Node} */ node) => node.step[0] !== "*" && actionOf(node.step) === part.throws;
  const moves = createMoves(root, {
    spell,
    isFolded,
    numbered: !part.throws,
    choose: (node) => goTo(() => node),
  });
  const engine = createEngine(kit, part, { spell, play, point: (actions) => point(actions) });
  /** The node on the board, and the one that it is on its way to. */
  let current = study.line.reduce(childOf, root);
  let wanted = current;
  /** @type {FreeBoard} */
  let board;
  /** @type {(actions?: string[]) => void} */
  let point = () => {};
  let analysed = /** @type {Node | null} */ (null);

  /** @param {string} step */
  function spell(step) {
    return step[0] === "*" ? actionOf(step) : board.stage.spell(actionOf(step));
  }

  /** @param {Node} node */
  const recordTo = (node) => bare({ ...record, steps: stepsOf(pathTo(node)) });

  /** A result stands only while the main line is the game's own. */
  function whole() {
    const tree = flattened(root);
    const same = String(tree.steps) === String(record.steps);
    return { ...record, ...(!same && { result: undefined, dice: undefined }), ...tree };
  }

  /** @param {boolean} changed */
  function save(changed) {
    if (changed) moves.redraw();
    moves.mark(current);
    keepStudy(id, { home, record: whole(), line: stepsOf(pathTo(current)) }, changed);
  }

  /** The tree follows the board. */
  function drawn() {
    if (board.isBusy()) return;
    let grew = false;
    current = board.record().steps.reduce((node, step) => {
      grew ||= !node.children.some((child) => child.step === step);
      return childOf(node, step);
    }, root);
    wanted = current;
    if (analysed === current) return point();
    analysed = current;
    save(grew);
    engine.look(recordTo(current));
  }

  function stopLooking() {
    analysed = null;
    engine.look(null);
  }

  /** Taps that come faster than the answers only move the goal. @param {() => Node | null | undefined} goal */
  async function goTo(goal) {
    // A move that is being made is not in the tree yet, and the goal counts from it.
    while (wanted === current && board.isBusy()) await board.settled();
    const node = goal();
    if (!node || node === wanted) return;
    wanted = node;
    moves.mark(node);
    stopLooking();
    const steps = stepsOf(pathTo(node)).slice(board.record().steps.length);
    const follows = !board.isBusy() && following(current) === node;
    await (follows ? board.play(steps) : board.show(recordTo(node))).catch(report);
  }

  /** @param {string} step */
  async function play(step) {
    if (board.isBusy()) return;
    stopLooking();
    await board.play([step]).then(throwIfDue, report);
  }

  function throwIfDue() {
    const { outcomes } = board.shown();
    if (outcomes.length && isFolded(current)) play(`* ${drawnFrom(outcomes)}`);
  }

  /** @param {Node} node */
  const following = (node) => lineFrom(node).find((each) => each !== node && !isFolded(each));
  /** @param {Node} node */
  const preceding = (node) =>
    pathTo(node)
      .reverse()
      .find((each) => each !== node && !isFolded(each));
  /** The next variation at the nearest fork. @param {number} way */
  function beside(way) {
    const fork = pathTo(wanted)
      .reverse()
      .find((each) => (each.parent?.children.length ?? 0) > 1);
    const other = fork?.parent?.children[fork.parent.children.indexOf(fork) + way];
    return other && (isFolded(other) ? following(other) : other);
  }

  /** @returns {Control[]} */
  function controls() {
    const { outcomes, actions, seat } = board.shown() ?? { outcomes: [], actions: [] };
    const chosen = async () => {
      if (!board.shown().outcomes.length) await board.play([`${seat} ${part.throws}`]).catch(report);
      if (board.shown().outcomes.length) chooseDice(board.shown().outcomes, play);
    };
    const thrown = { label: t("study.throw"), primary: true, run: () => play(`* ${drawnFrom(outcomes)}`) };
    const due = outcomes.length > 0 || actions.includes(part.throws ?? "");
    return due ? [{ label: t("study.dice"), run: chosen }, ...(outcomes.length ? [thrown] : [])] : [];
  }

  function annotate() {
    const node = current;
    const promoted = () => {
      promote(node);
      closeSheets();
      save(true);
    };
    const removed = async () => {
      if (!(await ask(t("study.cut.ask"), t("study.cut")))) return;
      closeSheets();
      await goTo(() => preceding(node));
      remove(node.parent?.children.length === 1 && isFolded(node.parent) ? node.parent : node);
      save(true);
    };
    editNotes(node.parent ? spell(node.step) : t("study.comment"), node, () => save(true), [
      Boolean(forkOf(node)) && button(t("study.promote"), promoted, { icon: "flip" }),
      node !== root && button(t("study.cut"), removed, { icon: "trash" }),
    ]);
  }

  function openMenu() {
    const { game } = kit;
    const { result, seat, step } = board.shown() ?? {};
    const flip = () => {
      keepStudy(
        id,
        { record: whole(), line: stepsOf(pathTo(current)), home: (home + 1) % record.players },
        false,
      );
      show();
    };
    const settings = { id: game.id, t: kit.t, settings: board.stage.view.settings, changed: board.redraw };
    menuSheet(
      said(game.name),
      [],
      [
        button(t("study.flip"), flip, { icon: "flip" }),
        game.editor && button(t("study.edit"), () => go(`study?id=${id}&edit`), { icon: "pencil" }),
        game.editor && button(t("study.copy"), () => showIds(recordTo(current)), { icon: "link" }),
        game.editor &&
          !result &&
          button(t("replay.play"), () => playOn(game, recordTo(current), step, seat), { icon: "play" }),
        ...game.formats.map((format) =>
          button(t("download", { format: format.toUpperCase() }), () => download(whole(), format), {
            icon: "download",
          }),
        ),
        button(t("settings"), () => openSettings(settings), { icon: "sliders" }),
      ],
    );
  }

  const goals = {
    first: () => root,
    previous: () => preceding(wanted),
    next: () => following(wanted),
    last: () =>
      lineFrom(wanted)
        .reverse()
        .find((node) => !isFolded(node)),
  };
  const keys = {
    Home: goals.first,
    ArrowLeft: goals.previous,
    ArrowRight: goals.next,
    End: goals.last,
    ArrowUp: () => beside(-1),
    ArrowDown: () => beside(1),
  };

  /** On the board the arrow keys go from square to square. @param {KeyboardEvent} event */
  function stepByKey(event) {
    const goal = keys[/** @type {keyof typeof keys} */ (event.key)];
    const onBoard = document.querySelector(".keyboard .stage :focus");
    if (!goal || onBoard || document.querySelector(".sheet")) return;
    event.preventDefault();
    event.stopPropagation();
    goTo(goal);
  }

  const steppers = /** @type {const} */ (["first", "previous", "next", "last"]).map((name) =>
    iconButton(name, t(`replay.${name}`), () => goTo(goals[name])),
  );
  frame.element.classList.add("study");
  frame.element.classList.toggle("wooden", Boolean(part.side));
  frame.element.classList.toggle("dicing", Boolean(part.throws));
  frame.element.style.setProperty("--aspect", String(part.aspect ?? 1));
  frame.element.append(
    engine.bar,
    h("div", { class: "player" }, ...steppers, iconButton("pencil", t("study.annotate"), annotate)),
    h("div", { class: "panel" }, engine.element, moves.element),
  );

  return {
    element: frame.element,
    enter() {
      const name = (/** @type {number} */ seat) =>
        (!record.names?.[seat] && part.side?.(seat, kit.t)) || nameIn(record, seat);
      /** @type {Kit["mount"]} */
      const mount = (table) =>
        kit.mount({
          ...table,
          recall: (key, otherwise) => /** @type {any} */ (part.fixed?.[key]) ?? table.recall(key, otherwise),
        });
      board = mountBoard(frame, { ...kit, mount }, record, {
        home,
        name,
        controls,
        drawn,
        legal: stopLooking,
        moved: throwIfDue,
      });
      point = createPointing(frame.arena, part, board);
      moves.redraw();
      addEventListener("keydown", stepByKey, true);
      board.show(recordTo(current)).catch(report);
    },
    leave() {
      removeEventListener("keydown", stepByKey, true);
      engine.look(null);
      board?.unmount();
    },
  };
}
