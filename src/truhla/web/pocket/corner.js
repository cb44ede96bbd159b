// What the home screen says of the pocket edition, and all of its games as one file.

import { fill, h } from "../parts/dom.js";
import { visits } from "../shell/device.js";
import { t } from "../shell/language.js";
import { link } from "../shell/link/link.js";
import { show } from "../shell/router.js";
import { attempt, toast } from "../shell/sheets.js";
import { button } from "../shell/widgets.js";
import { everything, troubleOf } from "./database.js";
import { keptValues, takeIn } from "./kept.js";
import { canInstall, installation, isInstalled } from "./versions.js";

let stopListening = () => {};

export function pocketCorner() {
  const notes = h("div", { class: "pocket-notes" });
  const file = h("input", { type: "file", hidden: true, "data-archive": true });
  file.onchange = async () => {
    if (file.files?.[0]) await importAll(file.files[0]);
    file.value = "";
  };
  const draw = async () => {
    const lasting = await navigator.storage?.persisted?.().catch(() => false);
    const offline = isInstalled() ? "pocket.installed" : canInstall() ? "pocket.installing" : "pocket.online";
    const lines = [offline, visits().length > 0 && !lasting && "pocket.fleeting", "pocket.phones"];
    fill(notes, ...lines.map((key) => key && h("p", { "data-note": key }, t(key))));
  };
  stopListening();
  installation.addEventListener("change", draw);
  stopListening = () => installation.removeEventListener("change", draw);
  draw();
  const buttons = [button(t("pocket.export"), exportAll), button(t("pocket.import"), () => file.click())];
  return h("section", { class: "pocket-corner" }, notes, h("div", { class: "row" }, ...buttons), file);
}

/** It needs no Python, so the games can be rescued even where that does not start. */
const exportAll = attempt(async () => {
  const stored = await Promise.all([everything("logs"), keptValues()]).catch((error) => {
    toast(t(`error.${troubleOf(error)}`));
  });
  if (!stored) return;
  /** @type {Record<string, unknown[]>} */
  const logs = {};
  for (const [[name], entry] of stored[0]) {
    logs[name] ??= [];
    logs[name].push(JSON.parse(entry));
  }
  const text = JSON.stringify({ truhla_pocket: 1, logs, kept: stored[1] });
  const url = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href: url, download: `truhla-${new Date().toLocaleDateString("sv")}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
});

const importAll = attempt(async (/** @type {File} */ file) => {
  const { kept, games, clashes } = await link.request("archive", { body: file });
  takeIn(kept);
  await show();
  const brought = games ? t("pocket.imported", { count: games }) : t("pocket.nothing");
  toast(clashes ? `${brought} ${t("pocket.clashed")}` : brought);
});
