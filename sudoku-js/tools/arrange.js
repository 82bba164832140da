// Renames a module's functions so that, in order of name, each is next to those most like it.
// gzip looks back only 32 kB, so the module then compresses better.
//
// Usage: node arrange.js IN.wasm OUT.wasm

import { readFileSync, writeFileSync } from "node:fs";

const [CUSTOM, CODE, FUNCTION_NAMES] = [0, 10, 1];
/** Functions are alike if they share runs of this many bytes, but for runs that very many have. */
const [RUN, COMMON] = [6, 60];

const bytes = readFileSync(process.argv[2]);
let at = 8;

/** @returns {number} */
function readNumber() {
  const byte = bytes[at++];
  return byte < 128 ? byte : (byte & 127) + 128 * readNumber();
}

/** @returns {Buffer} */
function readSized() {
  const length = readNumber();
  at += length;
  return bytes.subarray(at - length, at);
}

/** @type {(value: number) => number[]} */
const number = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...number(value >> 7)]);
/** @type {(content: number[]) => number[]} */
const sized = (content) => [...number(content.length), ...content];
/** @type {(name: string) => number[]} */
const text = (name) => sized([...Buffer.from(name)]);

/** @type {(bodies: Buffer[]) => number[]} */
function alikeInTurn(bodies) {
  /** @type {Map<number, number[]>} */
  const holders = new Map();
  const runs = bodies.map((body, index) => {
    const length = Math.max(0, body.length - RUN + 1);
    const own = new Set(Array.from({ length }, (_, start) => body.readUIntLE(start, RUN)));
    for (const run of own) holders.get(run)?.push(index) ?? holders.set(run, [index]);
    return [...own];
  });
  const [left, order] = [new Set(bodies.keys()), /** @type {number[]} */ ([])];
  while (left.size > 0) {
    /** @type {Map<number, number>} */
    const shared = new Map();
    for (const run of order.slice(-3).flatMap((index) => runs[index])) {
      const others = holders.get(run) ?? [];
      for (const other of others.length < COMMON ? others : []) {
        if (left.has(other)) shared.set(other, (shared.get(other) ?? 0) + 1);
      }
    }
    let [[next], best] = [left, 0];
    for (const [other, count] of shared) {
      const likeness = count / (runs[other].length + 20) ** 0.7;
      if (likeness > best) [next, best] = [other, likeness];
    }
    left.delete(next);
    order.push(next);
  }
  return order;
}

const [sections, bodies] = [[bytes.subarray(0, at)], /** @type {Buffer[]} */ ([])];
while (at < bytes.length) {
  const [start, kind] = [at, bytes[at++]];
  const end = readNumber() + at;
  if (kind === CODE) bodies.push(...Array.from({ length: readNumber() }, readSized));
  const isNames = kind === CUSTOM && readSized().toString() === "name";
  if (!isNames) sections.push(bytes.subarray(start, end));
  at = end;
}
const imports = WebAssembly.Module.imports(new WebAssembly.Module(bytes));
const first = imports.filter(({ kind }) => kind === "function").length;
/** @type {number[][]} */
const names = [];
for (const [rank, index] of alikeInTurn(bodies).entries()) {
  names[index] = [...number(first + index), ...text(String(rank).padStart(6, "0"))];
}
const list = sized([...number(names.length), ...names.flat()]);
const section = [CUSTOM, ...sized([...text("name"), FUNCTION_NAMES, ...list])];
writeFileSync(process.argv[3], Buffer.concat([...sections, Buffer.from(section)]));
