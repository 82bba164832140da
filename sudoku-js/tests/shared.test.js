// What every language must agree on.

import assert from "node:assert/strict";
import { test } from "node:test";
import { deal, Game, Session, Table } from "sudoku-rs";
import schema from "sudoku-rs/schema.json" with { type: "json" };
import { lines, tool, transcripts } from "./support.js";

const pairs = (path) =>
  lines(path).flatMap((line, at, all) => (at % 2 ? [] : [[line, all[at + 1]]]));

test("the shared scenarios give their recorded replies, byte for byte", () => {
  for (const path of transcripts("scenarios")) {
    const session = new Session();
    for (const [request, reply] of pairs(path)) assert.equal(session.call(request).json, reply);
  }
});

test("requests and replies are as the schema says", () => {
  const ajv = new (tool("ajv/dist/2020.js"))({ strictTypes: false }).addSchema(schema, "calls");
  const check = (name, value) => {
    const validate = ajv.getSchema(`calls#/$defs/${name}`);
    assert.ok(validate(value), `${name}: ${ajv.errorsText(validate.errors)}`);
  };
  for (const path of [...transcripts("scenarios"), ...transcripts("call")]) {
    const session = new Session();
    for (const [text] of pairs(path)) {
      const { bytes = "", ...request } = JSON.parse(text);
      const reply = JSON.parse(session.call(JSON.stringify(request), Buffer.from(bytes)).json);
      if (reply.error) check("CallError", reply.error);
      else check(`${request.call}.gives`, reply.gives);
      // A table takes any command, to refuse it.
      if (!reply.error && !reply.gives?.reply?.refusal) check(request.call, request);
    }
  }
  assert.throws(() => check("game.view.gives", { cells: [] }));
});

test("a seed deals the puzzles that it deals in Rust, on the simd128 kernel", () => {
  assert.equal(JSON.parse(new Session().call('{"call":"about"}').json).gives.kernel, "simd128");
  const dealt = new Map();
  for (const [level, givens] of lines("sudoku-engine/tests/solve/dealt.txt").map((it) =>
    it.split(" "),
  )) {
    const index = dealt.get(level) ?? 0;
    assert.equal(String(deal(level, { seed: 1, index })), givens);
    dealt.set(level, index + 1);
  }
  assert.equal(dealt.size, 5);
});

test("the games and tables that the first release stored all open", () => {
  for (const path of transcripts("stored/games")) {
    const [save] = lines(path);
    const game = Game.load(save, { now: 5 });
    assert.deepEqual(
      Game.load(game.save({ now: 5 }), { now: 9 }).view({ now: 9 }),
      game.view({ now: 5 }),
    );
    assert.equal(game.view({ now: 5 }).elapsedMs, JSON.parse(save).elapsed_ms, path);
  }
  for (const path of transcripts("stored/tables")) {
    assert.ok(Table.restore(lines(path)[0]).view("").seats.length > 0, path);
  }
});
