// A puzzle's rules, and the keys.

import { panel } from "./dialog.js";
import { html } from "./dom.js";
import { catalogue } from "./engine.js";
import { say } from "./words.js";

/** @import { Puzzle, Words, WordsValue } from "../pkg/index.js" */

/**
 * The engine's statement, as a paragraph for each rule.
 * @type {(puzzle: Puzzle) => string[]}
 */
export function rulesOf(puzzle) {
  const { words } = puzzle.statement().brief;
  const { text } = words.args;
  const parts = text && "list" in text ? text.list.items : [{ words }];
  return parts.flatMap((part) => ("words" in part ? [catalogue.text(part.words)] : []));
}

/**
 * For where there is little room: what is special comes before what every sudoku asks.
 * @type {(rules: string[]) => HTMLElement[]}
 */
export const specialFirst = ([basic, ...special]) =>
  [...special, basic].map((text) => html("span", {}, `${text} `));

/** @type {(paragraphs: string[]) => void} */
export function showRules(paragraphs) {
  panel(say.rules, ...paragraphs.map((text) => html("p", { class: "prose" }, text)));
}

export function showKeys() {
  const rows = say.keyHelp.flatMap(([keys, effect]) => [
    html("dt", {}, keys),
    html("dd", {}, effect),
  ]);
  panel(say.keys, html("dl", { class: "key-help" }, ...rows));
}

/** @type {(value: WordsValue) => string[]} */
function cellsIn(value) {
  if ("cell" in value) return [String(value.cell)];
  if ("list" in value) return value.list.items.flatMap(cellsIn);
  return "words" in value ? Object.values(value.words.args).flatMap(cellsIn) : [];
}

/**
 * What the rules say of each cell, by its place as text, for someone who cannot see the grid.
 * @type {(puzzle: Puzzle) => Map<string, Words[]>}
 */
export function rulesByCell(puzzle) {
  const byCell = new Map();
  for (const { words } of puzzle.statement().full) {
    for (const cell of new Set(cellsIn({ words }))) {
      byCell.set(cell, [...(byCell.get(cell) ?? []), words]);
    }
  }
  return byCell;
}
