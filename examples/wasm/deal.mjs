// Prints puzzles as `sudoku deal` does: node deal.mjs MODULE.wasm LEVEL SEED COUNT
import { readFile } from "node:fs/promises";

const LEVELS = ["easy", "medium", "hard", "expert", "beyond"];
const [path, level, seed, count] = process.argv.slice(2);
const { deal, memory } = (await WebAssembly.instantiate(await readFile(path))).instance.exports;

for (let index = 0n; index < BigInt(count); index++) {
  const address = deal(LEVELS.indexOf(level), BigInt(seed), index);
  if (address === 0) throw new Error(`there is no level "${level}"`);
  const values = new Uint8Array(memory.buffer, address, 81);
  console.log(Array.from(values, (value) => value || ".").join(""));
}
