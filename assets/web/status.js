// What is said about the board: its caption, the engine's bar, and each turn for a screen reader.

import { byId, element } from "./dom.js";
import { word } from "./look.js";

/** @import { Board, Caption, Turn } from "./types.js" */

/** @param {Caption | null} caption */
export function showCaption(caption) {
  const line = byId("caption");
  line.hidden = !caption?.text;
  line.replaceChildren(caption?.color ? element("span", `dot ${caption.color}`) : "", caption?.text ?? "");
}

/** @param {Board["evaluation"]} evaluation */
export function showEvaluation(evaluation) {
  const bar = byId("evaluation");
  bar.hidden = evaluation === null;
  if (evaluation) {
    bar.style.setProperty("--white-share", `${evaluation.whitePercent}%`);
    const { white, black } = evaluation.labels;
    bar.replaceChildren(element("span", "white", white), element("span", "black", black));
  }
}

/**
 * @param {Turn[]} turns
 * @param {string} caption
 */
export function announce(turns, caption) {
  const sentences = turns.map(({ by, steps }) => {
    const taken = steps.flatMap((step) => step.taken);
    const way = [steps[0]?.from, ...steps.map((step) => step.to)].join(" ");
    return taken.length > 0 ? `${word(by)} ${way}, ${word("takes")} ${taken.join(" ")}` : `${word(by)} ${way}`;
  });
  const text = [...sentences, caption].join(". ");
  if (byId("announcer").textContent !== text) {
    byId("announcer").textContent = text;
  }
}
