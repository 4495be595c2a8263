/** Asking for a hint, and offering its move. The hint itself comes with the table, for as long as it holds. */

import { button, h } from "../../dom.js";
import { t } from "../../words.js";
import { send } from "../server/sending.js";
import { state } from "../state.js";
import { clear, make } from "./choosing.js";

/** @import { Snapshot } from "../../wire.js" */

/**
 * @param {Snapshot | null} before
 * @param {Snapshot} snapshot
 */
export function followAdvice(before, { hint, peek, tray }) {
  const { picks, armed, complaint } = state.selection;
  const isNew = (hint && !before?.hint) || (peek && !before?.peek);
  const wouldBeHidden = picks.length || armed || complaint;
  if (isNew && wouldBeHidden) clear();
  if (tray.length === state.nextHintAt) {
    state.nextHintAt = null;
    send({ type: "hint" });
  }
}

/** @param {Snapshot} snapshot */
export function hintButton({ can_hint: canHint, hint, is_thinking: isThinking }) {
  const onclick = () => isThinking || send({ type: "hint" });
  const attributes = { key: "hint", type: "button", "aria-busy": `${isThinking}`, onclick };
  return canHint && !hint && h("button.quiet", attributes, t("Hint"));
}

/**
 * The buttons to take or dismiss a hint. They replace the others until the viewer picks something.
 * @param {Snapshot} snapshot
 */
export function buttonsForHint({ hint, question }) {
  if (!hint) return null;
  const { offer } = hint;
  const close = () => send({ type: "close-advice" });
  const take = () => {
    if (!offer) return question === null ? close() : send({ type: "let-go", question });
    if (make(offer) && offer.waits) state.nextHintAt = state.selection.tray.length;
  };
  // It shares the Hint button's key, so that the element is reused and keeps the keyboard's focus.
  const taker = h(
    "button.primary",
    { key: "hint", type: "button", onclick: take },
    offer?.label ?? hint.words,
  );
  return [button(t("Not now"), close), taker];
}
