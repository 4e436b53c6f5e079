// One board on the screen: its layers, and how a position and a turn under way look on them.

import { byId } from "./dom.js";
import * as drawing from "./drawing.js";
import { BORDER, Geometry } from "./geometry.js";
import { word } from "./look.js";
import { Points } from "./points.js";
import { StoneLayer } from "./stones.js";

/** @import { Chain } from "./chain.js" */
/** @import { Hands, PointLook } from "./points.js" */
/** @import { Board, Plan, Point, Step, Stones } from "./types.js" */

/**
 * @typedef {object} Sight All that the board shows at one moment.
 * @property {Stones} stones
 * @property {Step[]} trail
 * @property {Plan[]} plans
 * @property {Point[]} markedPoints
 * @property {Chain | null} chain
 * @property {Point | null} pointedAt
 */

export class BoardView {
  #geometry;

  /**
   * @param {Board} board
   * @param {Hands} hands
   */
  constructor(board, hands) {
    const geometry = new Geometry(board);
    this.#geometry = geometry;
    this.stones = new StoneLayer(geometry);
    this.points = new Points(geometry, hands);

    for (const [name, length] of Object.entries({ width: geometry.width, height: geometry.height, border: BORDER })) {
      document.body.style.setProperty(`--board-${name}`, String(length));
    }
    for (const layer of ["grid", "trail", "marks"]) {
      byId(layer).setAttribute("viewBox", `${-BORDER} ${-BORDER} ${geometry.width} ${geometry.height}`);
    }
    byId("grid").replaceChildren(...drawing.grid(board, geometry));
  }

  /** @param {Sight} sight */
  show(sight) {
    const geometry = this.#geometry;
    const planned = sight.plans.length === 1 ? sight.plans.flatMap((plan) => plan.steps) : [];
    const doomed = [...planned, ...stepsInFocus(sight)].flatMap((step) => step.taken);
    byId("trail").replaceChildren(...drawing.trail(sight.trail, geometry));
    byId("marks").replaceChildren(
      ...sight.markedPoints.map((point) => drawing.diamond(point, geometry)),
      ...[...new Set(doomed)].map((point) => drawing.cross(point, geometry)),
      ...drawing.plans(sight.plans, geometry),
      ...this.#options(sight.chain),
    );
    this.points.show((point) => lookOf(point, sight));
  }

  /** @param {Chain | null} chain */
  #options(chain) {
    const steps = chain?.fork.length === 0 ? chain.options.map((choice) => choice.step) : [];
    const marks = steps.map((step) => drawing.option(step, this.#geometry));
    const captures = steps.filter((step) => step.taken.length > 0);
    for (const target of new Set(captures.map((step) => step.to))) {
      const counts = captures.filter((step) => step.to === target).map((step) => step.taken.length);
      marks.push(drawing.tally(target, counts, this.#geometry));
    }
    return marks;
  }
}

/**
 * The steps whose victims are marked: those to the point under the pointer, or else all.
 * @param {Sight} sight
 */
function stepsInFocus({ chain, pointedAt }) {
  const steps = chain?.options.map((choice) => choice.step) ?? [];
  const pointed = steps.filter((step) => step.to === pointedAt);
  return pointed.length > 0 ? pointed : steps;
}

/**
 * @param {Point} point
 * @param {Sight} sight
 * @returns {PointLook}
 */
function lookOf(point, { stones, chain, markedPoints }) {
  const stone = stones.get(point);
  const [state, remarks] = chain ? partIn(chain, point) : ["", []];
  const strength = markedPoints.includes(point) ? [word("strong")] : [];
  return { stone, state, label: [point, word(stone ?? "empty"), ...strength, ...remarks].join(", ") };
}

/**
 * The point's part in the turn under way, as a class and in words.
 * @param {Chain} chain
 * @param {Point} point
 * @returns {[string, string[]]}
 */
function partIn(chain, point) {
  const steps = chain.options.map((choice) => choice.step);
  const arriving = steps.filter((step) => step.to === point);
  if (point === chain.at) {
    return ["chosen", []];
  }
  if (arriving.length > 0) {
    const captures = arriving.filter((step) => step.taken.length > 0);
    return ["target", [word("target"), ...captures.map((step) => `${word("takes")} ${step.taken.join(" ")}`)]];
  }
  if (steps.some((step) => step.taken.includes(point))) {
    return [chain.fork.length > 0 ? "victim" : "", [word("threatened")]];
  }
  return chain.movable.has(point) ? ["movable", [word("movable")]] : ["", []];
}
