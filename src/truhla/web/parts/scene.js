// A scaled surface on which sprites keep their nodes and move by transforms.

import { h } from "./dom.js";

/**
 * A sprite's centre, in the scene's units. A new sprite sets out `from` a pose; one that is no longer
 * drawn fades, on its way `to` the pose that it was last given, if any.
 * @typedef {{x: number, y: number, rotate?: number, scale?: number, z?: number}} Pose
 * @typedef {Pose & {width?: number, height?: number, from?: Pose, to?: Pose}} Placement
 * @typedef {ReturnType<typeof createScene>} Scene
 */

const FADE_MILLISECONDS = 450;

/**
 * The scene fills its host. It takes whichever least size can be drawn larger, and is at least that
 * many units wide and high. A unit is about a pixel on a small phone.
 * @param {HTMLElement} host
 * @param {{tall: [number, number], wide: [number, number]}} least
 * @param {() => void} repaint called when the size changes
 */
export function createScene(host, least, repaint) {
  const root = h("div", { class: "scene" });
  /** @type {Map<string, {node: HTMLElement, to?: Pose}>} */
  const sprites = new Map();
  /** @type {Set<string>} */
  const drawn = new Set();
  /** @type {HTMLElement | null} */
  let previous = null;

  const scene = {
    root,
    width: 0,
    height: 0,
    wide: false,
    scale: 1,
    repaint,

    /** Draw everything: sprites that `paint` does not put are removed. @param {() => void} paint */
    frame(paint) {
      drawn.clear();
      previous = null;
      paint();
      for (const key of [...sprites.keys()]) if (!drawn.has(key)) scene.remove(key);
    },

    /**
     * Make the sprite if it is new, and move it to its place.
     * @template {HTMLElement} E
     * @param {string} key @param {() => E} make @param {Placement} placement
     * @returns {E}
     */
    put(key, make, placement) {
      const node = sprites.get(key)?.node ?? add(make(), placement);
      // A lesson points at a sprite by its key.
      if (node.dataset.spot !== key) node.dataset.spot = key;
      size(node, placement);
      pose(node, placement);
      sprites.set(key, { node, to: placement.to });
      drawn.add(key);
      previous = node;
      return /** @type {E} */ (node);
    },

    /** @param {string} key */
    get: (key) => sprites.get(key)?.node,

    /** @param {string} key @param {Pose} to */
    move(key, to) {
      const node = scene.get(key);
      if (node) pose(node, to);
    },

    /** @param {string} key @param {Pose} [to] */
    remove(key, to = sprites.get(key)?.to) {
      const node = scene.get(key);
      if (!node) return;
      sprites.delete(key);
      if (node === previous) previous = null;
      node.classList.add("leaving");
      node.removeAttribute("data-move");
      node.removeAttribute("data-spot");
      node.setAttribute("aria-hidden", "true");
      node.tabIndex = -1;
      if (to) pose(node, to);
      setTimeout(() => node.remove(), FADE_MILLISECONDS);
    },

    /** Make changes without motion. @param {() => void} change */
    atOnce(change) {
      root.classList.add("still");
      change();
      root.getBoundingClientRect();
      root.classList.remove("still");
    },

    /** Where a pointer is, in the scene's units. @param {{clientX: number, clientY: number}} event */
    pointOf({ clientX, clientY }) {
      const box = root.getBoundingClientRect();
      return { x: (clientX - box.left) / scene.scale, y: (clientY - box.top) / scene.scale };
    },
  };

  /** @param {HTMLElement} node @param {Placement} placement */
  function add(node, placement) {
    node.classList.add("sprite");
    size(node, placement);
    pose(node, placement.from ?? placement);
    // Nodes stand in the order in which they are drawn, which is the order of Tab.
    if (previous) previous.after(node);
    else root.prepend(node);
    if (placement.from) node.getBoundingClientRect();
    return node;
  }

  function measure() {
    const { clientWidth, clientHeight } = host;
    if (!clientWidth || !clientHeight) return false;
    const [tall, wide] = [least.tall, least.wide].map(([x, y]) =>
      Math.min(clientWidth / x, clientHeight / y),
    );
    const scale = Math.max(tall, wide);
    const size = { width: clientWidth / scale, height: clientHeight / scale, scale };
    if (size.width === scene.width && size.height === scene.height && scale === scene.scale) return false;
    Object.assign(scene, size, { wide: wide === tall ? clientWidth > clientHeight : wide > tall });
    root.style.width = `${size.width}px`;
    root.style.height = `${size.height}px`;
    root.style.transform = `scale(${scale})`;
    return true;
  }

  host.append(root);
  measure();
  new ResizeObserver(() => measure() && scene.atOnce(repaint)).observe(host);
  return scene;
}

/** @param {HTMLElement} node @param {Placement} placement */
function size(node, { width, height }) {
  if (width !== undefined) node.style.width = `${width}px`;
  if (height !== undefined) node.style.height = `${height}px`;
}

/** @param {HTMLElement} node @param {Pose} at */
export function pose(node, { x, y, rotate = 0, scale = 1, z = 0 }) {
  const place = `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) translate(-50%, -50%)`;
  node.style.transform = `${place} rotate(${rotate.toFixed(1)}deg) scale(${scale.toFixed(3)})`;
  node.style.zIndex = String(z);
}
