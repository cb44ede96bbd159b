// Which screen the address shows.

import { h } from "../parts/dom.js";
import { ApiError } from "./api.js";
import { didNotArrive, RETRY_MILLISECONDS } from "./code.js";
import { explainAll, t } from "./language.js";
import { link } from "./link/link.js";
import { closeSheets, closeTopSheet } from "./sheets.js";
import { guardTaps } from "./taps.js";

/** @import {Screen} from "./types.js" */

/** @type {Screen | null} */
let current = null;
let visit = 0;
let address = "";

/** A static host has no page at any path but its own, so there a screen's path follows a `#`. */
const ROOT = document.baseURI.replace(/[?#].*/, "") + (link.hosted ? "" : "#/");

/** A screen's full address. @param {string} path such as `replay?table=ID` */
export const addressOf = (path) => (path ? ROOT + path : ROOT.replace("#/", ""));

/** The screen that the address names. */
export function here() {
  const base = new URL(ROOT).pathname;
  const named = link.hosted ? location.pathname.slice(base.length) + location.search : location.hash.slice(2);
  const [path, ...query] = named.split("?");
  return { path, query: new URLSearchParams(query.join("?")) };
}

/** @param {string} path relative to the page's base @param {{replace?: boolean}} [how] */
export function go(path, { replace = false } = {}) {
  const method = replace || history.state?.sheet ? "replaceState" : "pushState";
  history[method](null, "", addressOf(path));
  return show();
}

/** Follow the browser's Back or Forward. Back closes a sheet, and steps over the entry of one that is closed. */
export function travel() {
  if (location.href !== address) show();
  else if (!history.state?.sheet && !closeTopSheet()) history.back();
}

/** Build the screen afresh, as after a change of language. */
export async function show() {
  const mine = ++visit;
  address = location.href;
  const screen = await screenOf(here().path).catch(async (error) => {
    if (!(error instanceof ApiError)) throw error;
    if (error.refusal.code === "offline") setTimeout(() => mine === visit && show(), RETRY_MILLISECONDS);
    return notice((await explainAll([error.refusal]))[0]);
  });
  if (mine === visit) display(screen);
  else screen.leave?.();
}

/** @param {Screen} screen */
export function display(screen) {
  if (current) guardTaps();
  current?.leave?.();
  current = screen;
  closeSheets();
  document.getElementById("app")?.replaceChildren(screen.element);
  scrollTo(0, 0);
  screen.enter?.();
}

/** A screen of one sentence, with the way home. @param {string} text @returns {Screen} */
export function notice(text) {
  const home = h("button", { class: "button primary", onclick: () => go("") }, t("home"));
  return { element: h("main", { class: "notice" }, h("h1", {}, "Truhla"), h("p", {}, text), home) };
}

/** @param {string} path @returns {Promise<Screen>} */
async function screenOf(path) {
  if (path.startsWith("t/"))
    return (await import("./table/screen.js").catch(didNotArrive)).tableScreen(path.slice(2));
  if (path.startsWith("c/"))
    return (await import("./club/screen.js").catch(didNotArrive)).clubScreen(path.slice(2));
  if (path === "learn") return (await import("./lesson/screen.js").catch(didNotArrive)).lessonScreen();
  if (path === "study") return (await import("./study/screen.js").catch(didNotArrive)).studyScreen();
  if (path === "practice") return (await import("./practice/screen.js").catch(didNotArrive)).practiceScreen();
  if (path === "replay") return (await import("./replay/screen.js").catch(didNotArrive)).replayScreen();
  return (await import("./home/screen.js").catch(didNotArrive)).homeScreen();
}
