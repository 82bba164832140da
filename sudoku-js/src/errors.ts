import type { CallError, ErrorKind, RefusalKind, Words } from "./generated/types.js";

/** The base of all the others. A call that throws one has changed nothing. */
export class SudokuError extends Error {
  override readonly name: string = "SudokuError";
  /** The cause, for programs. */
  readonly kind: ErrorKind;
  /** The argument at fault, if one is, such as `move.cell`. */
  readonly field: string | null;
  /** Why a table would refuse it, for a `RefusedError`. */
  readonly refusal: RefusalKind | null;
  /** That refusal's reason, for a `Catalogue` to put in any language. */
  readonly words: Words | null;

  constructor({ kind, message, field, refusal, words }: CallError) {
    super(field ? `${field}: ${message}` : message);
    this.kind = kind;
    this.field = field;
    this.refusal = refusal ?? null;
    this.words = words ?? null;
  }
}

/** An argument is missing, unknown, of the wrong type or out of range. */
export class InvalidArgumentError extends SudokuError {
  override readonly name = "InvalidArgumentError";
}

/** A puzzle, its rules or a grid cannot be read. */
export class InvalidPuzzleError extends SudokuError {
  override readonly name = "InvalidPuzzleError";
}

/** A save, a snapshot, a log or a message is damaged, or is from a later release. */
export class InvalidDataError extends SudokuError {
  override readonly name = "InvalidDataError";
}

/** The puzzle has no solution. */
export class NoSolutionError extends SudokuError {
  override readonly name = "NoSolutionError";
}

/** The puzzle has more than one solution. `Puzzle.verdict` shows two. */
export class MultipleSolutionsError extends SudokuError {
  override readonly name = "MultipleSolutionsError";
}

/** The `budget` was spent before there was an answer. */
export class BudgetSpentError extends SudokuError {
  override readonly name = "BudgetSpentError";
}

/** The call is only for classic puzzles, or a format cannot hold this one. */
export class UnsupportedError extends SudokuError {
  override readonly name = "UnsupportedError";
}

/** No puzzle met the request. If none can, the kind is `impossible_deal`. */
export class DealError extends SudokuError {
  override readonly name = "DealError";
}

/** A cell is off the grid, or a digit is too large for it. */
export class IllegalMoveError extends SudokuError {
  override readonly name = "IllegalMoveError";
}

/** The game has ended. */
export class GameOverError extends SudokuError {
  override readonly name = "GameOverError";
}

/** The game is paused, and its settings refuse input and help until it is resumed. */
export class PausedError extends SudokuError {
  override readonly name = "PausedError";
}

/** The table would refuse this. The message is safe to show to the player. */
export class RefusedError extends SudokuError {
  override readonly name = "RefusedError";
}

const CLASSES: Partial<Record<ErrorKind, typeof SudokuError>> = {
  bad_request: InvalidArgumentError,
  invalid_argument: InvalidArgumentError,
  invalid_puzzle: InvalidPuzzleError,
  invalid_data: InvalidDataError,
  newer_version: InvalidDataError,
  no_solution: NoSolutionError,
  multiple_solutions: MultipleSolutionsError,
  budget_spent: BudgetSpentError,
  not_classic: UnsupportedError,
  unsupported: UnsupportedError,
  impossible_deal: DealError,
  deal_failed: DealError,
  illegal_move: IllegalMoveError,
  game_over: GameOverError,
  paused: PausedError,
  refused: RefusedError,
};

/** @internal */
export function failure(error: CallError): SudokuError {
  return new (CLASSES[error.kind] ?? SudokuError)(error);
}
