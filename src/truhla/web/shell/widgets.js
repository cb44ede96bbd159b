// Buttons and form fields.

import { h, setAttribute } from "../parts/dom.js";
import { icon } from "../parts/icons.js";
import { t } from "./language.js";

/** @import {IconName} from "../parts/icons.js" */
/** @import {Control} from "../parts/view.js" */

let fields = 0;

/** @param {Control} control */
export function controlButton(control) {
  const { label, detail, run, move, icon: picture, compact, primary, pressed, disabled } = control;
  const element = h(
    "button",
    {
      type: "button",
      class: `button${primary ? " primary" : ""}${compact ? " compact" : ""}`,
      "aria-label": compact && label,
      title: compact && label,
      "aria-pressed": pressed === undefined ? null : String(pressed),
      "data-move": move,
      disabled,
    },
    picture?.(),
    !compact && h("span", {}, label, detail && h("small", { class: "detail" }, detail)),
  );
  element.onclick = () => run();
  return element;
}

/** @param {string} label @param {() => unknown} run @param {{icon?: IconName, primary?: boolean, compact?: boolean}} [look] */
export function button(label, run, { icon: name, ...look } = {}) {
  return controlButton({ label, run, icon: name && (() => icon(name)), ...look });
}

/** @param {IconName} name @param {string} label @param {() => unknown} run */
export const iconButton = (name, label, run) => button(label, run, { icon: name, compact: true });

/**
 * A few choices side by side.
 * @template T
 * @param {string} label @param {[T, string][]} choices @param {T} value @param {(value: T) => void} change
 */
export function segments(label, choices, value, change) {
  const name = `field-${++fields}`;
  const radios = choices.map(([choice, text]) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, checked: choice === value, onchange: () => change(choice) }),
      h("span", {}, text),
    ),
  );
  const group = h("div", { class: "segments", role: "radiogroup", "aria-label": label }, ...radios);
  return h("div", { class: "field" }, h("span", { "aria-hidden": "true" }, label), group);
}

/** @param {string} label @param {boolean} value @param {(value: boolean) => void} change */
export function toggle(label, value, change) {
  const input = h("input", { type: "checkbox", role: "switch", checked: value });
  input.onchange = () => change(input.checked);
  return h("label", { class: "field toggle" }, h("span", {}, label), input, h("i"));
}

/**
 * @param {string} label @param {{min: number, max: number}} bounds
 * @param {number} value @param {(value: number) => void} change
 */
export function stepper(label, { min, max }, value, change) {
  const input = h("input", { type: "number", inputmode: "numeric", min, max, value, "aria-label": label });
  let current = value;
  const set = (/** @type {number} */ wanted) => {
    if (Number.isFinite(wanted)) current = Math.min(max, Math.max(min, Math.round(wanted)));
    input.value = String(current);
    change(current);
  };
  input.onchange = () => set(input.valueAsNumber);
  const less = iconButton("minus", `${label}: ${t("less")}`, () => set(current - 1));
  const more = iconButton("plus", `${label}: ${t("more")}`, () => set(current + 1));
  const row = h("div", { class: "stepper" }, less, input, more);
  return h("div", { class: "field" }, h("span", { "aria-hidden": "true" }, label), row);
}

/** @param {string} label @param {[string, string][]} choices @param {string} value @param {(value: string) => void} change */
export function dropdown(label, choices, value, change) {
  const options = choices.map(([choice, text]) =>
    h("option", { value: choice, selected: choice === value }, text),
  );
  const select = h("select", { "aria-label": label }, ...options);
  select.onchange = () => change(select.value);
  return select;
}

/** @param {string} label @param {string} value @param {(value: string) => void} [change] */
export function nameInput(label, value, change) {
  const input = h("input", { type: "text", maxlength: 24, "aria-label": label, placeholder: label, value });
  input.autocapitalize = "words";
  input.oninput = () => change?.(input.value.trim());
  return input;
}

/** A text to copy, with its button. @param {string} label @param {string} value */
export function copyField(label, value) {
  const field = h("input", { type: "text", readonly: true, value, "aria-label": label });
  const said = h("small", { role: "status" });
  const copy = () => {
    // The clipboard API is withheld over plain http.
    field.select();
    said.textContent = t(document.execCommand("copy") ? "copied" : "copy.yourself");
  };
  return h("div", { class: "copy" }, field, iconButton("link", `${t("copy")}: ${label}`, copy), said);
}

/** Write a text only when it differs, so that a screen reader does not hear it again. @param {HTMLElement} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {HTMLElement} element @param {unknown} shown */
export const setShown = (element, shown) => setAttribute(element, "hidden", !shown);

/**
 * Returns a function that rebuilds something only when its inputs have changed, so that focus and
 * half-typed text survive.
 */
export function whenChanged() {
  let known = "";
  return (/** @type {unknown} */ inputs, /** @type {() => void} */ rebuild) => {
    const now = JSON.stringify(inputs);
    if (now === known) return;
    known = now;
    rebuild();
  };
}

/** A field with its button, which Enter presses too. @param {HTMLElement} input @param {string} label @param {() => unknown} run */
export function oneLineForm(input, label, run) {
  const form = h("form", { class: "one-line" }, input, h("button", { class: "button primary" }, label));
  form.onsubmit = (event) => {
    event.preventDefault();
    run();
  };
  return form;
}
