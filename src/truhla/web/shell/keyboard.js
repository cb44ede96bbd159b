// Play by keyboard: arrow keys walk the board, and focus comes to the move when it is one's turn.

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const DESTINATIONS = ".stage .destination[data-move], .stage [data-move^='to ']";

const root = document.documentElement;

export function watchKeyboard() {
  // Safari 15 has no :focus-visible, so the root says when focus rings are wanted.
  addEventListener("pointerdown", () => root.classList.remove("keyboard"), true);
  addEventListener("keydown", () => root.classList.add("keyboard"), true);
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.altKey || document.querySelector(".sheet")) return;
    const next = stopAfter(document.activeElement ?? document.body, event);
    if (!(next instanceof HTMLElement)) return;
    event.preventDefault();
    next.focus({ preventScroll: true });
  });
}

/** Where a key leads, if that is not for the browser to say. @param {Element} from @param {KeyboardEvent} event */
function stopAfter(from, { key, shiftKey }) {
  const direction = DIRECTIONS[key];
  if (direction && from.closest(".stage, .controls")) return nearest(from, direction) ?? from;
  if (direction) return !from.closest("input, select, [tabindex='0']") && firstMove();
  const holding = key === "Tab" && !shiftKey && from.matches(".stage [aria-pressed=true]");
  return holding && document.querySelector(DESTINATIONS);
}

const firstMove = () => document.querySelector(".stage [data-move], .controls [data-move], .curtain button");

/** Move focus to the first legal control, unless it is somewhere useful already. */
export function focusOnMove() {
  const focused = document.activeElement;
  const lost = !focused || focused === document.body || focused.matches(".stage :not([data-move])");
  if (!lost || !root.classList.contains("keyboard") || document.querySelector(".sheet")) return;
  const first = firstMove();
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
    // Up and down go row by row, so on a chequered board they take a diagonal. Of the two, a legal one comes
    // first, and then the one that the opposite key undoes.
    const diagonal = dy !== 0 && aside <= ahead + 1;
    const favour = (button.matches(DESTINATIONS) ? 2 : 0) + ((x - origin.x) * dy < 0 ? 1 : 0);
    const cost = ahead + aside * (diagonal ? 0.5 : 2) - favour;
    if (ahead > 4 && cost < least) [best, least] = [button, cost];
  }
  return /** @type {HTMLElement | null} */ (best);
}

/** @param {Element} element */
function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}
