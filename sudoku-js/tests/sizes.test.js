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

test("both modules deal, score and explain alike", () => {
  for (const level of ["medium", "expert", "beyond"]) {
    for (let index = 0; index < 8; index += 1) {
      const { puzzle } = agreed({ call: "deal", with: { level, seed: 1, index } });
      for (const call of ["puzzle.score", "puzzle.explain"]) agreed({ call, on: puzzle });
    }
  }
  for (const variant of ["killer", "jigsaw", "6+consecutive", "12"]) {
    const { puzzle } = agreed({ call: "deal", with: { level: "medium", variant, seed: 1 } });
    agreed({ call: "puzzle.explain", on: puzzle });
  }
  for (const line of lines("docs/strategies/clues.jsonl")) {
    agreed({ call: "puzzle.explain", on: JSON.parse(line).puzzle });
  }
});
