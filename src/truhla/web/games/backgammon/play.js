// The notation of a play, and a play in the making. Which steps are legal comes from the table.

import { BAR, OFF } from "./board.js";

/** @import {GameEvent} from "../../parts/view.js" */
/** @typedef {(prefix: string) => Promise<string[]>} Parts */

/** @param {number} place */
const placeName = (place) => (place === BAR ? "bar" : place === OFF ? "off" : String(place));

/** @param {number} origin @param {number} target */
export const spellStep = (origin, target) => `${placeName(origin)}/${placeName(Math.max(OFF, target))}`;

/** The origin and the target. @param {string} step */
export const readStep = (step) => step.split("/").map((name) => (name === "bar" ? BAR : Number(name) || OFF));

/** @param {number[]} roll */
export const diceOf = (roll) => (roll[0] === roll[1] ? [...roll, ...roll] : roll);

/** For each die, whether one of the steps has used it. @param {number[]} dice @param {string[]} steps */
export function usedDice(dice, steps) {
  const used = dice.map(() => false);
  for (const [origin, target] of steps.map(readStep)) {
    const free = [...dice.keys()].filter((index) => !used[index] && dice[index] >= origin - target);
    used[free.sort((a, b) => dice[a] - dice[b])[0]] = true;
  }
  return used;
}

/**
 * Every way in which one checker can go on from `origin`, with one die or several, the shortest first.
 * @param {Parts} parts @param {string[]} made @param {number} origin @param {number} dice how many are left
 * @returns {Promise<string[][]>}
 */
export async function waysFrom(parts, made, origin, dice) {
  if (!dice || origin === OFF) return [];
  const steps = (await parts(made.join(" "))).filter((step) => readStep(step)[0] === origin);
  const onward = steps.map(async (step) => {
    const rests = await waysFrom(parts, [...made, step], readStep(step)[1], dice - 1);
    return [[step], ...rests.map((rest) => [step, ...rest])];
  });
  return (await Promise.all(onward)).flat().sort((a, b) => a.length - b.length);
}

/** @param {string[]} way */
export const endOf = (way) => readStep(way[way.length - 1])[1];

/** Where the checkers that a seat last moved came to rest. @param {GameEvent[]} history @param {number} seat */
export function endsOfLastPlay(history, seat) {
  /** @type {number[]} */
  let ends = [];
  for (const event of history.slice(-12)) {
    if (event.type === "game_end" || (event.type === "roll" && event.seat === seat)) ends = [];
    if (event.type !== "move" || event.seat !== seat) continue;
    if (ends.includes(event.origin)) ends.splice(ends.indexOf(event.origin), 1);
    ends.push(event.target);
  }
  return ends;
}
