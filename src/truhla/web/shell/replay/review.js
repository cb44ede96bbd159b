// The coach's review: winning chances over time, the costliest moves with their reasons, and luck beside skill.

import { fill, h } from "../../parts/dom.js";
import { t } from "../language.js";
import { link } from "../link/link.js";
import { report, sheet } from "../sheets.js";
import { decimal, percent, worded } from "../stage/reasons.js";
import { chart } from "./chart.js";

/** @import {ErrorRates, GameRecord, Mark, Review} from "../types.js" */
/** @import {Stage} from "../stage/stage.js" */
/**
 * @typedef {object} Reader
 * @property {() => Stage} stage
 * @property {(mark: Pick<Mark, "step" | "seat" | "played" | "better">) => void} show
 * @property {(review: Review) => (HTMLElement | false)[]} offers
 */

const POLL_MILLISECONDS = 500;
const UNSAID = ["unknown", "no_fault_known"];

/** Returns the function that opens it. @param {GameRecord} record @param {Reader} reader */
export function createReview(record, reader) {
  const progress = h("progress", { "aria-label": t("review.working") });
  const content = h("div", { class: "form" }, h("p", {}, t("review.working")), progress);
  let started = false;
  let close = () => {};

  async function work() {
    const { id } = await link.request("reviews", { body: { record } });
    for (;;) {
      const { done, total, review } = await link.request(`reviews/${id}`);
      if (review) return fill(content, ...drawn(review, { ...reader, show }));
      if (total) Object.assign(progress, { max: total, value: done });
      await new Promise((again) => setTimeout(again, POLL_MILLISECONDS));
    }
  }

  /** @type {Reader["show"]} */
  function show(mark) {
    close();
    reader.show(mark);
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

/** What was played and what was better, each with its reason.
 * @param {Pick<Mark, "played" | "better"> & Partial<Mark>} mark @param {Stage} stage */
export const comparison = (mark, stage) =>
  /** @type {const} */ (["played", "better"]).map((which) => {
    const reason = mark.reasons?.[which];
    const why = reason && !UNSAID.includes(reason.code) ? worded(reason, stage) : "";
    return `${t(`review.${which}`, { move: stage.spell(mark[which]) })} ${why}`.trim();
  });

/** @param {Review} review @param {Reader} reader */
function drawn(review, reader) {
  const stage = reader.stage();
  const seats = review.seats.map(({ lost, luck }, seat) => {
    const facts = [t("review.lost", { share: percent(lost) })];
    if (luck !== null) facts.push(t("review.luck", { share: percent(luck, { signDisplay: "exceptZero" }) }));
    const words = h("span", {}, h("b", {}, stage.name(seat)), h("small", {}, facts.join(" · ")));
    return h("li", {}, stage.token(seat), words);
  });
  /** @param {Parameters<Reader["show"]>[0]} mark @param {string} title */
  const entry = (mark, title) => {
    const lines = comparison(mark, stage).map((line) => h("small", {}, line));
    const words = h("span", {}, h("b", {}, title), ...lines);
    return h(
      "li",
      {},
      h("button", { class: "entry", onclick: () => reader.show(mark) }, stage.token(mark.seat), words),
    );
  };
  const marks = review.marks.map((mark, index) =>
    entry(mark, `${index + 1}. ${stage.name(mark.seat)}: ${percent(-mark.cost)}`),
  );
  const errors = (review.errors ?? []).map((error) =>
    entry(
      error,
      t("review.error", { ...error, kind: t(`review.${error.kind}`), lost: decimal(-error.lost, 3) }),
    ),
  );
  return [
    h("h3", {}, t("review.chances")),
    chart(review, stage),
    review.measure !== "chances" && h("p", { class: "muted" }, t(`review.measure.${review.measure}`)),
    h("ul", { class: "seats" }, ...seats),
    review.rates && rates(review.rates, review.rates_by_game ?? [], stage),
    review.rates && h("p", { class: "muted" }, t("review.pr.means")),
    h("h3", {}, t(marks.length ? "review.marks" : "review.flawless")),
    h("ul", { class: "entries marks" }, ...marks),
    h("div", { class: "row" }, ...reader.offers(review)),
    errors.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, t("review.errors", { count: errors.length })),
        h("ul", { class: "entries marks" }, ...errors),
      ),
  ];
}

/** @param {ErrorRates[]} whole @param {ErrorRates[][]} games @param {Stage} stage */
function rates(whole, games, stage) {
  /** @param {string} label @param {ErrorRates[]} seats @param {keyof ErrorRates} kind */
  const row = (label, seats, kind) => {
    const cells = seats.map(({ [kind]: { pr, lost, decisions } }) =>
      h(
        "td",
        {},
        h("b", {}, decisions ? decimal(pr, 1, "auto") : "–"),
        " ",
        h("small", {}, `${decimal(-lost, 2)} / ${decisions}`),
      ),
    );
    return h("tr", {}, h("th", { scope: "row" }, label), ...cells);
  };
  const names = whole.map((_, seat) => h("th", { scope: "col" }, stage.name(seat)));
  return h(
    "table",
    { class: "rates" },
    h("tr", {}, h("th", { scope: "col" }, t("review.pr")), ...names),
    .../** @type {const} */ (["overall", "checkers", "cube"]).map((kind) =>
      row(t(`review.${kind}`), whole, kind),
    ),
    ...(games.length > 1 ? games : []).map((seats, index) =>
      row(t("file.game", { number: index + 1 }), seats, "overall"),
    ),
  );
}
