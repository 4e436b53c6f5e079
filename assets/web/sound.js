// Quiet knocks of stone on wood, which are made on the spot rather than loaded.

import { byId } from "./dom.js";

const MUTED = "muted";
const KNOCK_SECONDS = 0.07;

const toggle = byId("sound");
let isOn = localStorage.getItem(MUTED) === null;
/** @type {AudioContext | null} */
let audio = null;

toggle.setAttribute("aria-pressed", String(isOn));
toggle.addEventListener("click", () => {
  isOn = !isOn;
  toggle.setAttribute("aria-pressed", String(isOn));
  if (isOn) {
    localStorage.removeItem(MUTED);
  } else {
    localStorage.setItem(MUTED, "");
  }
});

/** @param {number} delay In milliseconds. */
export function playStep(delay) {
  knock(330, 0.16, delay);
}

/** @param {number} delay In milliseconds. */
export function playFall(delay) {
  knock(720, 0.06, delay);
}

/**
 * @param {number} pitch
 * @param {number} volume
 * @param {number} delay
 */
function knock(pitch, volume, delay) {
  // A browser allows no sound before the page has been touched.
  if (!isOn || !navigator.userActivation?.hasBeenActive) {
    return;
  }
  // Opening the sound device can take longer than a frame, so the stone goes first.
  setTimeout(() => {
    audio ??= new AudioContext();
    audio.resume();
    const end = audio.currentTime + KNOCK_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const fading = new GainNode(audio, { gain: volume });
    tone.frequency.exponentialRampToValueAtTime(pitch / 2, end);
    fading.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(fading).connect(audio.destination);
    tone.start();
    tone.stop(end);
  }, delay);
}
