import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { examples, program } from "./support.js";

test("the manual's examples print what it says, and pass strict tsc", () => {
  const files = examples("js").map(({ code, output }, number) => {
    const flags = ["--input-type=module", "--eval", code];
    assert.equal(execFileSync(process.execPath, flags, { encoding: "utf8" }), output);
    writeFileSync(`example${number}.ts`, code);
    return `example${number}.ts`;
  });
  assert.ok(files.length >= 4);
  for (const module of ["nodenext", "preserve"]) {
    const flags = ["--strict", "--noEmit", "--target", "es2022", "--module", module, "--types", ""];
    const { status, stdout } = spawnSync(program("tsc"), [...flags, ...files, "usage.ts"]);
    assert.equal(status, 0, String(stdout));
  }
});

test("every call of the engine has a typed function or method", () => {
  const folder = "node_modules/sudoku-rs";
  const scripts = readdirSync(folder).filter((name) => name.endsWith(".js"));
  const code = scripts.map((name) => readFileSync(`${folder}/${name}`, "utf8")).join();
  const { anyOf } = JSON.parse(readFileSync(`${folder}/schema.json`, "utf8"));
  const names = anyOf.map(({ $ref }) => $ref.split("/").at(-1));
  // A view is drawn by `game.redraw`.
  assert.deepEqual(
    names.filter((name) => !code.includes(`"${name}"`)),
    ["game.view"],
  );
});

test("what a solo game needs is at most 600 kB gzipped", () => {
  const folder = "node_modules/sudoku-rs";
  const scripts = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".js"));
  const sizes = ["game.wasm", ...scripts].map(
    (name) => gzipSync(readFileSync(`${folder}/${name}`)).length,
  );
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total <= 600_000, `${total} bytes`);
});
