import assert from "node:assert/strict";
import { test } from "node:test";
import * as sudoku from "sudoku-rs";

const puzzle = sudoku.deal("medium", { seed: 1 });
const rows = sudoku.packRows([puzzle, ".".repeat(81)]);

test("a puzzle is rated, shortened and opened by a backdoor", () => {
  const rating = puzzle.rate();
  assert.deepEqual(puzzle.rateUpTo(rating.er), rating);
  assert.equal(puzzle.rateUpTo(rating.er - 0.1), null);
  assert.ok(puzzle.explain({ short: true }).solved);
  assert.equal(puzzle.backdoors()[0].length, 1);
});

test("rows get the labels that their puzzles would", () => {
  const statuses = ["unique", "multiple"];
  assert.deepEqual(sudoku.rateRows(rows), { statuses, labels: [puzzle.rate(), null] });
  assert.deepEqual(sudoku.countGuessesRows(rows).labels, [puzzle.countGuesses(), null]);

  const [events, [trace]] = [puzzle.trace(), sudoku.traceRows(rows).labels];
  const [{ cell, digit }] = events;
  const place = 9 * cell[0] + cell[1];
  assert.deepEqual([trace.length, trace[3], trace[4]], [5 * events.length, place, digit]);
  assert.ok(sudoku.candidatesRows(rows)[place] & (1 << (digit - 1)));

  const right = { verdict: "right", level: "easy" };
  assert.deepEqual(puzzle.judge(cell, digit), right);
  assert.deepEqual(sudoku.judgeRows(rows, [place, 0], [digit, 1]).labels, [right, null]);
  const wrapped = sudoku.judgeRows(rows, [place, 0], [digit + 256, 1]);
  assert.deepEqual(wrapped.labels[0], { verdict: "illegal" });
});
