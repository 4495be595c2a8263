/** What only a solitaire has: the next deal, the player's wins, and asking the solver. */

import { all, button, draw, h, inputs, one } from "../../dom.js";
import { fetchPage } from "../../server.js";
import { wireSharing } from "../../sharing.js";
import { t } from "../../words.js";
import { send } from "../server/sending.js";
import { path, state, update } from "../state.js";
import { sheet } from "./sheets.js";

/** @import { Incoming, Snapshot } from "../../wire.js" */

export const isSolitaire = all("#game-sheet").length > 0;

export function wireSolitaire() {
  one("[data-opens=game]").addEventListener("click", fetchParts);
  for (const chosen of inputs(".kinds input")) {
    chosen.onchange = () => {
      for (const other of inputs(".kinds input")) other.checked = other.value === chosen.value;
    };
  }
}

/** @param {Snapshot} snapshot */
export function playsAlone({ my_seats: mine, has_resigned: hasResigned }) {
  return isSolitaire && (mine.length > 0 || hasResigned);
}

/**
 * @param {Snapshot | null} before
 * @param {Snapshot} snapshot
 */
export function followSolitaire(before, { scene, peek }) {
  if (scene?.is_over && !before?.scene?.is_over) fetchParts();
  if (peek && !before?.peek) makeWay();
}

/** Close the sheets and stop any solution, so that an answer or a refusal can be seen on the table. */
export function makeWay() {
  state.solution = null;
  for (const name of ["game", "result"]) sheet(name).close();
}

/** @param {Snapshot} snapshot */
export function drawSolitaire(snapshot) {
  const [isSeated, peek] = [playsAlone(snapshot), peekButton(snapshot)];
  for (const part of all(".kinds, #game-sheet form")) part.hidden = !isSeated;
  draw(one("#deal-actions"), isSeated && [peek, retryButton(snapshot)]);
  draw(one("#deal-next"), isSeated && nextDealButton(snapshot));
  one("#peek-warning").hidden = !isSeated || !peek;
}

/**
 * The buttons that replace the usual ones while a solution is playing or the solver's answer is showing.
 * @param {Snapshot} snapshot
 */
export function buttonsForSolver(snapshot) {
  const { peek, prompt, scene } = snapshot;
  if (state.solution) return [button(t("Stop"), () => update({ solution: null }))];
  if (!peek) return null;
  const close = () => send({ type: "close-advice" });
  const goBack = () => send({ type: "go-back", undoes: peek.undoes, prompt });
  const showMe = button(t("Show me"), () => {
    state.solution = { line: peek.line, answered: peek.undoes ? prompt : "" };
    (peek.undoes ? goBack : close)();
  });
  if (peek.is_lost && !peek.line.length)
    return [button(scene?.is_over ? t("Close") : t("Play on"), close), nextDealButton(snapshot)];
  if (!peek.undoes) return [peek.line.length > 0 && showMe, button(t("Play on"), close, "primary")];
  const neither = scene?.is_over ? nextDealButton(snapshot, "quiet") : button(t("Play on"), close);
  return [neither, showMe, button(t("Go back"), goBack, "primary")];
}

/** @param {Snapshot} snapshot */
export function buttonsAfterDeal(snapshot) {
  return [retryButton(snapshot), peekButton(snapshot), nextDealButton(snapshot)];
}

/** @param {Snapshot} snapshot */
export function nextDealButton(snapshot, style = "primary") {
  const label = snapshot.scene?.is_over ? t("Play again") : t("New deal");
  return asking(snapshot, label, () => ({ type: "deal", kind: inputs(".kinds :checked")[0].value }), style);
}

/** @param {Snapshot} snapshot */
function retryButton(snapshot) {
  return snapshot.can_retry && asking(snapshot, t("Retry"), () => ({ type: "deal", kind: "same" }));
}

/** @param {Snapshot} snapshot */
function peekButton(snapshot) {
  const label = snapshot.scene?.is_over ? t("Could I have won?") : t("Can I still win?");
  const mayAsk = snapshot.my_seats.length > 0 && !snapshot.scene?.winners.length;
  return mayAsk && asking(snapshot, label, () => ({ type: "peek" }));
}

/**
 * A button that shows that it is waiting for its answer.
 * @param {Snapshot} snapshot
 * @param {string} label
 * @param {() => Incoming} question
 */
function asking({ is_thinking: isThinking }, label, question, style = "quiet") {
  const onclick = () => {
    if (isThinking) return;
    Object.assign(state, { solution: null, askedBy: label });
    send(question());
  };
  const isBusy = isThinking && state.askedBy === label;
  return h(`button.${style}`, { key: label, type: "button", "aria-busy": `${isBusy}`, onclick }, label);
}

/** The deal's number and the player's wins, which the server words. */
async function fetchParts() {
  const page = await fetchPage(`${path}/deal`);
  for (const part of page ? all("body > [id]", page) : []) {
    const shown = one(`#${part.id}`);
    if (!shown.isEqualNode(part)) shown.replaceWith(part);
  }
  wireSharing(document);
}
