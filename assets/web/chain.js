// The turn that is being made, as a walk through the server's tree of choices.

/** @import { Choice, Point, Step } from "./types.js" */

export class Chain {
  /**
   * The stone that has been chosen.
   * @type {Point | null}
   */
  origin = null;
  /** @type {Choice[]} */
  made = [];
  /**
   * The ways in which the step under way could take, while its victims are still to be chosen.
   * @type {Choice[]}
   */
  fork = [];
  #first;

  /** @param {Choice[]} first */
  constructor(first) {
    this.#first = first;
  }

  get isUnderWay() {
    return this.made.length > 0 || this.fork.length > 0;
  }

  /** What to press for the turn as it stands, if it may end here. */
  get id() {
    return this.fork.length > 0 ? null : (this.made.at(-1)?.id ?? null);
  }

  get isWhole() {
    return this.made.at(-1)?.next.length === 0;
  }

  /** The point of the chosen stone. */
  get at() {
    return this.steps.at(-1)?.to ?? this.origin;
  }

  get movable() {
    return new Set(this.isUnderWay ? [] : this.#first.map((choice) => choice.step.from));
  }

  /** The choices that are open to the chosen stone. */
  get options() {
    if (this.fork.length > 0) {
      return this.fork;
    }
    return this.made.at(-1)?.next ?? this.#first.filter(({ step }) => step.from === this.origin);
  }

  /**
   * The steps so far. One whose victims are still to be chosen takes nothing yet.
   * @returns {Step[]}
   */
  get steps() {
    const begun = this.fork.slice(0, 1).map(({ step }) => ({ ...step, taken: [] }));
    return [...this.made.map((choice) => choice.step), ...begun];
  }

  /**
   * Returns the step, or the part of one, that touching the point has made.
   * @param {Point} point
   * @returns {Step | null}
   */
  touch(point) {
    const isForked = this.fork.length > 0;
    const ways = this.options.filter(({ step }) => (isForked ? step.taken.includes(point) : step.to === point));
    const [way] = ways;
    if (!way) {
      if (!this.isUnderWay) {
        this.origin = point !== this.origin && this.movable.has(point) ? point : null;
      }
      return null;
    }
    if (ways.length > 1) {
      this.fork = ways;
      return { ...way.step, taken: [] };
    }
    this.fork = [];
    this.made.push(way);
    return way.step;
  }

  undo() {
    if (this.fork.length > 0) {
      this.fork = [];
    } else if (!this.made.pop()) {
      this.origin = null;
    }
  }
}
