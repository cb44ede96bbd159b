// What this tab has open. It survives a reload, unless it is too large.

/** @type {Map<string, unknown>} */
const open = new Map();

/** @param {string} key @param {unknown} value */
export function keepInTab(key, value) {
  open.set(key, value);
  try {
    sessionStorage.removeItem(`truhla.${key}`);
    sessionStorage.setItem(`truhla.${key}`, JSON.stringify(value));
  } catch {
    // It can still be shown.
  }
}

/** @param {string} key @returns {any} */
export const keptInTab = (key) =>
  open.get(key) ?? JSON.parse(sessionStorage.getItem(`truhla.${key}`) ?? "null");
