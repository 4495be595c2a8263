/** The socket: it keeps coming back, and resends a move until the server has answered it. */

/** @import { Incoming } from "./types.js" */

const PING_EVERY = 15_000;
const PONG_WITHIN = 5_000;
const LONGEST_BACKOFF = 4_000;
const PLAIN_FACE = { pick: null, sideways: false, badge: "", highlighted: false, owner: null };

/**
 * Faces are most of a scene, so each comes without whatever is plain about it.
 * @param {string} text
 */
export function readMessage(text) {
  return JSON.parse(text, (key, value) =>
    key === "faces" ? value.map((/** @type {object} */ face) => ({ ...PLAIN_FACE, ...face })) : value,
  );
}

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {{type: "move", id: string, move: string, prompt: string} | null} */
  #unanswered = null;
  #failures = 0;
  #timer = 0;
  #isClosed = false;
  #release = "";

  /**
   * @param {URL} url
   * @param {object} listener
   * @param {() => object[]} listener.greeting What to say on each connection.
   * @param {(message: Incoming) => void} listener.heard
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
    return this.#unanswered !== null;
  }

  /** @param {object} message */
  send(message) {
    const isOpen = this.#socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.#socket?.send(JSON.stringify(message));
    return isOpen;
  }

  /**
   * @param {string} move
   * @param {string} prompt
   */
  play(move, prompt) {
    // crypto.randomUUID is missing over plain HTTP.
    const id = [...crypto.getRandomValues(new Uint32Array(3))].map((word) => word.toString(36)).join("");
    this.#unanswered = { type: "move", id, move, prompt };
    this.send(this.#unanswered);
    this.#expectAnswer();
  }

  #connect() {
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    this.#expectAnswer();
    socket.onopen = () => {
      for (const message of this.listener.greeting()) this.send(message);
      if (this.#unanswered) this.send(this.#unanswered);
    };
    socket.onmessage = (event) => this.#hear(readMessage(event.data));
    socket.onclose = () => this.#lost();
  }

  /** @param {Incoming} message */
  #hear(message) {
    this.#after(PING_EVERY, () => this.#check());
    const waiting = this.#unanswered;
    if (message.type === "closed") this.#isClosed = true;
    if (message.type === "table") {
      this.#release ||= message.release;
      // The server has been upgraded, and these scripts may no longer understand it.
      if (message.release !== this.#release) return location.reload();
      this.#failures = 0;
      this.listener.status(true);
      if (waiting?.id === message.acknowledged) this.#unanswered = null;
    }
    if (message.type === "refused" && waiting && waiting.id === message.id) {
      if (message.retry_after) setTimeout(() => this.send(waiting), message.retry_after * 1000);
      else this.#unanswered = null;
    }
    this.listener.heard(message);
  }

  /** A phone that has slept can hold a socket that looks open and is dead. */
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
