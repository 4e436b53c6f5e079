// A screen's text, file and buttons.

import { byId, element, isSame } from "./dom.js";
import { word } from "./look.js";
import { buttonRow, paragraph } from "./text.js";

/** @import { Attachment, Screen } from "./types.js" */

export class Panel {
  /** @type {Screen | null} */
  #screen = null;
  #press;

  /** @param {(id: string) => void} press */
  constructor(press) {
    this.#press = press;
  }

  /**
   * What has not changed is left alone, so that it is not read aloud again and keeps the focus.
   * @param {Screen} screen
   */
  show(screen) {
    const before = this.#screen;
    this.#screen = screen;
    if (!isSame(screen.lines, before?.lines)) {
      byId("lines").replaceChildren(...screen.lines.map(paragraph));
      byId("story").scrollTop = 0;
    }
    byId("file").replaceChildren(screen.file ? attachment(screen.file) : "");
    if (!isSame(screen.buttons, before?.buttons)) {
      this.#replaceButtons(screen);
    }
  }

  /** @param {Screen} screen */
  #replaceButtons(screen) {
    const holder = byId("buttons");
    const focused = holder.contains(document.activeElement) ? document.activeElement : null;
    holder.replaceChildren(...screen.buttons.map((row) => buttonRow(row, this.#press)));
    if (focused) {
      const buttons = [...holder.querySelectorAll("button")];
      const namesake = buttons.find((button) => button.textContent === focused.textContent);
      (namesake && !namesake.disabled ? namesake : byId("story")).focus({ preventScroll: true });
    }
  }
}

/** @param {Attachment} file */
function attachment(file) {
  if (file.isPicture) {
    return Object.assign(element("img", ""), { src: file.url, alt: file.alt });
  }
  const link = element("a", "download", `${word("download")} ${file.name}`);
  return Object.assign(link, { href: file.url, download: file.name });
}
