// The visitor's language and theme.

/** @import { Look } from "./types.js" */

/** @type {Record<string, string>} */
let words = {};

/** @param {string} name */
export function word(name) {
  return words[name] ?? "";
}

/** @param {Look} look */
export function setLook(look) {
  words = look.words;
  document.documentElement.lang = look.language;
  document.documentElement.dataset.theme = look.theme;
  const pageColor = getComputedStyle(document.body).getPropertyValue("--page");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", pageColor);

  for (const worded of document.querySelectorAll("[data-word]")) {
    worded.textContent = word(worded.getAttribute("data-word") ?? "");
  }
  for (const labelled of document.querySelectorAll("[data-label]")) {
    labelled.setAttribute("aria-label", word(labelled.getAttribute("data-label") ?? ""));
  }
}
