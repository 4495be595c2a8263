/** Playing out moments: stills of the table, each held for a while, on the way to the latest scene. */

import { withDefaults } from "../../server.js";
import { patched } from "../server/patches.js";

/**
 * @import { Moment, Motion, Scene } from "../../wire.js"
 * @typedef {Moment & {scene: Scene}} Still
 */

/** Seconds. A page that is further behind than this catches up at once. */
const LONGEST_BACKLOG = 6;

export class Moments {
  /** @type {Still[]} The one that is showing, and those that wait. */
  #queue = [];
  #timer = 0;
  /** @type {Still | null} The one with which the last run ended, or would have if it was skipped. */
  last = null;
  /** When this run of moments began, on the clock of `performance`. */
  began = 0;

  /** @param {() => void} onChange Called when a moment gives way by itself, or is skipped. */
  constructor(onChange) {
    this.onChange = onChange;
    document.addEventListener("visibilitychange", () => this.skip());
  }

  get current() {
    return this.#queue.at(0) ?? null;
  }

  /**
   * @param {Moment[]} moments
   * @param {Scene} scene The one that they lead to.
   * @param {Motion[]} unplayed Motions that come before them. The first moment takes these over.
   */
  add(moments, scene, unplayed = []) {
    if (!moments.length) return;
    if (this.#queue.slice(1).reduce((sum, { seconds }) => sum + seconds, 0) > LONGEST_BACKLOG) this.drop();
    const stills = moments.map((each) => ({ ...each, scene: withDefaults(patched(scene, each.patch)) }));
    stills[0].motions = [...unplayed.splice(0), ...stills[0].motions];
    this.last = stills[stills.length - 1];
    if (document.hidden) return;
    const wasIdle = !this.current;
    this.#queue.push(...stills);
    if (!wasIdle) return;
    this.began = performance.now();
    this.#hold();
  }

  skip() {
    if (!this.current) return;
    clearTimeout(this.#timer);
    this.#queue = [];
    this.onChange();
  }

  /** Forget them all. The caller is about to draw something newer. */
  drop() {
    clearTimeout(this.#timer);
    this.#queue = [];
    this.last = null;
  }

  #hold() {
    if (!this.current) return;
    this.#timer = setTimeout(() => {
      this.#queue.shift();
      this.#hold();
      this.onChange();
    }, this.current.seconds * 1000);
  }
}
