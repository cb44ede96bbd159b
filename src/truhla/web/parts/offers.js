// Answering a draw, a resignation or a double.

/** @import {Control, GameEvent, Moment, Table} from "./view.js" */

/** @param {Table} table @param {Moment<unknown>} moment @param {string[]} [answers] no first, then yes @returns {Control[]} */
export function answerControls(table, { actions }, answers = ["decline", "accept"]) {
  return answers
    .filter((answer) => actions.includes(answer))
    .map((answer) => ({
      label: table.t(`offer.${answer}`),
      move: answer,
      primary: answer === answers[1],
      run: () => table.act(answer, { quiet: true }),
    }));
}

/** @param {Table} table @param {GameEvent} event */
export const describeCourtesy = (table, { seat, action }) =>
  table.t(`said.${action}`, { name: table.name(seat) });
