// Batches of classic puzzles in typed arrays: 81 values for each, with 0 for a blank.

import { given, type Options, request, succeeded } from "./calls.js";
import { Engine } from "./engine.js";
import { failure } from "./errors.js";
import type * as data from "./generated/types.js";
import type { Answer } from "./instance.js";
import { listOf } from "./puzzle.js";

export type RowOptions = Options<"rows.solve">;

export interface SolvedRows {
  /** What became of each puzzle. */
  readonly statuses: data.Status[];
  /** 81 values for each puzzle, which are all 0 unless it has exactly one solution. */
  readonly solutions: Uint8Array;
}

export interface GradedRows {
  /** What became of each puzzle. */
  readonly statuses: data.Status[];
  /** Each puzzle's level, or null unless it has exactly one solution. */
  readonly levels: (data.Level | null)[];
}

/** @internal */
export function checked(rows: Uint8Array): Uint8Array {
  if (rows instanceof Uint8Array && rows.length % 81 === 0) return rows;
  const message = "expected a Uint8Array with 81 values for each puzzle";
  throw failure({ kind: "invalid_puzzle", message, field: "rows" });
}

function named<Name>(codes: Uint8Array, names: readonly Name[]): (Name | null)[] {
  const list = new Array<Name | null>(codes.length);
  for (let at = 0; at < codes.length; at++) list[at] = names[codes[at] as number] ?? null;
  return list;
}

/** @internal */
export function solved(answer: Answer): SolvedRows {
  const [{ statuses }, end] = [given("rows.solve", answer), (answer.bytes.length / 82) * 81];
  const [solutions, codes] = [answer.bytes.subarray(0, end), answer.bytes.subarray(end)];
  return { statuses: named(codes, statuses) as data.Status[], solutions };
}

/** @internal */
export function graded(answer: Answer): GradedRows {
  const [{ statuses, levels }, end] = [given("rows.grade", answer), answer.bytes.length / 2];
  return {
    statuses: named(answer.bytes.subarray(end), statuses) as data.Status[],
    levels: named(answer.bytes.subarray(0, end), levels),
  };
}

/** Solves classic puzzles, packed as 81 values each with 0 for a blank. This is the fastest way. */
export function solveRows(rows: Uint8Array, options?: RowOptions): SolvedRows {
  return solved(Engine.current.ask(request("rows.solve", null, options), checked(rows)));
}

/** Grades classic puzzles, packed as 81 values each with 0 for a blank. */
export function gradeRows(rows: Uint8Array, options?: RowOptions): GradedRows {
  return graded(Engine.current.ask(request("rows.grade", null, options), checked(rows)));
}

/** The canonical form of each classic puzzle, packed in the same way. */
export function canonicalRows(rows: Uint8Array): Uint8Array {
  const answer = Engine.current.ask(request("rows.canonical", null), checked(rows));
  succeeded(answer);
  return answer.bytes;
}

/** Packs classic puzzles, each a line of 81 characters with `.` or `0` for a blank. */
export function packRows(puzzles: Iterable<{ toString(): string }>): Uint8Array {
  const lines = listOf(puzzles, "puzzles").map((puzzle) => String(puzzle).trim());
  const rows = new Uint8Array(81 * lines.length);
  for (const [place, line] of lines.entries()) {
    if (!/^[.\d]{81}$/.test(line)) {
      const message = "expected 81 digits or dots";
      throw failure({ kind: "invalid_puzzle", message, field: `puzzles[${place}]` });
    }
    for (let cell = 0; cell < 81; cell++)
      rows[81 * place + cell] = Math.max(0, line.charCodeAt(cell) - 48);
  }
  return rows;
}
