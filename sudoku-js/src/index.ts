// The whole game of sudoku. Long work, files and books have entry points of their own.

export type { Options, SeedLike } from "./calls.js";
export { RaceClient } from "./client.js";
export {
  Deal,
  type DealOptions,
  type DistinctOptions,
  deal,
  dealDistinct,
  dealMany,
} from "./deal.js";
export {
  BudgetSpentError,
  DealError,
  GameOverError,
  IllegalMoveError,
  InvalidArgumentError,
  InvalidDataError,
  InvalidPuzzleError,
  MultipleSolutionsError,
  NoSolutionError,
  PausedError,
  RefusedError,
  SudokuError,
  UnsupportedError,
} from "./errors.js";
export { Game, type When } from "./game.js";
export type * from "./generated/exported.js";
export type { KeyLike } from "./keys.js";
export {
  candidatesRows,
  countGuessesRows,
  judgeRows,
  type Labelled,
  rateRows,
  traceRows,
} from "./labels.js";
export { type InitOptions, init } from "./load.js";
export { MetaPuzzle, type MetaSolution } from "./meta.js";
export type { ModuleSource } from "./module.js";
export { combinations, Position } from "./position.js";
export { type ExplainOptions, Puzzle, type PuzzleLike, techniques } from "./puzzle.js";
export {
  canonicalRows,
  type GradedRows,
  gradeRows,
  packRows,
  type RowOptions,
  type SolvedRows,
  solveRows,
} from "./rows.js";
export { about, Session } from "./session.js";
export { Sheet } from "./sheet.js";
export { replayLog, Table, type TableOptions } from "./table.js";
