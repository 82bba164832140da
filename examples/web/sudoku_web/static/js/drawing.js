// The lines of a puzzle: grid, boxes or regions, diagonals and cages. One unit is one cell.

import { svg } from "./dom.js";

/** @typedef {[row: number, column: number]} Cell */
/**
 * @typedef {object} Rules the engine's JSON form
 * @property {number} size
 * @property {[number, number] | null} [box]
 * @property {number[]} [regions]
 * @property {boolean} [diagonal]
 * @property {{cells: Cell[], sum: number}[]} [cages]
 */

const CAGE_INSET = 0.085;
const TOTAL_SIZE = 0.23;
/** Right, down, left and up, as steps in x and y: the way round an outline, clockwise. */
const HEADINGS = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/** @type {(size: number, ...children: Node[]) => SVGElement} */
export const drawing = (size, ...children) =>
  svg("svg", { class: "drawing", viewBox: `0 0 ${size} ${size}`, "aria-hidden": "true" }, ...children);

/**
 * The corners of each loop around `cells`, moved inwards by `inset`.
 * @param {Cell[]} cells
 * @param {number} inset
 * @returns {[x: number, y: number][][]} the first loop starts at the top left of the first cell
 */
function loops(cells, inset) {
  const inside = new Set(cells.map(String));
  const edges = new Map();
  for (const [row, column] of cells) {
    let [x, y] = [column, row];
    HEADINGS.forEach(([dx, dy], heading) => {
      if (!inside.has(String([row - dx, column + dy]))) edges.set(String([x, y, heading]), [x, y, heading]);
      [x, y] = [x + dx, y + dy];
    });
  }
  const found = [];
  const walked = new Set();
  for (let edge of edges.values()) {
    const corners = [];
    while (!walked.has(edge)) {
      walked.add(edge);
      const [dx, dy] = HEADINGS[edge[2]];
      const [x, y, heading] = [edge[0] + dx, edge[1] + dy, edge[2]];
      edge = [1, 0, 3].map((turn) => edges.get(String([x, y, (heading + turn) % 4]))).find(Boolean);
      const [nextX, nextY] = HEADINGS[edge[2]];
      if (edge[2] !== heading) corners.push([x - inset * (dy + nextY), y + inset * (dx + nextX)]);
    }
    if (corners.length > 0) found.push([corners.pop(), ...corners]);
  }
  return found;
}

/** @type {(corners: number[][]) => string} */
const closed = (corners) => `M${corners.join("L")}Z`;

/** @type {(cells: Cell[], inset?: number) => string} */
export const outline = (cells, inset = 0) => loops(cells, inset).map(closed).join("");

/**
 * A dashed outline that leaves a gap for the total in its first corner.
 * @param {{cells: Cell[], sum?: number}} cage
 * @returns {SVGElement[]}
 */
function drawCage({ cells, sum }) {
  if (sum === undefined) return [svg("path", { class: "cage", d: outline(cells, 2 * CAGE_INSET) })];
  const [[[x, y], ...corners], ...holes] = loops(cells, CAGE_INSET);
  const total = String(sum);
  const open = [[x + 0.62 * TOTAL_SIZE * total.length, y], ...corners, [x, y + 0.9 * TOTAL_SIZE]];
  // Text is laid out large and scaled down, because browsers round very small font sizes.
  const transform = `translate(${x - 0.03} ${y + 0.68 * TOTAL_SIZE}) scale(${TOTAL_SIZE / 16})`;
  return [
    svg("path", { class: "cage", d: `M${open.join("L")}${holes.map(closed).join("")}` }),
    svg("text", { class: "total", "font-size": 16, transform }, total),
  ];
}

/**
 * Lines across the whole grid, after every so many rows and columns.
 * @type {(size: number, rows: number, columns: number) => string}
 */
function ruled(size, rows, columns) {
  const after = (step) => Array.from({ length: size / step + 1 }, (_, line) => line * step);
  return [...after(rows).map((y) => `M0 ${y}H${size}`), ...after(columns).map((x) => `M${x} 0V${size}`)].join("");
}

/**
 * @param {Rules} rules
 * @returns {SVGElement}
 */
export function drawRules({ size, box, regions = [], diagonal, cages = [] }) {
  const cellsOf = Array.from({ length: size }, () => []);
  regions.forEach((region, index) => cellsOf[region].push([Math.floor(index / size), index % size]));
  const borders = ruled(size, ...(box ?? [size, size])) + cellsOf.map((cells) => outline(cells)).join("");
  return drawing(
    size,
    svg("path", { class: "thin", d: ruled(size, 1, 1) }),
    ...(diagonal ? [svg("path", { class: "diagonal", d: `M0 0L${size} ${size}M${size} 0L0 ${size}` })] : []),
    ...cages.flatMap(drawCage),
    svg("path", { class: "thick", d: borders }),
  );
}

/**
 * The numbers of the rows and columns, just outside the grid.
 * @param {number} size
 * @returns {SVGElement[]}
 */
export function drawNumbering(size) {
  const [outside, scale] = [-size / 62, size / 650];
  const label = (line, x, y) =>
    svg("text", { class: "numbering", "font-size": 16, transform: `translate(${x} ${y}) scale(${scale})` }, String(line + 1));
  return Array.from({ length: size }, (_, line) => [label(line, line + 0.5, outside), label(line, outside, line + 0.5)]).flat();
}
