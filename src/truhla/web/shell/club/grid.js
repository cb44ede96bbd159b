// A table of people and their numbers.

import { h } from "../../parts/dom.js";
import { t } from "../language.js";

/** @import {Child} from "../../parts/dom.js" */
/** @typedef {{place?: number, name: Child, cells: Child[], own?: boolean, faded?: boolean}} Line */

/** A heading that is short for the eye, and whole for a screen reader. @param {string} key */
export function column(key) {
  const [short, whole] = [t(`club.column.${key}.short`), t(`club.column.${key}`)];
  return h(
    "span",
    { title: whole },
    h("span", { "aria-hidden": "true" }, short),
    h("span", { class: "spoken" }, whole),
  );
}

/** @param {string} label @param {Child[]} columns @param {Line[]} lines @param {string} [who] */
export function grid(label, columns, lines, who = t("name")) {
  const placed = lines.some(({ place }) => place);
  const head = h(
    "tr",
    {},
    placed && h("th", { scope: "col" }, column("place")),
    h("th", { scope: "col", class: "who" }, who),
    ...columns.map((title) => h("th", { scope: "col" }, title)),
  );
  const rows = lines.map(({ place, name, cells, own, faded }) =>
    h(
      "tr",
      { class: own ? "own" : faded && "faded" },
      placed && h("td", {}, h("span", { class: "place", "data-place": place }, String(place))),
      h("th", { scope: "row", class: "who" }, name),
      ...cells.map((cell) => h("td", {}, cell)),
    ),
  );
  return h("table", { class: "scores", "aria-label": label }, h("thead", {}, head), h("tbody", {}, ...rows));
}
