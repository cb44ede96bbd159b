// Pig: a die, the points at stake, and two buttons.

import { dieFace } from "../../parts/dice.js";
import { fill, h } from "../../parts/dom.js";

export function mount(table) {
  const { t } = table;
  const die = h("div", { class: "pig-die" }, dieFace(0));
  const stake = h("p");
  table.stage.append(h("div", { class: "pig" }, die, stake));

  return {
    scored: true,
    draw({ view, actions }) {
      stake.textContent = t("stake", { points: view.stake });
      for (const [seat, points] of view.banked.entries()) table.note(seat, String(points));
      table.controls(actions.map((move) => ({ label: t(`do.${move}`), move, run: () => table.act(move) })));
    },
    async animate(event) {
      if (event.type !== "roll") return;
      table.sound("dice");
      fill(die, dieFace(event.die));
      await table.hold(400);
    },
    describe: ({ type, seat, die, points }) => t(type, { name: table.name(seat), die, points }),
    prompt: ({ view }) => t(view.stake ? "prompt.choose" : "do.roll"),
  };
}
