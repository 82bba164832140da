// The pad, the tools and the keyboard. They pass on what was pressed; the engine decides what it means.

import { html, icon } from "./dom.js";
import { symbol } from "./words.js";

const KEYS_HELP = "Arrows move · Shift + digit notes · N swaps mode";
/** The keys that the browser would otherwise use for scrolling, searching or going back. */
const CLAIMED_KEYS = /^(Arrow\w+|Backspace|Delete|Escape|(Digit|Numpad)\d|Key[A-Z]|[a-z0-9 ])$/i;
const CLAIMED_SHORTCUTS = /^(Key)?[yz]$/i;

/**
 * The engine's input for a key press. Digits go by the key's place and not by its symbol, so that
 * Shift with a digit works on any layout.
 * @param {KeyboardEvent} event
 */
function keyInput(event) {
  let { key, shiftKey: shift } = event;
  const { code } = event;
  if (/^Numpad\d$/.test(code) && !/^\d$/.test(key) && event.getModifierState("NumLock")) {
    // Windows hides Shift on the number pad, and reports the key's other meaning.
    [key, shift] = [code, true];
  } else if (/^Digit\d$/.test(code) || (/^Numpad\d$/.test(code) && shift) || /^[^\x00-\x7f]$/.test(key)) {
    key = code;
  }
  return { type: "key", key, shift, ctrl: event.ctrlKey, meta: event.metaKey, alt: event.altKey };
}

export class Controls {
  #root;
  #send;
  #pad = html("div", { class: "pad", role: "group", "aria-label": "Digits" });
  #tools;

  /**
   * @param {HTMLElement} root while it is hidden, keys are left to the browser
   * @param {(input: object) => void} send
   * @param {() => void} focusBoard
   */
  constructor(root, send, focusBoard) {
    this.#root = root;
    this.#send = send;
    const tool = (name, label, input) => this.#button(input, icon(name), label);
    this.#tools = {
      pen: tool("pen", "Pen", { type: "set_mode", mode: "pen" }),
      pencil: tool("pencil", "Pencil", { type: "set_mode", mode: "pencil" }),
      erase: tool("erase", "Erase", { type: "erase" }),
      undo: tool("undo", "Undo", { type: "undo" }),
      redo: tool("redo", "Redo", { type: "redo" }),
    };
    const tools = html("div", { class: "tools", role: "group", "aria-label": "Tools" }, ...Object.values(this.#tools));
    root.append(this.#pad, tools, html("p", { class: "keys quiet" }, KEYS_HELP));

    document.addEventListener("keydown", (event) => {
      const input = keyInput(event);
      if (!this.#claims(event, input)) return;
      event.preventDefault();
      // A held digit would flicker on and off.
      if (event.repeat && !input.key.startsWith("Arrow") && !CLAIMED_SHORTCUTS.test(input.key)) return;
      if (input.key.startsWith("Arrow")) focusBoard();
      send(input);
    });
  }

  /** @param {any} view a sheet view */
  show({ size, remaining, mode, can_undo: canUndo, can_redo: canRedo }) {
    if (this.#pad.childElementCount !== size) {
      const key = (_, place) => this.#button({ type: "digit", digit: place + 1 }, html("b", {}, symbol(place + 1)), " ", html("small"));
      this.#pad.replaceChildren(...remaining.map(key));
      this.#pad.style.setProperty("--size", size);
    }
    this.#pad.dataset.mode = mode;
    remaining.forEach((count, place) => {
      const key = this.#pad.children[place];
      key.lastChild.textContent = count;
      key.ariaLabel = `${symbol(place + 1)}, ${count} to go`;
      key.classList.toggle("faded", count === 0);
    });
    for (const name of ["pen", "pencil"]) this.#tools[name].ariaPressed = String(mode === name);
    // A disabled button would drop the keyboard's focus at the last undo.
    this.#tools.undo.ariaDisabled = String(!canUndo);
    this.#tools.redo.ariaDisabled = String(!canRedo);
  }

  /**
   * Brings back the pick and the mode, which last only as long as a connection.
   * @param {any} view the last sheet view, if any
   */
  restore(view) {
    if (view?.pick) this.#send({ type: "tap", cell: view.pick });
    if (view) this.#send({ type: "set_mode", mode: view.mode });
  }

  /** @type {(event: KeyboardEvent, input: any) => boolean} */
  #claims({ target }, { key, ctrl, meta, alt }) {
    if (alt || target.closest("input, dialog") || (key === " " && target.closest("button, a"))) return false;
    if (this.#root.hidden && target.role !== "grid") return false;
    return (ctrl || meta ? CLAIMED_SHORTCUTS : CLAIMED_KEYS).test(key);
  }

  /** @type {(input: object, ...label: (Node | string)[]) => HTMLElement} */
  #button(input, ...label) {
    const button = html("button", {}, ...label);
    button.onclick = () => this.#send(input);
    return button;
  }
}
