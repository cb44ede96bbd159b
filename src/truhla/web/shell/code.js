// Code that is fetched only when a screen needs it, perhaps just as the connection drops.

import { h } from "../parts/dom.js";
import { offline, once, statusOf } from "./api.js";

export const RETRY_MILLISECONDS = 2000;

const reloadOnceReachable = once(async () => {
  do await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
  while ((await statusOf(document.baseURI, RETRY_MILLISECONDS)) !== 200);
  location.reload();
});

/** Adds a style sheet to the page, by its path under `static/`. */
export const addStyle = once(
  (path) =>
    new Promise((onload, failed) => {
      const onerror = () => failed(offline());
      document.head.append(h("link", { rel: "stylesheet", href: `static/${path}`, onload, onerror }));
    }),
);

/**
 * Handles a failed `import()`. A browser never asks for that module again until the page is reloaded.
 * @param {unknown} error @returns {never}
 */
export function didNotArrive(error) {
  if (!(error instanceof TypeError)) throw error;
  reloadOnceReachable();
  throw offline();
}
