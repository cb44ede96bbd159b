// A strip over every screen: how far Python has got, and what is wrong with storage.

import { h } from "../parts/dom.js";
import { t } from "../shell/language.js";

const words = h("span");
const bar = h("progress", { max: 1 });
const progress = h("div", { class: "pocket-progress", hidden: true }, words, bar);
const trouble = h("p", { class: "pocket-trouble", role: "alert", hidden: true });
document.body.append(progress);
document.body.prepend(trouble);

/** @type {number | null} */
let share = null;
let code = "";

/** Again, once the texts have come or the language has changed. */
export function drawStatus() {
  const arriving = share !== null && share < 1 && !navigator.serviceWorker?.controller;
  const percent = Math.floor((share ?? 0) * 100);
  words.textContent = arriving ? t("pocket.loading", { percent }) : t("pocket.starting");
  bar.setAttribute("aria-label", t("pocket.starting"));
  if (arriving) bar.value = share ?? 0;
  else bar.removeAttribute("value");
  trouble.textContent = code && t(`error.${code}`);
  const hasTexts = t("pocket.starting") !== "pocket.starting";
  [progress.hidden, trouble.hidden] = [share === null || !hasTexts, !code || !hasTexts];
}

/** @param {number | null} done from 0 to 1, or null when there is nothing to wait for */
export function showProgress(done) {
  share = done;
  drawStatus();
}

/** @param {string} refusal its code, or "" */
export function showTrouble(refusal) {
  code = refusal;
  drawStatus();
}
