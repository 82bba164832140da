// Prints JavaScript's figures for docs/performance.md. Build the package first.
//
//     SUDOKU_CORPUS=/path/to/data TDOKU_LIB=/path/to/libtdoku.so node sudoku-js/bench/compare.js

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import core from "sudoku-core";
import gen from "sudoku-gen";
import { deal, dealMany, Game, Puzzle, packRows, solveRows } from "../pkg/index.js";

const PAIRS = 7;
const median = (figures) => figures.toSorted((a, b) => a - b)[figures.length >> 1];
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const repeat = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** The CPU seconds that `work` takes for each of its `count` items. */
function timed(count, work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6 / count;
}

/** Runs the two in turn, after a pair that lets V8 optimise. */
async function compare(label, ours, theirs) {
  const pairs = [];
  for (let pair = 0; pair <= PAIRS; pair++) pairs.push([ours(), await theirs()]);
  const figure = (of) => Number(median(pairs.slice(1).map(of)).toPrecision(3));
  row(
    label,
    figure(([a]) => a * 1e6),
    figure(([, b]) => b * 1e6),
    figure(([a, b]) => b / a),
  );
}

const cargo = ["run", "--quiet", "--release", "-p", "sudoku-benches", "--bin", "js_baseline"];
const baseline = spawn("cargo", cargo, {
  cwd: import.meta.dirname,
  stdio: ["pipe", "pipe", "inherit"],
});
const answers = createInterface(baseline.stdout)[Symbol.asyncIterator]();

async function native(count, task) {
  baseline.stdin.write(`${task}\n`);
  const { value, done } = await answers.next();
  assert.ok(!done, "the native side has stopped");
  return Number(value) / count;
}

const known = readFileSync(join(process.env.SUDOKU_CORPUS, "speed/17-clue.txt"), "utf8")
  .trim()
  .split("\n");
const sample = repeat(8000, (index) => {
  const puzzle = new Puzzle(known[Math.floor((index * known.length) / 8000)]);
  return puzzle.randomEquivalent({ seed: 1, index });
});
const [rows, folder] = [packRows(sample), mkdtempSync(join(tmpdir(), "sudoku-"))];
writeFileSync(join(folder, "rows"), rows);

const solveAll = () =>
  timed(8000, () => assert.ok(solveRows(rows).statuses.every((it) => it === "unique")));
const dealExpert = () => timed(500, () => dealMany("expert", 500, { seed: 1 }));
const easy = dealMany("easy", 10, { seed: 1 }).map(String);
const boards = easy.map((givens) => [...givens].map((it) => Number(it) || null));

console.log(`${cpus()[0].model}, Node ${process.version}. Each is the median of ${PAIRS} pairs.\n`);
row("For each puzzle", "Ours, µs", "Theirs, µs", "Times as fast");
row("---", "--:", "--:", "--:");
await compare("A batch of 17-clue puzzles, beside native tdoku", solveAll, () =>
  native(8000, `tdoku ${join(folder, "rows")}`),
);
await compare("Dealing Expert, beside our native dealer", dealExpert, () =>
  native(500, "deal 500"),
);
await compare("Dealing Expert, beside `sudoku-gen`", dealExpert, () =>
  timed(2000, () => repeat(2000, () => gen.getSudoku("expert"))),
);
// Its harder levels, and 17-clue puzzles, take it too long to be timed in pairs.
await compare(
  "Dealing Easy, beside `sudoku-core`",
  () => timed(2000, () => dealMany("easy", 2000, { seed: 1 })),
  () => timed(3, () => repeat(3, () => core.generate("easy"))),
);
await compare(
  "Solving one Easy puzzle a call, beside `sudoku-core`",
  () => timed(2000, () => repeat(2000, (index) => new Puzzle(easy[index % 10]).solve())),
  () => timed(10, () => boards.map((board) => core.solve(board))),
);
baseline.stdin.end();
rmSync(folder, { recursive: true });

/** Each turn picks a cell and writes in it, so that the shading and the notes change too. */
function playAndView() {
  const game = new Game(deal("hard", { seed: 1 }));
  const blanks = [...game.puzzle.givens].flatMap((it, at) =>
    it === "." ? [[Math.floor(at / 9), at % 9]] : [],
  );
  game.fillNotes();
  return timed(10_000, () => {
    for (let turn = 0; turn < 5000; turn++) {
      game.tap(blanks[turn % blanks.length]);
      game.view();
      game.key({ key: String(1 + (turn % 9)), shiftKey: turn % 3 > 0 });
      game.view();
    }
  });
}
console.log(
  `\nA tap or a move, and its view: ${(median(repeat(PAIRS, playAndView)) * 1e6).toFixed(0)} µs\n`,
);

const built = new URL("../pkg/", import.meta.url);
const gzipped = (name) => gzipSync(readFileSync(new URL(name, built))).length / 1000;
const names = readdirSync(built, { recursive: true });
const scripts = names.filter((name) => name.endsWith(".js")).map(gzipped);
console.log(`All the scripts: ${scripts.reduce((sum, size) => sum + size).toFixed(0)} kB gzipped`);
for (const name of names.filter((it) => it.endsWith(".wasm"))) {
  console.log(`${name}: ${gzipped(name).toFixed(0)} kB gzipped`);
}
