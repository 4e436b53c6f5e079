// Joins the connection to what is on the screen, and keeps track of where the visitor is.

import { closeQuestion, showNote, showQuestion } from "./asides.js";
import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { setLook, word } from "./look.js";
import { Panel } from "./panel.js";
import { Table } from "./table.js";

/** @import { Incoming, Outgoing, Screen } from "./types.js" */

/** A restart that is over sooner than this goes unmentioned. */
const OFFLINE_AFTER = 800;
/** A server that has just started may be too busy for a while. */
const MOST_OPENINGS = 10;
const WAIT_TO_OPEN_AGAIN = 1_500;

const link = new URLSearchParams(location.hash.slice(1));
/** The game that is shown, or whose buttons led to what is. */
let game = link.get("game");
/** @type {Screen | null} */
let screen = null;
/**
 * What was asked while there was no connection.
 * @type {Outgoing | null}
 */
let unsent = null;
/**
 * A turn that is on the board, and that the server has yet to play or refuse.
 * @type {string | null}
 */
let turnId = null;
/** How often the game has been asked for on this connection, until it comes. */
let openings = 0;
let openingTimer = 0;
let offlineTimer = 0;

const table = new Table(play);
const panel = new Panel(press);
const connection = new Connection(link.get("key"), { onMessage, onConnected, onLost, onSignedOut });
rememberGame();

byId("home").addEventListener("click", () => open(null));
byId("to-game").addEventListener("click", () => open(game));
// A new link that opens in the same tab changes only the fragment.
window.addEventListener("hashchange", () => location.reload());

/** @param {string} id */
function press(id) {
  closeQuestion();
  ask({ press: id });
}

/** @param {string} id */
function play(id) {
  if (screen?.game) {
    turnId = id;
    if (openings === 0) {
      connection.send({ press: id });
    }
  } else {
    ask({ press: id });
  }
}

/** @param {string | null} name */
function open(name) {
  game = name;
  ask({ open: name });
}

/** @param {Outgoing} message */
function ask(message) {
  unsent = openings === 0 && connection.send(message) ? null : message;
}

/** This also takes the link's secret out of the address bar and the history. */
function rememberGame() {
  history.replaceState(null, "", game ? `#game=${game}` : location.pathname);
}

function onConnected() {
  clearTimeout(offlineTimer);
  offlineTimer = 0;
  byId("offline").hidden = true;
  if (!screen || screen.game) {
    openAgain();
  } else if (unsent) {
    ask(unsent);
  } else {
    withdrawTurn();
  }
}

function openAgain() {
  openings += 1;
  connection.send(screen?.game ? { press: screen.game.resumingId } : { open: game });
}

function onLost() {
  openings = 0;
  clearTimeout(openingTimer);
  offlineTimer ||= setTimeout(() => {
    byId("offline").hidden = false;
  }, OFFLINE_AFTER);
}

function onSignedOut() {
  clearTimeout(offlineTimer);
  game = null;
  closeQuestion();
  /** @type {Screen["lines"]} */
  const lines = [{ isSmall: false, spans: [{ kind: "plain", text: word("signedOut") }] }];
  show({ type: "screen", lines, buttons: [], board: null, choices: null, file: null, game: null });
  for (const id of ["offline", "home", "sound"]) {
    byId(id).hidden = true;
  }
}

/** @param {Incoming} message */
function onMessage(message) {
  switch (message.type) {
    case "look":
      setLook(message);
      break;
    case "screen":
      takeScreen(message);
      break;
    case "question":
      showQuestion(message, press);
      withdrawTurn();
      break;
    case "note":
      showNote(message);
      afterNote();
      break;
    case "idle":
      withdrawTurn();
      break;
  }
}

/** @param {Screen} next */
function takeScreen(next) {
  const isBack = openings > 0;
  const hasMovedOn = !next.game?.isLive || next.game.version !== screen?.game?.version;
  openings = 0;
  clearTimeout(openingTimer);
  if (hasMovedOn) {
    turnId = null;
    unsent = null;
    closeQuestion();
  }
  show(next);

  // A turn's id names the game's version, so the server never plays it twice. If that version still
  // stands after a lost connection, the turn never arrived.
  if (isBack && turnId) {
    connection.send({ press: turnId });
    unsent = null;
  } else if (unsent) {
    ask(unsent);
  }
}

function afterNote() {
  if (openings === 0) {
    withdrawTurn();
    return;
  }
  // A link's game may be gone, but one that was shown a moment ago is worth waiting for.
  if (screen ? openings >= MOST_OPENINGS : game !== null) {
    openings = 0;
    withdrawTurn();
    open(null);
  } else {
    openingTimer = setTimeout(openAgain, WAIT_TO_OPEN_AGAIN);
  }
}

/** The answer has left the screen as it was. */
function withdrawTurn() {
  turnId = null;
  table.withdrawTurn();
}

/** @param {Screen} next */
function show(next) {
  screen = next;
  game = next.game?.name ?? game;
  rememberGame();
  byId("home").hidden = false;
  byId("sound").hidden = false;
  byId("to-game").hidden = game === null || next.game !== null;
  table.show(next);
  panel.show(next);
}
