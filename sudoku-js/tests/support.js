// The tests are copied to a project that has only the package. This finds the checkout again.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

export const ROOT = process.env.SUDOKU_ROOT;
export const CLASSIC =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

export const tool = createRequire(join(ROOT, "sudoku-js/package.json"));
export const program = (name) => join(ROOT, "sudoku-js/node_modules/.bin", name);
export const text = (path) => readFileSync(join(ROOT, path), "utf8");
export const lines = (path) => text(path).trimEnd().split(/\r?\n/);

/** The paths of the `.jsonl` files in one of the engine's test folders. */
export function transcripts(folder) {
  const path = join("sudoku-engine/tests", folder);
  const names = readdirSync(join(ROOT, path)).filter((name) => name.endsWith(".jsonl"));
  if (names.length === 0) throw new Error(`${path} has no transcripts`);
  return names.map((name) => join(path, name));
}

/** The manual's blocks in one language, each with the block of output that follows it. */
export function examples(language) {
  const pattern = new RegExp(
    `\`\`\`${language}\n(.*?)\`\`\`(?:\n\n\`\`\`text\n(.*?)\`\`\`)?`,
    "gs",
  );
  const files = readdirSync(join(ROOT, "docs"), { recursive: true }).sort();
  const pages = files.filter((name) => name.endsWith(".md")).map((name) => text(`docs/${name}`));
  const found = pages.flatMap((page) => [...page.matchAll(pattern)]);
  return found.map(([, code, output]) => ({ code, output }));
}
