// The engine's glyphs as SVG. All lengths are in cells.

import { svg } from "../dom.js";
import { theme } from "../settings.js";

/** @import { Cell, Glyph, Puzzle } from "../../pkg/index.js" */

/** Browsers set very small type badly, so text is set large and scaled down. */
const TYPE_SIZE = 100;
/** Room for the half of the grid's border that lies outside it. */
const BORDER = 0.04;

/** @type {(puzzle: Puzzle) => number} the board's side, which for a samurai is not its size */
export const sideOf = (puzzle) => Math.sqrt(puzzle.givens.length);

/** @type {(glyph: Glyph, pixel: number) => SVGElement} no line is finer than `pixel` */
export function draw({ shape, fill, stroke }, pixel) {
  const paint = {
    fill: fill ?? "none",
    ...(stroke && { stroke: stroke.colour, "stroke-width": Math.max(stroke.width, pixel) }),
    ...(stroke?.dash && { "stroke-dasharray": stroke.dash.join(" ") }),
  };
  switch (shape.type) {
    case "circle":
      return svg("circle", { ...paint, cx: shape.centre[0], cy: shape.centre[1], r: shape.radius });
    case "text": {
      const transform = `translate(${shape.centre}) scale(${shape.size / TYPE_SIZE})`;
      return svg("text", { ...paint, transform, "font-size": TYPE_SIZE, dy: "0.36em" }, shape.text);
    }
    default: {
      const d = shape.lines.map((line) => `M${line.join(" ")}${shape.closed ? "Z" : ""}`).join("");
      return svg("path", {
        ...paint,
        d,
        ...(!shape.closed && !stroke?.dash && { class: "round" }),
      });
    }
  }
}

/**
 * A puzzle's glyphs for a picture so many pixels wide, and the empty layers to draw them on.
 * @param {Puzzle} puzzle
 * @param {number} width
 */
export function pictureOf(puzzle, width) {
  const style = { theme: /** @type {"light" | "dark"} */ (theme()), width: Math.round(width) };
  const { glyphs, paper, ...room } = puzzle.glyphs({ style });
  const margin = Math.max(room.margin, BORDER);
  const span = sideOf(puzzle) + 2 * margin;
  const viewBox = `${-margin} ${-margin} ${span} ${span}`;
  /** @type {(...shapes: SVGElement[]) => SVGElement} */
  const layer = (...shapes) =>
    svg("svg", { class: "drawing", viewBox, "aria-hidden": "true" }, ...shapes);
  return { glyphs, paper, margin, span, pixel: span / width, layer };
}

/** @type {(puzzle: Puzzle) => Cell[]} every cell that is not a hole */
export const cellsOf = (puzzle) => puzzle.layout().houses.flatMap((house) => house.cells);

/** @type {(cells: readonly Cell[]) => string} a path that covers them */
export const squares = (cells) =>
  cells.map(([row, column]) => `M${column} ${row}h1v1h-1Z`).join("");

/** @type {(cells: readonly Cell[]) => string} a path along their outer edges */
export function edges(cells) {
  const inside = new Set(cells.map(String));
  /** @type {(row: number, column: number, line: string) => string} */
  const unless = (row, column, line) => (inside.has(`${row},${column}`) ? "" : line);
  const around = cells.map(([row, column]) => [
    unless(row - 1, column, `M${column} ${row}h1`),
    unless(row + 1, column, `M${column} ${row + 1}h1`),
    unless(row, column - 1, `M${column} ${row}v1`),
    unless(row, column + 1, `M${column + 1} ${row}v1`),
  ]);
  return around.flat().join("");
}

/** @type {(puzzle: Puzzle, width: number) => SVGElement} an empty grid, to choose a kind by */
export function thumbnail(puzzle, width) {
  const { glyphs, paper, pixel, layer } = pictureOf(puzzle, width);
  const ground = svg("path", { d: squares(cellsOf(puzzle)), fill: paper });
  return layer(ground, ...glyphs.map((glyph) => draw(glyph, 0.6 * pixel)));
}
