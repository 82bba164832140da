// The small module has other copies of the techniques, the kernels and sorting than the whole one.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Instance } from "./node_modules/sudoku-rs/instance.js";
import { lines } from "./support.js";

const [small, whole] = ["game", "engine"].map(
  (name) =>
    new Instance(new WebAssembly.Module(readFileSync(`node_modules/sudoku-rs/${name}.wasm`))),
);

function agreed(request) {
  const reply = whole.ask(JSON.stringify(request));
  assert.ok(reply.worked, reply.json);
  assert.deepEqual(small.ask(JSON.stringify(request)), reply);
  return JSON.parse(reply.json);
}

/** Beyond the ladder the small module may ask for the whole one, but never answers differently. */
function agreedOrLeft(request) {
  const reply = small.ask(JSON.stringify(request));
  if (reply.worked) return agreed(request);
  assert.equal(JSON.parse(reply.json).error.kind, "unknown_call");
  assert.equal(agreed({ call: "puzzle.grade", on: request.on }), "beyond");
}

test("both modules deal, score and explain alike", () => {
  for (const level of ["medium", "expert", "beyond"]) {
    for (let index = 0; index < 8; index += 1) {
      const { puzzle } = agreed({ call: "deal", with: { level, seed: 1, index } });
      for (const call of ["puzzle.score", "puzzle.explain"]) agreedOrLeft({ call, on: puzzle });
    }
  }
  for (const variant of ["killer", "jigsaw", "6+consecutive", "12"]) {
    const { puzzle } = agreed({ call: "deal", with: { level: "medium", variant, seed: 1 } });
    agreed({ call: "puzzle.explain", on: puzzle });
  }
  for (const line of lines("docs/strategies/clues.jsonl")) {
    agreedOrLeft({ call: "puzzle.explain", on: JSON.parse(line).puzzle });
  }
});

test("the small module leaves techniques beyond the ladder to the whole one", () => {
  const hard = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
  const ask = (request) => JSON.parse(small.ask(JSON.stringify(request)).json);
  const game = ask({ call: "game.new", with: { puzzle: hard } });
  for (const request of [
    { call: "game.hint", on: game, with: { now: 0 } },
    { call: "puzzle.explain", on: hard },
    { call: "deal", with: { level: "beyond", needs: "skyscraper", seed: 1 } },
    { call: "deal", with: { score: [3, null], seed: 1 } },
  ]) {
    assert.equal(ask(request).error.kind, "unknown_call", request.call);
  }
  assert.equal(ask({ call: "game.view", on: game, with: { now: 0 } }).help_used.hints, 0);
});
