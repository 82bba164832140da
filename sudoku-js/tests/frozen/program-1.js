// A user's program for the package's first release. Every later one must run it as it stands, and
// print program-1.txt. It shows nothing that may change, such as wording or the choice of a step.

import { existsSync } from "node:fs";
import * as sudoku from "sudoku-rs";
import { book, bookOf, images, repeats } from "sudoku-rs/books";
import { read, write } from "sudoku-rs/files";
import es from "sudoku-rs/languages/es";
import ja from "sudoku-rs/languages/ja";
import { Catalogue } from "sudoku-rs/words";
import * as worker from "sudoku-rs/worker";

const { deal, Game, MetaPuzzle, Position, Puzzle, RaceClient, Sheet, Table } = sudoku;
const LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const TINY = ".1....2..3....3.";
const OPEN = ".".repeat(16);

const show = (label, ...values) => console.log(`${label}:`, JSON.stringify(values));
/** The cells in "00 01", each a row and a column. */
const cells = (text) => text.split(" ").map((cell) => [...cell].map(Number));
const start = (bytes) => String.fromCharCode(...bytes.subarray(1, 4));

async function fails(label, action) {
  try {
    show(label, "no error", await action());
  } catch (error) {
    const isItsClass = error instanceof { ...sudoku }[error.name];
    const isOurs = error instanceof sudoku.SudokuError;
    show(label, error.name, isItsClass && isOurs, error.kind, error.refusal);
  }
}

async function loading() {
  await sudoku.init({ all: true });
  const names = ["game.wasm", "engine.wasm", "files.wasm", "books.wasm", "schema.json"];
  const isThere = (name) => existsSync(new URL(import.meta.resolve(`sudoku-rs/${name}`)));
  show("files", [...names, "package.json"].filter(isThere));
  show("about", sudoku.about().calls.includes("deal"));
  const request = JSON.stringify({ call: "puzzle.solve", on: TINY });
  show("session", JSON.parse(new sudoku.Session().call(request).json).gives);
}

function solving() {
  const puzzle = new Puzzle(LINE);
  show("puzzle", String(puzzle), puzzle.givens === LINE, puzzle.size, puzzle.variant.box);
  show("solve", puzzle.solve(), puzzle.verdict().status, puzzle.check(puzzle.solve()).solved);
  const { count, exact } = new Puzzle(OPEN).countSolutions(1000);
  show("count", count, exact, new Puzzle(OPEN).solutions(3).length);
  show("cell", puzzle.cell([0, 2]).peers.length, puzzle.layout().houses.length);
  show("json", JSON.stringify(new Puzzle(TINY)));
  show("canonical", String(puzzle.canonical()), puzzle.isMinimal(), puzzle.symmetry());
  show("shuffled", String(puzzle.randomEquivalent({ seed: 1 })), String(puzzle.minimise()));
}

function dealing() {
  const hard = deal("hard", { seed: 7 });
  show("deal", String(hard), hard.solution, hard.level, hard.seed, hard.index, hard.version);
  const { er, ep, ed } = hard.rate();
  show("labels", hard.grade(), hard.score(), er, ep, ed, hard.rateUpTo(3), hard.countGuesses());
  show("many", sudoku.dealMany("easy", 2, { variant: "4", seed: 2n ** 63n, index: 5 }).map(String));
  const distinct = sudoku.dealDistinct("easy", 4, { variant: "4", seed: 1 });
  show("distinct", distinct.map(String), distinct.at(-1).index);
  const heart = deal("easy", { pattern: "heart", word: "wordplays", seed: 7 });
  show("to order", String(heart), heart.word.letters, heart.word.cells[0]);
  show("crafted", deal(null, { needs: "x_wing", crafted: true, seed: 7 }).needs("x_wing"));
}

function variants() {
  const clues = [
    { rule: "thermo", cells: cells("00 01 02 03") },
    { rule: "arrow", bulb: cells("10"), cells: cells("20 21") },
    { rule: "xv", cells: cells("22 32"), value: 6 },
  ];
  const puzzle = new Puzzle({ rules: { size: 4, clues } });
  show(
    "clues",
    puzzle.solve(),
    puzzle.rules.clues[2].value,
    new Puzzle(`${puzzle}`).equals(puzzle),
  );
  const isDrawn = puzzle.glyphs().glyphs.some(({ rule, clue }) => rule === "arrow" && clue === 1);
  show("drawn", isDrawn, puzzle.svg().slice(0, 4), typeof puzzle.statement().brief.text);
  const groups = new Puzzle({ rules: { size: 4, colourGroups: true } });
  show(
    "spelling",
    groups.rules.colourGroups,
    JSON.parse(JSON.stringify(groups)).rules.colour_groups,
  );
  show("dealt", deal("easy", { variant: "6+thermo", seed: 7 }).givens);
  const samurai = deal("easy", { variant: "samurai", seed: 7 });
  show("samurai", samurai.size, samurai.side, samurai.rules.grids, samurai.layout().holes.length);
  show("cage", sudoku.combinations({ cells: cells("00 01"), sum: 15 }));
}

function setting() {
  const { candidates, counts } = new Puzzle("12....1.........").trueCandidates({ limit: 100 });
  show("candidates", candidates[2], counts[2]);
  const spare = new Puzzle("1234............").redundant();
  show("redundant", spare.length, spare[0].rule, spare[0].cells, spare[0].clue);
  const { parts, isSmallest } = new Puzzle("11..............").conflict();
  show("conflict", parts.length, isSmallest, new Puzzle(TINY).conflict());
  const { type, count } = new Puzzle(OPEN).estimateSolutions();
  show("estimate", type, count, new Puzzle(TINY).searchStatistics().solutions);
}

function explaining() {
  const puzzle = new Puzzle(".143342143121234");
  const { steps, solved, level } = puzzle.explain({ short: true });
  const [{ cell, digit }] = steps[0].placements;
  show("explain", solved, level, steps.length, cell, digit, puzzle.trace()[0].placed);
  const position = new Position(puzzle);
  show("position", position.view().candidates[0], position.copy().place([0, 0], 2));
  position.apply(position.nextStep());
  show("applied", position.view().solved, position.allSteps());
  show("techniques", sudoku.techniques().find(({ name }) => name === "x_wing").level);
  const [spanish, japanese] = [new Catalogue(es), new Catalogue(ja)];
  const texts = [steps[0].text, spanish.text(steps[0]), japanese.translate(steps[0]).text];
  show("words", new Set(texts).size, spanish.language, spanish.missing());
  const own = new Catalogue({ language: "fr", source: "level-easy = Facile" });
  show("own words", own.glossary().levels.easy.title, "en" in Catalogue.sources());
}

function batches() {
  const rows = sudoku.packRows([LINE, ".".repeat(81)]);
  const { statuses, solutions } = sudoku.solveRows(rows);
  show("rows", statuses, [...solutions.subarray(0, 9)], sudoku.gradeRows(rows).levels);
  show("row labels", sudoku.rateRows(rows).labels[0].er, sudoku.countGuessesRows(rows).labels);
  const [right, none] = sudoku.judgeRows(rows, [40, 0], [5, 1]).labels;
  show("judged", right.verdict, right.level, none, new Puzzle(LINE).judge([0, 2], 5).verdict);
  const lengths = [sudoku.traceRows(rows).labels[0].length, sudoku.canonicalRows(rows).length];
  show("packed", sudoku.candidatesRows(rows)[2], lengths);
}

function playing() {
  const game = new Game(TINY, { settings: { hints: "step", log: true } });
  show("pen", game.pen([0, 2], 4, { now: 0 }).digit.after, game.check({ now: 0 }));
  game.setCheckpoint("here");
  game.centre(cells("00 10"), 2, { now: 100 });
  game.corner(cells("00"), 3, { now: 200 });
  game.colour(cells("00"), 5, { now: 300 });
  game.noteColour(cells("00"), 2, 6, { now: 400 });
  game.select(cells("00 10"), { now: 500 });
  game.appData = "mine";
  const again = Game.load(game.save({ now: 1000 }), { now: 0 });
  const view = again.view({ now: 500 });
  const { notes, corner, colours, noteColours } = view.cells[0];
  show("marks", notes, corner, colours, noteColours, view.selection, view.checkpoints);
  show("loaded", view.elapsedMs, view.filledPercent, again.appData, again.settings.hints);
  again.returnToCheckpoint("here", { now: 600 });
  show("hint", again.hint({ now: 700 }).type, again.applyHint({ now: 800 }).digits.length);
  again.finishSingles({ now: 900 });
  const { placements, helpUsed } = again.statistics();
  show(
    "ended",
    again.view({ now: 900 }).status,
    again.solution,
    placements.length,
    helpUsed.checks,
  );
  show("log", again.log()[1].kind, again.replay(1).cells[2].digit);

  const sheet = new Sheet(OPEN);
  sheet.tap([1, 1]);
  sheet.key("3");
  sheet.pencil([0, 0], 1);
  sheet.undo();
  show("sheet", sheet.view().cells[5].digit, sheet.view().canRedo);
}

function racing() {
  const table = new Table("ann", { level: "easy", puzzle: TINY, richMarks: true, now: 0 });
  const snapshot = table.save({ now: 0 });
  const outcomes = [
    table.handle("bo", { type: "join", name: "Bo" }, { now: 1 }),
    table.handle("bo", '{"type": "ready"}', { now: 2 }),
    table.handle("ann", { type: "start" }, { now: 3 }),
  ];
  show("race", outcomes[0].events[0].event.type, table.view("bo", { now: 3 }).givens);
  show("refused", table.handle("bo", { type: "start" }, { now: 3 }).reply.status);
  const journal = outcomes.map(({ journalEntry }) => journalEntry);
  show("restored", Table.restore(snapshot, { journal, now: 0 }).view("bo", { now: 0 }).phase);

  const client = new RaceClient(JSON.stringify(table.view("bo", { now: 3 })), { now: 3 });
  const request = client.pen([0, 0], 2);
  show("client", client.pending.length, client.sheetView().cells[0].digit, request.seq);
  const { reply, events } = table.handle("bo", JSON.stringify(request), { now: 4 });
  for (const { to, event } of events) if (to.includes("bo")) client.receive(event, { now: 4 });
  client.receive(JSON.stringify(reply), { now: 4 });
  const sent = JSON.parse(JSON.stringify(client.tableView({ now: 4 })));
  show("answered", reply.status, client.pending, client.needsView, sent.seats[1].filled_percent);
  table.handle("ann", { type: "resign" }, { now: 5 });
  show("result", sudoku.replayLog(JSON.stringify(table.log)).winner, table.people.length);
}

function meta() {
  const puzzle = MetaPuzzle.deal({ seed: 7 });
  const { solution, regions, borders, puzzle: jigsaw } = puzzle.solve();
  show("meta", puzzle.givens, puzzle.borders, solution, regions.join(""), jigsaw.solve());
  const isSame = new MetaPuzzle(String(puzzle)).equals(puzzle);
  show("borders", puzzle.check(borders), puzzle.hint(borders), puzzle.check([])[0].kind, isSame);
}

async function files() {
  const puzzle = deal("easy", { variant: "6+killer", seed: 1 });
  for (const format of ["csv", "sudokupad", "fpuzzles"]) {
    const { records } = await read(await write({ puzzle, fields: { title: "Één" } }, format));
    show(format, records[0].puzzle.equals(puzzle), records[0].fields.title);
  }
  const { records, faults } = await read(new Blob([`${LINE}\n${LINE.slice(3)}\n${LINE}\n`]));
  show("faults", records.length, faults[0].line, faults[0].kind);
}

async function books() {
  const parts = [{ type: "blank" }, { title: "One", puzzles: [TINY], perPage: 1 }];
  show("books", start(await book([TINY], { page: "a5" })), start(await bookOf(parts)));
  const [, answer] = await images([TINY], { format: "png", style: { width: 90 } });
  const [{ place, earlier, isIdentical }] = await repeats([TINY, TINY]);
  show("images", answer.name, start(answer.bytes), place, earlier, isIdentical);
}

async function workers() {
  const heard = [];
  const onProgress = (...news) => heard.push(news);
  const dealt = await worker.dealMany("easy", 2, { variant: "4", seed: 1, onProgress });
  show("worker", dealt.map(String), heard.at(-1), await worker.solve(TINY));
  show("aborted", await worker.grade(TINY, { signal: AbortSignal.abort("why") }).catch(String));
}

async function errors() {
  const [ended, paused] = [new Game(TINY), new Game(TINY, { settings: { strictPause: true } })];
  ended.showAnswer();
  paused.pause();
  const lobby = new Table("ann", { level: "easy" }).view("ann");
  const later = JSON.stringify({ ...JSON.parse(ended.save()), version: 9999 });
  await fails("unknown option", () => deal("easy", { sead: 7 }));
  await fails("inexact number", () => deal("easy", { seed: 2 ** 60 }));
  await fails("not a puzzle", () => new Puzzle("123"));
  await fails("damaged save", () => Game.load("{"));
  await fails("later save", () => Game.load(later));
  await fails("no solution", () => new Puzzle("11..............").solve());
  await fails("many solutions", () => worker.solve(OPEN));
  await fails("budget", () => new Puzzle(".".repeat(81)).countSolutions(1e9, { budget: 5 }));
  await fails("not classic", () => new Puzzle(TINY).rate());
  await fails("format", () => write({ rules: { size: 9, diagonal: true } }, "sdm"));
  await fails("impossible", () => deal("expert", { variant: "4" }));
  await fails("attempts", () => deal("easy", { givens: [19, 19], attempts: 1, seed: 1 }));
  await fails("illegal", () => new Game(TINY).pen([0, 0], 5));
  await fails("over", () => ended.undo());
  await fails("paused", () => paused.hint());
  await fails("refused", () => new RaceClient(lobby).undo());
}

const parts = [loading, solving, dealing, variants, setting, explaining, batches, playing, racing];
for (const part of [...parts, meta, files, books, workers, errors]) await part();
