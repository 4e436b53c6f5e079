// The board's points as buttons, which are tapped, dragged between, or walked with the arrow keys.

import { byId, element } from "./dom.js";
import { BORDER, place } from "./geometry.js";

/** @import { Geometry } from "./geometry.js" */
/** @import { Color, Point } from "./types.js" */

/**
 * @typedef {object} Hands What is done with the points.
 * @property {(point: Point) => void} touch
 * @property {(point: Point) => boolean} pickUp Returns whether that stone can be dragged.
 * @property {(point: Point, cell: [number, number] | null) => void} hold
 * @property {(point: Point | null) => void} pointAt
 */

/** @typedef {{ stone: Color | undefined, state: string, label: string }} PointLook */

/** A finger that moves less than this, in steps, has only tapped. */
const SHORTEST_DRAG = 0.3;
/** @type {Record<string, [number, number]>} */
const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Points {
  /** @type {Map<Point, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {{ point: Point, start: [number, number] } | null} */
  #grip = null;
  #hasDragged = false;
  #geometry;
  #hands;

  /**
   * @param {Geometry} geometry
   * @param {Hands} hands
   */
  constructor(geometry, hands) {
    this.#geometry = geometry;
    this.#hands = hands;
    for (const point of geometry.points) {
      this.#buttons.set(point, this.#button(point));
    }
    byId("points").replaceChildren(...this.#buttons.values());
    this.#makeTabStop(geometry.pointAt(geometry.width / 2 - BORDER, geometry.height / 2 - BORDER));
  }

  /** @param {(point: Point) => PointLook} lookOf */
  show(lookOf) {
    for (const [point, button] of this.#buttons) {
      const { stone, state, label } = lookOf(point);
      button.className = state;
      button.setAttribute("aria-label", label);
      button.setAttribute("aria-pressed", String(state === "chosen"));
      if (stone) {
        button.dataset.stone = stone;
      } else {
        delete button.dataset.stone;
      }
    }
  }

  /** Gives the focus back to the board. */
  focus() {
    [...this.#buttons.values()].find((button) => button.tabIndex === 0)?.focus();
  }

  /** @param {Point} point */
  #button(point) {
    const button = element("button", "");
    button.type = "button";
    button.dataset.point = point;
    place(button, this.#geometry.cell(point));
    button.addEventListener("click", (event) => this.#click(point, event));
    button.addEventListener("keydown", (event) => this.#walk(point, event));
    button.addEventListener("focus", () => {
      this.#makeTabStop(point);
      this.#hands.pointAt(point);
    });
    button.addEventListener("pointerenter", () => this.#hands.pointAt(point));
    button.addEventListener("pointerdown", (event) => {
      button.setPointerCapture(event.pointerId);
      this.#grip = { point, start: this.#cellUnder(event) };
      this.#hasDragged = false;
    });
    button.addEventListener("pointermove", (event) => this.#drag(event));
    button.addEventListener("pointerup", (event) => this.#drop(this.#geometry.pointAt(...this.#cellUnder(event))));
    button.addEventListener("pointercancel", () => this.#drop(null));
    return button;
  }

  /**
   * @param {Point} point
   * @param {MouseEvent} event
   */
  #click(point, event) {
    const endsDrag = this.#hasDragged && event.detail > 0;
    if (!endsDrag) {
      this.#hands.touch(point);
    }
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (!this.#grip) {
      return;
    }
    const { point, start } = this.#grip;
    const cell = this.#cellUnder(event);
    const isFar = Math.hypot(cell[0] - start[0], cell[1] - start[1]) > SHORTEST_DRAG;
    this.#hasDragged ||= isFar && this.#hands.pickUp(point);
    if (this.#hasDragged) {
      this.#hands.hold(point, cell);
      this.#hands.pointAt(this.#geometry.pointAt(...cell));
    }
  }

  /** @param {Point | null} target */
  #drop(target) {
    const held = this.#hasDragged ? this.#grip?.point : null;
    this.#grip = null;
    if (held) {
      this.#hands.hold(held, null);
      if (target && target !== held) {
        this.#hands.touch(target);
      }
    }
  }

  /**
   * @param {Point} point
   * @param {KeyboardEvent} event
   */
  #walk(point, event) {
    const way = ARROW_KEYS[event.key];
    if (way) {
      event.preventDefault();
      const [column, row] = this.#geometry.cell(point);
      this.#buttons.get(this.#geometry.pointAt(column + way[0], row + way[1]) ?? point)?.focus();
    }
  }

  /**
   * The Tab key stops at one point only.
   * @param {Point | null} stop
   */
  #makeTabStop(stop) {
    for (const [point, button] of this.#buttons) {
      button.tabIndex = point === stop ? 0 : -1;
    }
  }

  /**
   * @param {PointerEvent} event
   * @returns {[number, number]}
   */
  #cellUnder(event) {
    const area = byId("points").getBoundingClientRect();
    const step = area.width / this.#geometry.width;
    return [(event.clientX - area.left) / step - BORDER, (event.clientY - area.top) / step - BORDER];
  }
}
