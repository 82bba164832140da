import assert from "node:assert/strict";
import { test } from "node:test";
import { Puzzle } from "sudoku-rs";

const open = new Puzzle("12....1.........");

test("true candidates are those of the solutions", () => {
  const solutions = open.solutions(100);
  const { candidates, counts } = open.trueCandidates({ limit: 100 });
  assert.deepEqual(candidates[2], [3, 4]);
  assert.equal(counts[2][0], solutions.filter((grid) => grid[2] === "3").length);
  assert.equal(open.searchStatistics({ limit: 100 }).solutions, solutions.length);
});

test("parts can be spare, or to blame", () => {
  assert.equal(new Puzzle("1234............").redundant().length, 4);
  assert.equal(open.conflict(), null);
  const conflict = new Puzzle("12....1....2..3.").conflict();
  assert.equal(conflict.parts.length, 3);
  assert.ok(conflict.isSmallest);
});

test("a large count is estimated", () => {
  const estimate = new Puzzle(".".repeat(36)).estimateSolutions({ samples: 8 });
  assert.ok(Math.abs(10 ** estimate.log10 / 28_200_960 - 1) < 0.15);
});
