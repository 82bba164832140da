import { type Options, seeded } from "./calls.js";
import { call } from "./engine.js";
import type * as data from "./generated/types.js";
import { Puzzle } from "./puzzle.js";

/** One way to finish the borders, with the jigsaw sudoku that they make. */
export type MetaSolution = Omit<data.MetaAnswer, "puzzle"> & { readonly puzzle: Puzzle };

const solution = (it: data.MetaAnswer): MetaSolution => ({ ...it, puzzle: new Puzzle(it.puzzle) });

/**
 * A meta-sudoku: 5×5 givens and some borders. The player draws the rest, so that they make five
 * pentominoes, no two of one shape, and leave a jigsaw sudoku with exactly one solution.
 */
export class MetaPuzzle {
  /** A character for each cell in reading order, with `.` for a blank. */
  readonly givens: data.Grid;
  /** The borders that it comes with, each as the two cells that it parts. */
  readonly borders: readonly data.Border[];

  constructor(puzzle: data.MetaPuzzleData | string) {
    ({ givens: this.givens, borders: this.borders } = call("meta.read", { puzzle }));
  }

  /** Deals one with one solution, and no border or given to spare. */
  static deal(options?: Options<"meta.deal">): MetaPuzzle {
    return new MetaPuzzle(call("meta.deal", seeded(options)).puzzle);
  }

  /** The one way to finish its borders. */
  solve(): MetaSolution {
    return solution(call("meta.solve", { puzzle: this }));
  }

  /** Every way to finish its borders. */
  solutions(): MetaSolution[] {
    return call("meta.solutions", { puzzle: this }).map(solution);
  }

  /** How many ways there are to finish its borders. */
  countSolutions(): number {
    return call("meta.count", { puzzle: this });
  }

  /** What is wrong with the borders that a player has added: nothing, if they solve it. */
  check(drawn: readonly data.Border[]): readonly data.MetaFault[] {
    return call("meta.check", { puzzle: this, drawn });
  }

  /** A wrong border among `drawn`, or else the next one to draw, or null once all are right. */
  hint(drawn: readonly data.Border[] = []): data.MetaHint | null {
    return call("meta.hint", { puzzle: this, drawn });
  }

  /** Its picture, with any borders that a player has `drawn`. */
  svg(options?: Options<"meta.svg", "puzzle">): string {
    return call("meta.svg", { ...options, puzzle: this });
  }

  /** Whether the other has the same givens and borders. */
  equals(other: MetaPuzzle): boolean {
    return other instanceof MetaPuzzle && String(this) === String(other);
  }

  /** The JSON form that every language reads. */
  toJSON(): data.MetaPuzzleData {
    return { givens: this.givens, borders: this.borders };
  }

  /** One line that reads back as this puzzle. */
  toString(): string {
    return JSON.stringify(this);
  }
}
