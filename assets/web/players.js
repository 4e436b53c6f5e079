// The bars above and below the board: names, ratings, stones left, clocks, and the ball of the side to move.

import { byId, element } from "./dom.js";
import { word } from "./look.js";
import { COLORS, opponent } from "./positions.js";

/** @import { Board, Color, Game, Stones } from "./types.js" */

const SECOND = 1_000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const LOW_TIME = 10 * SECOND;
const TICK = 100;

export class Players {
  /** @type {Game | null} */
  #game = null;
  /** When the game's times were right. */
  #toldAt = 0;
  #clocks = { white: clock(), black: clock() };

  constructor() {
    setInterval(() => this.#tick(), TICK);
  }

  /** @param {Game | null} game */
  setGame(game) {
    this.#game = game;
    this.#toldAt = performance.now();
    this.#tick();
  }

  /**
   * @param {Board} board
   * @param {Stones} stones
   * @param {Color | null} mover
   */
  show(board, stones, mover) {
    /** @type {Color} */
    const near = board.isFlipped ? "black" : "white";
    /** @type {[string, Color][]} */
    const bars = [
      ["near-player", near],
      ["far-player", opponent(near)],
    ];
    for (const [id, color] of bars) {
      const count = [...stones.values()].filter((stone) => stone === color).length;
      byId(id).hidden = !board.names.white && !board.names.black;
      byId(id).replaceChildren(
        element("span", `count ${color}`, String(count), element("span", "unseen", ` ${word("stonesLeft")}`)),
        ...portrait(board.portraits[color]),
        element("bdi", "name", board.names[color]),
        element("span", "rating", this.#game?.ratings[color] ?? ""),
        element("span", color === mover ? "ball" : ""),
        this.#clocks[color],
      );
    }
  }

  #tick() {
    for (const color of COLORS) {
      const face = this.#clocks[color];
      const told = this.#game?.timeLeft[color] ?? null;
      face.hidden = told === null;
      if (told !== null) {
        const isRunning = this.#game?.running === color;
        const left = Math.max(0, told - (isRunning ? performance.now() - this.#toldAt : 0));
        face.classList.toggle("running", isRunning);
        face.classList.toggle("low", left < LOW_TIME);
        const text = clockFace(left);
        if (face.textContent !== text) {
          face.textContent = text;
        }
      }
    }
  }
}

/** @param {string | null} address */
function portrait(address) {
  if (address === null) {
    return [];
  }
  const picture = element("img", "portrait");
  picture.setAttribute("src", address);
  picture.setAttribute("alt", "");
  return [picture];
}

function clock() {
  const face = element("span", "clock");
  face.setAttribute("role", "timer");
  return face;
}

/** @param {number} left In milliseconds. */
function clockFace(left) {
  if (left >= DAY) {
    return `${inUnit(left / DAY, "day")} ${inUnit((left % DAY) / HOUR, "hour")}`;
  }
  const time = new Date(left).toISOString();
  if (left >= HOUR) {
    return time.slice(11, 19).replace(/^0/, "");
  }
  return time.slice(14, left < LOW_TIME ? 21 : 19).replace(/^0/, "");
}

/**
 * @param {number} count
 * @param {string} unit
 */
function inUnit(count, unit) {
  return Math.floor(count).toLocaleString(document.documentElement.lang, {
    style: "unit",
    unit,
    unitDisplay: "narrow",
  });
}
