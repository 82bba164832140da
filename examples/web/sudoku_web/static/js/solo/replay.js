// Going through a game again, turn by turn.

import { byId, icon, setText } from "../dom.js";
import { duration, say } from "../words.js";

/** @import { Game, Turn } from "../../pkg/index.js" */
/** @import { Scene } from "../board/board.js" */

const TURN_MS = 300;

export class Replay {
  #slider = /** @type {HTMLInputElement} */ (byId("replay-turn"));
  #render;
  #timer = 0;
  /** @type {{game: Game, turns: (Turn & {index: number})[]} | null} */
  #showing = null;

  /** @param {() => void} render */
  constructor(render) {
    this.#render = render;
    this.#slider.oninput = () => this.#run(false);
    byId("replay-run").onclick = () => this.#run(!this.#timer);
    byId("replay-close").onclick = () => this.close();
  }

  /** @param {Game} game */
  open(game) {
    const turns = (game.log() ?? []).map((turn, index) => ({ ...turn, index }));
    const changes = turns.filter(
      ({ index, kind, cells }) => index === 0 || (cells.length > 0 && kind !== "settings"),
    );
    this.#showing = { game, turns: changes };
    Object.assign(this.#slider, { max: changes.length - 1, value: 0 });
    this.#run(true);
  }

  close() {
    this.#showing = null;
    this.#run(false);
  }

  /** @returns {Scene | null} the turn on show, if it is open */
  show() {
    if (!this.#showing) return null;
    const { game, turns } = this.#showing;
    const at = this.#slider.valueAsNumber;
    const { index, elapsedMs, digits } = turns[at];
    const place = `${say.moveOf(at, turns.length - 1)} · ${duration(elapsedMs)}`;
    setText(byId("replay-place"), place);
    this.#slider.ariaValueText = place;
    const view = game.replay(index);
    return view && { ...view, selection: at ? digits.map(({ cell }) => cell) : [] };
  }

  /** @param {boolean} runs */
  #run(runs) {
    const slider = this.#slider;
    clearInterval(this.#timer);
    if (runs && slider.value === slider.max) slider.value = "0";
    this.#timer = runs ? setInterval(() => this.#advance(), TURN_MS) : 0;
    byId("replay-run").replaceChildren(icon(runs ? "pause" : "play"));
    byId("replay-run").ariaLabel = runs ? say.pause : say.replay;
    this.#render();
  }

  #advance() {
    this.#slider.stepUp();
    if (this.#slider.value === this.#slider.max) this.#run(false);
    else this.#render();
  }
}
