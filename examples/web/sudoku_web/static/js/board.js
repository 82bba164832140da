// The grid. It draws the engine's cell views and reports taps, and knows nothing of sudoku.

import { html, setText, svg } from "./dom.js";
import { drawNumbering, drawRules, drawing, outline } from "./drawing.js";
import { counted, symbol } from "./words.js";

/** @import { Cell, Rules } from "./drawing.js" */

const MARKS = ["given", "clash", "mistake", "hinted", "revealed", "corrected"];
/** Where the notes go, as shares of a cell. A cage's outline and total take some of their room. */
const NOTES = {
  plain: { top: 0.07, side: 0.07, size: 0.255 },
  caged: { top: 0.27, side: 0.12, size: 0.2 },
};

/**
 * What a screen reader says of a cell.
 * @param {any} cell a cell view
 * @returns {string[]}
 */
function describe(cell) {
  const notes = cell.notes?.length ? `notes ${cell.notes.map(symbol).join(", ")}` : "empty";
  return [
    cell.digit ? symbol(cell.digit) : notes,
    cell.given && "given",
    cell.clash && "clashes",
    cell.mistake && "wrong",
    cell.hinted && "in the hint",
    cell.revealed && "revealed",
    cell.corrected && `corrected from ${symbol(cell.wrong_digit)}`,
  ].filter(Boolean);
}

export class Board {
  #root;
  #layout = "";
  #size = 0;
  #notes = NOTES.plain;
  #noteLayout = { rows: 1, columns: 1 };
  /** @type {{node: HTMLElement, place: string, rules: string[], drawn?: string}[]} */
  #cells = [];
  #hintLayer = drawing(1);
  #voice = html("p", { class: "spoken", role: "status" });

  /**
   * @param {HTMLElement} root
   * @param {(cell: Cell) => void} onTap
   */
  constructor(root, onTap) {
    this.#root = root;
    Object.assign(root, { className: "board", role: "grid", tabIndex: 0, ariaLabel: "Sudoku grid" });
    root.after(this.#voice);
    root.addEventListener("click", ({ target }) => {
      const index = this.#cells.findIndex(({ node }) => node.contains(target));
      if (index >= 0) onTap(this.#cellAt(index));
    });
  }

  focus() {
    this.#root.focus({ preventScroll: true });
  }

  /**
   * Draws an empty grid, unless it has these rules already.
   * @param {Rules} rules
   */
  setRules(rules) {
    if (this.#layout === JSON.stringify(rules)) return;
    this.#layout = JSON.stringify(rules);
    const size = (this.#size = rules.size);
    this.#notes = rules.cages ? NOTES.caged : NOTES.plain;
    this.#setStyle({ size, "notes-top": this.#notes.top, "notes-side": this.#notes.side, "note-size": this.#notes.size });
    this.#cells = Array.from({ length: size * size }, (_, index) => {
      const [row, column] = this.#cellAt(index);
      return {
        node: html("div", { role: "gridcell", id: `r${row + 1}c${column + 1}` }),
        place: `Row ${row + 1}, column ${column + 1}`,
        rules: rules.regions ? [`region ${rules.regions[index] + 1}`] : [],
      };
    });
    rules.cages?.forEach(({ cells, sum }, number) => {
      const text = `cage ${number + 1}, ${counted(cells.length, "cell")} adding up to ${sum}`;
      for (const [row, column] of cells) this.#cells[row * size + column].rules.push(text);
    });
    const rows = Array.from({ length: size }, (_, row) =>
      html("div", { role: "row" }, ...this.#cells.slice(row * size, (row + 1) * size).map(({ node }) => node)),
    );
    this.#hintLayer = drawing(size);
    this.#root.replaceChildren(...rows, drawRules(rules), this.#hintLayer);
    this.showDigits("");
  }

  /** @param {any} view a sheet view */
  show({ cells, pick, note_layout: noteLayout = this.#noteLayout }) {
    this.#noteLayout = noteLayout;
    this.#setStyle({ "note-rows": noteLayout.rows, "note-columns": noteLayout.columns });
    this.#cells.forEach((cell, index) => this.#draw(cell, cells[index] ?? {}));
    if (!pick) return this.#root.removeAttribute("aria-activedescendant");
    const index = pick[0] * this.#size + pick[1];
    const { id } = this.#cells[index].node;
    // A new pick is read out by itself. A change to the same cell is not.
    const isSamePick = this.#root.getAttribute("aria-activedescendant") === id;
    setText(this.#voice, isSamePick ? describe(cells[index]).join(", ") : "");
    this.#root.setAttribute("aria-activedescendant", id);
  }

  /**
   * Shows a puzzle line, such as a solution, with nothing picked.
   * @param {string} line
   * @param {string} givens
   */
  showDigits(line, givens = "") {
    const cell = (digit, index) => ({ digit: parseInt(digit, 36), given: digit === givens[index] });
    this.show({ cells: Array.from(line, cell) });
  }

  /**
   * @param {boolean} isOnShow hints name rows and columns, so they are numbered meanwhile
   * @param {any} [step] one of the engine's steps, to draw over the grid
   */
  showHint(isOnShow, step) {
    this.#hintLayer.replaceChildren(...(isOnShow ? drawNumbering(this.#size) : []));
    if (!step) return;
    const placed = new Set(step.placements.map(({ cell }) => String(cell)));
    const marks = (candidates, kind) =>
      candidates.filter(({ cell }) => !placed.has(String(cell))).map((one) => this.#mark(one, kind));
    this.#hintLayer.append(
      ...[...step.houses, ...step.cages].map(({ cells }) => svg("path", { class: "hint-house", d: outline(cells) })),
      ...step.links.map((link) => this.#link(link)),
      ...step.colours.flatMap((group, colour) => marks(group, `colour-${colour}`)),
      ...marks(step.eliminations, "elimination"),
      ...step.placements.map((one) => this.#mark(one, "placement")),
    );
  }

  /** @type {(index: number) => Cell} */
  #cellAt = (index) => [Math.floor(index / this.#size), index % this.#size];

  /** @param {Record<string, number>} values */
  #setStyle(values) {
    for (const [name, value] of Object.entries(values)) this.#root.style.setProperty(`--${name}`, value);
  }

  /**
   * @param {{node: HTMLElement, place: string, rules: string[], drawn?: string}} cell
   * @param {any} view a cell view
   */
  #draw(cell, view) {
    if (cell.drawn === JSON.stringify(view)) return;
    cell.drawn = JSON.stringify(view);
    const { node } = cell;
    node.className = ["cell", ...MARKS.filter((mark) => view[mark])].join(" ");
    node.dataset.shade = view.shade ?? "none";
    node.ariaSelected = String(view.shade === "picked");
    node.ariaLabel = [cell.place, ...describe(view), ...cell.rules].join(", ");
    node.replaceChildren(view.digit ? symbol(view.digit) : "");
    // The label names these. Read again as bare digits, they would sound like the cell's own.
    if (view.wrong_digit) node.append(html("s", { "aria-hidden": "true" }, symbol(view.wrong_digit)));
    if (view.notes?.length) {
      const spot = (_, place) => html("span", {}, view.notes.includes(place + 1) ? `${symbol(place + 1)} ` : "");
      node.append(html("div", { class: "notes", "aria-hidden": "true" }, ...Array.from({ length: this.#size }, spot)));
    }
  }

  /**
   * The middle of the spot where a candidate's note goes.
   * @param {{cell: Cell, digit: number}} candidate
   * @returns {[x: number, y: number]}
   */
  #spot({ cell: [row, column], digit }) {
    const [{ rows, columns }, { top, side }] = [this.#noteLayout, this.#notes];
    return [
      column + side + ((1 - 2 * side) * (((digit - 1) % columns) + 0.5)) / columns,
      row + top + ((1 - top - side) * (Math.floor((digit - 1) / columns) + 0.5)) / rows,
    ];
  }

  /** @type {(link: any) => SVGElement} */
  #link({ from, to, strong }) {
    const [[x1, y1], [x2, y2]] = [this.#spot(from), this.#spot(to)];
    return svg("line", { class: strong ? "link" : "link weak", x1, y1, x2, y2 });
  }

  /** @type {(candidate: {cell: Cell, digit: number}, kind: string) => SVGElement} */
  #mark(candidate, kind) {
    const [row, column] = candidate.cell;
    const [at, width] = kind === "placement" ? [[column + 0.5, row + 0.5], 0.7] : [this.#spot(candidate), 1.2 * this.#notes.size];
    return svg(
      "g",
      { class: `mark ${kind}`, transform: `translate(${at}) scale(${width / 20})` },
      svg("circle", { r: 10 }),
      svg("text", { "font-size": 15 }, symbol(candidate.digit)),
      ...(kind === "elimination" ? [svg("line", { x1: -7, y1: 7, x2: 7, y2: -7 })] : []),
    );
  }
}
