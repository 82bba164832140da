import type { Options } from "./calls.js";
import { call, Handle, wrap } from "./engine.js";
import type * as data from "./generated/types.js";
import { type ExplainOptions, type PuzzleLike, textOf } from "./puzzle.js";

/** Digits and candidates part of the way through a puzzle, for a trainer that goes step by step. */
export class Position {
  readonly #handle: Handle;

  /** By default it is the start of the puzzle, with every candidate that the givens leave. */
  constructor(puzzle: PuzzleLike, options?: Options<"position.new", "puzzle">) {
    this.#handle =
      puzzle instanceof Handle
        ? puzzle
        : Handle.make("position.new", { ...options, puzzle: textOf(puzzle) });
  }

  /** A position that goes on apart from this one. */
  copy(): Position {
    return wrap(Position, this.#handle.make("position.copy"));
  }

  /** Its digits and candidates. */
  view(): data.PositionView {
    return this.#handle.call("position.view");
  }

  /** A step by the simplest technique that changes anything, or null if none does. */
  nextStep(options?: Options<"position.next_step">): data.Step | null {
    return this.#handle.call("position.next_step", options);
  }

  /** Every step that the techniques find here, simplest first. */
  allSteps(options?: Options<"position.all_steps">): readonly data.Step[] {
    return this.#handle.call("position.all_steps", options);
  }

  /** The steps from here on. The position stays as it is. */
  explain({ short, ...options }: ExplainOptions = {}): data.Explanation {
    return this.#handle.call(short ? "position.explain_short" : "position.explain", options);
  }

  /** The sets of digits that a cage can still hold, its placed digits among them. */
  combinations(cage: data.Cage): readonly data.DigitSet[] {
    return this.#handle.call("position.combinations", { cage });
  }

  /** Makes the eliminations and placements of a step that was found here. */
  apply(step: data.Step): void {
    this.#handle.call("position.apply", { step });
  }

  /** Places a digit, and says whether it was a candidate. If not, nothing changes. */
  place(cell: data.Cell, digit: data.Digit): boolean {
    return this.#handle.call("position.place", { cell, digit });
  }

  /** Takes a candidate away, and says whether it was there. */
  eliminate(cell: data.Cell, digit: data.Digit): boolean {
    return this.#handle.call("position.eliminate", { cell, digit });
  }

  /** Draws it as an SVG document, with any `step` that was found here. */
  svg(options?: Options<"position.svg">): string {
    return this.#handle.call("position.svg", options);
  }
}

/** Every set of different digits that fills a cage and comes to its total. */
export function combinations(
  cage: data.Cage,
  options?: Options<"combinations", "cage">,
): readonly data.DigitSet[] {
  return call("combinations", { ...options, cage });
}
