/** From taps to a move: the selection, the tray, and which of the scene's offers apply. */

import { preferences } from "../preferences.js";

/** @import { Offer, Scene, Snapshot } from "./types.js" */

export class Choosing {
  /** @type {string[]} */
  picks = [];
  /** @type {string[]} Moves that wait to be sent with the one that finishes the play. */
  tray = [];
  /** @type {Offer | null} A move that waits to be confirmed. */
  armed = null;
  /** Why the last attempt came to nothing. */
  complaint = "";
  /** @type {Scene | null} */
  #scene = null;
  #prompt = "";

  /**
   * @param {object} table
   * @param {(move: string, prompt: string) => void} table.play
   * @param {() => void} table.look Ask the server for the scene with this tray and selection.
   * @param {() => void} table.redraw
   * @param {() => boolean} table.isBusy
   */
  constructor(table) {
    this.table = table;
  }

  /** @param {Snapshot} snapshot */
  follow(snapshot) {
    this.#scene = snapshot.scene;
    if (snapshot.acknowledged) this.picks = [];
    if (snapshot.prompt !== this.#prompt) {
      this.#prompt = snapshot.prompt;
      this.tray = [];
      this.armed = null;
      this.complaint = "";
    }
    const pickable = pickIds(snapshot.scene);
    this.picks = this.picks.filter((pick) => pickable.has(pick));
  }

  /** The legal offers for the selection, or if it has none, those that need no selection. */
  get choices() {
    const legal = this.#offers(this.picks).filter(isLegal);
    return legal.length ? legal : this.#offers([]).filter(isLegal);
  }

  /** Why nothing can be done with the selection, if nothing can. */
  get obstacle() {
    const offers = this.picks.length ? this.#offers(this.picks) : [];
    return offers.some(isLegal) ? "" : (offers[0]?.refusal ?? "");
  }

  /**
   * The offers that a tap on this target would try, legal ones first.
   * @param {string} target
   */
  offersAt(target) {
    const aimed = [...this.#offers(this.picks), ...(this.picks.length ? this.#offers([]) : [])].filter(
      (offer) => offer.target === target,
    );
    const legal = aimed.filter(isLegal);
    return legal.length ? legal.filter((offer) => offer.picks.length === legal[0].picks.length) : aimed;
  }

  /**
   * Whether this can be played while something else cannot, which makes it worth pointing out.
   * @param {string} pick
   */
  standsOut(pick) {
    /** @param {string | null} id */
    const canPlay = (id) => !id || this.#offers([id]).some(isPointedOut);
    return this.#scene?.picking === "one" && canPlay(pick) && ![...pickIds(this.#scene)].every(canPlay);
  }

  /** @param {string} pick */
  tap(pick) {
    const isAlone = this.picks.length === 1 && this.picks[0] === pick;
    const offers = this.#offers([pick]);
    const legal = offers.filter(isLegal);
    if (this.#scene?.picking === "instant" && offers.length) this.make(legal[0] ?? offers[0]);
    else if (isAlone && legal.length === 1 && this.#scene?.picking === "one") this.make(legal[0]);
    else if (this.picks.includes(pick)) this.letGo(pick);
    else this.hold(pick);
  }

  /** @param {string} pick */
  letGo(pick) {
    this.#select(this.picks.filter((other) => other !== pick));
  }

  /**
   * Make sure that this is selected.
   * @param {string} pick
   */
  hold(pick) {
    if (!this.picks.includes(pick))
      this.#select(this.#scene?.picking === "many" ? [...this.picks, pick] : [pick]);
  }

  /**
   * @param {string} target
   * @returns {boolean} Whether a move was made.
   */
  aim(target) {
    const offers = this.offersAt(target);
    if (offers.length > 1 && isLegal(offers[0])) return this.refuse("Choose which, with the buttons below.");
    return offers.length > 0 && this.make(offers[0]);
  }

  /**
   * @param {Offer} offer
   * @returns {boolean} Whether a move was made.
   */
  make(offer) {
    if (this.table.isBusy()) return false;
    if (offer.refusal) return this.refuse(offer.refusal);
    this.complaint = "";
    if (offer.waits) {
      this.tray = [...this.tray, offer.move];
      this.picks = [];
      this.table.look();
    } else if (preferences.confirmMoves && this.armed !== offer) {
      this.armed = offer;
      this.picks = offer.picks;
      this.table.redraw();
      return false;
    } else {
      this.armed = null;
      this.table.play([...this.tray, offer.move].join("; "), this.#prompt);
    }
    this.table.redraw();
    return true;
  }

  /** @param {string} reason */
  refuse(reason) {
    this.complaint = reason;
    this.table.redraw();
    return false;
  }

  clear() {
    this.#select([]);
  }

  emptyTray() {
    this.tray = [];
    this.clear();
    this.table.look();
  }

  /** @param {string[]} picks */
  #select(picks) {
    const neededServer = this.picks.length > 1;
    this.picks = picks;
    this.armed = null;
    this.complaint = "";
    if (picks.length > 1 || neededServer) this.table.look();
    this.table.redraw();
  }

  /** @param {string[]} picks */
  #offers(picks) {
    return (this.#scene?.offers ?? []).filter(
      (offer) => offer.picks.length === picks.length && offer.picks.every((pick) => picks.includes(pick)),
    );
  }
}

/** @param {Offer} offer */
export function isLegal(offer) {
  return offer.refusal === null;
}

/** @param {Offer} offer */
function isPointedOut(offer) {
  return isLegal(offer) && offer.button && !offer.unmarked;
}

/** @param {Scene | null} scene */
function pickIds(scene) {
  const items = scene ? [...scene.middle, ...scene.panels.flatMap((panel) => panel.items)] : [];
  const ids = new Set();
  for (const item of items) {
    if (item.kind === "group") items.push(...item.items);
    else ids.add(item.pick);
    if (item.kind === "spot") for (const face of item.faces) ids.add(face.pick);
  }
  return ids;
}
