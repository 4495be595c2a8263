/** When a hand's result is shown, and when it has been read. */

import { one } from "../dom.js";
import { prefersStillness } from "../preferences.js";
import { celebrate } from "./motion.js";
import { sheet } from "./sheets.js";
import { playSound } from "./sound.js";

/** @import { Snapshot } from "./types.js" */

const LAST_CARD_LANDS = 900;
const SPECTATOR_READS_FOR = 9000;

export class Results {
  /** @type {number | null} */
  #read = null;
  #showing = 0;
  #timer = 0;

  /** @param {(number: number) => void} onRead */
  constructor(onRead) {
    sheet("result").addEventListener("close", () => {
      clearTimeout(this.#timer);
      this.#read = this.#showing;
      onRead(this.#showing);
    });
  }

  /** The number of the last result that the viewer has dismissed. */
  get read() {
    return this.#read ?? 0;
  }

  /** Whether there is a result that the viewer has not dismissed. */
  get isUnread() {
    return this.#showing > (this.#read ?? 0);
  }

  /** @param {Snapshot} snapshot */
  follow({ scene, my_seats: mine, results_read: stored }) {
    const latest = scene?.result?.number ?? 0;
    // A takeback can undo the end of a hand.
    this.#read = Math.min(Math.max(this.#read ?? stored ?? latest, stored ?? 0), latest);
    if (latest < this.#showing) {
      clearTimeout(this.#timer);
      this.close();
    }
    const isNew = latest > this.#showing;
    this.#showing = latest;
    if (!scene || !isNew || !this.isUnread) return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => {
        this.open();
        if (!mine.length && !scene.is_over) this.#timer = setTimeout(() => this.close(), SPECTATOR_READS_FOR);
        if (mine.some((seat) => scene.winners.includes(seat))) {
          celebrate(one("#party"));
          playSound("win");
        }
      },
      scene.is_over && !prefersStillness() ? LAST_CARD_LANDS : 0,
    );
  }

  open() {
    if (!sheet("result").open) sheet("result").showModal();
  }

  close() {
    sheet("result").close();
  }
}
