// The coach's review: winning chances over time, the costliest moves, and luck beside skill.

import { art, fill, h } from "../../parts/dom.js";
import { language, t } from "../language.js";
import { link } from "../link/link.js";
import { report, sheet } from "../sheets.js";

/** @import {GameRecord, Mark, Review} from "../types.js" */
/** @import {Stage} from "../stage/stage.js" */

const POLL_MILLISECONDS = 500;
const [WIDTH, HEIGHT] = [320, 120];

/** Returns the function that opens it. @param {GameRecord} record @param {() => Stage} stage @param {(mark: Mark) => void} showMark */
export function createReview(record, stage, showMark) {
  const progress = h("progress", { "aria-label": t("review.working") });
  const content = h("div", { class: "form" }, h("p", {}, t("review.working")), progress);
  let started = false;
  let close = () => {};

  async function work() {
    const { id } = await link.request("reviews", { body: { record } });
    for (;;) {
      const { done, total, review } = await link.request(`reviews/${id}`);
      if (review) return fill(content, ...drawn(review, stage(), choose));
      if (total) Object.assign(progress, { max: total, value: done });
      await new Promise((again) => setTimeout(again, POLL_MILLISECONDS));
    }
  }

  /** @param {Mark} mark */
  function choose(mark) {
    close();
    showMark(mark);
  }

  return () => {
    close = sheet(t("review"), content);
    if (started) return;
    started = true;
    work().catch((error) => {
      started = false;
      close();
      report(error);
    });
  };
}

/** @param {Review} review @param {Stage} stage @param {(mark: Mark) => void} choose */
function drawn(review, stage, choose) {
  const seats = review.seats.map(({ lost, luck }, seat) => {
    const facts = [t("review.lost", { share: percent(lost) })];
    if (luck !== null) facts.push(t("review.luck", { share: percent(luck, "exceptZero") }));
    const words = h("span", {}, h("b", {}, stage.name(seat)), h("small", {}, facts.join(" · ")));
    return h("li", {}, stage.token(seat), words);
  });
  const marks = review.marks.map((mark, index) => {
    const title = `${index + 1}. ${stage.name(mark.seat)}: ${percent(-mark.cost)}`;
    const advice = t("review.better", { played: stage.spell(mark.played), better: stage.spell(mark.better) });
    const words = h("span", {}, h("b", {}, title), h("small", {}, advice));
    return h(
      "li",
      {},
      h("button", { class: "entry", onclick: () => choose(mark) }, stage.token(mark.seat), words),
    );
  });
  return [
    h("h3", {}, t("review.chances")),
    chart(review, stage),
    h("ul", { class: "seats" }, ...seats),
    h("h3", {}, t(marks.length ? "review.marks" : "review.flawless")),
    h("ul", { class: "entries marks" }, ...marks),
  ];
}

/** One line a seat, which ends in its token. Partners share a line. @param {Review} review @param {Stage} stage */
function chart({ chances, marks, seats }, stage) {
  const steps = Math.max(1, ...chances.map(({ step }) => step));
  /** @param {number} step @param {number} seat */
  const point = (step, seat) => {
    const nearest = chances.find((moment) => moment.step >= step) ?? chances[chances.length - 1];
    return [(step / steps) * WIDTH, (1 - nearest.chances[seat]) * HEIGHT].map((value) => value.toFixed(1));
  };
  const routes = seats.map((_, seat) => chances.map(({ step }) => point(step, seat)).join(" "));
  const lines = routes.map((route, seat) =>
    routes.indexOf(route) < seat
      ? ""
      : `<polyline points="${route}" class="line-${seat}" stroke="${inkOf(stage.token(seat), seat)}"/>`,
  );
  const grid = [0, 50, 100].map((share) => {
    const y = HEIGHT * (1 - share / 100);
    return `<path d="M0 ${y}H${WIDTH}" class="grid"/><text x="-4" y="${y + 3}" text-anchor="end">${share} %</text>`;
  });
  const dots = marks.map(({ step, seat }, index) => {
    const [x, y] = point(step, seat);
    return `<g transform="translate(${x} ${y})" class="mark"><circle r="7"/><text y="3.4">${index + 1}</text></g>`;
  });
  const drawing = art(`-34 -10 ${WIDTH + 74} ${HEIGHT + 20}`, [...grid, ...lines, ...dots].join(""), "chart");
  const ends = seats.map((_, seat) => (chances.length ? point(steps, seat)[1] : "0"));
  for (const [seat, y] of ends.entries()) {
    const token = stage.token(seat);
    const crowd = ends.slice(0, seat).filter((other) => other === y).length;
    const place = { x: WIDTH + 2 + crowd * 11, y: Number(y) - 7, width: 14, height: 14, class: "" };
    for (const [key, value] of Object.entries(place)) token.setAttribute(key, String(value));
    drawing.append(token);
  }
  return drawing;
}

/** @param {number} share @param {"auto" | "exceptZero"} [signDisplay] */
const percent = (share, signDisplay = "auto") =>
  share.toLocaleString(language(), { style: "percent", signDisplay });

/** A token's paint. Bare wood would not show against the sheet. @param {Element} token @param {number} seat */
const inkOf = (token, seat) =>
  token.querySelector("[fill^='var(--paint']")?.getAttribute("fill") ??
  (seat ? "var(--focus)" : "var(--text)");
