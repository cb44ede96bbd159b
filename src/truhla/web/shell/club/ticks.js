// People as chips to tick.

import { h } from "../../parts/dom.js";
import { icon } from "../../parts/icons.js";
import { t } from "../language.js";
import { link } from "../link/link.js";

/** @import {Member} from "./types.js" */

/**
 * @param {Member[]} members @param {Set<string>} ticked changed in place, in the order of ticking
 * @param {() => void} changed
 */
export function ticks(members, ticked, changed) {
  const chips = members.map(({ id, name, here }) => {
    const input = h("input", { type: "checkbox", checked: ticked.has(id), "data-key": id });
    input.onchange = () => {
      if (input.checked) ticked.add(id);
      else ticked.delete(id);
      changed();
    };
    const present =
      here && link.hosted && h("i", { class: "present", role: "img", "aria-label": t("club.present") });
    return h("label", { class: "chip" }, input, h("span", {}, icon("check"), h("b", {}, name), present));
  });
  return h("div", { class: "chips", role: "group", "aria-label": t("club.tab.members") }, ...chips);
}
