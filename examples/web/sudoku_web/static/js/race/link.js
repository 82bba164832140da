// A WebSocket that comes back by itself.

const BEAT_MS = 500;
/** After so many beats with no word from the server it is pinged, doubted, and taken for dead. */
const SILENCE = { ping: 3, doubt: 6, dead: 20 };
const RETRY_MS = { first: 250, most: 4000 };
/** The server closes with a code from here up when trying again would not help. */
const FIRST_FINAL_CODE = 4000;

/**
 * @typedef {object} Listener
 * @property {() => void} opened
 * @property {(text: string) => void} received
 * @property {() => void} doubted it is lost, or has been silent for too long
 * @property {(code: number, reason: string) => void} ended
 */

export class Link {
  /** Whether the server has been heard from lately. */
  isLive = false;
  /** @type {WebSocket | null} */
  #socket = null;
  #silentBeats = 0;
  #retry = { timer: 0, ms: RETRY_MS.first };
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    setInterval(() => this.#beat(), BEAT_MS);
  }

  /** Connects to the table that the page is at, in place of any connection that there is. */
  connect() {
    this.close();
    const socket = new WebSocket(
      `${location.origin.replace(/^http/, "ws")}${location.pathname}/socket`,
    );
    [this.#socket, this.#silentBeats] = [socket, 0];
    socket.onopen = () => this.#listener.opened();
    socket.onmessage = ({ data }) => {
      [this.isLive, this.#silentBeats, this.#retry.ms] = [true, 0, RETRY_MS.first];
      this.#listener.received(data);
    };
    socket.onclose = ({ code, reason }) => this.#closed(code, reason);
  }

  close() {
    clearTimeout(this.#retry.timer);
    const socket = this.#socket;
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    [this.#socket, this.isLive] = [null, false];
  }

  /** With no connection it is dropped: the race client knows what to send again. @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #beat() {
    if (!this.#socket) return;
    this.#silentBeats += 1;
    if (this.#silentBeats === SILENCE.ping) this.send({ type: "ping" });
    if (this.#silentBeats === SILENCE.dead) this.#closed(0, "");
    if (this.#silentBeats === SILENCE.doubt) {
      this.isLive = false;
      this.#listener.doubted();
    }
  }

  /** @type {(code: number, reason: string) => void} */
  #closed(code, reason) {
    this.close();
    if (code >= FIRST_FINAL_CODE) return this.#listener.ended(code, reason);
    this.#listener.doubted();
    const { ms } = this.#retry;
    this.#retry = {
      timer: setTimeout(() => this.connect(), ms),
      ms: Math.min(2 * ms, RETRY_MS.most),
    };
  }
}
