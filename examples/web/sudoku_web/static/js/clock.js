import { setText } from "./dom.js";
import { duration } from "./words.js";

const REDRAW_MS = 200;

/** Shows the engine's time, and keeps it moving between views. */
export class Clock {
  #node;
  #reading = { ms: 0, at: 0, isRunning: false };

  /** @param {HTMLElement} node */
  constructor(node) {
    this.#node = node;
    setInterval(() => this.#draw(), REDRAW_MS);
  }

  /** @type {(ms: number, isRunning: boolean) => void} */
  set(ms, isRunning) {
    this.#reading = { ms, at: performance.now(), isRunning };
    this.#draw();
  }

  #draw() {
    const { ms, at, isRunning } = this.#reading;
    setText(this.#node, duration(isRunning ? ms + performance.now() - at : ms));
  }
}
