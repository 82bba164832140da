import { type CallName, type Gives, type Options, seeded, type Takes } from "./calls.js";
import { call, Engine } from "./engine.js";
import { failure } from "./errors.js";
import { PUZZLE_SHAPE } from "./generated/shapes.js";
import type * as data from "./generated/types.js";
import { toEngine } from "./spelling.js";

/** A puzzle, its line of digits, its JSON, or its rules and givens. */
export type PuzzleLike = Puzzle | string | data.PuzzleDataLike;

/** The text of a puzzle, which the engine has yet to check. @internal */
export function textOf(puzzle: PuzzleLike): string {
  const refuse = (message: string) => failure({ kind: "invalid_puzzle", message, field: null });
  if (typeof puzzle === "string" && /^\s*https?:/.test(puzzle)) {
    throw refuse("a link is opened by `read`, from sudoku-rs/files");
  }
  if (typeof puzzle === "string" || puzzle instanceof Puzzle) return String(puzzle);
  if (typeof puzzle !== "object" || puzzle === null || Array.isArray(puzzle)) {
    throw refuse("expected a Puzzle, its text, or an object with its rules and givens");
  }
  return JSON.stringify(toEngine(puzzle, PUZZLE_SHAPE, ""));
}

/** Whether it is a collection, and not one puzzle or its text. @internal */
export function isMany<T>(items: Iterable<T> | T): items is Iterable<T> {
  return typeof items === "object" && items !== null && Symbol.iterator in items;
}

/** `Array.from` would take one puzzle for an empty list. @internal */
export function listOf<T>(items: Iterable<T>, field: string): T[] {
  if (isMany(items)) return [...items];
  const message = "expected a collection: put a single one in an array";
  throw failure({ kind: "invalid_argument", message, field });
}

/** How to explain. */
export type ExplainOptions = Options<"puzzle.explain"> & {
  /** Whether to leave out the steps whose eliminations nothing later uses. */
  readonly short?: boolean | undefined;
};

/** Rules and givens. It never changes. A `budget` is the most steps of work that a call may take. */
export class Puzzle {
  readonly #text: string;
  /** A character for each cell in reading order, with `.` for a blank. */
  readonly givens: data.Grid;
  /** Its size and kinds of rule. */
  readonly variant: data.Variant;

  constructor(source: PuzzleLike) {
    const forms = Engine.current.call("puzzle.read", JSON.stringify(textOf(source)));
    this.#text = forms.text;
    this.givens = forms.givens;
    this.variant = forms.variant;
  }

  #call<Name extends CallName>(name: Name, takes?: Takes<Name>): Gives<Name> {
    return Engine.current.call(name, JSON.stringify(this.#text), takes);
  }

  /** The side of a grid, which is also the largest digit. */
  get size(): number {
    return this.variant.size;
  }

  /** The side of the whole board: 21 for a samurai, and `size` for a single grid. */
  get side(): number {
    return Math.sqrt(this.givens.length);
  }

  /** Its boxes, cages, marks and so on. */
  get rules(): data.Rules {
    return this.#call("puzzle.read").rules;
  }

  /** One line that reads back as this puzzle: its givens if they say it all, or else its JSON. */
  toString(): string {
    return this.#text;
  }

  /** The JSON form that every language reads. */
  toJSON(): unknown {
    return toEngine({ rules: this.rules, givens: this.givens }, PUZZLE_SHAPE, "");
  }

  /** Whether the other has the same rules and givens. */
  equals(other: Puzzle): boolean {
    return other instanceof Puzzle && this.#text === other.#text;
  }

  /** Each cell's box or region, and every house. */
  layout(): data.Layout {
    return this.#call("puzzle.layout");
  }

  /** The cells that must differ from `cell`, and the digits that it may hold. */
  cell(cell: data.Cell): data.CellRules {
    return this.#call("puzzle.cell", { cell });
  }

  /** Checks a player's grid against the rules and the givens, with no solving. */
  check(grid: data.Grid): data.GridCheck {
    return this.#call("puzzle.check", { grid });
  }

  /** The solution, once it is proved to be the only one. */
  solve(options?: Options<"puzzle.solve">): data.Grid {
    return this.#call("puzzle.solve", options);
  }

  /** Whether it has no solution, one, or more. */
  verdict(options?: Options<"puzzle.verdict">): data.Verdict {
    return this.#call("puzzle.verdict", options);
  }

  /** Counts the solutions, and stops on reaching `limit`. */
  countSolutions(limit: number, options?: Options<"puzzle.count", "limit">): data.Count {
    return this.#call("puzzle.count", { ...options, limit });
  }

  /** Lists the solutions, and stops on reaching `limit`. */
  solutions(limit: number, options?: Options<"puzzle.solutions", "limit">): readonly data.Grid[] {
    return this.#call("puzzle.solutions", { ...options, limit });
  }

  /** The size of the search for its solutions. */
  searchStatistics(
    options?: Options<"puzzle.search_statistics">,
  ): Gives<"puzzle.search_statistics"> {
    return this.#call("puzzle.search_statistics", options);
  }

  /** The digits that each cell holds in some solution, and in how many up to a limit. */
  trueCandidates(options?: Options<"puzzle.true_candidates">): data.TrueCandidates {
    return this.#call("puzzle.true_candidates", options);
  }

  /** The givens and clues that can each go, on their own, and leave the same solutions. */
  redundant(options?: Options<"puzzle.redundant">): Gives<"puzzle.redundant"> {
    return this.#call("puzzle.redundant", options);
  }

  /** The fewest givens and clues that leave no solution, or null if there is one. */
  conflict(options?: Options<"puzzle.conflict">): Gives<"puzzle.conflict"> {
    return this.#call("puzzle.conflict", options);
  }

  /** About how many solutions it has, where they are too many to count. */
  estimateSolutions(options?: Options<"puzzle.estimate">): data.Estimate {
    return this.#call("puzzle.estimate", seeded(options, options?.seed ?? 0));
  }

  /** Its level: the lowest whose techniques finish it. */
  grade(options?: Options<"puzzle.grade">): data.Level {
    return this.#call("puzzle.grade", options);
  }

  /** Whether it cannot be finished without `technique`. */
  needs(technique: data.Technique, options?: Options<"puzzle.needs", "technique">): boolean {
    return this.#call("puzzle.needs", { ...options, technique });
  }

  /** How much effort a classic puzzle takes a person. */
  score(options?: Options<"puzzle.score">): number {
    return this.#call("puzzle.score", options);
  }

  /** The steps from its givens to its one solution, or as far as the techniques go. */
  explain({ short, ...options }: ExplainOptions = {}): data.Explanation {
    return this.#call(short ? "puzzle.explain_short" : "puzzle.explain", options);
  }

  /** What each step of its explanation places and removes, without the reasons. */
  trace(options?: Options<"puzzle.trace">): Gives<"puzzle.trace"> {
    return this.#call("puzzle.trace", options);
  }

  /** A classic puzzle's ER, EP and ED, as Sudoku Explainer 1.2.1 gives them. */
  rate(options?: Options<"puzzle.rate">): data.Rating {
    return this.#call("puzzle.rate", options);
  }

  /** Like `rate`, but null as soon as ER must be above `ceiling`, which is far quicker. */
  rateUpTo(ceiling: number, options?: Options<"puzzle.rate_up_to", "ceiling">): data.Rating | null {
    return this.#call("puzzle.rate_up_to", { ...options, ceiling });
  }

  /** How many guesses a fixed search makes for a classic puzzle. */
  countGuesses(options?: Options<"puzzle.guesses">): number {
    return this.#call("puzzle.guesses", options);
  }

  /** Every smallest set of right digits after which singles, or other techniques, finish it. */
  backdoors(options?: Options<"puzzle.backdoors">): Gives<"puzzle.backdoors"> {
    return this.#call("puzzle.backdoors", options);
  }

  /** Whether a move is illegal, wrong or right, where the givens are all the digits so far. */
  judge(
    cell: data.Cell,
    digit: data.Digit,
    options?: Options<"puzzle.judge", "cell" | "digit">,
  ): data.Judgement {
    return this.#call("puzzle.judge", { ...options, cell, digit });
  }

  /** The form that all of a classic puzzle's equivalents share. */
  canonical(): Puzzle {
    return new Puzzle(this.#call("puzzle.canonical"));
  }

  /** The same puzzle in disguise, with its digits, rows and columns moved. */
  randomEquivalent(options?: Options<"puzzle.random_equivalent">): Puzzle {
    return new Puzzle(this.#call("puzzle.random_equivalent", seeded(options)));
  }

  /** A puzzle with the same solution in which every given is needed. */
  minimise(options?: Options<"puzzle.minimise">): Puzzle {
    return new Puzzle(this.#call("puzzle.minimise", seeded(options, options?.seed ?? 0)));
  }

  /** Whether every given is needed. */
  isMinimal(options?: Options<"puzzle.is_minimal">): boolean {
    return this.#call("puzzle.is_minimal", options);
  }

  /** The symmetry of the pattern of givens. */
  symmetry(): data.Symmetry {
    return this.#call("puzzle.symmetry");
  }

  /** Its rules in words: briefly for a page, and in full for a reader who has no picture. */
  statement(): data.Statement {
    return this.#call("puzzle.statement");
  }

  /** Its empty grid and its rules as a few kinds of shape, for a page that draws for itself. */
  glyphs(options?: Options<"puzzle.glyphs">): data.Glyphs {
    return this.#call("puzzle.glyphs", options);
  }

  /** Draws it as an SVG document. */
  svg(options?: Options<"puzzle.svg">): string {
    return this.#call("puzzle.svg", options);
  }
}

/** Every technique, in the order in which they are tried. */
export function techniques(options?: Options<"techniques">): Gives<"techniques"> {
  return call("techniques", options);
}
