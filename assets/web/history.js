// The list of turns, and the buttons and keys that step through it.

import { byId, element, isSame } from "./dom.js";

/** @import { Turn } from "./types.js" */

/** @type {Record<string, string>} */
const BUTTON_OF_KEY = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "last" };

export class TurnList {
  /** @type {Turn[]} */
  #turns = [];
  #shown = 0;
  #goTo;

  /** @param {(played: number) => void} goTo Shows the board after that many turns. */
  constructor(goTo) {
    this.#goTo = goTo;
    byId("first").addEventListener("click", () => goTo(0));
    byId("previous").addEventListener("click", () => goTo(Math.max(this.#shown - 1, 0)));
    byId("next").addEventListener("click", () => goTo(Math.min(this.#shown + 1, this.#turns.length)));
    byId("last").addEventListener("click", () => goTo(this.#turns.length));
    document.addEventListener("keydown", (event) => {
      const button = BUTTON_OF_KEY[event.key];
      if (button && !event.defaultPrevented && !event.altKey && !byId("history").hidden) {
        event.preventDefault();
        byId(button).click();
      }
    });
  }

  /** @param {Turn[] | null} turns */
  setTurns(turns) {
    byId("history").hidden = turns === null;
    if (!isSame(turns ?? [], this.#turns)) {
      this.#turns = turns ?? [];
      byId("turns").replaceChildren(...this.#turns.map((turn, index) => this.#entry(turn, index + 1)));
    }
  }

  /** @param {number} played */
  mark(played) {
    this.#shown = played;
    const list = byId("turns");
    const buttons = [...list.querySelectorAll("button")];
    buttons.forEach((button, index) => {
      button.setAttribute("aria-current", String(index + 1 === played));
      button.tabIndex = index + 1 === Math.max(played, 1) ? 0 : -1;
    });
    const current = buttons[Math.max(played, 1) - 1];
    if (current) {
      list.scrollLeft = current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2;
      list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
    }

    for (const id of ["first", "previous"]) {
      byId(id).setAttribute("aria-disabled", String(played === 0));
    }
    for (const id of ["next", "last"]) {
      byId(id).setAttribute("aria-disabled", String(played === this.#turns.length));
    }
  }

  /**
   * @param {Turn} turn
   * @param {number} played
   */
  #entry(turn, played) {
    const button = element("button", turn.by, turn.text);
    button.type = "button";
    button.addEventListener("click", () => this.#goTo(played));
    return element("li", "", button);
  }
}
