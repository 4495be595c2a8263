/** Suits that rain down on a winner's screen. */

import { drawing } from "../../pictures.js";
import { prefersStillness } from "../../preferences.js";

/** @param {HTMLElement} over */
export function celebrate(over) {
  if (prefersStillness()) return;
  for (let count = 0; count < 48; count++) {
    const piece = document.createElement("div");
    piece.className = `confetti colour-${count % 4}`;
    piece.append(drawing("CDHS"[count % 4]));
    over.append(piece);
    const [x, drift, spin] = [Math.random() * 100, Math.random() * 30 - 15, Math.random() * 900 - 450];
    const transform = [`translate(${x}vw, -8vh)`, `translate(${x + drift}vw, 108vh) rotate(${spin}deg)`];
    const timing = { duration: 1800 + Math.random() * 1400, delay: Math.random() * 700, easing: "ease-in" };
    piece.animate({ transform, opacity: [1, 1] }, timing).onfinish = () => piece.remove();
  }
}
