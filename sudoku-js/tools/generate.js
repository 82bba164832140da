// Writes src/generated from the engine's schema of calls.

import { mkdirSync, writeFileSync } from "node:fs";
import { shapes } from "./shapes.js";
import { types } from "./types.js";

const folder = new URL("../src/generated/", import.meta.url);
mkdirSync(folder, { recursive: true });
for (const [name, text] of Object.entries({ "types.ts": types(), "shapes.ts": shapes() })) {
  writeFileSync(
    new URL(name, folder),
    `// Generated from the engine's schema of calls.\n\n${text}`,
  );
}
