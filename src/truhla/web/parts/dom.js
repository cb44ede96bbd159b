// Making elements. Text goes in as text, so a player's name can never become markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes] those named `on...` are listeners
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else setAttribute(element, name, value);
  }
  fill(element, ...children);
  return element;
}

/** Replace an element's children. @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...children.filter((child) => typeof child === "string" || child instanceof Node));
}

/**
 * Null, undefined and false remove the attribute.
 * @param {Element} element @param {string} name @param {string | number | boolean | null | undefined} value
 */
export function setAttribute(element, name, value) {
  if (value === null || value === undefined || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : String(value));
}

/**
 * A drawing. The markup must be our own, never a user's text.
 * @param {string} viewBox @param {string} markup @param {string} [className]
 */
export function art(viewBox, markup, className) {
  const drawing = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  drawing.setAttribute("viewBox", viewBox);
  drawing.setAttribute("aria-hidden", "true");
  setAttribute(drawing, "class", className);
  drawing.innerHTML = markup;
  return drawing;
}

/**
 * Say what a piece, card or square does now. With `move` it leads towards a legal action and is a stop
 * for Tab. With `run` alone it explains itself when tapped. Arrow keys reach both.
 * @param {HTMLElement} button
 * @param {{label: string, move?: string | null, run?: (() => unknown) | null, pressed?: boolean}} role
 */
export function control(button, { label, move, run, pressed }) {
  button.setAttribute("aria-label", label);
  setAttribute(button, "data-move", move);
  setAttribute(button, "aria-disabled", !move && "true");
  setAttribute(button, "aria-pressed", pressed === undefined ? null : String(pressed));
  button.tabIndex = move ? 0 : -1;
  button.onclick = run ? () => run() : null;
}

/** Play a CSS animation again. @param {Element} element @param {string} className */
export function flash(element, className) {
  element.classList.remove(className);
  element.getBoundingClientRect();
  element.classList.add(className);
  element.addEventListener("animationend", () => element.classList.remove(className), { once: true });
}

/** 0 to count - 1. @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, index) => index);
