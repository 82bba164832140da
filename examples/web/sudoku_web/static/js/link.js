// A WebSocket that comes back by itself.

/** After so many seconds with no word from the server it is pinged, and then taken for dead. */
const SILENCE = { ping: 2, dead: 10 };
const RETRY_MS = { first: 250, most: 4000 };
/** The server closes with a code from here up when trying again would not help. */
const FIRST_FINAL_CODE = 4000;

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  #silentSeconds = 0;
  #retryMs = RETRY_MS.first;
  #url;
  #listener;

  /**
   * @param {string} path
   * @param {{
   *   opened: () => void,
   *   received: (message: any) => void,
   *   lost: () => void,
   *   ended: (code: number, reason: string) => void,
   * }} listener
   */
  constructor(path, listener) {
    this.#url = `${location.origin.replace(/^http/, "ws")}${path}`;
    this.#listener = listener;
    this.connect();
    setInterval(() => this.#countSilence(), 1000);
  }

  connect() {
    const socket = (this.#socket = new WebSocket(this.#url));
    this.#silentSeconds = 0;
    socket.onopen = () => this.#listener.opened();
    socket.onmessage = ({ data }) => {
      this.#silentSeconds = 0;
      this.#retryMs = RETRY_MS.first;
      this.#listener.received(JSON.parse(data));
    };
    socket.onclose = ({ code, reason }) => this.#closed(code, reason);
  }

  /**
   * Nothing is queued or resent: what is typed with no connection would land on a grid that the
   * player cannot see.
   * @param {object} message
   */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #countSilence() {
    if (this.#socket === null) return;
    this.#silentSeconds += 1;
    if (this.#silentSeconds > SILENCE.dead) this.#closed(0, "");
    else if (this.#silentSeconds >= SILENCE.ping) this.send({ type: "ping" });
  }

  /**
   * @param {number} code
   * @param {string} reason
   */
  #closed(code, reason) {
    Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
    if (code >= FIRST_FINAL_CODE) return this.#listener.ended(code, reason);
    this.#listener.lost();
    setTimeout(() => this.connect(), this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, RETRY_MS.most);
  }
}
