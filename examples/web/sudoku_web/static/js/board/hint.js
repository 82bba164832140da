// One step of a hint, drawn on the board.

import { svg } from "../dom.js";
import { edges } from "./glyphs.js";

/** @import { Candidate, Cell, HintView, SheetView, Step } from "../../pkg/index.js" */
/** @import { Board, Scene } from "./board.js" */
/** @import { Look } from "./square.js" */

/** Hints name rows and columns, so they are numbered meanwhile. @type {(side: number) => SVGElement[]} */
function numbering(side) {
  /** @type {(x: number, y: number, number: number) => SVGElement} */
  const tab = (x, y, number) =>
    svg(
      "g",
      { class: "numbering", transform: `translate(${x} ${y}) scale(0.01)` },
      svg("circle", { r: 16 }),
      svg("text", { "font-size": number > 9 ? 20 : 25, dy: "0.36em" }, String(number)),
    );
  const lines = Array.from({ length: side }, (_, line) => line);
  return lines.flatMap((line) => [
    tab(line + 0.5, -0.03, line + 1),
    tab(-0.03, line + 0.5, line + 1),
  ]);
}

/** @type {(step: Step, board: Board) => SVGElement[]} */
function pattern({ houses, cages, links }, board) {
  const frames = [...houses, ...cages].map(({ cells }) =>
    svg("path", { class: "hint-house", d: edges(cells) }),
  );
  const lines = links.map(({ from, to, strong }) => {
    const [[x, y], [toX, toY]] = [board.spotOf(from), board.spotOf(to)];
    // It stops short of each end, to leave the notes there legible.
    const gap = Math.min(0.45, 0.15 / Math.hypot(toX - x, toY - y));
    const [dx, dy] = [gap * (toX - x), gap * (toY - y)];
    const d = `M${x + dx} ${y + dy}L${toX - dx} ${toY - dy}`;
    return svg("path", { class: strong ? "link" : "link weak", d });
  });
  return [...frames, ...lines];
}

/** @type {(step: Step) => Cell[]} */
export const cellsOfStep = ({ cells, placements, eliminations, blockers, colours }) => [
  ...[...placements, ...eliminations, ...blockers, ...colours.flat()].map(({ cell }) => cell),
  ...cells,
];

/**
 * The sheet as it stands before the hint's step `at`, with that step alone marked on it.
 * @type {(view: SheetView, hint: HintView, at: number) => Scene}
 */
export function withHint(view, hint, at) {
  const step = hint.steps[at];
  if (!step) return { ...view, overlay: ({ side }) => numbering(side) };

  /** @type {(cell: Cell) => number} */
  const indexOf = ([row, column]) => row * Math.sqrt(view.cells.length) + column;
  // A single is plainest among the player's own notes. Any other step is about the candidates
  // where it looks.
  const isSingle = hint.steps.every(({ eliminations }) => eliminations.length === 0);
  const around = [...step.houses, ...step.cages].flatMap(({ cells }) => cells);
  const looksAt = new Set([...cellsOfStep(step), ...around].map(indexOf));
  /** @type {Look[]} */
  const cells = view.cells.map((cell, index) => {
    const plain = { ...cell, shade: /** @type {const} */ ("none"), hinted: false, colours: [] };
    if (isSingle) return plain;
    const candidates = hint.candidates[at][index];
    const notes = candidates.filter((digit) => looksAt.has(index) || cell.notes.includes(digit));
    return { ...plain, notes, corner: [], noteColours: [], badges: {} };
  });
  /** @type {(cell: Cell, changes: Look) => void} */
  const mark = (cell, changes) => void Object.assign(cells[indexOf(cell)], changes);
  /** @type {(candidates: readonly Candidate[], kind: string) => void} */
  const badge = (candidates, kind) => {
    for (const { cell, digit } of candidates) {
      mark(cell, { badges: { ...cells[indexOf(cell)].badges, [digit]: `badge ${kind}` } });
    }
  };
  for (const cell of cellsOfStep(step)) mark(cell, { hinted: true });
  for (const [colour, group] of step.colours.entries()) badge(group, `pattern-${colour}`);
  badge(step.eliminations, "elimination");
  for (const { cell, digit } of step.placements) mark(cell, { proposed: digit });
  return {
    cells,
    noteLayout: view.noteLayout,
    overlay: (board) => [...pattern(step, board), ...numbering(board.side)],
  };
}
