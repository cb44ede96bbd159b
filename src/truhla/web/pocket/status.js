// What lies over every screen: how far Python has got, and what is wrong with storage.

import { h } from "../parts/dom.js";
import { t } from "../shell/language.js";

const words = h("span");
const bar = h("progress", { max: 1 });
const progress = h("div", { class: "pocket-progress", hidden: true }, h("div", {}, words, bar));
const trouble = h("p", { class: "pocket-trouble", role: "alert", hidden: true });
document.body.append(progress, trouble);

/** @type {number | null} */
let share = null;
let code = "";

/** Again, once the texts have come or the language has changed. */
export function drawStatus() {
  const hasTexts = t("pocket.starting") !== "pocket.starting";
  const arriving = share !== null && share < 1 && !navigator.serviceWorker?.controller;
  const percent = Math.floor((share ?? 0) * 100);
  words.textContent = arriving ? t("pocket.loading", { percent }) : t("pocket.starting");
  bar.setAttribute("aria-label", t("pocket.starting"));
  if (arriving) bar.value = share ?? 0;
  else bar.removeAttribute("value");
  progress.classList.toggle("arriving", arriving);
  trouble.textContent = code && hasTexts ? t(`error.${code}`) : "";
  [progress.hidden, trouble.hidden] = [share === null || !hasTexts, !trouble.textContent];
}

/** @param {number | null} done from 0 to 1, or null when there is nothing to wait for */
export function showProgress(done) {
  share = done;
  if (done === null) progress.classList.remove("awaited");
  drawStatus();
}

/** Somebody waits for Python, so the progress covers the screen: a second choice would open a second table. */
export function awaitProgress() {
  if (share !== null) progress.classList.add("awaited");
}

/** @param {string} refusal its code, or "" */
export function showTrouble(refusal) {
  code = refusal;
  drawStatus();
}
