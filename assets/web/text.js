// Sets the server's lines and buttons as elements.

import { element } from "./dom.js";

/** @import { Button, Line, Span } from "./types.js" */

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3_600],
  ["minute", 60],
];

/** @param {Line} line */
export function paragraph(line) {
  return element("p", line.isSmall ? "small" : "", ...line.spans.map(piece));
}

/** @param {Span} span */
function piece(span) {
  switch (span.kind) {
    case "bold":
      return element("strong", "", element("bdi", "", span.text));
    case "code":
      return element("code", "", span.text);
    case "time":
      return relativeTime(span.seconds);
    default:
      return span.text;
  }
}

/** @param {number} seconds */
function relativeTime(seconds) {
  const [unit, length] = UNITS.find(([, length]) => Math.abs(seconds) >= length) ?? ["second", 1];
  const format = new Intl.RelativeTimeFormat(document.documentElement.lang);
  return format.format(Math.round(seconds / length), unit);
}

/**
 * @param {Button[]} buttons
 * @param {(id: string) => void} press
 */
export function buttonRow(buttons, press) {
  const row = element("div", "row");
  for (const { id, label, style, isEnabled } of buttons) {
    const button = element("button", style, label);
    button.type = "button";
    button.disabled = !isEnabled;
    button.addEventListener("click", () => press(id));
    row.append(button);
  }
  return row;
}
