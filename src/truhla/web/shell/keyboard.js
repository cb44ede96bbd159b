// Play by keyboard: arrow keys walk the board, and focus comes to the move when it is one's turn.

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const root = document.documentElement;

export function watchKeyboard() {
  // Safari 15 has no :focus-visible, so the root says when focus rings are wanted.
  addEventListener("pointerdown", () => root.classList.remove("keyboard"), true);
  addEventListener("keydown", () => root.classList.add("keyboard"), true);
  addEventListener("keydown", (event) => {
    const from = document.activeElement;
    const direction = DIRECTIONS[event.key];
    if (!direction || event.defaultPrevented || event.altKey || !from?.closest(".stage, .controls")) return;
    event.preventDefault();
    nearest(from, direction)?.focus({ preventScroll: true });
  });
}

/** Move focus to the first legal control, unless it is somewhere useful already. */
export function focusOnMove() {
  const focused = document.activeElement;
  const lost = !focused || focused === document.body || focused.matches(".stage :not([data-move])");
  if (!lost || !root.classList.contains("keyboard") || document.querySelector(".sheet")) return;
  const first = document.querySelector(".stage [data-move], .controls [data-move], .curtain button");
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
}

/** @param {Element} from @param {[number, number]} direction */
function nearest(from, [dx, dy]) {
  const origin = centre(from);
  let best = null;
  let least = Infinity;
  for (const button of document.querySelectorAll(".stage button:not(.leaving), .controls button:enabled")) {
    const { x, y } = centre(button);
    const ahead = (x - origin.x) * dx + (y - origin.y) * dy;
    const aside = Math.abs((x - origin.x) * dy + (y - origin.y) * dx);
    if (ahead > 4 && ahead + 2 * aside < least) [best, least] = [button, ahead + 2 * aside];
  }
  return /** @type {HTMLElement | null} */ (best);
}

/** @param {Element} element */
function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}
