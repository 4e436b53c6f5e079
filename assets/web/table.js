// The board with all that belongs to it. It decides which position is shown, and what a touch does.

import { BoardView } from "./board.js";
import { Chain } from "./chain.js";
import { byId, isSame } from "./dom.js";
import { TurnList } from "./history.js";
import { word } from "./look.js";
import { Players } from "./players.js";
import { after, positionsOf, standAlike } from "./positions.js";
import { announce, showCaption, showEvaluation } from "./status.js";

/** @import { Hands } from "./points.js" */
/** @import { Board, Caption, Point, Screen, Stones } from "./types.js" */

/** More turns than this are not worth waiting for, and the board jumps to their end. */
const MOST_TURNS_PLAYED_OUT = 3;
const PAUSE_AFTER_STEP = 160;
/** A line that plays itself gives this long to read each caption, and more for each step. */
const READING_TIME = 1_400;
const TIME_A_STEP = 500;

export class Table {
  /** Whether a turn has been made here that the server has yet to answer. */
  #isTurnSent = false;
  /** @type {Screen | null} */
  #screen = null;
  /** @type {BoardView | null} */
  #view = null;
  /** @type {Stones[]} */
  #positions = [];
  /** How many of the board's turns are shown. */
  #played = 0;
  #chain = new Chain([]);
  /** @type {Point | null} */
  #pointedAt = null;
  #playback = 0;
  #players = new Players();
  #list = new TurnList((played) => this.#goTo(played));
  #press;

  /** @type {Hands} */
  #hands = {
    touch: (point) => this.#touch(point),
    pickUp: (point) => this.#pickUp(point),
    hold: (point, cell) => this.#view?.stones.hold(point, cell),
    pointAt: (point) => {
      if (point !== this.#pointedAt) {
        this.#pointedAt = point;
        this.#drawBoard();
      }
    },
  };

  /** @param {(id: string) => void} press */
  constructor(press) {
    this.#press = press;
    byId("undo").addEventListener("click", () => this.#undo());
    byId("end-turn").addEventListener("click", () => this.#sendTurn());
    document.addEventListener("keydown", (event) => {
      if (event.key === "Escape" || event.key === "Backspace") {
        this.#undo();
      }
    });
  }

  /** @param {Screen} screen */
  show(screen) {
    const before = this.#screen;
    const { board } = screen;
    // A clock that starts, or an offer, must not take the stone out of a player's hand.
    const isUnchanged = isSame([board, screen.choices], [before?.board, before?.choices]);
    const isTurnRefused = this.#isTurnSent && screen.game === null;
    const seen = this.#stones;
    this.#screen = screen;
    this.#players.setGame(screen.game);
    this.#list.setTurns(board?.listsTurns ? board.turns : null);
    byId("table").hidden = board === null;
    showEvaluation(board?.evaluation ?? null);
    if (isUnchanged && !isTurnRefused) {
      this.#draw();
      return;
    }

    clearTimeout(this.#playback);
    this.#chain = new Chain(screen.choices ?? []);
    this.#isTurnSent = false;
    this.#positions = board ? positionsOf(board) : [];
    this.#played = board && !board.plays ? board.turns.length : 0;
    if (!board) {
      this.#view = null;
    } else if (
      this.#view &&
      isSame([board.points, board.isFlipped], [before?.board?.points, before?.board?.isFlipped])
    ) {
      this.#catchUp(board, seen);
    } else {
      this.#view = new BoardView(board, this.#hands);
      this.#catchUp(board, new Map());
    }
    if (board?.plays) {
      this.#playOn(board, READING_TIME);
    }
    this.#draw();
    this.#list.mark(this.#played);
  }

  /** Takes back a turn that the server has not played. */
  withdrawTurn() {
    if (this.#isTurnSent) {
      this.#isTurnSent = false;
      this.#chain = new Chain(this.#screen?.choices ?? []);
      this.#view?.stones.set(this.#stones);
      this.#draw();
    }
  }

  get #stones() {
    return after(this.#positions[this.#played] ?? new Map(), this.#chain.steps);
  }

  get #isAtEnd() {
    return this.#played === this.#positions.length - 1;
  }

  get #asksTurn() {
    return Boolean(this.#screen?.choices) && this.#isAtEnd && !this.#isTurnSent;
  }

  /**
   * Plays out the turns since the position that was seen last, if it is among the board's.
   * @param {Board} board
   * @param {Stones} seen
   */
  #catchUp(board, seen) {
    const start = this.#positions.slice(0, this.#played + 1).findLastIndex((stones) => standAlike(stones, seen));
    const missed = board.turns.slice(start, this.#played);
    if (start >= 0 && missed.length <= MOST_TURNS_PLAYED_OUT) {
      this.#view?.stones.play(
        missed.flatMap((turn) => turn.steps),
        PAUSE_AFTER_STEP,
      );
      announce(missed, board.caption.text);
    } else {
      this.#view?.stones.set(this.#stones);
      announce(board.turns.slice(0, this.#played).slice(-1), board.caption.text);
    }
  }

  /**
   * @param {Board} board
   * @param {number} wait
   */
  #playOn(board, wait) {
    const next = board.turns[this.#played];
    if (next) {
      this.#playback = setTimeout(() => {
        this.#goTo(this.#played + 1);
        this.#playOn(board, (next.caption ? READING_TIME : TIME_A_STEP) + next.steps.length * TIME_A_STEP);
      }, wait);
    }
  }

  /** @param {number} played */
  #goTo(played) {
    clearTimeout(this.#playback);
    if (this.#isTurnSent || played === this.#played) {
      return;
    }
    const turn = this.#screen?.board?.turns[played - 1];
    const isOneOn = played === this.#played + 1;
    this.#chain = new Chain(this.#screen?.choices ?? []);
    if (isOneOn && turn) {
      this.#view?.stones.set(this.#stones);
      this.#view?.stones.play(turn.steps, PAUSE_AFTER_STEP);
    }
    this.#played = played;
    if (!isOneOn) {
      this.#view?.stones.set(this.#stones);
    }
    announce(turn ? [turn] : [], turn?.caption?.text ?? "");
    this.#draw();
    this.#list.mark(played);
  }

  /** @param {Point} point */
  #touch(point) {
    if (this.#screen?.choices && !this.#isAtEnd) {
      this.#goTo(this.#positions.length - 1);
    } else if (this.#asksTurn) {
      // Whoever is ready to move has no use for the rest of the opponent's chain.
      this.#view?.stones.set(this.#stones);
      const step = this.#chain.touch(point);
      this.#view?.stones.play(step ? [step] : [], 0);
      this.#draw();
      if (this.#chain.isWhole) {
        this.#sendTurn();
      }
    }
  }

  /** @param {Point} point */
  #pickUp(point) {
    if (this.#asksTurn && point !== this.#chain.at && this.#chain.movable.has(point)) {
      this.#touch(point);
    }
    return this.#asksTurn && point === this.#chain.at && this.#chain.fork.length === 0;
  }

  #undo() {
    if (this.#asksTurn) {
      this.#chain.undo();
      this.#view?.stones.set(this.#stones);
      this.#draw();
    }
  }

  #sendTurn() {
    const { id } = this.#chain;
    if (id && this.#asksTurn) {
      this.#isTurnSent = true;
      this.#press(id);
      this.#draw();
    }
  }

  #draw() {
    const board = this.#screen?.board;
    const isInChain = this.#asksTurn && this.#chain.isUnderWay;
    const losesFocus = !isInChain && byId("chain-buttons").contains(document.activeElement);
    byId("buttons").hidden = isInChain;
    // What a game says of the turn's first step does not hold for the next.
    byId("story").classList.toggle("set-aside", isInChain && Boolean(this.#screen?.game));
    byId("chain-buttons").hidden = !isInChain;
    byId("end-turn").toggleAttribute("disabled", this.#chain.id === null);
    if (losesFocus) {
      this.#view?.points.focus();
    }

    showCaption(board ? this.#caption(board) : null);
    if (board) {
      const hasMover = this.#screen?.game?.isLive ?? Boolean(this.#screen?.choices);
      this.#players.show(board, this.#stones, hasMover ? board.caption.color : null);
      this.#drawBoard();
    }
  }

  #drawBoard() {
    const board = this.#screen?.board;
    if (!board) {
      return;
    }
    const chain = this.#chain;
    const showsPlans = board.plays ? this.#played === 0 : this.#isAtEnd && chain.origin === null;
    this.#view?.show({
      stones: this.#stones,
      trail: chain.isUnderWay ? chain.steps : (board.turns[this.#played - 1]?.steps ?? []),
      plans: showsPlans ? board.plans : [],
      markedPoints: board.marksStrongPoints ? board.strongPoints : [],
      chain: this.#asksTurn ? chain : null,
      pointedAt: this.#pointedAt,
    });
  }

  /**
   * @param {Board} board
   * @returns {Caption}
   */
  #caption(board) {
    if (this.#asksTurn && this.#chain.isUnderWay) {
      return { color: board.caption.color, text: word(this.#chain.fork.length > 0 ? "chooseVictims" : "goOn") };
    }
    const turn = board.turns[this.#played - 1];
    if (turn?.caption) {
      return turn.caption;
    }
    return turn && !this.#isAtEnd ? { color: turn.by, text: turn.text } : board.caption;
  }
}
