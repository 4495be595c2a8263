/** All that the table's page knows. Messages and taps change this, and `render.js` draws it. */

import { HandOrder } from "./choosing/hand-order.js";

/**
 * @import { Motion, Offer, Remark, Snapshot } from "../wire.js"
 * @import { Still } from "./motion/moments.js"
 */

export const { path = "", game = "" } = document.body.dataset;

export const state = {
  /** @type {Snapshot | null} */
  latest: null,
  /** @type {Snapshot | null} The latest, or the end of the last hand while its result is being read. */
  shown: null,
  /** @type {Still | null} A moment, which is drawn in place of the shown scene. */
  still: null,
  /** @type {Motion[]} Cards that have moved, and have yet to be animated. */
  motions: [],
  isOnline: true,
  /** Why the server has closed this page's connection for good. */
  closedBecause: "",
  /** @type {string[]} The moves that are on their way to the server. */
  unanswered: [],
  /** How many moves have been made by tapping. */
  movesTapped: 0,

  selection: {
    /** @type {string[]} */
    picks: [],
    /** @type {string[]} Moves that wait to be sent with the one that finishes the play. */
    tray: [],
    /** @type {Offer | null} A move that waits to be confirmed. */
    armed: null,
    /** @type {Offer | null} The move that the last tap may have meant, when it was taken to choose a card. */
    otherwise: null,
    /** A target at which the picks have several moves, so that buttons must choose among them. */
    aimedAt: "",
    /** Whether the picks were dropped together, and are to make their move once its offers have come. */
    isJoining: false,
    /** Why the last attempt came to nothing. */
    complaint: "",
    /** @type {string[]} The picks of moves that have had no answer. They stay selected until one comes. */
    spent: [],
  },
  /** Moves tapped before the last was answered, and the hand and player for which they were meant. */
  early: { offers: /** @type {Offer[]} */ ([]), meantFor: "" },
  order: new HandOrder(game),

  /** The numbers of the newest result, and of the last one that the viewer has dismissed. */
  results: { newest: 0, read: /** @type {number | null} */ (null) },
  /** @type {number | null} The result whose details have been opened from the scores. */
  openedHand: null,
  /** @type {Remark[]} Shown over the table for a few seconds. */
  notices: [],
  chat: { hasUnread: false, trouble: "" },
  /** Whether the quick phrases are out, over the viewer's own seat. */
  isTalking: false,
  /** The scene's tip, unless this browser has been told it before. */
  tip: "",

  /** In the lobby, the seat that the host is deciding about. */
  chair: 0,

  /** Whether a game with no choices is playing itself. */
  playsItself: false,
  /** @type {{line: string[], answered: string} | null} Moves left to show; the last prompt answered. */
  solution: null,
  /** The label of the button whose request the server is working on. */
  askedBy: "",
  /** @type {number | null} In a hint of several steps, ask for the next once the tray is this long. */
  nextHintAt: null,
};

/** @typedef {typeof state} State */

/** @type {(state: State) => void} */
let render = () => {};

/** @param {(state: State) => void} renderer */
export function renderWith(renderer) {
  render = renderer;
}

/** @param {Partial<State>} [changes] To apply before the page is drawn again. */
export function update(changes) {
  render(Object.assign(state, changes));
}
