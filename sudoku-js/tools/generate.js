// Writes src/generated from the engine's schema of calls.

import { mkdirSync, writeFileSync } from "node:fs";
import { shapes } from "./shapes.js";
import { exported, types } from "./types.js";

const folder = new URL("../src/generated/", import.meta.url);
mkdirSync(folder, { recursive: true });
const files = { "types.ts": types(), "exported.ts": exported(), "shapes.ts": shapes() };
for (const [name, text] of Object.entries(files)) {
  writeFileSync(
    new URL(name, folder),
    `// Generated from the engine's schema of calls.\n\n${text}`,
  );
}
