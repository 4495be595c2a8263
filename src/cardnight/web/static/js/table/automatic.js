/** A game with no choices, playing itself at a pace that can be watched. */

import { button } from "./actions.js";

/** @import { Snapshot } from "./types.js" */

export const PACE = { slow: 1500, normal: 850, fast: 400 };

export class Automatic {
  #isOn = false;
  #timer = 0;

  /**
   * @param {(move: string, prompt: string) => void} play
   * @param {() => void} changed
   */
  constructor(play, changed) {
    this.play = play;
    this.changed = changed;
  }

  /** @param {Snapshot} snapshot */
  follow({ scene, prompt, settings }) {
    clearTimeout(this.#timer);
    const move = scene?.automatic;
    if (this.#isOn && move) this.#timer = setTimeout(() => this.play(move, prompt), PACE[settings.speed]);
  }

  /** @param {Snapshot} snapshot */
  button({ scene }) {
    if (!this.#isOn && !scene?.automatic) return null;
    return button(this.#isOn ? "Stop" : "Play by itself", () => {
      this.#isOn = !this.#isOn;
      this.changed();
    });
  }
}
