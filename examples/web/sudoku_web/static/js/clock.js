import { setText } from "./dom.js";
import { duration } from "./words.js";

const REDRAW_MS = 200;

/** Shows the engine's time, and keeps it moving between views. */
export class Clock {
  #node;
  #reading = { ms: 0, at: 0, running: false };

  /** @param {HTMLElement} node */
  constructor(node) {
    this.#node = node;
    setInterval(() => this.#draw(), REDRAW_MS);
  }

  /**
   * @param {number} ms
   * @param {boolean} running
   */
  set(ms, running) {
    this.#reading = { ms, at: performance.now(), running };
    this.#draw();
  }

  stop() {
    this.set(this.#read(), false);
  }

  #read() {
    const { ms, at, running } = this.#reading;
    return running ? ms + performance.now() - at : ms;
  }

  #draw() {
    setText(this.#node, duration(this.#read()));
  }
}
