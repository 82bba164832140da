import type * as data from "./generated/types.js";
import { type KeyLike, keyInput } from "./keys.js";

/** The short ways to play on a sheet. A move that has no effect is not an error. */
export abstract class Playable<Result, Options = never> {
  /** Plays a move, such as `{ type: "pen", cell: [0, 2], digit: 4 }`. */
  abstract play(move: data.Move, options?: Options): Result;

  /** Takes a tap, a key or a button, such as `{ type: "digit", digit: 4 }`. */
  abstract input(input: data.Input, options?: Options): Result;

  /** Writes a digit. The same digit again erases it. */
  pen(cell: data.Cell, digit: data.Digit, options?: Options): Result {
    return this.play({ type: "pen", cell, digit }, options);
  }

  /** Adds or removes a note. */
  pencil(cell: data.Cell, digit: data.Digit, options?: Options): Result {
    return this.play({ type: "pencil", cell, digit }, options);
  }

  /** Clears a cell's digit or all its notes. */
  erase(cell: data.Cell, options?: Options): Result {
    return this.play({ type: "erase", cell }, options);
  }

  /** Takes back the last move, with its side effects. */
  undo(options?: Options): Result {
    return this.play({ type: "undo" }, options);
  }

  /** Reverses the last undo. */
  redo(options?: Options): Result {
    return this.play({ type: "redo" }, options);
  }

  /** Picks a cell. */
  tap(cell: data.Cell, options?: Options): Result {
    return this.input({ type: "tap", cell }, options);
  }

  /** Takes a key press. */
  key(key: KeyLike, options?: Options): Result {
    return this.input(keyInput(key), options);
  }
}
