import { type Options, seeded } from "./calls.js";
import { call } from "./engine.js";
import type * as data from "./generated/types.js";
import { Puzzle } from "./puzzle.js";

/** How to deal, apart from the level. */
export type DealOptions = Options<"deal", "level">;

/** How to deal puzzles that all differ. */
export type DistinctOptions = DealOptions & Options<"deal.distinct", "first" | "count">;

/** A puzzle that was dealt, with what it takes to deal it again. */
export class Deal extends Puzzle {
  /** Its one solution. */
  readonly solution: data.Grid;
  /** Its level. */
  readonly level: data.Level;
  /** The seed that dealt it. */
  readonly seed: string;
  /** Which of that seed's puzzles it is. */
  readonly index: number;
  /** The version of the dealer that dealt it. */
  readonly version: number;
  /** Its letters, and where its solution spells the `word` that was asked for. */
  readonly word: data.HiddenWord | null;

  private constructor({ puzzle, solution, level, seed, index, version, word }: data.DealData) {
    super(puzzle);
    this.solution = solution;
    this.level = level;
    this.seed = seed;
    this.index = index;
    this.version = version;
    this.word = word ?? null;
  }

  /** @internal */
  static of(dealt: data.DealData): Deal {
    return new Deal(dealt);
  }
}

/**
 * Deals a puzzle with one solution, at exactly `level`. With `needs`, a `score` or a `rating`, the
 * level may be null.
 */
export function deal(level: data.Level | null, options?: DealOptions): Deal {
  return Deal.of(call("deal", { ...seeded(options), level }));
}

/** Deals `count` puzzles, at consecutive indices of one seed. */
export function dealMany(level: data.Level | null, count: number, options?: DealOptions): Deal[] {
  return call("deal.many", { first: { ...seeded(options), level }, count }).map(Deal.of);
}

/** Like `dealMany`, but passes over each puzzle that repeats an earlier one or is equivalent to it. */
export function dealDistinct(
  level: data.Level | null,
  count: number,
  options?: DistinctOptions,
): Deal[] {
  const { allowEquivalents, ...rest } = seeded(options);
  const deals = call("deal.distinct", { first: { ...rest, level }, count, allowEquivalents });
  return deals.map(Deal.of);
}
