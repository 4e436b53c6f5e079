// The stones as they are seen to move. They may lag behind the points, which are always up to date.

import { byId, element } from "./dom.js";
import { place } from "./geometry.js";
import { playFall, playStep } from "./sound.js";

/** @import { Geometry } from "./geometry.js" */
/** @import { Point, Step, Stones } from "./types.js" */

/** These three are in milliseconds, and `board.css` has the first two as well. */
const SLIDE_TIME = 190;
const FADE_TIME = 320;
const TIME_BETWEEN_FALLS = 70;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class StoneLayer {
  /** @type {Map<Point, HTMLElement>} */
  #stones = new Map();
  /** @type {{ step: Step, pause: number }[]} */
  #queue = [];
  #timer = 0;
  #geometry;

  /** @param {Geometry} geometry */
  constructor(geometry) {
    this.#geometry = geometry;
    byId("stones").replaceChildren();
  }

  /**
   * Shows the stones at once, and drops the steps that were still to be shown.
   * @param {Stones} stones
   */
  set(stones) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#queue = [];
    for (const [point, stone] of this.#stones) {
      if (!stone.classList.contains(stones.get(point) ?? "none")) {
        stone.remove();
        this.#stones.delete(point);
      }
    }
    for (const [point, color] of stones) {
      if (!this.#stones.has(point)) {
        const stone = element("div", `stone ${color}`);
        place(stone, this.#geometry.cell(point));
        this.#stones.set(point, byId("stones").appendChild(stone));
      }
    }
  }

  /**
   * Shows the steps one after another, with a pause after each in which to take it in.
   * @param {Step[]} steps
   * @param {number} pause
   */
  play(steps, pause) {
    this.#queue.push(...steps.map((step) => ({ step, pause })));
    if (!this.#timer) {
      this.#playNext();
    }
  }

  /**
   * Holds a stone at a column and a row, or with `null` lets it go back.
   * @param {Point} point
   * @param {[number, number] | null} cell
   */
  hold(point, cell) {
    const stone = this.#stones.get(point);
    if (stone) {
      stone.classList.toggle("held", cell !== null);
      place(stone, cell ?? this.#geometry.cell(point));
    }
  }

  #playNext() {
    this.#timer = 0;
    const next = this.#queue.shift();
    if (!next) {
      return;
    }
    const { step, pause } = next;
    const hasMoved = this.#slide(step);
    const landing = hasMoved ? SLIDE_TIME : 0;
    step.taken.forEach((point, order) => {
      this.#fell(point, landing + order * TIME_BETWEEN_FALLS);
    });

    if (reducedMotion.matches || pause === 0) {
      this.#playNext();
    } else {
      const time = landing + step.taken.length * TIME_BETWEEN_FALLS + pause;
      this.#timer = setTimeout(() => this.#playNext(), time);
    }
  }

  /**
   * Returns whether the stone had to move. It is there already if only its victims were still open.
   * @param {Step} step
   */
  #slide(step) {
    const stone = this.#stones.get(step.from);
    if (!stone) {
      return false;
    }
    this.#stones.delete(step.from);
    this.#stones.set(step.to, stone);
    place(stone, this.#geometry.cell(step.to));
    playStep(SLIDE_TIME);
    return true;
  }

  /**
   * @param {Point} point
   * @param {number} delay
   */
  #fell(point, delay) {
    const stone = this.#stones.get(point);
    this.#stones.delete(point);
    stone?.style.setProperty("--delay", `${delay}ms`);
    stone?.classList.add("taken");
    setTimeout(() => stone?.remove(), delay + FADE_TIME);
    playFall(delay + TIME_BETWEEN_FALLS);
  }
}
