// What the engine thinks of the position: it looks deeper for as long as the position stands.

import { fill, h } from "../../parts/dom.js";
import { ApiError } from "../api.js";
import { keep, recall } from "../device.js";
import { explainAll, t } from "../language.js";
import { link } from "../link/link.js";
import { decimal, percent } from "../stage/reasons.js";
import { button, setShown, toggle } from "../widgets.js";

/** @import {StudyPart} from "../../parts/study.js" */
/** @import {Kit} from "../stage/stage.js" */
/** @import {GameRecord} from "../types.js" */
/** @import {Analysis, Candidate, CubeVerdict, Rollout} from "./types.js" */
/**
 * @typedef {object} Host
 * @property {(step: string) => string} spell
 * @property {(step: string) => unknown} play
 * @property {(actions: string[]) => void} point
 */

const SHOWN = 3;
/** In the pocket edition a search holds up the next tap, so it waits to see whether one comes. */
const [AT_ONCE, AFTER_A_LOOK, AGAIN] = [0, 700, 1500];

/** @param {Kit} kit @param {StudyPart} part @param {Host} host */
export function createEngine(kit, part, host) {
  const bar = h("div", { class: "chances", role: "img", "aria-label": t("review.chances") });
  const status = h("small");
  const [list, cube] = [h("ol", { class: "candidates" }), h("div", { class: "cube-verdict" })];
  const rolling = button(t("study.rollout"), () => begin(rollOut));
  const head = h(
    "div",
    { class: "engine-head" },
    toggle(t("study.engine"), isOn(), switchTo),
    status,
    rolling,
  );
  const element = h("section", { class: "engine", "aria-label": t("study.engine") }, head, cube, list);
  let running = new AbortController();
  /** @type {GameRecord | null} */
  let record = null;
  /** @type {Candidate[]} */
  let candidates = [];

  /** @param {boolean} on */
  function switchTo(on) {
    keep("engine", on);
    look(record);
  }

  /** Null stops it. @param {GameRecord | null} wanted */
  function look(wanted) {
    running.abort();
    record = wanted;
    show([], undefined, "");
    setShown(rolling, false);
    bar.classList.toggle("off", !isOn());
    element.classList.toggle("on", isOn());
    if (record && isOn()) begin(deepen);
  }

  /** It tries again after a failure, until the position changes. @param {(signal: AbortSignal) => Promise<void>} work */
  async function begin(work) {
    running.abort();
    running = new AbortController();
    const { signal } = running;
    while (!signal.aborted) {
      try {
        return await work(signal);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        const [why] = signal.aborted ? [] : await explainAll([error.refusal]);
        if (!signal.aborted) status.textContent = why;
        await pause(2 * AGAIN);
      }
    }
  }

  /** @param {AbortSignal} signal */
  async function deepen(signal) {
    for (let effort = 0; !signal.aborted; ) {
      /** @type {Analysis} */
      const found = await link.request("analysis", { body: { record, effort, count: SHOWN }, signal });
      if (signal.aborted) return;
      const loading = found.deeper === effort;
      show(
        found.candidates,
        found.cube,
        t(loading ? "study.loading" : "study.depth", { count: found.depth }),
      );
      const shares = found.chances.map((_, seat) => h("i", { class: `seat-${seat}` }));
      for (const [seat, share] of shares.entries()) share.style.flexGrow = String(found.chances[seat]);
      fill(bar, ...shares);
      bar.setAttribute(
        "aria-label",
        `${t("review.chances")}: ${found.chances.map((share) => percent(share)).join(" : ")}`,
      );
      element.dataset.effort = String(effort);
      setShown(rolling, kit.game.rollouts && !loading && (found.candidates.length > 1 || found.cube));
      if (found.deeper === null) return;
      effort = found.deeper;
      await pause(loading ? AGAIN : link.hosted ? AT_ONCE : AFTER_A_LOOK);
    }
  }

  /** @param {AbortSignal} signal */
  async function rollOut(signal) {
    const actions = candidates.map(({ action }) => action);
    setShown(rolling, false);
    status.textContent = t("study.rolled", { count: 0 });
    /** @type {Rollout | undefined} */
    let last;
    while (!signal.aborted && !last?.done) {
      const earlier = last && { games: last.games, sums: last.sums };
      last = await link.request("analysis/rollout", { body: { record, actions, earlier }, signal });
      if (last && !signal.aborted) show(last.candidates, last.cube, t("study.rolled", { count: last.games }));
    }
  }

  /** @param {Candidate[]} found @param {CubeVerdict | undefined} verdict @param {string} said */
  function show(found, verdict, said) {
    candidates = found;
    status.textContent = said;
    delete element.dataset.effort;
    // A row stays in place while the search deepens, so that a tap on it is not lost.
    while (list.childElementCount > found.length) list.lastElementChild?.remove();
    for (const [place, candidate] of found.entries()) {
      const row = list.children[place] ?? list.appendChild(h("li", {}, h("button", { type: "button" })));
      const own = /** @type {HTMLElement} */ (row.firstElementChild);
      fill(own, ...cells(candidate));
      own.onclick = () => host.play(candidate.line[0]);
    }
    fill(cube, ...(verdict ? cubeCells(verdict) : []));
    host.point(found.map(({ action }) => action));
  }

  /** @param {Candidate} candidate */
  function cells({ chances, line, score, ends_in, equity, error, odds }) {
    const worth = equity ?? score;
    const ending =
      ends_in && t(chances > 0.5 ? "study.wins" : "study.loses", { count: Math.ceil(ends_in / 2) });
    const figure =
      worth === undefined || ending ? percent(chances) : decimal(worth, equity === undefined ? 2 : 3);
    const exact = (/** @type {number} */ share) => percent(share, { minimumFractionDigits: 1 });
    const more = [
      error !== undefined && `±${decimal(error, 3, "auto")}`,
      ending,
      odds && part.odds?.(odds, kit.t, exact),
      ...line.slice(1).map(host.spell),
    ];
    return [
      h("em", {}, figure),
      h("b", {}, host.spell(line[0])),
      h("small", {}, more.filter(Boolean).join(" ")),
    ];
  }

  /** @param {CubeVerdict} verdict */
  const cubeCells = (verdict) => [
    h("b", {}, kit.t(`cube.verdict.${verdict.verdict}`)),
    .../** @type {const} */ (["no_double", "take", "drop"]).map((key) =>
      h("span", {}, h("small", {}, kit.t(`cube.equity.${key}`)), decimal(verdict[key], 3)),
    ),
  ];

  return { element, bar, look };
}

const isOn = () => recall("engine", true);

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
