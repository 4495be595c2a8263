/** What only a solitaire has: the next deal, the player's wins, and asking the solver. */

import { all, draw, h, one } from "../dom.js";
import { fetchPage } from "../server.js";
import { wireSharing } from "../sharing.js";
import { button } from "./actions.js";
import { PACE } from "./automatic.js";
import { sheet } from "./sheets.js";

/** @import { Send, Snapshot } from "./types.js" */

export class Solitaire {
  /** @type {Snapshot | null} */
  #latest = null;
  /** @type {string[]} What is left of a solution that is being played. */
  #line = [];
  /** The prompt that the last step of the solution answered. */
  #answered = "";
  #timer = 0;
  /** The key of the button whose question is being worked on. */
  #asked = "";

  /**
   * @param {string} path
   * @param {object} table
   * @param {Send} table.send
   * @param {(move: string, prompt: string) => void} table.play
   * @param {() => void} table.changed
   */
  constructor(path, table) {
    this.path = path;
    this.table = table;
    one("[data-opens=game]").addEventListener("click", () => this.#fetchParts());
    const kinds = /** @type {HTMLInputElement[]} */ (all(".kinds input"));
    for (const chosen of kinds) {
      chosen.onchange = () => {
        for (const other of kinds) other.checked = other.value === chosen.value;
      };
    }
  }

  /** @param {Snapshot} snapshot */
  follow(snapshot) {
    const before = this.#latest;
    this.#latest = snapshot;
    if (snapshot.scene?.is_over && !before?.scene?.is_over) this.#fetchParts();
    if (snapshot.peek && !before?.peek) this.makeWay();
    clearTimeout(this.#timer);
    if (this.#line.length && snapshot.prompt !== this.#answered)
      this.#timer = setTimeout(() => this.#step(snapshot.prompt), PACE[snapshot.settings.speed]);
    const isSeated = snapshot.my_seats.length > 0 || snapshot.has_resigned;
    for (const part of all(".kinds, #game-sheet form")) part.hidden = !isSeated;
    const peek = this.#peekButton(snapshot);
    draw(one("#deal-actions"), isSeated && [peek, this.#retryButton(snapshot)]);
    draw(one("#deal-next"), isSeated && this.playAgain(snapshot));
    one("#peek-warning").hidden = !isSeated || !peek;
  }

  /** For an answer or a refusal, which are shown on the table. */
  makeWay() {
    this.stop();
    for (const name of ["game", "result"]) sheet(name).close();
  }

  stop() {
    this.#line = [];
    clearTimeout(this.#timer);
  }

  /**
   * In place of the usual ones, while a solution is playing or the solver's answer is showing.
   * @param {Snapshot} snapshot
   */
  buttons(snapshot) {
    const { peek, prompt, scene } = snapshot;
    const { send, changed } = this.table;
    if (this.#line.length) {
      const stop = () => {
        this.stop();
        changed();
      };
      return [button("Stop", stop)];
    }
    if (!peek) return null;
    const close = () => send({ type: "close-advice" });
    const goBack = () => send({ type: "go-back", undoes: peek.undoes, prompt });
    const show = () => {
      this.#line = [...peek.line];
      this.#answered = peek.undoes ? prompt : "";
      if (peek.undoes) goBack();
      else close();
    };
    if (peek.is_lost && !peek.line.length)
      return [button(scene?.is_over ? "Close" : "Play on", close), this.playAgain(snapshot)];
    if (!peek.undoes)
      return [peek.line.length > 0 && button("Show me", show), button("Play on", close, "primary")];
    return [
      scene?.is_over ? this.playAgain(snapshot, "quiet") : button("Play on", close),
      button("Show me", show),
      button("Go back", goBack, "primary"),
    ];
  }

  /** @param {Snapshot} snapshot */
  resultButtons(snapshot) {
    return [this.#retryButton(snapshot), this.#peekButton(snapshot), this.playAgain(snapshot)];
  }

  /**
   * @param {Snapshot} snapshot
   * @param {string} [style]
   */
  playAgain(snapshot, style = "primary") {
    const kind = () => /** @type {HTMLInputElement} */ (one(".kinds :checked")).value;
    const label = snapshot.scene?.is_over ? "Play again" : "New deal";
    return this.#asking(snapshot, label, () => ({ type: "deal", kind: kind() }), style);
  }

  /** @param {Snapshot} snapshot */
  #retryButton(snapshot) {
    return snapshot.can_retry && this.#asking(snapshot, "Retry", () => ({ type: "deal", kind: "same" }));
  }

  /** @param {Snapshot} snapshot */
  #peekButton(snapshot) {
    const { scene } = snapshot;
    const label = scene?.is_over ? "Could I have won?" : "Can I still win?";
    const mayAsk = snapshot.my_seats.length > 0 && !scene?.winners.length;
    return mayAsk && this.#asking(snapshot, label, () => ({ type: "peek" }));
  }

  /**
   * A button that shows that it is waiting for its answer.
   * @param {Snapshot} snapshot
   * @param {string} label
   * @param {() => object} question
   * @param {string} [style]
   */
  #asking({ is_thinking: isThinking }, label, question, style = "quiet") {
    const onclick = () => {
      if (isThinking) return;
      this.stop();
      this.#asked = label;
      this.table.send(question());
    };
    const isBusy = isThinking && this.#asked === label;
    return h(`button.${style}`, { key: label, type: "button", "aria-busy": `${isBusy}`, onclick }, label);
  }

  /** @param {string} prompt */
  #step(prompt) {
    this.#answered = prompt;
    this.table.play(/** @type {string} */ (this.#line.shift()), prompt);
  }

  async #fetchParts() {
    const page = await fetchPage(`${this.path}/deal`);
    for (const part of page ? all("body > [id]", page) : []) {
      const shown = one(`#${part.id}`);
      if (!shown.isEqualNode(part)) shown.replaceWith(part);
    }
    wireSharing();
  }
}
