import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { deal, Game, RaceClient, replayLog, Session, Sheet, Table } from "sudoku-rs";
import { CLASSIC, SOLUTION } from "./support.js";

test("a game is played to the end, and saved on the way", () => {
  let game = new Game(CLASSIC);
  assert.equal(game.pen([0, 2], 1, { now: 1000 }).digit.after, 1);
  assert.deepEqual(game.check(), [[0, 2]]);
  game.undo({ now: 1200 });
  game.tap([0, 2], { now: 1300 });
  game.key({ key: "$", code: "Digit4", shiftKey: true }, { now: 1500.7 });
  game = Game.load(game.save({ now: 2000 }), { now: 0 });
  const view = game.view({ now: 500 });
  assert.deepEqual([view.cells[2].notes, view.elapsedMs, view.canUndo], [[4], 1500, true]);
  assert.equal(game.hint().type, "placement");
  assert.equal(game.solution, null);
  while (game.view({ now: 500 }).status === "playing") game.applyHint({ now: 500 });
  assert.deepEqual([game.solution, String(game.puzzle)], [SOLUTION, CLASSIC]);
  assert.throws(() => game.erase([0, 2]), { name: "GameOverError" });
});

test("settings, richer marks and the history are in camelCase", () => {
  const game = new Game(CLASSIC, { settings: { hints: "step", log: true, strictPause: true } });
  game.configure({ autoCandidates: true });
  assert.deepEqual([game.settings.hints, game.settings.autoCandidates], ["step", true]);
  game.setCheckpoint("my_start");
  game.play({
    type: "corner",
    cells: [
      [0, 2],
      [0, 3],
    ],
    digit: 4,
  });
  game.appData = '{"best_time": 1}';
  assert.deepEqual(game.sheet().view().cells[3].corner, [4]);
  game.returnToCheckpoint("my_start");
  assert.deepEqual([game.view().cells[3].corner, game.removeCheckpoint("my_start")], [[], true]);
  game.pause();
  assert.throws(() => game.hint(), { name: "PausedError" });
  game.resume();
  game.finishSingles();
  assert.equal(game.replay(game.log().length - 1).filledPercent, 100);
  assert.equal(game.statistics().placements.length, 51);
  game.restart();
  assert.equal(Game.load(game.save()).appData, '{"best_time": 1}');
  assert.throws(() => game.configure({ autoCandidate: true }), /settings.*`autoCandidates`/);
});

test("marks go on many cells at once", () => {
  const sheet = new Sheet(CLASSIC);
  sheet.select(
    new Set([
      [0, 2],
      [0, 3],
    ]),
  );
  const { selection } = sheet.view();
  sheet.centre(selection, 1);
  sheet.corner(selection, 2);
  sheet.colour(selection, 3);
  sheet.noteColour(selection, 1, 4);
  const { notes, corner, colours, noteColours } = sheet.view().cells[3];
  assert.deepEqual([notes, corner, colours, noteColours], [[1], [2], [3], [[1, 4]]]);
});

test("a bare seed or time is refused, and not dropped", () => {
  assert.throws(() => deal("easy", 7), { field: "options" });
  assert.throws(() => new Game(CLASSIC).pen([0, 2], 4, 1000), { field: "options" });
});

test("a call that throws has changed nothing", () => {
  const game = new Game(CLASSIC);
  game.pen([0, 2], 4, { now: 10 });
  const before = game.save({ now: 10 });
  assert.throws(() => game.pen([9, 0], 1, { now: 99 }), {
    name: "IllegalMoveError",
    field: "move",
  });
  assert.throws(() => game.play({ type: "pen", cell: [0, 3] }), { field: "move.digit" });
  assert.throws(() => game.pen([0, 3], 6, { now: 2 ** 53 }), { field: "now" });
  assert.throws(() => game.svg({ style: { symbols: "ab" } }), { field: "style.symbols" });
  assert.throws(() => Game.load(before.slice(0, 50)), { name: "InvalidDataError" });
  assert.equal(game.save({ now: 10 }), before);
});

test("views of games of different sizes, in turn, are each whole", () => {
  const session = new Session();
  const ask = (request) => JSON.parse(session.call(JSON.stringify(request)).json).gives;
  const games = ["9", "4", "6+killer"].map(
    (variant) => new Game(deal("easy", { variant, seed: 1 })),
  );
  for (let turn = 0; turn < 30; turn++) {
    const game = games[turn % 7 < 3 ? 0 : turn % 3];
    game.tap([turn % 4, (turn >> 2) % 4], { now: 0 });
    game.key({ key: String(1 + (turn % 3)), shiftKey: turn % 2 === 0 }, { now: 0 });
    const on = ask({ call: "game.load", with: { save: game.save({ now: 0 }), now: 0 } });
    const whole = ask({ call: "game.view", on, with: { now: 0 } }).cells;
    assert.deepEqual(game.view({ now: 0 }).cells.map(Object.values), whole.map(Object.values));
  }
  const [first, second] = [games[0].view().cells, games[0].view().cells];
  assert.ok(first !== second && first[0] === second[0] && Object.isFrozen(first[0].notes));
});

test("a sheet needs no solution, and a copy goes its own way", () => {
  const sheet = new Sheet(".".repeat(16));
  sheet.pen([0, 0], 1);
  const copy = sheet.copy();
  assert.equal(copy.pen([0, 1], 1).clashes.length, 2);
  assert.equal(sheet.view().cells[1].digit, null);
});

test("a race is run between a table and clients, over JSON", () => {
  let table = new Table("ann", { level: "easy", variant: "4", seed: 7, now: 0 });
  table.handle("bo", { type: "join", name: "Bo" }, { now: 0 });
  const clients = new Map(
    table.people.map((who) => [who, new RaceClient(JSON.stringify(table.view(who, { now: 0 })))]),
  );
  const [snapshot, journal] = [table.save({ now: 0 }), []];
  const send = (who, request) => {
    const { reply, events, journalEntry } = table.handle(who, JSON.stringify(request), { now: 5 });
    journal.push(journalEntry);
    for (const { to, event } of events) {
      assert.doesNotMatch(JSON.stringify(event), /"[a-z]+[A-Z]\w*":/);
      // A structured clone has lost its `toJSON`.
      for (const id of to)
        clients.get(id).receive(id === "bo" ? JSON.stringify(event) : structuredClone(event));
    }
    clients.get(who).receive(reply);
  };
  const bo = clients.get("bo");
  assert.throws(() => bo.undo(), { name: "RefusedError", refusal: "wrong_phase" });
  send("bo", bo.send({ type: "ready" }));
  send("ann", clients.get("ann").send({ type: "start" }));
  for (const [at, digit] of [...bo.puzzle.solve()].entries()) {
    const request = bo.pen([at >> 2, at % 4], Number(digit));
    if (request) send("bo", request);
    if (bo.tableView().result) break;
  }
  assert.deepEqual([bo.pending, bo.needsView, bo.sheetView().filledPercent], [[], false, 100]);
  assert.equal(clients.get("ann").tableView().result.winner, "bo");
  assert.equal(replayLog(table.log).winner, "bo");
  assert.equal(table.handle("bo", "{", { now: 5 }).reply.refusal.kind, "malformed");

  table = Table.restore(snapshot, { journal, now: 0 });
  assert.deepEqual([table.view("ann", { now: 0 }).phase, table.nextDeadline], ["finished", 60_000]);
  assert.equal(table.tick({ now: 60_000 }).reply.status, "applied");
});

test("a time that comes back too large for a number is refused", () => {
  const [table, now] = [new Table("ann", { level: "easy", now: 2 ** 53 - 9 }), 2 ** 53 - 8];
  table.handle("ann", { type: "disconnect" }, { now });
  assert.throws(() => table.nextDeadline, /not a number that JavaScript holds exactly/);
});

test("dropped games are freed, even by a loop that never yields, and kept ones live on", () => {
  const script = `
    import { Game } from "sudoku-rs";
    const instances = [];
    WebAssembly.Instance = class extends WebAssembly.Instance {
      constructor(...parts) { super(...parts); instances.push(new WeakRef(this.exports.memory)); }
    };
    const pause = () => new Promise((resolve) => setTimeout(resolve, 10));
    const kept = new Game("${CLASSIC}");
    for (let round = 0; round < 8; round++) {
      for (let i = 0; i < 500; i++) kept.copy();
      gc(); await pause(); await pause();
    }
    const whileYielding = (new Game("${CLASSIC}"), instances.length);
    for (let i = 0; i < 10000; i++) new Game("${CLASSIC}");
    const made = instances.length;
    await pause(); gc();
    const alive = instances.filter((it) => it.deref()).length;
    console.log(whileYielding, made >= 5, alive <= 3, kept.pen([0, 2], 4).digit.after);`;
  const flags = ["--expose-gc", "--input-type=module", "--eval", script];
  assert.equal(execFileSync(process.execPath, flags, { encoding: "utf8" }), "1 true true 4\n");
});
