// One side's pieces. A view gives only their places; here each keeps an id, and so its node, as it moves.

/** @template P */
export function createPieces() {
  /** In the order of their arrival, so the last on a place is the top of its stack. @type {{id: number, at: P}[]} */
  let all = [];
  let made = 0;

  /** @param {P} at */
  const top = (at) => all.filter((piece) => piece.at === at).pop();

  return {
    all: () => all,
    top,

    /** Stand on these places, moving as few as possible. @param {P[]} places */
    arrange(places) {
      const free = [...places];
      const staying = all.filter(({ at }) => free.includes(at) && free.splice(free.indexOf(at), 1));
      const moving = all.filter((piece) => !staying.includes(piece));
      all = [...staying, ...free.map((at) => ({ id: moving.pop()?.id ?? made++, at }))];
    },

    /** @param {P} from @param {P} to */
    move(from, to) {
      const piece = top(from);
      if (piece) all = [...all.filter((other) => other !== piece), Object.assign(piece, { at: to })];
      return piece;
    },
  };
}
