// The package's long work, done on workers so that a page or a server stays responsive.

import {
  type CallName,
  type Gives,
  given,
  type Options,
  request,
  seeded,
  type Takes,
} from "./calls.js";
import { Deal, type DealOptions, type DistinctOptions } from "./deal.js";
import { failure } from "./errors.js";
import type * as data from "./generated/types.js";
import type { Answer } from "./instance.js";
import { type Labelled, rated } from "./labels.js";
import { gameModule, init, wholeModule } from "./load.js";
import { type Control, Pool } from "./pool.js";
import { type ExplainOptions, Puzzle, type PuzzleLike, textOf } from "./puzzle.js";
import {
  checked,
  type GradedRows,
  graded,
  type RowOptions,
  type SolvedRows,
  solved,
} from "./rows.js";

export type { Control };

/** A call's options, and an `AbortSignal`. */
type Abortable<Name extends CallName, Apart extends string = never> = Options<Name, Apart> &
  Pick<Control, "signal">;

const [gamePool, wholePool] = [new Pool(gameModule), new Pool(wholeModule)];

/** How long a piece of a batch should take, so that progress is smooth and costs little. */
const PIECE_MS = 50;

async function ask(
  name: CallName,
  puzzle: PuzzleLike | null,
  options: Control = {},
): Promise<Answer> {
  const { signal, onProgress, ...takes } = options;
  const on = puzzle === null ? null : JSON.stringify(textOf(puzzle));
  const text = request(name, on, takes as Takes<CallName>);
  await init();
  // The whole engine is downloaded only for work that the solo game's module cannot do.
  const answer = wholeModule.now ? null : await gamePool.ask(text, { signal, onProgress });
  const isLacking =
    !answer || (!answer.worked && JSON.parse(answer.json).error.kind === "unknown_call");
  return isLacking ? wholePool.ask(text, { signal, onProgress }) : answer;
}

async function call<Name extends CallName>(
  name: Name,
  puzzle: PuzzleLike | null,
  options?: Takes<Name> & Control,
): Promise<Gives<Name>> {
  return given(name, await ask(name, puzzle, options));
}

/** Does `work` on the whole of `0..total`, in pieces that grow while they are quick. */
async function inPieces<T>(
  total: number,
  onProgress: Control["onProgress"],
  work: (start: number, count: number) => Promise<T>,
): Promise<T[]> {
  const results: T[] = [];
  let [done, most] = [0, 1];
  do {
    const [count, began] = [Math.min(most, total - done), performance.now()];
    results.push(await work(done, count));
    done += count;
    if (performance.now() - began < PIECE_MS) most *= 2;
    onProgress?.(done, total);
  } while (done < total);
  return results;
}

/** Deals a puzzle. Its progress is the attempts that have failed, of those allowed. */
export async function deal(
  level: data.Level | null,
  options?: DealOptions & Control,
): Promise<Deal> {
  return Deal.of(await call("deal", null, { ...seeded(options), level }));
}

/** Deals `count` puzzles, at consecutive indices of one seed. Its progress counts them. */
export async function dealMany(
  level: data.Level | null,
  count: number,
  options?: DealOptions & Control,
): Promise<Deal[]> {
  if (!Number.isSafeInteger(count) || count < 0) {
    throw failure({ kind: "invalid_argument", message: `${count} is not a count`, field: "count" });
  }
  const { signal, onProgress, ...rest } = seeded(options);
  const pieces = await inPieces(count, onProgress, async (start, count) => {
    const first = { ...rest, level, index: start ? Number(rest.index ?? 0) + start : rest.index };
    return (await call("deal.many", null, { first, count, signal })).map(Deal.of);
  });
  return pieces.flat();
}

/** Like `dealMany`, but passes over each puzzle that repeats an earlier one or is equivalent to it. */
export async function dealDistinct(
  level: data.Level | null,
  count: number,
  options?: DistinctOptions & Control,
): Promise<Deal[]> {
  const { signal, onProgress, allowEquivalents, ...rest } = seeded(options);
  const takes = { first: { ...rest, level }, count, allowEquivalents, signal, onProgress };
  return (await call("deal.distinct", null, takes)).map(Deal.of);
}

/** The solution, once it is proved to be the only one. */
export function solve(puzzle: PuzzleLike, options?: Abortable<"puzzle.solve">): Promise<data.Grid> {
  return call("puzzle.solve", puzzle, options);
}

/** Whether it has no solution, one, or more. */
export function verdict(
  puzzle: PuzzleLike,
  options?: Abortable<"puzzle.verdict">,
): Promise<data.Verdict> {
  return call("puzzle.verdict", puzzle, options);
}

/** Counts the solutions, and stops on reaching `limit`. */
export function countSolutions(
  puzzle: PuzzleLike,
  limit: number,
  options?: Abortable<"puzzle.count", "limit">,
): Promise<data.Count> {
  return call("puzzle.count", puzzle, { ...options, limit });
}

/** The digits that each cell holds in some solution, and in how many up to a limit. */
export function trueCandidates(
  puzzle: PuzzleLike,
  options?: Abortable<"puzzle.true_candidates">,
): Promise<data.TrueCandidates> {
  return call("puzzle.true_candidates", puzzle, options);
}

/** The givens and clues that can each go, on their own, and leave the same solutions. */
export function redundant(
  puzzle: PuzzleLike,
  options?: Abortable<"puzzle.redundant">,
): Promise<readonly data.PuzzlePart[]> {
  return call("puzzle.redundant", puzzle, options);
}

/** The fewest givens and clues that leave no solution, or null if there is one. */
export function conflict(
  puzzle: PuzzleLike,
  options?: Abortable<"puzzle.conflict">,
): Promise<data.Conflict | null> {
  return call("puzzle.conflict", puzzle, options);
}

/** About how many solutions it has, where they are too many to count. */
export function estimateSolutions(
  puzzle: PuzzleLike,
  options?: Abortable<"puzzle.estimate">,
): Promise<data.Estimate> {
  return call("puzzle.estimate", puzzle, seeded(options, options?.seed ?? 0));
}

/** Its level: the lowest whose techniques finish it. */
export function grade(
  puzzle: PuzzleLike,
  options?: Abortable<"puzzle.grade">,
): Promise<data.Level> {
  return call("puzzle.grade", puzzle, options);
}

/** How much effort a classic puzzle takes a person. */
export function score(puzzle: PuzzleLike, options?: Abortable<"puzzle.score">): Promise<number> {
  return call("puzzle.score", puzzle, options);
}

/** A classic puzzle's ER, EP and ED, as Sudoku Explainer 1.2.1 gives them. */
export function rate(puzzle: PuzzleLike, options?: Abortable<"puzzle.rate">): Promise<data.Rating> {
  return call("puzzle.rate", puzzle, options);
}

/** Like `rate`, but null as soon as ER must be above `ceiling`, which is far quicker. */
export function rateUpTo(
  puzzle: PuzzleLike,
  ceiling: number,
  options?: Abortable<"puzzle.rate_up_to", "ceiling">,
): Promise<data.Rating | null> {
  return call("puzzle.rate_up_to", puzzle, { ...options, ceiling });
}

/** Every smallest set of right digits after which singles, or other techniques, finish it. */
export function backdoors(
  puzzle: PuzzleLike,
  options?: Abortable<"puzzle.backdoors">,
): Promise<Gives<"puzzle.backdoors">> {
  return call("puzzle.backdoors", puzzle, options);
}

/** The steps from its givens to its one solution, or as far as the techniques go. */
export function explain(
  puzzle: PuzzleLike,
  { short, ...options }: ExplainOptions & Pick<Control, "signal"> = {},
): Promise<data.Explanation> {
  return call(short ? "puzzle.explain_short" : "puzzle.explain", puzzle, options);
}

/** A puzzle with the same solution in which every given is needed. */
export async function minimise(
  puzzle: PuzzleLike,
  options?: Abortable<"puzzle.minimise">,
): Promise<Puzzle> {
  return new Puzzle(await call("puzzle.minimise", puzzle, seeded(options, options?.seed ?? 0)));
}

function onRows(
  name: "rows.solve" | "rows.grade" | "rows.rate",
  rows: Uint8Array,
  options: RowOptions & Control = {},
) {
  const { signal, onProgress, ...takes } = options;
  return inPieces(checked(rows).length / 81, onProgress, (start, count) =>
    wholePool.ask(request(name, null, takes), { signal }, copyOf(rows, start, count)),
  );
}

/** A view would take its whole buffer to the worker, and `slice` on Node's Buffer is a view. */
function copyOf(rows: Uint8Array, start: number, count: number): Uint8Array {
  return new Uint8Array(rows.subarray(81 * start, 81 * (start + count)));
}

/** Solves classic puzzles, packed as 81 values each with 0 for a blank. Its progress counts them. */
export async function solveRows(
  rows: Uint8Array,
  options?: RowOptions & Control,
): Promise<SolvedRows> {
  const pieces = (await onRows("rows.solve", rows, options)).map(solved);
  const solutions = new Uint8Array(rows.length);
  let start = 0;
  for (const piece of pieces) {
    solutions.set(piece.solutions, start);
    start += piece.solutions.length;
  }
  return { statuses: pieces.flatMap((piece) => piece.statuses), solutions };
}

/** Grades classic puzzles, packed in the same way. Its progress counts them. */
export async function gradeRows(
  rows: Uint8Array,
  options?: RowOptions & Control,
): Promise<GradedRows> {
  const pieces = (await onRows("rows.grade", rows, options)).map(graded);
  return {
    statuses: pieces.flatMap((piece) => piece.statuses),
    levels: pieces.flatMap((piece) => piece.levels),
  };
}

/** Rates classic puzzles, packed in the same way. Its progress counts them. */
export async function rateRows(
  rows: Uint8Array,
  options?: Options<"rows.rate"> & Control,
): Promise<Labelled<data.Rating>> {
  const pieces = (await onRows("rows.rate", rows, options)).map(rated);
  return {
    statuses: pieces.flatMap((piece) => piece.statuses),
    labels: pieces.flatMap((piece) => piece.labels),
  };
}
