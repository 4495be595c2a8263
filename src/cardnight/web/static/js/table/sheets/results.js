/** When a hand's result is shown, when it has been read, and the ways on from it. */

import { button, h, one } from "../../dom.js";
import { t } from "../../words.js";
import { celebrate } from "../motion/confetti.js";
import { onwardButtons } from "../onward.js";
import { playSound } from "../senses/sound.js";
import { path, state } from "../state.js";
import { handWords } from "./hand-words.js";
import { sheet } from "./sheets.js";
import { buttonsAfterDeal, playsAlone } from "./solitaire.js";

/** @import { Snapshot } from "../../wire.js" */

const SPECTATOR_READS_FOR = 9000;

const { results } = state;
let timer = 0;
/** Whether a result has come, and waits for the moments that lead to it. */
let isDue = false;

/** @param {() => void} onRead */
export function wireResults(onRead) {
  sheet("result").addEventListener("close", () => {
    clearTimeout(timer);
    results.read = results.newest;
    onRead();
  });
}

/** @param {Snapshot} snapshot */
export function followResults({ scene, results_read: stored }) {
  const [before, newest] = [results.newest, scene?.result?.number ?? 0];
  // A takeback can undo the end of a hand.
  const read = Math.min(Math.max(results.read ?? stored ?? newest, stored ?? 0), newest);
  Object.assign(results, { newest, read });
  if (newest !== before) clearTimeout(timer);
  if (newest < before) close();
  if (newest !== before) isDue = newest > Math.max(before, read);
}

export function isResultUnread() {
  return results.newest > (results.read ?? 0);
}

export function presentResult() {
  const { scene, my_seats: mine = [] } = state.latest ?? {};
  if (!isDue || !scene) return;
  isDue = false;
  openResult();
  if (!mine.length && !scene.is_over) timer = setTimeout(close, SPECTATOR_READS_FOR);
  if (mine.some((seat) => scene.winners.includes(seat))) {
    celebrate(one("#party"));
    playSound("win");
  }
}

export function openResult() {
  if (!sheet("result").open) sheet("result").showModal();
}

/** @param {Snapshot} snapshot */
export function resultButtons(snapshot) {
  const isOut = snapshot.my_seats.every((seat) => snapshot.scene?.panels[seat].is_out);
  const review =
    canReview(snapshot) && h("a.button", { href: `${path}/review${seatQuery(snapshot)}` }, t("Review"));
  if (!snapshot.scene?.is_over)
    return [review, button(isOut ? t("Watch on") : handWords(snapshot.scores).next, close, "primary")];
  // A spectator's link leads to no replay.
  const replay = path.startsWith("t/") && h("a.button", { href: `replay#${path.slice(2)}` }, t("Replay"));
  const onward = playsAlone(snapshot) ? buttonsAfterDeal(snapshot) : onwardButtons(snapshot);
  const origin = document.querySelector("#back-to-review")?.getAttribute("href");
  const back = Boolean(origin) && h("a.button", { href: origin }, t("Back to the review"));
  return [button(t("See the table"), close), back || review || replay, ...onward];
}

/** @param {Snapshot} snapshot */
function canReview({ my_seats: mine, has_resigned: hasResigned, scene, settings }) {
  if (!("reviews" in document.body.dataset)) return false;
  return scene?.is_over ? mine.length > 0 || hasResigned : mine.length > 0 && settings.hints;
}

/** @param {Snapshot} snapshot */
function seatQuery({ seat }) {
  return seat === null ? "" : `?seat=${seat}`;
}

function close() {
  sheet("result").close();
}
