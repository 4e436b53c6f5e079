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

const link = new URLSearchParams(location.hash.slice(1));
/** The game that is shown, or whose buttons led to what is. */
let game = link.get("game");
/** @type {Screen | null} */
let screen = null;
/**
 * What has been asked and not yet answered, and the version of the game that it was meant for.
 * @type {{ message: Outgoing, version: number | undefined, isSent: boolean } | null}
 */
let pending = null;
let isReopening = false;
let offlineTimer = 0;

const table = new Table(press);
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

/** @param {string | null} name */
function open(name) {
  game = name;
  ask({ open: name });
}

/** @param {Outgoing} message */
function ask(message) {
  const isSent = !isReopening && connection.send(message);
  pending = { message, version: screen?.game?.version, isSent };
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
    isReopening = true;
    connection.send({ open: game });
  } else if (pending && !pending.isSent) {
    ask(pending.message);
  } else {
    settle();
  }
}

function onLost() {
  isReopening = false;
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
      settle();
      break;
    case "note":
      showNote(message);
      afterNote();
      break;
    case "idle":
      settle();
      break;
  }
}

/** @param {Screen} next */
function takeScreen(next) {
  // A turn's id names the game's version, so the server never plays it twice. If that version still
  // stands after a lost connection, the turn never arrived.
  const wasLost = isReopening && next.game?.version === pending?.version;
  const again = wasLost && pending && (!pending.isSent || table.isTurnSent) ? pending.message : null;
  isReopening = false;
  pending = null;
  if (again) {
    ask(again);
    return;
  }
  show(next);
}

function afterNote() {
  const hasFailedToOpen = isReopening && game !== null;
  isReopening = false;
  settle();
  if (hasFailedToOpen) {
    open(null);
  }
}

/** The answer has left the screen as it was. */
function settle() {
  pending = null;
  table.withdrawTurn();
}

/** @param {Screen} next */
function show(next) {
  if (next.game?.version !== screen?.game?.version || !next.game?.isLive) {
    closeQuestion();
  }
  screen = next;
  game = next.game?.name ?? game;
  rememberGame();
  byId("home").hidden = false;
  byId("sound").hidden = false;
  byId("to-game").hidden = game === null || next.game !== null;
  table.show(next);
  panel.show(next);
}
