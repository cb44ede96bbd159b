// Starts the pocket edition: the same page, linked to Python in a worker.

import { h } from "../parts/dom.js";
import { fetchJson } from "../shell/api.js";
import { alwaysAddTexts } from "../shell/language.js";
import { link } from "../shell/link/link.js";
import { readyAnswer } from "./answers.js";
import { restoreAndMirror } from "./kept.js";
import { createPython } from "./python.js";
import { drawStatus } from "./status.js";
import { install, renewIfIdle } from "./versions.js";

/** @param {import("./messages.js").Edition} edition */
async function start(edition) {
  const python = createPython(edition, install);
  /** @type {Partial<import("../shell/link/types.js").Link>} */
  const pocket = {
    hosted: false,
    offers: (route) => edition.routes.includes(route),
    connect: python.connect,
    request(path, request) {
      if (path === "tables") navigator.storage?.persist?.().catch(() => {});
      return readyAnswer(edition, path) ?? python.request(path, request);
    },
  };
  Object.assign(link, pocket);
  // On a first visit, the first screen has the network to itself.
  if (navigator.serviceWorker?.controller) python.wake();
  const shown = () => {
    drawStatus();
    renewIfIdle();
    Promise.allSettled(Array.from(document.images, (image) => image.decode())).then(python.wake);
  };
  new MutationObserver(shown).observe(document.getElementById("app") ?? document, { childList: true });
  alwaysAddTexts("pocket");
  await restoreAndMirror();
  await import("../shell/main.js");
}

document.head.append(h("link", { rel: "stylesheet", href: "static/pocket/pocket.css" }));
fetchJson("edition.json").then(start);
