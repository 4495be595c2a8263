/** The others at the table: chat, announcements, and a request to take a move back. */

import { all, draw, h, one } from "../dom.js";
import { button } from "./actions.js";
import { sheet } from "./sheets.js";

/** @import { Remark, Send, Snapshot } from "./types.js" */

const REMARK_SHOWS_FOR = 5000;
const MOST_AT_ONCE = 3;
const ONLY_WATCHING =
  "Every seat is taken, so you are watching. If one is yours, ask the host for a new link to it.";
const RESIGNED = "You have resigned from this game, so you are watching.";

export class Company {
  /** @type {Snapshot | null} */
  #latest = null;
  /** @type {Remark[]} */
  #passing = [];
  #timer = 0;

  /** @param {Send} send */
  constructor(send) {
    this.send = send;
    /** @param {string} text */
    const say = (text) => {
      draw(one("#chat-trouble"));
      return send({ type: "say", text });
    };
    for (const phrase of all("#phrases button")) {
      phrase.onclick = () => {
        if (say(phrase.textContent ?? "")) sheet("chat").close();
      };
    }
    const form = /** @type {HTMLFormElement} */ (one("#say"));
    form.onsubmit = (event) => {
      event.preventDefault();
      if (say(String(new FormData(form).get("text")))) form.reset();
    };
    one("[data-opens=chat]").addEventListener("click", () => {
      one("[data-opens=chat]").classList.remove("unread");
      draw(one("#chat-trouble"));
      this.#scrollChat();
    });
  }

  /** @param {Snapshot} snapshot */
  follow(snapshot) {
    const before = this.#latest;
    const heard = before?.remarks.at(-1)?.number ?? 0;
    const news = before ? snapshot.remarks.filter((remark) => remark.number > heard) : [];
    this.#latest = snapshot;
    const others = snapshot.seats.filter((sitter) => sitter.is_person).length - snapshot.my_seats.length;
    one("[data-opens=chat]").hidden = !others && !snapshot.remarks.length;
    for (const part of all("#phrases, #say")) part.hidden = !snapshot.my_seats.length;
    draw(
      one("#remarks"),
      snapshot.remarks.map((remark) => h("li", { key: remark.number }, ...worded(remark))),
    );
    if (snapshot.takeback && !before?.takeback) this.#passing = [];
    if (news.length) this.#scrollChat();
    if (news.length && !sheet("chat").open) {
      if (news.some((remark) => remark.speaker)) one("[data-opens=chat]").classList.add("unread");
      this.#show(news.slice(-MOST_AT_ONCE));
    }
    const isLate = !before?.scene && snapshot.scene?.is_over === false && !snapshot.my_seats.length;
    if (isLate && document.body.dataset.path?.startsWith("t/"))
      this.tell(snapshot.has_resigned ? RESIGNED : ONLY_WATCHING);
    this.#drawNotices();
  }

  /** @param {string} text A line of chat that the server refused. */
  handBack(text) {
    /** @type {HTMLInputElement} */ (one("#say input")).value ||= text;
  }

  /** @param {string} text */
  tell(text) {
    // The sheet covers the notices.
    if (sheet("chat").open) draw(one("#chat-trouble"), text);
    this.#show([{ number: 0, speaker: "", text }]);
  }

  /**
   * Over the table, for a few seconds.
   * @param {Remark[]} remarks
   */
  #show(remarks) {
    this.#passing = remarks;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#passing = [];
      this.#drawNotices();
    }, REMARK_SHOWS_FOR);
    this.#drawNotices();
  }

  #scrollChat() {
    one("#remarks").scrollTop = one("#remarks").scrollHeight;
  }

  #drawNotices() {
    draw(
      one("#notices"),
      this.#latest && this.#takeback(this.#latest),
      this.#passing.map((remark) => h("p.notice", { key: remark.number }, h("span", {}, ...worded(remark)))),
    );
  }

  /** @param {Snapshot} snapshot */
  #takeback({ takeback, seats, settings, my_seats: mine }) {
    if (!takeback || settings.cancelled_by) return null;
    /** @param {string} type */
    const answer = (type) => () => this.send({ type, request: takeback.id });
    const mustAnswer = takeback.yet_to_agree.some((seat) => mine.includes(seat));
    const waiting = takeback.yet_to_agree.map((seat) => seats[seat].name).join(", ");
    const asks = `${seats[takeback.seat].name} asks to take back their last move.`;
    const here = takeback.yet_to_agree.filter((seat) => mine.includes(seat)).map((seat) => seats[seat].name);
    const text = mustAnswer
      ? `${mine.length > 1 ? `${here.join(" and ")}: ` : ""}${asks}`
      : `A takeback is waiting for ${waiting} to agree.`;
    return h(
      "p.notice.asks",
      { key: "takeback" },
      h("span", {}, text),
      (mustAnswer || mine.includes(takeback.seat)) &&
        button(mustAnswer ? "No" : "Withdraw", answer("disagree")),
      mustAnswer && button("Allow", answer("agree"), "primary"),
    );
  }
}

/** @param {Remark} remark */
function worded({ speaker, text }) {
  return speaker ? [h("b", {}, h("bdi", {}, speaker), ": "), h("bdi", {}, text)] : [h("i", {}, text)];
}
