// What a call claims, and why it was right or wrong.

/** @import {GameEvent, Table} from "../../parts/view.js" */

/** Whose hands each call speaks of, clockwise from the caller. @type {Record<string, number[]>} */
const ABOUT = { kent: [2], double: [0, 2], stop: [1, 3] };
export const CALLS = Object.keys(ABOUT);

/** The fact, and perhaps the rule that was missed. @param {Table} table @param {GameEvent} event */
export function whyCall({ t, name }, { seat, call, right, kents }) {
  const about = ABOUT[call].map((step) => (seat + step) % 4);
  const [first, second] = about.filter((each) => kents.includes(each) === right).map(name);
  const why = t(`why.${right}.${second ? "both" : "one"}`, { first, second });
  const forOwnHand = call === "kent" && !right && kents.includes(seat);
  return forOwnHand ? [why, t("why.own")] : [why];
}
