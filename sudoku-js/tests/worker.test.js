import assert from "node:assert/strict";
import { test } from "node:test";
import * as sudoku from "sudoku-rs";
import { book, bookOf, images, repeats } from "sudoku-rs/books";
import { read, write } from "sudoku-rs/files";
import * as worker from "sudoku-rs/worker";
import { CLASSIC, SOLUTION } from "./support.js";

const endless = (options) =>
  worker.countSolutions(".".repeat(81), 1e15, { budget: 1e15, ...options });

test("a worker gives what the same call gives here", async () => {
  const puzzle = sudoku.deal("hard", { seed: 7 });
  assert.ok((await worker.deal("hard", { seed: 7 })).equals(puzzle));
  const calls = [worker.solve, worker.grade, worker.verdict, worker.explain];
  const here = [puzzle.solve(), puzzle.grade(), puzzle.verdict(), puzzle.explain()];
  assert.deepEqual(await Promise.all(calls.map((call) => call(puzzle))), here);
  assert.ok((await worker.minimise(CLASSIC)).equals(new sudoku.Puzzle(CLASSIC).minimise()));
  await assert.rejects(worker.solve(".".repeat(81)), sudoku.MultipleSolutionsError);
  await assert.rejects(worker.dealMany("easy", -1), { field: "count" });
});

test("a setter's tools and the labels are on workers too", async () => {
  const puzzle = new sudoku.Puzzle(CLASSIC);
  const setters = ["trueCandidates", "redundant", "conflict", "estimateSolutions"];
  const calls = { ...worker };
  for (const name of [...setters, "score", "rate", "backdoors"]) {
    assert.deepEqual(await calls[name](puzzle), puzzle[name](), name);
  }
  assert.equal(await worker.rateUpTo(puzzle, 1), null);
  const hard = sudoku.deal("hard", { seed: 7 });
  assert.deepEqual(await worker.explain(hard, { short: true }), hard.explain({ short: true }));
  const rows = sudoku.packRows([hard, ".".repeat(81), puzzle, hard]);
  assert.deepEqual(await worker.rateRows(rows), sudoku.rateRows(rows));
});

test("one puzzle is never taken for an empty list", async () => {
  const puzzle = new sudoku.Puzzle(CLASSIC);
  for (const one of [puzzle, CLASSIC, { puzzle }]) {
    assert.equal(await write(one, "lines"), `${CLASSIC}\n`);
  }
  const refusal = { name: "InvalidArgumentError", message: /put a single one in an array/ };
  for (const call of [book, bookOf, repeats]) await assert.rejects(call(puzzle), refusal);
  assert.throws(() => sudoku.packRows(puzzle), refusal);
  await assert.rejects(read(undefined), { field: "file" });
});

test("batches report their progress", async () => {
  const done = [];
  const options = { seed: 7, index: 3 };
  const puzzles = await worker.dealMany("easy", 20, {
    ...options,
    onProgress: (...news) => done.push(news),
  });
  assert.deepEqual(puzzles.map(String), sudoku.dealMany("easy", 20, options).map(String));
  assert.deepEqual(
    [done[0], done.at(-1)],
    [
      [1, 20],
      [20, 20],
    ],
  );
  const rows = Buffer.from(sudoku.packRows(puzzles));
  assert.deepEqual(await worker.solveRows(rows), sudoku.solveRows(rows));
  assert.deepEqual(await worker.gradeRows(rows), sudoku.gradeRows(rows));
});

test("one slow deal reports its attempts, and can be aborted", async () => {
  const controller = new AbortController();
  const onProgress = (failed, allowed) => failed > 0 && controller.abort(allowed);
  const options = {
    givens: [19, 19],
    attempts: 1e9,
    seed: 1,
    signal: controller.signal,
    onProgress,
  };
  await assert.rejects(worker.deal("easy", options), (reason) => reason === 1e9);
});

test("aborting stops work that runs or waits, and no other", async () => {
  await assert.rejects(endless({ signal: AbortSignal.abort() }), { name: "AbortError" });
  const controllers = Array.from({ length: 70 }, () => new AbortController());
  const stuck = Promise.allSettled(controllers.map(({ signal }) => endless({ signal })));
  const other = worker.solve(CLASSIC);
  await new Promise((resolve) => setTimeout(resolve, 200));
  for (const controller of controllers.reverse()) controller.abort();
  assert.ok((await stuck).every(({ reason }) => reason.name === "AbortError"));
  assert.equal(await other, SOLUTION);
});

test("files are written and read, and a bad record is reported", async () => {
  const killer = sudoku.deal("easy", { variant: "6+killer", seed: 1 });
  const csv = await write([{ puzzle: killer, fields: { title: "Café" } }, CLASSIC], "csv");
  const { records, faults } = await read(Buffer.from(`\ufeff${csv}`, "utf16le"));
  assert.deepEqual([records[0].fields, records[1].line, faults], [{ title: "Café" }, 3, []]);
  assert.ok(records[0].puzzle.equals(killer));
  assert.equal(await write(records, "csv"), csv);
  const damaged = await read(`${CLASSIC}\n${CLASSIC.slice(3)}\n${CLASSIC}\n`);
  assert.deepEqual([damaged.records.length, damaged.faults[0].line], [2, 2]);
  await assert.rejects(write([killer], "sdk"), sudoku.UnsupportedError);
});

test("a link is written and opened, and one with a rule that is not read is refused", async () => {
  const killer = sudoku.deal("easy", { variant: "6+killer", seed: 1 });
  const link = await write([killer], "sudokupad", { catalogue: { language: "en" } });
  assert.ok((await read(link)).records[0].puzzle.equals(killer));
  assert.throws(() => new sudoku.Puzzle(link), /sudoku-rs\/files/);
  const unknown = new Map([["green", "wisper"]]);
  await assert.rejects(read(link, { meanings: unknown }), /wisper/);
  const text = ".Shape~4x4.DutchFlatmates";
  assert.equal((await read(text)).faults[0].kind, "not_understood");
  const { records } = await read(text, { partial: true, meanings: { green: "whisper" } });
  assert.match(records[0].notes[0], /DutchFlatmates/);
});

test("a book is a PDF", async () => {
  const pdf = await book([CLASSIC], { title: "Één", perPage: 1, page: "a5" });
  assert.equal(new TextDecoder().decode(pdf.subarray(0, 5)), "%PDF-");
  await assert.rejects(book([CLASSIC], { fonts: [new Uint8Array(9)] }), { field: "fonts" });
});

test("a book has parts, images and a list of repeats", async () => {
  const heard = [];
  const parts = [{ type: "blank" }, { title: "One", puzzles: [CLASSIC], perPage: 1 }];
  const pdf = await bookOf(parts, { largePrint: true, onProgress: (...it) => heard.push(it) });
  assert.match(new TextDecoder().decode(pdf), /\/Title \(One\)/);
  assert.deepEqual(heard.at(-1), [1, 1]);

  const [puzzle, answer] = await images([CLASSIC], { format: "png", style: { width: 90 } });
  assert.deepEqual([puzzle.level, answer.name], ["Easy", "answer-001.png"]);
  assert.equal(new TextDecoder().decode(answer.bytes.subarray(1, 4)), "PNG");
  const [titled] = await images([{ puzzle: CLASSIC, title: "Monday" }], { format: "svg" });
  assert.match(new TextDecoder().decode(titled.bytes), /Monday/);
  const twice = await repeats([CLASSIC, CLASSIC]);
  assert.deepEqual(twice, [{ place: 1, earlier: 0, isIdentical: true }]);
});
