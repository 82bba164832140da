import type { Options } from "./calls.js";
import { Handle, wrap } from "./engine.js";
import type * as data from "./generated/types.js";
import { Playable } from "./moves.js";
import { type PuzzleLike, textOf } from "./puzzle.js";

/** Digits, notes and undo by themselves, with no clock, no help and no need of a solution. */
export class Sheet extends Playable<data.Change> {
  readonly #handle: Handle;

  constructor(puzzle: PuzzleLike, options?: Options<"sheet.new", "puzzle">) {
    super();
    this.#handle =
      puzzle instanceof Handle
        ? puzzle
        : Handle.make("sheet.new", { ...options, puzzle: textOf(puzzle) });
  }

  /** A sheet that goes on apart from this one. */
  copy(): Sheet {
    return wrap(Sheet, this.#handle.make("sheet.copy"));
  }

  /** What to draw. */
  view(): data.SheetView {
    return this.#handle.call("sheet.view");
  }

  /** Changes some of the settings. Those of mistakes, the clock, hints and the log do nothing. */
  configure(settings: data.SettingsChanges): data.Change {
    return this.#handle.call("sheet.configure", { settings });
  }

  play(move: data.Move): data.Change {
    return this.#handle.call("sheet.play", { move });
  }

  input(input: data.Input): data.Change {
    return this.#handle.call("sheet.input", { input });
  }
}
