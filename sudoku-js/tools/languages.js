// Writes pkg/languages: a module for each of the engine's catalogues but the English one.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const catalogues = new URL("../../sudoku-engine/src/words/catalogues/", import.meta.url);
const out = new URL("../pkg/languages/", import.meta.url);
const TYPES = "declare const it: { language: string; source: string };\nexport default it;\n";

mkdirSync(out, { recursive: true });
for (const language of readdirSync(catalogues).filter((name) => name !== "en")) {
  const folder = new URL(`${language}/`, catalogues);
  const files = readdirSync(folder).sort();
  const source = files.map((name) => readFileSync(new URL(name, folder), "utf8")).join("\n");
  const code = `export default ${JSON.stringify({ language, source })};\n`;
  writeFileSync(new URL(`${language}.mjs`, out), code);
  writeFileSync(new URL(`${language}.d.mts`, out), TYPES);
}
