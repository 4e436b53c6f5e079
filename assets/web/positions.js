// Where the stones stand before and after the steps that the server has sent.

/** @import { Board, Color, Step, Stones } from "./types.js" */

/** @type {Color[]} */
export const COLORS = ["white", "black"];

/**
 * @param {Color} color
 * @returns {Color}
 */
export function opponent(color) {
  return color === "white" ? "black" : "white";
}

/**
 * The stones before each of the board's turns, and then after the last.
 * @param {Board} board
 * @returns {Stones[]}
 */
export function positionsOf(board) {
  /** @type {Stones} */
  const stones = new Map();
  for (const color of COLORS) {
    for (const point of board.stones[color]) {
      stones.set(point, color);
    }
  }

  const positions = [new Map(stones)];
  for (const turn of [...board.turns].reverse()) {
    for (const step of [...turn.steps].reverse()) {
      stones.delete(step.to);
      stones.set(step.from, turn.by);
      for (const point of step.taken) {
        stones.set(point, opponent(turn.by));
      }
    }
    positions.push(new Map(stones));
  }
  return positions.reverse();
}

/**
 * @param {Stones} before
 * @param {Step[]} steps
 */
export function after(before, steps) {
  const stones = new Map(before);
  for (const step of steps) {
    const color = stones.get(step.from);
    for (const point of [step.from, ...step.taken]) {
      stones.delete(point);
    }
    if (color) {
      stones.set(step.to, color);
    }
  }
  return stones;
}

/**
 * @param {Stones} one
 * @param {Stones} other
 */
export function standAlike(one, other) {
  return one.size === other.size && [...one].every(([point, color]) => other.get(point) === color);
}
