// A game with its variations. Each node is one step, and its first child goes on with the line.

/** @import {Branch, GameRecord, Note} from "../types.js" */
/** @typedef {{step: string, parent: Node | null, children: Node[], notes: Note[]}} Node */

/** @param {GameRecord} record @returns {Node} */
export function treeOf({ steps, notes = [], branches = [] }) {
  /** @type {Node} */
  const root = { step: "", parent: null, children: [], notes: [] };
  /** @param {Node} start @param {string[]} onward @param {Note[]} noted */
  function grow(start, onward, noted) {
    const line = [start];
    for (const step of onward) line.push(childOf(line[line.length - 1], step));
    // What is said before a variation's first move is about that move.
    for (const note of noted)
      (line[note.step || Number(start !== root || onward !== steps)] ?? start).notes.push(note);
    return line;
  }
  const main = grow(root, steps, notes);
  /** @type {Node[][]} */
  const lines = [];
  for (const { parent, step, ...branch } of branches)
    lines.push(grow((parent === null ? main : lines[parent])[step], branch.steps, branch.notes ?? []));
  return root;
}

/** @param {Node} root @returns {Pick<GameRecord, "steps" | "notes" | "branches">} */
export function flattened(root) {
  /** @type {Branch[]} */
  const branches = [];
  /** @param {Node[]} line its first node is the one that it leaves @param {number | null} number */
  function addBranches(line, number) {
    for (const [step, node] of line.entries()) {
      for (const other of step || number === null ? node.children.slice(1) : []) {
        const own = [node, ...lineFrom(other)];
        const branch = {
          parent: number,
          step,
          steps: stepsOf(own),
          notes: notesOf(own).filter((note) => note.step),
        };
        addBranches(own, branches.push(branch) - 1);
      }
    }
  }
  const main = lineFrom(root);
  addBranches(main, null);
  return { steps: stepsOf(main), notes: notesOf(main), branches };
}

/** It is made if it is new. @param {Node} parent @param {string} step */
export function childOf(parent, step) {
  const known = parent.children.find((child) => child.step === step);
  if (!known) parent.children.push({ step, parent, children: [], notes: [] });
  return known ?? parent.children[parent.children.length - 1];
}

/** The node and its first children, to the end. @param {Node} first */
export function lineFrom(first) {
  const line = [first];
  for (let [node] = first.children; node; [node] = node.children) line.push(node);
  return line;
}

/** From the root to the node. @param {Node} last */
export function pathTo(last) {
  const path = [last];
  for (let node = last.parent; node; node = node.parent) path.push(node);
  return path.reverse();
}

/** @param {Node[]} line */
export const stepsOf = (line) => line.slice(1).map(({ step }) => step);

/** The first node of the variation that it is in. @param {Node} node */
export const forkOf = (node) =>
  pathTo(node)
    .reverse()
    .find((each) => each.parent && each.parent.children[0] !== each);

/** Its variation changes places with the line that it left. @param {Node} node */
export function promote(node) {
  const fork = forkOf(node);
  if (!fork?.parent) return;
  remove(fork);
  fork.parent.children.unshift(fork);
}

/** @param {Node} node */
export function remove(node) {
  node.parent?.children.splice(node.parent.children.indexOf(node), 1);
}

/** @param {Node[]} line */
const notesOf = (line) => line.flatMap(({ notes }, step) => notes.map((note) => ({ ...note, step })));
