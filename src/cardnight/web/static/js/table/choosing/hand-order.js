/** The order in which someone likes to hold their cards. It is theirs alone, and outlasts a reload. */

import { recall, remember } from "../../stored.js";

/** @import { Face } from "../../wire.js" */

const RANKS = "A23456789TJQK";
/** Colours alternate, so that neighbouring suits are easy to tell apart. */
const SUITS = "CDSH";

export class HandOrder {
  /** @type {string[]} */
  #shown = [];

  /** @param {string} name What this order is remembered under. */
  constructor(name) {
    this.name = `order:${name}`;
    /** @type {{by: "rank" | "suit", dragged: string[]}} */
    this.order = recall(this.name, { by: "rank", dragged: [] });
  }

  /** The sort that the button would switch to. */
  get next() {
    return this.order.by === "rank" && !this.order.dragged.length ? "suit" : "rank";
  }

  switchSort() {
    this.#keep({ by: this.next, dragged: [] });
  }

  /**
   * The faces in the chosen order. Once cards have been dragged into an order, new ones join on the right.
   * @param {Face[]} faces
   */
  arranged(faces) {
    const { by, dragged } = this.order;
    /** @param {Face} face */
    const place = ({ pick, card }) => {
      if (pick && dragged.includes(pick)) return dragged.indexOf(pick) - dragged.length;
      if (!card || card === "JK") return 1000;
      const [rank, suit] = [RANKS.indexOf(card[0]), SUITS.indexOf(card[1])];
      return by === "rank" ? rank * 4 + suit : suit * 13 + rank;
    };
    const sorted = [...faces].sort((a, b) => place(a) - place(b));
    this.#shown = sorted.flatMap((face) => face.pick ?? []);
    if (dragged.length && this.#shown.length && String(dragged) !== String(this.#shown)) {
      this.#keep({ by, dragged: this.#shown });
    }
    return sorted;
  }

  /**
   * @param {string} pick
   * @param {string} onto The card whose place it takes.
   */
  move(pick, onto) {
    const dragged = this.#shown.filter((other) => other !== pick);
    dragged.splice(this.#shown.indexOf(onto), 0, pick);
    this.#keep({ by: this.order.by, dragged });
  }

  /** A new deal is sorted again. */
  forgetDragging() {
    this.#keep({ by: this.order.by, dragged: [] });
  }

  /** @param {{by: "rank" | "suit", dragged: string[]}} order */
  #keep(order) {
    this.order = order;
    remember(this.name, order);
  }
}
