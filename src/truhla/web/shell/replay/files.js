// Records from files and to files.

import { h } from "../../parts/dom.js";
import { didNotArrive } from "../code.js";
import { link } from "../link/link.js";
import { attempt } from "../sheets.js";

/** @import {GameRecord} from "../types.js" */

const readFile = attempt(async (/** @type {File} */ file) => {
  const { openFile } = await import("./list.js").catch(didNotArrive);
  await openFile(file);
});

/** Safari may never tell of a choice made in an input that is outside the document. */
export function fileInput() {
  const input = h("input", { type: "file", hidden: true });
  input.onchange = async () => {
    if (input.files?.[0]) await readFile(input.files[0]);
    // The same file may be chosen again, once it is mended.
    input.value = "";
  };
  return input;
}

export const download = attempt(async (/** @type {GameRecord} */ record, /** @type {string} */ format) => {
  const { text } = await link.request("convert", { body: { record, to: format } });
  const day = /^[\d-]{10}/.exec(record.date ?? "")?.[0];
  save(text, `${[record.game, day].filter(Boolean).join("-")}.${format}`);
});

/** @param {string} text @param {string} name */
export function save(text, name) {
  const url = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
