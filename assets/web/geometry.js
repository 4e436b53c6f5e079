// Where each point lies on the screen. Lengths are in steps from one point to the next.

/** @import { Board, Point } from "./types.js" */

/** The room around the outermost points. */
export const BORDER = 0.72;

export class Geometry {
  /** @type {Map<Point, [number, number]>} */
  #cells = new Map();

  /** @param {Board} board */
  constructor(board) {
    const files = [...new Set(board.points.map((point) => point.charAt(0)))].sort();
    const ranks = [...new Set(board.points.map((point) => point.charAt(1)))].sort().reverse();
    /** The files' letters from left to right. */
    this.files = board.isFlipped ? files.reverse() : files;
    /** The ranks' numbers from the top down. */
    this.ranks = board.isFlipped ? ranks.reverse() : ranks;
    this.width = files.length - 1 + 2 * BORDER;
    this.height = ranks.length - 1 + 2 * BORDER;

    this.ranks.forEach((rank, row) => {
      this.files.forEach((file, column) => {
        this.#cells.set(file + rank, [column, row]);
      });
    });
  }

  /** All points, in reading order. */
  get points() {
    return [...this.#cells.keys()];
  }

  /**
   * The point's column and row.
   * @param {Point} point
   * @returns {[number, number]}
   */
  cell(point) {
    return this.#cells.get(point) ?? [0, 0];
  }

  /**
   * @param {number} column
   * @param {number} row
   * @returns {Point | null}
   */
  pointAt(column, row) {
    const file = this.files[Math.round(column)];
    const rank = this.ranks[Math.round(row)];
    return file && rank ? file + rank : null;
  }
}

/**
 * Puts an element of the board at a column and a row.
 * @param {HTMLElement} placed
 * @param {[number, number]} cell
 */
export function place(placed, [column, row]) {
  placed.style.setProperty("--column", String(column));
  placed.style.setProperty("--row", String(row));
}
