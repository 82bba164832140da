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

  /** Adds a note to each empty cell, unless they all have it: then removes it. */
  centre(cells: data.CellSet, digit: data.Digit, options?: Options): Result {
    return this.play({ type: "centre", cells, digit }, options);
  }

  /** Like `centre`, for a corner mark. */
  corner(cells: data.CellSet, digit: data.Digit, options?: Options): Result {
    return this.play({ type: "corner", cells, digit }, options);
  }

  /** Like `centre`, for a colour from 1 to 9. */
  colour(cells: data.CellSet, colour: data.Colour, options?: Options): Result {
    return this.play({ type: "colour", cells, colour }, options);
  }

  /** Like `centre`, for the colour of a note, in the cells that show it. */
  noteColour(
    cells: data.CellSet,
    digit: data.Digit,
    colour: data.Colour,
    options?: Options,
  ): Result {
    return this.play({ type: "note_colour", cells, digit, colour }, options);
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

  /** Selects these cells and no others. */
  select(cells: data.CellSet, options?: Options): Result {
    return this.input({ type: "select", cells }, options);
  }

  /** Takes a key press. */
  key(key: KeyLike, options?: Options): Result {
    return this.input(keyInput(key), options);
  }
}
