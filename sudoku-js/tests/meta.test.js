import assert from "node:assert/strict";
import { test } from "node:test";
import { InvalidPuzzleError, MetaPuzzle } from "sudoku-rs";
import { images } from "sudoku-rs/books";
import { lines } from "./support.js";

test("a seed deals the meta-sudoku that it does in Rust", () => {
  const [seed, index, puzzle] = JSON.parse(
    lines("sudoku-engine/tests/variants/meta-seeds.jsonl")[1],
  );
  assert.deepEqual(MetaPuzzle.deal({ seed, index }).toJSON(), puzzle);
  assert.throws(() => new MetaPuzzle({ ...puzzle, givens: "1" }), InvalidPuzzleError);
});

test("hints finish a meta-sudoku, which leaves a jigsaw and can be printed", async () => {
  const [puzzle, drawn] = [MetaPuzzle.deal({ seed: 7 }), []];
  assert.equal(puzzle.check(drawn)[0].kind, "wrong_size");
  for (let hint = puzzle.hint(); hint; hint = puzzle.hint(drawn)) drawn.push(hint.border);
  assert.deepEqual([puzzle.check(drawn), puzzle.countSolutions()], [[], 1]);
  const solved = new MetaPuzzle(String(puzzle)).solve();
  assert.equal(String(solved.puzzle.solve()), solved.solution);
  const [file] = await images([puzzle], { format: "svg" });
  assert.equal(new TextDecoder().decode(file.bytes), puzzle.svg());
});
