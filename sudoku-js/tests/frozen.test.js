// What the package's releases promised. The files in frozen/ are added to, and never changed.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { program } from "./support.js";

const textOf = (path) => readFileSync(path, "utf8");

function frozen(pattern) {
  const names = readdirSync("frozen").filter((name) => pattern.test(name));
  assert.ok(names.length > 0);
  return names.map((name) => `frozen/${name}`);
}

test("each release's program prints what it did", () => {
  for (const path of frozen(/^program.*\.js$/)) {
    const printed = execFileSync(process.execPath, [path], { encoding: "utf8" });
    assert.equal(printed, textOf(path.replace(/js$/, "txt")));
  }
});

test("each release's declarations still hold, and a break would not compile", () => {
  const flags = ["--strict", "--noEmit", "--target", "es2022", "--module", "nodenext"];
  const files = [...frozen(/^declarations/), "breaks.ts"];
  const { status, stdout } = spawnSync(program("tsc"), [...flags, "--types", "", ...files]);
  assert.equal(status, 0, String(stdout));
});

test("nothing is exported that is not pinned", async () => {
  const pins = frozen(/^declarations/).map(textOf);
  const pinned = new Set(pins.join().match(/(?<=<(typeof )?)\w+\.\w+/g));
  const folder = "node_modules/sudoku-rs";
  const { exports } = JSON.parse(textOf(`${folder}/package.json`));
  const names = [];
  for (const [entry, { types }] of Object.entries(exports)) {
    if (!types?.endsWith(".d.ts")) continue;
    const isMain = entry === ".";
    const paths = isMain ? [types, "generated/exported.d.ts"] : [types];
    const declared = paths.map((path) => textOf(`${folder}/${path}`)).join("\n");
    const lists = declared.match(/(?<=^export (type )?\{).*(?=\})/gm) ?? [];
    const own = [
      ...Object.keys(await import(entry.replace(".", "sudoku-rs"))),
      ...(lists.join().match(/\b[A-Z]\w+/g) ?? []),
      ...(declared.match(/(?<=^export (type|interface) )\w+/gm) ?? []),
    ];
    names.push(...own.map((name) => `${isMain ? "s" : entry.slice(2)}.${name}`));
  }
  assert.ok(["s.deal", "s.Step", "s.When", "books.BookPart"].every((it) => names.includes(it)));
  assert.deepEqual(
    names.filter((name) => !pinned.has(name)),
    [],
  );
});
