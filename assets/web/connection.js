// Signs in, and keeps a socket to the server open.

/** @import { Incoming, Outgoing } from "./types.js" */

/** The server sends a beat every ten seconds. */
const LONGEST_SILENCE = 25_000;
const FIRST_WAIT = 250;
const LONGEST_WAIT = 3_000;
/** The cookie lasts a day from when it was last asked for. */
const COOKIE_RENEWAL = 3_600_000;
/** Whoever has touched nothing for this long may have walked away, and is pinged in Discord again. */
const IDLE_AFTER = 120_000;
const UNAUTHORIZED = 401;

/**
 * @typedef {object} Listener
 * @property {(message: Incoming) => void} onMessage
 * @property {() => void} onConnected
 * @property {() => void} onLost
 * @property {() => void} onSignedOut
 */

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #key;
  #listener;
  #wait = FIRST_WAIT;
  #silence = 0;
  #touchedAt = Date.now();

  /**
   * @param {string | null} key The secret of the link that opened the page.
   * @param {Listener} listener
   */
  constructor(key, listener) {
    this.#key = key;
    this.#listener = listener;
    document.addEventListener("visibilitychange", () => this.#tellVisibility());
    for (const kind of ["pointerdown", "keydown"]) {
      document.addEventListener(kind, () => {
        this.#touchedAt = Date.now();
      });
    }
    window.addEventListener("offline", () => this.#socket && this.#lose());
    setInterval(() => this.#enter(), COOKIE_RENEWAL);
    this.#connect();
  }

  /**
   * Returns whether there was a connection to send it on.
   * @param {Outgoing} message
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) {
      return false;
    }
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** @returns {Promise<"admitted" | "refused" | "unreachable">} */
  async #enter() {
    try {
      const response = await fetch("session", {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ key: this.#key, locale: navigator.language }),
        // Under the page's own policy a browser would not say where this comes from.
        referrerPolicy: "strict-origin",
        signal: AbortSignal.timeout(LONGEST_SILENCE),
      });
      if (!response.ok && response.status !== UNAUTHORIZED) {
        return "unreachable";
      }
      this.#key = null;
      this.#listener.onMessage(await response.json());
      return response.ok ? "admitted" : "refused";
    } catch {
      return "unreachable";
    }
  }

  async #connect() {
    const entry = await this.#enter();
    if (entry === "refused") {
      this.#listener.onSignedOut();
      return;
    }
    if (entry === "unreachable") {
      this.#lose();
      return;
    }

    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket`);
    this.#socket = socket;
    this.#expectMore();
    socket.onclose = () => this.#lose();
    socket.onopen = () => {
      this.#tellVisibility();
      this.#listener.onConnected();
    };
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
  }

  /** @param {Incoming} message */
  #receive(message) {
    this.#wait = FIRST_WAIT;
    this.#expectMore();
    if (message.type === "beat") {
      this.#tellVisibility();
    }
    this.#listener.onMessage(message);
  }

  #tellVisibility() {
    this.send({ visible: !document.hidden && Date.now() - this.#touchedAt < IDLE_AFTER });
  }

  #expectMore() {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#lose(), LONGEST_SILENCE);
  }

  #lose() {
    clearTimeout(this.#silence);
    if (this.#socket) {
      this.#socket.onclose = null;
      this.#socket.onmessage = null;
      this.#socket.close();
      this.#socket = null;
    }
    this.#listener.onLost();
    // Chance spreads out the pages that a restart has cut off together.
    setTimeout(() => this.#connect(), this.#wait * (0.5 + Math.random()));
    this.#wait = Math.min(2 * this.#wait, LONGEST_WAIT);
  }
}
