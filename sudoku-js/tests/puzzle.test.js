import assert from "node:assert/strict";
import { test } from "node:test";
import * as sudoku from "sudoku-rs";
import { CLASSIC, SOLUTION } from "./support.js";

const { deal, dealMany, Position, Puzzle } = sudoku;

test("a puzzle is solved, counted, graded and explained", () => {
  const puzzle = new Puzzle(CLASSIC.replaceAll(".", "0"));
  assert.deepEqual([String(puzzle), puzzle.solve(), puzzle.grade()], [CLASSIC, SOLUTION, "easy"]);
  assert.deepEqual(puzzle.verdict(), { status: "unique", solutions: [SOLUTION] });
  assert.deepEqual(new Puzzle(".".repeat(16)).countSolutions(1000), { count: 288, exact: true });
  assert.equal(new Puzzle(".".repeat(16)).solutions(3).length, 3);
  assert.deepEqual(puzzle.check(SOLUTION), { solved: true, clashes: [] });
  assert.equal(puzzle.cell([0, 2]).peers.length, 20);
  assert.equal(puzzle.layout().houses.length, 27);
  assert.ok(puzzle.score() > 0 && !puzzle.needs("x_wing") && !puzzle.isMinimal());
  assert.ok(puzzle.minimise().isMinimal());
  assert.ok(puzzle.randomEquivalent().canonical().equals(puzzle.canonical()));
  assert.equal(puzzle.symmetry(), "rotate180");
  assert.match(puzzle.svg({ title: "<b>" }), /^<svg.*&lt;b&gt;/s);
});

test("names that are data keep their spelling, and fields are in camelCase", () => {
  assert.ok(new Puzzle(CLASSIC).explain({ upTo: "easy" }).counts.hidden_single > 0);
  const puzzle = deal("easy", { variant: "6+colour_groups", seed: 1 });
  assert.deepEqual([puzzle.rules.colourGroups, puzzle.variant.rules], [true, ["colour_groups"]]);
  assert.equal(JSON.stringify(puzzle), String(puzzle));
  for (const form of [String(puzzle), { rules: puzzle.rules, givens: puzzle.givens }]) {
    assert.ok(new Puzzle(form).equals(puzzle));
  }
});

test("a deal says how to deal it again, and is fresh without a seed", () => {
  const fresh = deal("medium");
  assert.ok(deal("medium", { seed: fresh.seed }).equals(fresh) && !deal("medium").equals(fresh));
  assert.deepEqual([fresh.solution, fresh.level], [fresh.solve(), fresh.grade()]);
  const [, second] = dealMany("hard", 2, { seed: 2n ** 64n - 1n, index: 4 });
  assert.ok(second.equals(deal("hard", { seed: "18446744073709551615", index: 5 })));
  assert.ok(deal(null, { score: [3, null], seed: 1 }).score() >= 3);
});

test("a position goes step by step", () => {
  const position = new Position(deal("hard", { seed: 7 }), { knownUnique: true });
  const start = position.copy();
  for (let step = position.nextStep(); step; step = position.nextStep()) position.apply(step);
  assert.ok(position.view().solved && !start.view().solved && start.explain().solved);
  assert.match(start.svg({ step: start.allSteps({ upTo: "easy" })[0] }), /^<svg/);
  const at = start.view().candidates.findIndex((digits) => digits.length > 1);
  const [cell, [first, second]] = [[Math.floor(at / 9), at % 9], start.view().candidates[at]];
  const results = [
    start.eliminate(cell, first),
    start.place(cell, first),
    start.place(cell, second),
  ];
  assert.deepEqual(results, [true, false, true]);
});

test("batches are typed arrays", () => {
  const rows = sudoku.packRows([CLASSIC, "0".repeat(81), `55${".".repeat(79)}`]);
  const { statuses, solutions } = sudoku.solveRows(rows);
  assert.deepEqual(statuses, ["unique", "multiple", "none"]);
  assert.equal(solutions.join(""), SOLUTION + "0".repeat(162));
  assert.deepEqual(sudoku.gradeRows(rows), { statuses, levels: ["easy", null, null] });
  const canonical = sudoku.packRows([new Puzzle(CLASSIC).canonical()]);
  assert.deepEqual(sudoku.canonicalRows(rows.subarray(0, 81)), canonical);
  assert.deepEqual(sudoku.solveRows(new Uint8Array()).statuses, []);
});

test("errors are classes, with a kind and a field", () => {
  const cases = [
    [() => new Puzzle("123"), "InvalidPuzzleError", "invalid_puzzle", null],
    [() => new Puzzle(undefined), "InvalidPuzzleError", "invalid_puzzle", null],
    [
      () => new Puzzle(".".repeat(81)).solve(),
      "MultipleSolutionsError",
      "multiple_solutions",
      null,
    ],
    [() => new Puzzle(`55${".".repeat(79)}`).grade(), "NoSolutionError", "no_solution", null],
    [
      () => new Puzzle(".".repeat(81)).countSolutions(1e9, { budget: 5 }),
      "BudgetSpentError",
      "budget_spent",
      null,
    ],
    [() => new Puzzle(".".repeat(16)).canonical(), "UnsupportedError", "not_classic", null],
    [() => deal("hardd"), "InvalidArgumentError", "bad_request", "level"],
    [() => deal("hard", { sead: 7 }), "InvalidArgumentError", "bad_request", "sead"],
    [() => deal("hard", { variant: "4" }), "DealError", "impossible_deal", null],
    [() => new Puzzle(CLASSIC).explain({ upTo: 3 }), "InvalidArgumentError", "bad_request", "upTo"],
    [() => sudoku.solveRows([1, 2]), "InvalidPuzzleError", "invalid_puzzle", "rows"],
    [() => sudoku.packRows([CLASSIC, "12"]), "InvalidPuzzleError", "invalid_puzzle", "puzzles[1]"],
  ];
  for (const [call, name, kind, field] of cases) {
    assert.throws(call, (error) => error.constructor.name === name && name in sudoku);
    assert.throws(call, sudoku.SudokuError);
    assert.throws(call, { name, kind, field });
  }
});

test("a number that would be rounded, or lost, is refused", () => {
  for (const wrong of [2 ** 53, 2n ** 53n + 1n, Number.NaN, Number.POSITIVE_INFINITY, -1, 0.5]) {
    assert.throws(() => deal("easy", { seed: 1, index: wrong }), { field: "index" });
  }
  assert.throws(() => deal("easy", { seed: 2 ** 53 }), { field: "seed" });
  assert.throws(() => dealMany("easy", 2, { index: 2 ** 53 - 1 }), { field: "index" });
  assert.equal(deal("easy", { index: 2 ** 53 - 1 }).index, 2 ** 53 - 1);
});

test("a samurai has holes, which cannot be played", () => {
  const puzzle = deal("easy", { variant: "samurai", seed: 1 });
  assert.deepEqual([puzzle.size, puzzle.side, puzzle.layout().holes.length], [9, 21, 72]);
  assert.ok(new Puzzle(puzzle.givens).equals(puzzle) && puzzle.check(puzzle.solve()).solved);
  const game = new sudoku.Game(puzzle);
  assert.deepEqual([game.view().size, game.view().cells[9].hole], [21, true]);
  assert.throws(() => game.pen([0, 9], 1), /r1c10 is in none of the grids/);
});

test("a puzzle with clues is dealt", () => {
  const puzzle = deal("medium", { variant: "6+kropki", seed: 1 });
  assert.deepEqual([puzzle.variant.rules, puzzle.grade()], [["difference", "ratio"], "medium"]);
});

test("puzzles are dealt to order", () => {
  const [heart, rated] = [
    deal("easy", { pattern: "heart", word: "wordplays", seed: 7 }),
    deal(null, { rating: [7.1, null], seed: 7 }),
  ];
  assert.equal(String(heart).slice(0, 9).replaceAll(/\d/g, "x"), ".xx...xx.");
  const { letters, cells } = heart.word;
  const spelt = cells.map(([row, column]) => letters[heart.solution[9 * row + column] - 1]);
  assert.deepEqual([spelt.join(""), rated.level, rated.word], ["WORDPLAYS", "beyond", null]);
  const options = { variant: "4", seed: 1, allowEquivalents: true };
  assert.equal(new Set(sudoku.dealDistinct("easy", 100, options).map(String)).size, 100);
  assert.throws(() => deal("easy", { keySteps: 2 }), /no key step/);
});

test("the engine says what it can do", () => {
  assert.ok(sudoku.about().calls.includes("puzzle.solve"));
});
