/** Asking for a hint, and offering its move. The hint itself comes with the table, for as long as it holds. */

import { h } from "../dom.js";
import { button } from "./actions.js";

/**
 * @import { Choosing } from "./choosing.js"
 * @import { Send, Snapshot } from "./types.js"
 */

export class Hinting {
  /** Which advice is showing: a hint, the solver's answer, or none. */
  #showing = "";
  /** @type {number | null} The size of tray at which to ask again, to carry on with a play of several steps. */
  #nextStep = null;

  /**
   * @param {Choosing} choosing
   * @param {Send} send
   */
  constructor(choosing, send) {
    this.choosing = choosing;
    this.send = send;
  }

  /** @param {Snapshot} snapshot */
  follow({ hint, peek, tray }) {
    const showing = hint ? "hint" : peek ? "peek" : "";
    const { picks, armed, complaint } = this.choosing;
    const wouldBeHidden = picks.length || armed || complaint;
    if (showing && showing !== this.#showing && wouldBeHidden) this.choosing.clear();
    this.#showing = showing;
    if (tray.length === this.#nextStep) {
      this.#nextStep = null;
      this.send({ type: "hint" });
    }
  }

  /** @param {Snapshot} snapshot */
  askButton({ can_hint: canHint, hint, is_thinking: isThinking }) {
    const onclick = () => isThinking || this.send({ type: "hint" });
    const attributes = { key: "hint", type: "button", "aria-busy": `${isThinking}`, onclick };
    return canHint && !hint && h("button.quiet", attributes, "Hint");
  }

  /**
   * They take the place of the other buttons, until the viewer picks something for themselves.
   * @param {Snapshot} snapshot
   */
  buttons({ hint, question }) {
    const { choosing, send } = this;
    if (!hint) return null;
    const { offer } = hint;
    const close = () => send({ type: "close-advice" });
    const take = () => {
      if (!offer) return question === null ? close() : send({ type: "let-go", question });
      if (choosing.make(offer) && offer.waits) this.#nextStep = choosing.tray.length;
    };
    // With the key of the button that asked, so that it keeps the keyboard's focus.
    const taker = h(
      "button.primary",
      { key: "hint", type: "button", onclick: take },
      offer?.label ?? hint.words,
    );
    return [button("Not now", close), taker];
  }
}
