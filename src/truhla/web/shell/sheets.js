// What lies over a screen: sheets, questions and toasts.

import { h } from "../parts/dom.js";
import { ApiError } from "./api.js";
import { explainAll, t } from "./language.js";
import { button, controlButton, iconButton } from "./widgets.js";

/** @import {Control} from "../parts/view.js" */

const FOCUSABLE = "button:enabled, input, select, summary, a[href], [tabindex='0']";
const GUARD_MILLISECONDS = 600;

/** The open sheets, the topmost last. @type {{backdrop: HTMLElement, close(): void}[]} */
const open = [];
const toasts = h("div", { class: "toasts", role: "alert" });
document.body.append(toasts);

/** @param {string} title @param {Node} content @param {() => void} [closed] @returns {() => void} */
export function sheet(title, content, closed) {
  const opener = document.activeElement;
  const panel = h(
    "div",
    { class: "sheet", role: "dialog", "aria-modal": "true", "aria-label": title, tabindex: -1 },
    h("div", { class: "sheet-head" }, h("h2", {}, title), iconButton("close", t("close"), close)),
    h("div", { class: "sheet-body", tabindex: 0 }, content),
  );
  const backdrop = h("div", { class: "backdrop" }, panel);
  const entry = { backdrop, close };
  // The second half of a double tap must not close what the first half opened.
  backdrop.addEventListener("click", (event) => event.target === backdrop && event.detail < 2 && close());
  backdrop.onkeydown = (event) => {
    event.stopPropagation();
    if (event.key === "Escape") close();
    if (event.key === "Tab") keepFocusInside(panel, event);
  };

  function close() {
    if (!open.includes(entry)) return;
    open.splice(open.indexOf(entry), 1);
    backdrop.remove();
    hideWhatIsCovered();
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    closed?.();
  }

  open.push(entry);
  document.body.append(backdrop);
  hideWhatIsCovered();
  panel.focus();
  return close;
}

/** The topmost sheet came unasked: for a moment, taps that were meant for the game must not land on it. */
export function guardSheet() {
  const guard = h("div", { class: "guard" });
  open[open.length - 1].backdrop.append(guard);
  setTimeout(() => guard.remove(), GUARD_MILLISECONDS);
}

/** A list of entries, which closes as one is chosen.
 * @param {string} title @param {Control[] | undefined} own the view's @param {(HTMLElement | false)[]} entries */
export function menuSheet(title, own, entries) {
  const list = h("div", { class: "menu" }, ...(own ?? []).map(controlButton), ...entries);
  const close = sheet(title, list);
  list.addEventListener("click", () => close(), true);
}

export function closeSheets() {
  for (const { close } of [...open].reverse()) close();
}

/** @param {string} question @param {string} yes @returns {Promise<boolean>} */
export function ask(question, yes) {
  return new Promise((resolve) => {
    const agree = () => {
      resolve(true);
      close();
    };
    const answers = [button(t("cancel"), () => close()), button(yes, agree, { primary: true })];
    const close = sheet(question, h("div", { class: "row answers" }, ...answers), () => resolve(false));
  });
}

/** @param {string} text */
export function toast(text) {
  const note = h("p", { class: "toast" }, text);
  toasts.replaceChildren(note);
  setTimeout(() => note.remove(), 2500 + 45 * text.length);
}

export function clearToasts() {
  for (const note of document.querySelectorAll(".toast")) note.remove();
}

/**
 * Wraps work that asks the server: a refusal becomes a toast, and a second tap waits for nothing.
 * @template {unknown[]} A
 * @param {(...inputs: A) => Promise<unknown>} work
 */
export function attempt(work) {
  let busy = false;
  return async (/** @type {A} */ ...inputs) => {
    if (busy) return;
    busy = true;
    await work(...inputs).catch(report);
    busy = false;
  };
}

/** @param {unknown} error */
export function report(error) {
  if (!(error instanceof ApiError)) throw error;
  return explainAll([error.refusal]).then(([why]) => toast(why));
}

function hideWhatIsCovered() {
  const layers = [document.getElementById("app"), ...open.map(({ backdrop }) => backdrop)];
  for (const [depth, layer] of layers.entries())
    layer?.setAttribute("aria-hidden", String(depth < open.length));
}

/** @param {HTMLElement} panel @param {KeyboardEvent} event */
function keepFocusInside(panel, event) {
  const all = /** @type {NodeListOf<HTMLElement>} */ (panel.querySelectorAll(FOCUSABLE));
  const stops = [...all].filter((stop) => stop.offsetParent && !stop.matches("details:not([open]) div *"));
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const leaving = event.shiftKey ? event.target === first || event.target === panel : event.target === last;
  if (!leaving) return;
  event.preventDefault();
  (event.shiftKey ? last : first).focus();
}
