/** From taps to a move: how the selection and the tray change. */

import { preferences } from "../../preferences.js";
import { t } from "../../words.js";
import { look, play, wasCutOff } from "../server/sending.js";
import { state, update } from "../state.js";
import { forgetEarlyTaps, hasEarlyTaps, keepEarlyTap, takeEarlyTap } from "./early-taps.js";
import {
  areSame,
  holderOf,
  isLegal,
  offersAt,
  offersFor,
  pickIds,
  picksOf,
  rivalsOf,
  thingsIn,
} from "./offers.js";

/** @import { Offer, Scene, Snapshot } from "../../wire.js" */

const { selection } = state;

/** The scene on the screen. It is never null here, since nothing can be tapped until there is one. */
export function shownScene() {
  return /** @type {Scene} */ (state.shown?.scene);
}

/**
 * @param {Snapshot | null} before
 * @param {Snapshot} snapshot
 */
export function followSelection(before, snapshot) {
  if (snapshot.prompt !== before?.prompt) {
    const { armed } = selection;
    const isStillRacing = armed && isRacing(armed) && snapshot.race?.question === before?.race?.question;
    Object.assign(selection, {
      tray: [],
      armed: isStillRacing ? armed : null,
      otherwise: null,
      aimedAt: "",
      isJoining: false,
      complaint: "",
    });
  }
  const pickable = pickIds(shownScene());
  selection.picks = selection.picks.filter((pick) => pickable.includes(pick));
  if (!state.unanswered.length) carryOn();
  finishJoining();
}

/** @param {string} pick */
export function tap(pick) {
  const [scene, { picks, otherwise }] = [shownScene(), selection];
  // A second tap may be another try at the other move, so it must not play this card.
  if (otherwise && picks.includes(pick)) return select(picks);
  const isAlone = picks.length === 1 && picks[0] === pick;
  const offers = offersFor(scene, [pick]);
  const legal = offers.filter(isLegal);
  if (scene.picking === "instant" && offers.length) make(legal[0] ?? offers[0]);
  else if (isAlone && legal.length === 1 && scene.picking === "one") make(legal[0]);
  else if (picks.includes(pick)) letGo(pick);
  else choose(pick);
}

/**
 * A tap on a pile that has a card to choose is a tap on that card, whatever could be put there.
 * @param {string} target
 */
export function tapTarget(target) {
  const pile = thingsIn(shownScene()).find((thing) => thing.id === target);
  const top = pile && picksOf(pile).at(-1);
  if (top) tap(top);
  else aim(target);
}

/** @param {string} pick */
export function letGo(pick) {
  select(selection.picks.filter((other) => other !== pick));
}

/**
 * Make sure that this is selected, unless it is only the picture of a card that has gone, in a moment.
 * @param {string} pick
 */
export function hold(pick) {
  if (!selection.picks.includes(pick) && holderOf(shownScene(), pick)) select(selectionWith(pick));
}

/**
 * The chosen cards have been dropped on this one. If they then have just one move, it is made.
 * @param {string} pick
 */
export function join(pick) {
  hold(pick);
  selection.isJoining = true;
  finishJoining();
  return true;
}

/** The offers for several picks come only once the server has heard of them. */
function isKnownToServer() {
  return areSame(state.shown?.picks ?? [], selection.picks);
}

function finishJoining() {
  if (!selection.isJoining || !isKnownToServer()) return;
  selection.isJoining = false;
  const legal = offersFor(shownScene(), selection.picks).filter(isLegal);
  if (legal.length === 1) make(legal[0]);
}

/**
 * @param {string} target
 * @returns {boolean} Whether a move was made.
 */
export function aim(target) {
  const offers = offersAt(shownScene(), selection.picks, target);
  if (offers.length < 2 || !isLegal(offers[0])) return offers.length > 0 && make(offers[0]);
  selection.aimedAt = target;
  return refuse(t("Choose which, with the buttons."));
}

/**
 * @param {Offer} offer
 * @returns {boolean} Whether a move was made.
 */
export function make(offer) {
  if (offer.selects) {
    select([offer.selects]);
    return false;
  }
  const move = [...selection.tray, offer.move].join("; ");
  if (state.unanswered.includes(move)) return false;
  if (state.unanswered.length && !isRacing(offer))
    return keepEarlyTap(offer, shownScene()) ? false : refuse(t("Your last move is still on its way."));
  if (offer.refusal) return refuse(offer.refusal);
  Object.assign(selection, { complaint: "", otherwise: null });
  const mustConfirm = !offer.waits && preferences.confirmMoves && selection.armed !== offer;
  if (offer.waits) {
    Object.assign(selection, { tray: [...selection.tray, offer.move], picks: [] });
    look();
  } else if (mustConfirm) Object.assign(selection, { armed: offer, picks: offer.picks });
  else {
    // With no picks of its own, a move uses up the selection all the same, unless it stays beside it.
    const spent = offer.stays ? [] : [...selection.picks, ...offer.picks];
    Object.assign(selection, { armed: null, spent: [...selection.spent, ...spent] });
    Object.assign(state, { movesTapped: state.movesTapped + 1, solution: null });
    play(move, state.shown?.prompt ?? "", isRacing(offer) ? state.shown?.race?.question : undefined);
  }
  update();
  return !mustConfirm;
}

/**
 * The server has refused a move, so drop the early taps that were to follow it.
 * @param {string} reason
 */
export function hearRefusal(reason) {
  forgetEarlyTaps();
  if (!state.unanswered.length) selection.spent = [];
  // A learner's next try starts from the marks, and not from the last one's cards.
  if (state.shown?.lesson) emptyTray();
  refuse(reason);
}

export function clear() {
  select([]);
}

export function emptyTray() {
  selection.tray = [];
  clear();
  look();
}

/** @param {string} reason */
export function refuse(reason) {
  selection.complaint = reason;
  update();
  return false;
}

/**
 * A move in a race goes at once, since to wait for an answer would be to lose.
 * @param {Offer} offer
 */
function isRacing(offer) {
  return !selection.tray.length && Boolean(state.shown?.race?.verbs.includes(offer.move.split(" ")[0]));
}

/** Every move has been answered, so the oldest early tap can be judged. */
function carryOn() {
  selection.picks = unspent();
  if (selection.picks.length > 1 && !isKnownToServer()) look();
  selection.spent = [];
  if (!hasEarlyTaps(shownScene())) return forgetEarlyTaps();
  const offer = wasCutOff() ? undefined : takeEarlyTap(shownScene());
  if (offer) {
    const chosenSince = selection.picks.filter((pick) => !offer.picks.includes(pick));
    selection.picks = offer.picks;
    const isMade = make(offer);
    if (isMade && chosenSince.length) selection.picks = chosenSince;
    if (isMade) return;
  } else
    selection.complaint =
      shownScene().why_idle ||
      t("That tap came before the table had caught up; look again, and choose again.");
  forgetEarlyTaps();
}

function unspent() {
  return selection.picks.filter((pick) => !selection.spent.includes(pick));
}

/** @param {string} pick */
function selectionWith(pick) {
  if (shownScene().picking !== "many") return [pick];
  const rivals = rivalsOf(shownScene(), pick);
  return [...unspent().filter((other) => !rivals.includes(other)), pick];
}

/**
 * Select a card. If the old selection could have been played onto its pile, offer that move as a button.
 * @param {string} pick
 */
function choose(pick) {
  const pile = holderOf(shownScene(), pick);
  const moves = offersFor(shownScene(), unspent()).filter(
    (offer) => offer.target === pile?.id && isLegal(offer),
  );
  select(selectionWith(pick), moves.length === 1 ? moves[0] : null);
}

/**
 * Set the selection. The scene has the offers for any one pick; for several, the server must be asked.
 * @param {string[]} picks
 * @param {Offer | null} [otherwise]
 */
function select(picks, otherwise = null) {
  const hadSeveral = selection.picks.length > 1;
  Object.assign(selection, { picks, otherwise, aimedAt: "", armed: null, isJoining: false, complaint: "" });
  if (picks.length > 1 || hadSeveral) look();
  update();
}
