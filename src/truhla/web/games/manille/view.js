// Manille: tricks, with the trumps that the dealer's last card names.

import { h } from "../../parts/dom.js";
import { createTricks, trumpLine } from "../../parts/tricks.js";

/** @import {Tricks} from "../../parts/tricks.js" */
/** @import {Table, View} from "../../parts/view.js" */

/** @param {Table} table @returns {View<Tricks>} */
export function mount(table) {
  /** @param {{trump: string | null}} terms */
  const terms = ({ trump }) => (trump ? trumpLine(table, trump, h("small", {}, table.t("trumps"))) : null);
  return createTricks(table, { terms }).view;
}
