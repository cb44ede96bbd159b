// Who says whether a try was right: a review's figures, or the engine.

import { t } from "../language.js";
import { link } from "../link/link.js";
import { comparison } from "../replay/review.js";
import { bare } from "../stage/board.js";
import { commentsOf } from "../stage/notes.js";
import { percent } from "../stage/reasons.js";

/** @import {FreeBoard} from "../stage/board.js" */
/** @import {Attempt} from "../study/types.js" */
/** @import {GameRecord, Mark} from "../types.js" */
/** @typedef {{accepted: boolean, solved: boolean, text: string, reply?: string | null}} Verdict */
/** @typedef {{task(): string, rule(action: string): Promise<Verdict>, solution(): Promise<string>}} Judge */

/** A try counts if it gives away less than this, and less than this share of what the mistake did. */
const [GOOD_ENOUGH, OF_THE_MISTAKE] = [0.02, 0.25];

/** @param {Mark} mark @param {FreeBoard} board @returns {Judge} */
export const mistake = (mark, { stage }) => ({
  task: () => t("practice.better", { name: stage.name(mark.seat), move: stage.spell(mark.played) }),
  solution: async () => mark.better,
  async rule(action) {
    const [played, better] = comparison(mark, stage);
    const cost = mark.costs[action] ?? 1;
    const accepted = action === mark.better || cost < Math.min(GOOD_ENOUGH, mark.cost * OF_THE_MISTAKE);
    const good = `${t(action === mark.better ? "practice.best" : "practice.as_good")} ${better}`;
    const bad = action === mark.played ? played : t("practice.costs", { share: percent(cost) });
    return { accepted, solved: accepted, text: accepted ? good : `${bad} ${t("practice.retry")}` };
  },
});

export const problem = {
  /** @param {GameRecord} record @returns {Promise<{seat: number}>} */
  start: (record) => link.request("board", { body: { record: bare(record), step: 0 } }),

  /** The record's steps are the author's solution. @param {GameRecord} record @param {FreeBoard} board @returns {Judge} */
  judge(record, board) {
    function place() {
      const { steps } = board.record();
      const followed = steps.every((step, index) => step === record.steps[index]);
      return { record: bare(followed ? record : board.record()), step: steps.length };
    }
    return {
      task: () =>
        commentsOf([record.notes ?? []].flat().filter((note) => note?.step === 0 && note.comment)) ||
        t("practice.find"),
      async solution() {
        const { record: line, step } = place();
        const known = line.steps[step]?.replace(/^\S+ /, "");
        return (
          known ?? (await link.request("analysis", { body: { ...place(), effort: 1 } })).candidates[0].action
        );
      },
      async rule(action) {
        /** @type {Attempt} */
        const { accepted, why, solved, reply } = await link.request("analysis/attempt", {
          body: { ...place(), action },
        });
        const next = solved ? "" : t(accepted ? "practice.go_on" : "practice.retry");
        return { accepted, solved, reply, text: `${t(`practice.${why}`)} ${next}` };
      },
    };
  },
};
