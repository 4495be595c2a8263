/** From taps to a move: the selection, the tray, and which of the scene's offers apply. */

import { preferences } from "../preferences.js";
import { EarlyTaps } from "./early-taps.js";
import { pickIds, picksOf, thingsIn } from "./things.js";

/** @import { Offer, Scene, Snapshot } from "./types.js" */

const STILL_SENDING = "Your last move is still on its way.";
const TOO_EARLY = "That tap came before the table had caught up; look again, and choose again.";

export class Choosing {
  /** @type {string[]} */
  picks = [];
  /** @type {string[]} Moves that wait to be sent with the one that finishes the play. */
  tray = [];
  /** @type {Offer | null} A move that waits to be confirmed. */
  armed = null;
  /** @type {Offer | null} The move that the last tap may have meant, when it was taken to choose a card. */
  otherwise = null;
  /** Why the last attempt came to nothing. */
  complaint = "";
  /** @type {Scene | null} */
  #scene = null;
  #prompt = "";
  /** @type {Snapshot["race"]} */
  #race = null;
  /** @type {string[]} The picks of moves that have had no answer. They stay selected until one comes. */
  #spent = [];
  #early = new EarlyTaps();

  /**
   * @param {object} table
   * @param {(move: string, prompt: string, question?: string) => void} table.play
   * @param {() => void} table.look Ask the server for the scene with this tray and selection.
   * @param {() => void} table.redraw
   * @param {() => string[]} table.unanswered The moves that are on their way.
   * @param {() => boolean} table.wasCutOff Whether the connection was lost while they were.
   */
  constructor(table) {
    this.table = table;
  }

  /** @param {Snapshot} snapshot */
  follow(snapshot) {
    this.#scene = snapshot.scene;
    const isStillRacing =
      this.armed && this.#isRacing(this.armed) && snapshot.race?.question === this.#race?.question;
    this.#race = snapshot.race;
    if (snapshot.prompt !== this.#prompt) {
      this.#prompt = snapshot.prompt;
      this.tray = [];
      if (!isStillRacing) this.armed = null;
      this.otherwise = null;
      this.complaint = "";
    }
    const pickable = pickIds(snapshot.scene);
    this.picks = this.picks.filter((pick) => pickable.has(pick));
    if (!this.#isBusy) this.#carryOn(snapshot);
  }

  /** The legal offers for the selection, or if it has none, those that need no selection. */
  get choices() {
    const legal = this.#offers(this.picks).filter(isLegal);
    return legal.length ? legal : this.#offers([]).filter(isLegal);
  }

  /** Why nothing can be done with the selection, if nothing can. */
  get obstacle() {
    const offers = this.picks.length && !this.otherwise ? this.#offers(this.picks) : [];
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
    /** @param {string} id */
    const canPlay = (id) => this.#offers([id]).some(isPointedOut);
    return this.#scene?.picking === "one" && canPlay(pick) && ![...pickIds(this.#scene)].every(canPlay);
  }

  /** @param {string} pick */
  tap(pick) {
    // A second tap may be another try at the other move, so it must not play this card.
    if (this.otherwise && this.picks.includes(pick)) return this.#select(this.picks);
    const isAlone = this.picks.length === 1 && this.picks[0] === pick;
    const offers = this.#offers([pick]);
    const legal = offers.filter(isLegal);
    if (this.#scene?.picking === "instant" && offers.length) this.make(legal[0] ?? offers[0]);
    else if (isAlone && legal.length === 1 && this.#scene?.picking === "one") this.make(legal[0]);
    else if (this.picks.includes(pick)) this.letGo(pick);
    else this.#choose(pick);
  }

  /**
   * A tap on a pile that has a card to choose is a tap on that card, whatever could be put there.
   * @param {string} target
   */
  tapTarget(target) {
    const pile = thingsIn(this.#scene).find((thing) => thing.id === target);
    const top = pile && picksOf(pile).at(-1);
    if (top) this.tap(top);
    else this.aim(target);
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
    if (!this.picks.includes(pick)) this.#select(this.#with(pick));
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
    const move = [...this.tray, offer.move].join("; ");
    if (this.table.unanswered().includes(move)) return false;
    const isRacing = this.#isRacing(offer);
    if (this.#isBusy && !isRacing)
      return this.#early.keep(offer, this.#scene, this.#spent) ? false : this.refuse(STILL_SENDING);
    if (offer.refusal) return this.refuse(offer.refusal);
    this.complaint = "";
    this.otherwise = null;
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
      // With no picks of its own, a move uses up the selection all the same.
      this.#spent = [...this.#spent, ...this.picks, ...offer.picks];
      this.table.play(move, this.#prompt, isRacing ? this.#race?.question : undefined);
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

  /**
   * The server has refused a move, and so whatever was to follow it.
   * @param {string} reason
   */
  hearRefusal(reason) {
    this.#early.forget();
    if (!this.#isBusy) this.#spent = [];
    this.refuse(reason);
  }

  clear() {
    this.#select([]);
  }

  emptyTray() {
    this.tray = [];
    this.clear();
    this.table.look();
  }

  get #isBusy() {
    return this.table.unanswered().length > 0;
  }

  /**
   * A move in a race goes at once, since to wait for an answer would be to lose.
   * @param {Offer} offer
   */
  #isRacing(offer) {
    return !this.tray.length && Boolean(this.#race?.verbs.includes(offer.move.split(" ")[0]));
  }

  /**
   * Every move has been answered.
   * @param {Snapshot} snapshot
   */
  #carryOn(snapshot) {
    this.picks = this.#unspent();
    if (this.#spent.length && this.picks.length > 1) this.table.look();
    this.#spent = [];
    if (!this.#early.waitFor(snapshot.scene)) return this.#early.forget();
    const offer = this.table.wasCutOff() ? undefined : this.#early.take(snapshot.scene);
    if (offer) {
      const chosenSince = this.picks.filter((pick) => !offer.picks.includes(pick));
      this.picks = offer.picks;
      const isMade = this.make(offer);
      if (isMade && chosenSince.length) this.picks = chosenSince;
      if (isMade) return;
    } else this.complaint = TOO_EARLY;
    this.#early.forget();
  }

  #unspent() {
    return this.picks.filter((pick) => !this.#spent.includes(pick));
  }

  /** @param {string} pick */
  #with(pick) {
    return this.#scene?.picking === "many" ? [...this.#unspent(), pick] : [pick];
  }

  /**
   * If the selection could have gone where this lies, that move is kept to hand.
   * @param {string} pick
   */
  #choose(pick) {
    const pile = thingsIn(this.#scene).find((thing) => picksOf(thing).includes(pick));
    const moves = this.#offers(this.#unspent()).filter(
      (offer) => offer.target === pile?.id && isLegal(offer),
    );
    this.#select(this.#with(pick), moves.length === 1 ? moves[0] : null);
  }

  /**
   * @param {string[]} picks
   * @param {Offer | null} [otherwise]
   */
  #select(picks, otherwise = null) {
    const neededServer = this.picks.length > 1;
    this.picks = picks;
    this.armed = null;
    this.otherwise = otherwise;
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
