/** The socket: it keeps coming back, and resends a move until the server has answered it. */

import { withDefaults } from "../../server.js";
import { DEFAULTS } from "../../wire.js";
import { patched } from "./patches.js";

/** @import { Changes, Extras, Incoming, Outgoing, Play, Snapshot, Whole } from "../../wire.js" */

/** @typedef {Exclude<Outgoing, Whole | Changes> | ({type: "table"} & Snapshot & Extras)} Heard */

const PING_EVERY = 15_000;
const PONG_WITHIN = 5_000;
const LONGEST_BACKOFF = 4_000;

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, Play>} Moves that have had no answer, by id, in the order that they were made. */
  #unanswered = new Map();
  /** @type {Play | null} A move that the server said came too soon, and is to be sent again. */
  #postponed = null;
  /** Whether the latest moves had to wait for a new connection, so that much may have happened since. */
  wasCutOff = false;
  #failures = 0;
  #timer = 0;
  #isClosed = false;
  #release = "";
  /** @type {Snapshot | null} As the server last sent it, which is what its next patch applies to. */
  #snapshot = null;

  /**
   * @param {URL} url
   * @param {object} listener
   * @param {() => void} listener.greeting Sends what must be said first on each connection.
   * @param {(message: Heard) => void} listener.heard
   * @param {(isOnline: boolean) => void} listener.status
   */
  constructor(url, listener) {
    this.url = url;
    this.listener = listener;
    this.#connect();
    addEventListener("offline", () => this.#lost());
    addEventListener("online", () => this.#check());
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
  }

  get isBusy() {
    return this.#unanswered.size > 0;
  }

  get unanswered() {
    return [...this.#unanswered.values()].map((play) => play.move);
  }

  /** @param {Incoming} message */
  send(message) {
    const isOpen = this.#socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.#socket?.send(JSON.stringify(message));
    return isOpen;
  }

  /**
   * @param {string} move
   * @param {string} prompt
   * @param {string} [question]
   */
  play(move, prompt, question) {
    // crypto.randomUUID is missing over plain HTTP.
    const id = [...crypto.getRandomValues(new Uint32Array(3))].map((word) => word.toString(36)).join("");
    /** @type {Play} */
    const play = { type: "move", id, move, prompt, question };
    // Whoever calls while their own move is held back for calls has thought better of that move.
    if (this.#postponed) this.#unanswered.delete(this.#postponed.id);
    this.#postponed = null;
    if (!this.isBusy) this.wasCutOff = false;
    this.#unanswered.set(id, play);
    this.send(play);
    this.#expectAnswer();
  }

  #connect() {
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    this.#expectAnswer();
    socket.onopen = () => {
      this.listener.greeting();
      this.wasCutOff = this.isBusy;
      this.#postponed = null;
      for (const play of this.#unanswered.values()) this.send(play);
    };
    socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    socket.onclose = () => this.#lost();
  }

  /** @param {Outgoing} message */
  #hear(message) {
    this.#after(PING_EVERY, () => this.#check());
    if (message.type === "closed") this.#isClosed = true;
    if (message.type === "table" || message.type === "changes") return this.#update(message);
    if (message.type === "refused" && message.id) {
      const isLatest = [...this.#unanswered.keys()].at(-1) === message.id;
      if (message.retry_after && isLatest) this.#postpone(message.id, message.retry_after);
      else this.#unanswered.delete(message.id);
    }
    this.listener.heard(message);
  }

  /** @param {Whole | Changes} update */
  #update(update) {
    if (update.type === "table") {
      this.#release ||= update.release;
      // The server has been upgraded, and these scripts may no longer understand it.
      if (update.release !== this.#release) return this.#reload();
    }
    this.#snapshot = update.type === "table" ? update.snapshot : patched(this.#snapshot, update.patch);
    this.#failures = 0;
    this.listener.status(true);
    const extras = { ...DEFAULTS.Extras, ...update.extras };
    if (extras.acknowledged) this.#unanswered.delete(extras.acknowledged);
    this.listener.heard({ type: "table", ...withDefaults(this.#snapshot), ...extras });
  }

  #reload() {
    this.#isClosed = true;
    this.#lost();
    location.reload();
  }

  /**
   * @param {string} id
   * @param {number} seconds
   */
  #postpone(id, seconds) {
    this.#postponed = this.#unanswered.get(id) ?? null;
    setTimeout(() => {
      if (this.#postponed?.id !== id) return;
      this.send(this.#postponed);
      this.#postponed = null;
    }, seconds * 1000);
  }

  /** Ping the server, or reconnect. A phone that has slept can hold a socket that looks open and is dead. */
  #check() {
    if (this.#isClosed) return;
    if (!this.#socket) return this.#connect();
    this.send({ type: "ping" });
    this.#expectAnswer();
  }

  #expectAnswer() {
    if (this.#socket) this.#after(PONG_WITHIN * (1 + this.#failures), () => this.#lost());
  }

  #lost() {
    if (this.#socket) {
      Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
      this.#socket = null;
    }
    clearTimeout(this.#timer);
    if (this.#isClosed) return;
    this.listener.status(false);
    const backoff = Math.min(250 * 2 ** this.#failures, LONGEST_BACKOFF);
    this.#failures = Math.min(this.#failures + 1, 4);
    this.#after(backoff, () => this.#connect());
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
