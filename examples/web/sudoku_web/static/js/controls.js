// The pad and the keyboard. They pass on what was pressed; the engine decides what it means.

import { all, button, byId, enable, html, setText, setVariables } from "./dom.js";
import { say, symbol } from "./words.js";

/** @import { Input, KeyLike, Mode, SheetView } from "../pkg/index.js" */
/** @import { Board } from "./board/board.js" */

/** @typedef {{input(input: Input): void, key(key: KeyLike): void}} Player */

const COLOURS = 9;
/** The keys that the browser would otherwise use for scrolling, searching or going back. */
const KEYS = /^(Arrow\w+|Backspace|Delete|Escape|[\p{L}\d ])$/u;
const SHORTCUTS = /^(Arrow\w+|Backspace|Delete|[ayz])$/i;
const DIGIT_KEYS = /^(Digit|Numpad)[1-9]$/;

/** @type {(event: KeyboardEvent) => KeyLike} */
function pressed(event) {
  const { key, code, ctrlKey, metaKey } = event;
  // Windows hides Shift on the number pad, and reports the key's other meaning.
  const hidesShift =
    /^Numpad\d$/.test(code) && !/\d/.test(key) && event.getModifierState("NumLock");
  return hidesShift ? { key, code, ctrlKey, metaKey, shiftKey: true } : event;
}

/** @type {(event: KeyboardEvent) => boolean} */
function isForTheGame({ target, key, code, ctrlKey, metaKey, altKey }) {
  if (altKey || !(target instanceof Element) || target.closest("input, dialog")) return false;
  if (key === " " && target.closest("button, a")) return false;
  if (key.startsWith("Arrow") && target.closest(".scrolls")) return false;
  return DIGIT_KEYS.test(code) || (ctrlKey || metaKey ? SHORTCUTS : KEYS).test(key);
}

export class Controls {
  #player;
  #board;
  /** @type {HTMLElement[]} */
  #digits = [];

  /**
   * @param {Player} player
   * @param {Board} board
   */
  constructor(player, board) {
    this.#player = player;
    this.#board = board;
    for (const node of all("button[data-mode]")) {
      const mode = /** @type {Mode} */ (node.dataset.mode);
      node.onclick = () => player.input({ type: "set_mode", mode });
    }
    for (const type of /** @type {const} */ (["erase", "undo", "redo"])) {
      byId(type).onclick = () => player.input({ type });
    }
    byId("many").onclick = () => {
      board.adds = !board.adds;
      byId("many").ariaPressed = String(board.adds);
    };
    // A click leaves the focus on the grid, so that Space does not press the button again.
    byId("controls").onmousedown = (event) => event.preventDefault();
    document.addEventListener("keydown", (event) => this.#key(event));
  }

  /** @param {SheetView} view */
  show({ remaining, mode, heldDigit, canUndo, canRedo }) {
    const paints = mode === "colour";
    this.#layOut(paints ? COLOURS : remaining.length);
    byId("pad").dataset.writes = mode;
    this.#digits.forEach((key, place) => {
      const [digit, count] = [place + 1, paints ? null : remaining[place]];
      setText(key.children[1], count ? String(count) : "");
      key.ariaLabel = count === null ? say.colourNumber(digit) : say.toGo(symbol(digit), count);
      key.classList.toggle("faded", count === 0);
      key.classList.toggle("held", heldDigit === digit);
    });
    for (const node of all("button[data-mode]"))
      node.ariaPressed = String(node.dataset.mode === mode);
    enable(byId("undo"), canUndo);
    enable(byId("redo"), canRedo);
  }

  /** @param {number} count */
  #layOut(count) {
    if (this.#digits.length === count) return;
    for (const key of this.#digits) key.remove();
    this.#digits = Array.from({ length: count }, (_, place) => {
      const digit = place + 1;
      const press = () => this.#player.input({ type: "digit", digit });
      const key = button(
        { class: "digit" },
        press,
        html("b", {}, symbol(digit)),
        " ",
        html("small"),
      );
      setVariables(key, { swatch: `var(--colour-${digit})` });
      return key;
    });
    byId("pad").prepend(...this.#digits);
    setVariables(byId("pad"), {
      across: Math.ceil((count + 1) / (count > 12 ? 3 : 2)),
      square: count === 4 ? 4 : Math.ceil(Math.sqrt(count)),
    });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (byId("game").dataset.phase !== "playing" || !isForTheGame(event)) return;
    event.preventDefault();
    const moves = event.key.startsWith("Arrow");
    // A held digit would flicker on and off.
    if (event.repeat && !moves && !/^[yz]$/i.test(event.key)) return;
    if (moves) this.#board.focus();
    this.#player.key(pressed(event));
  }
}
