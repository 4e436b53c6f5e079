// Notes and questions, which lie over the screen and leave it as it is.

import { byId } from "./dom.js";
import { buttonRow, paragraph } from "./text.js";

/** @import { Aside } from "./types.js" */

const SHORTEST_NOTE = 3_000;
const READING_TIME_A_LETTER = 45;

const note = byId("note");
const question = /** @type {HTMLDialogElement} */ (byId("question"));
let noteTimer = 0;

note.addEventListener("click", hideNote);
byId("close").addEventListener("click", closeQuestion);

/** @param {Aside} aside */
export function showNote(aside) {
  note.replaceChildren(...aside.lines.map(paragraph));
  note.hidden = false;
  clearTimeout(noteTimer);
  noteTimer = setTimeout(hideNote, SHORTEST_NOTE + READING_TIME_A_LETTER * note.textContent.length);
}

function hideNote() {
  note.hidden = true;
}

/**
 * @param {Aside} aside
 * @param {(id: string) => void} press
 */
export function showQuestion(aside, press) {
  byId("question-lines").replaceChildren(...aside.lines.map(paragraph));
  byId("question-buttons").replaceChildren(...aside.buttons.map((row) => buttonRow(row, press)));
  question.showModal();
  // The first button may resign the game, which a second Enter must not do.
  byId("close").focus();
}

export function closeQuestion() {
  question.close();
}
