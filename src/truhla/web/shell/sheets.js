// What lies over a screen: sheets, questions and toasts.

import { h } from "../parts/dom.js";
import { ApiError } from "./api.js";
import { explainAll, t } from "./language.js";
import { guardTaps } from "./taps.js";
import { button, controlButton, iconButton } from "./widgets.js";

/** @import {Control} from "../parts/view.js" */

const FOCUSABLE = "button:enabled, input, select, textarea, summary, a[href], [tabindex='0']";
const LINK_MILLISECONDS = 3000;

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
  backdrop.addEventListener("click", (event) => event.target === backdrop && close());
  backdrop.onkeydown = (event) => {
    event.stopPropagation();
    if (event.key === "Escape") close();
    if (event.key === "Tab") keepFocusInside(panel, event);
  };

  function close() {
    if (!open.includes(entry)) return;
    open.splice(open.indexOf(entry), 1);
    backdrop.remove();
    restack();
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    closed?.();
  }

  open.push(entry);
  document.body.append(backdrop);
  restack();
  panel.focus();
  return close;
}

/** A list of entries, which closes as one is chosen.
 * @param {string} title @param {Control[] | undefined} own the view's @param {(HTMLElement | false)[]} entries */
export function menuSheet(title, own, entries) {
  const list = h("div", { class: "menu" }, ...(own ?? []).map(controlButton), ...entries);
  const close = sheet(title, list);
  list.addEventListener("click", () => close(), true);
}

/** Says whether there was one. */
export function closeTopSheet() {
  const top = open[open.length - 1];
  top?.close();
  return Boolean(top);
}

export function closeSheets() {
  for (const { close } of [...open].reverse()) close();
}

/** @param {string} question @param {string} yes @param {string} [consequence] @returns {Promise<boolean>} */
export function ask(question, yes, consequence) {
  return new Promise((resolve) => {
    const agree = () => {
      resolve(true);
      close();
    };
    const answers = [button(t("cancel"), () => close()), button(yes, agree, { primary: true })];
    const content = h(
      "div",
      { class: "form" },
      consequence && h("p", {}, consequence),
      h("div", { class: "row answers" }, ...answers),
    );
    const close = sheet(question, content, () => resolve(false));
  });
}

/** A table has a place for messages. Elsewhere, and over a sheet, they float. @param {string} text */
export function toast(text) {
  const note = h("p", { class: "toast" }, text);
  const place = !open.length && document.querySelector(".table:not(.in-lobby) .messages");
  clearToasts();
  (place || toasts).append(note);
  // One that links to a rule stays longer, and for as long as the link has the focus.
  const expire = (again = false) => {
    const held = note.contains(document.activeElement) || (!again && note.childElementCount);
    if (held) setTimeout(expire, LINK_MILLISECONDS, true);
    else note.remove();
  };
  setTimeout(expire, 2500 + 45 * text.length);
  return note;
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
  return explainAll([error.refusal]).then(([why]) => void toast(why));
}

/** A sheet has come or gone. */
function restack() {
  guardTaps();
  // An entry for the browser's Back to use up. It stays when the sheet is closed: see `travel` in router.js.
  if (open.length && !history.state?.sheet) history.pushState({ sheet: true }, "");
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
