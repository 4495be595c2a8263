/** The others at the table: chat, announcements, a request to take a move back, and what can be done for a seat. */

import { all, draw, h, one } from "../dom.js";
import { button } from "./actions.js";
import { sheet } from "./sheets.js";

/** @import { Remark, Send, Snapshot } from "./types.js" */

const REMARK_SHOWS_FOR = 5000;
const QR_MARGIN = 3;

export class Company {
  /** @type {Snapshot | null} */
  #latest = null;
  /** @type {Remark | null} */
  #passing = null;
  #timer = 0;

  /** @param {Send} send */
  constructor(send) {
    this.send = send;
    /** @param {string} text */
    const say = (text) => send({ type: "say", text });
    for (const phrase of all("#phrases button")) {
      phrase.onclick = () => {
        say(phrase.textContent ?? "");
        sheet("chat").close();
      };
    }
    const form = /** @type {HTMLFormElement} */ (one("#say"));
    form.onsubmit = (event) => {
      event.preventDefault();
      say(String(new FormData(form).get("text")));
      form.reset();
    };
    one("[data-opens=chat]").addEventListener("click", () => {
      one("[data-opens=chat]").classList.remove("unread");
      this.#scrollChat();
    });
  }

  /** @param {Snapshot} snapshot */
  follow(snapshot) {
    const [heard, newest] = [this.#latest?.remarks.at(-1), snapshot.remarks.at(-1)];
    const isNews = this.#latest && newest && newest.number !== heard?.number;
    this.#latest = snapshot;
    const others = snapshot.seats.filter((sitter) => sitter.is_person).length - snapshot.my_seats.length;
    one("[data-opens=chat]").hidden = !others && !snapshot.remarks.length;
    for (const part of all("#phrases, #say")) part.hidden = !snapshot.my_seats.length;
    draw(
      one("#remarks"),
      snapshot.remarks.map((remark) => h("li", { key: remark.number }, ...worded(remark))),
    );
    if (isNews) {
      this.#scrollChat();
      if (!sheet("chat").open) {
        one("[data-opens=chat]").classList.toggle("unread", Boolean(newest.speaker));
        this.tell(newest.text, newest.speaker);
      }
    }
    this.#drawNotices();
  }

  /**
   * Show something over the table for a few seconds.
   * @param {string} text
   * @param {string} [speaker]
   */
  tell(text, speaker = "") {
    this.#passing = { number: 0, speaker, text };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#passing = null;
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
      this.#passing && h("p.notice", { key: "remark" }, h("span", {}, ...worded(this.#passing))),
    );
  }

  /** @param {Snapshot} snapshot */
  #takeback({ takeback, seats, my_seats: mine }) {
    if (!takeback) return null;
    const mustAnswer = takeback.yet_to_agree.some((seat) => mine.includes(seat));
    const waiting = takeback.yet_to_agree.map((seat) => seats[seat].name).join(", ");
    const text = mustAnswer
      ? `${seats[takeback.seat].name} asks to take back their last move.`
      : `A takeback is waiting for ${waiting} to agree.`;
    return h(
      "p.notice.asks",
      { key: "takeback" },
      h("span", {}, text),
      (mustAnswer || mine.includes(takeback.seat)) &&
        button(mustAnswer ? "No" : "Withdraw", () => this.send({ type: "disagree" })),
      mustAnswer && button("Allow", () => this.send({ type: "agree" }), "primary"),
    );
  }
}

/** @param {Remark} remark */
function worded({ speaker, text }) {
  return speaker ? [h("b", {}, h("bdi", {}, speaker), ": "), h("bdi", {}, text)] : [h("i", {}, text)];
}

/**
 * What this viewer can do for another seat.
 * @param {Snapshot} snapshot
 * @param {number} seat
 * @param {Send} send
 */
export function seatButtons({ seats, my_seats: mine, is_host: isHost, scene }, seat, send) {
  const sitter = seats[seat];
  if (!mine.length || !sitter.is_person || scene?.is_over) return [];
  /** @param {string} type */
  const asks = (type) => () => {
    send({ type, seat });
    if (type !== "head-start") sheet("scores").close();
  };
  const headStart = sitter.head_start ? `Head start: ${sitter.head_start} s` : "Give a head start";
  return [
    !sitter.is_here && !sitter.is_bot && button("Let a bot play", asks("stand-in")),
    !sitter.is_here && isHost && button("New link", asks("reissue")),
    isHost &&
      "race" in document.body.dataset &&
      h("button", { key: "start", onclick: asks("head-start") }, headStart),
  ].filter(Boolean);
}

/** @param {{name: string, url: string, qr: string[]}} link */
export function showSeatLink({ name, url, qr }) {
  draw(one("#link-for"), `Send this to ${name}, and to nobody else: it opens their seat.`);
  /** @type {HTMLInputElement} */ (one("#seat-link")).value = url;
  const canvas = /** @type {HTMLCanvasElement} */ (one("#seat-qr"));
  canvas.width = canvas.height = qr.length + 2 * QR_MARGIN;
  const pen = canvas.getContext("2d");
  for (const [y, row] of qr.entries()) {
    for (const [x, dot] of [...row].entries())
      if (dot === "1") pen?.fillRect(x + QR_MARGIN, y + QR_MARGIN, 1, 1);
  }
  sheet("link").showModal();
}
