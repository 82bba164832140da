// The grid. It draws the engine's glyphs and views, reports taps, and knows nothing of sudoku.

import { byId, html, setText, setVariables, svg } from "../dom.js";
import { catalogue } from "../engine.js";
import { rulesByCell } from "../rules.js";
import { onChange, settings } from "../settings.js";
import { cellsOf, draw, edges, pictureOf, sideOf, squares } from "./glyphs.js";
import { listenToPointer } from "./pointer.js";
import { describe, ROOM, Square } from "./square.js";

/** @import { Candidate, Cell, Glyph, Input, NoteLayout, Point, Puzzle, Words } from "../../pkg/index.js" */
/** @import { Look } from "./square.js" */

/**
 * @typedef {object} Scene
 * @property {readonly Look[]} cells in reading order
 * @property {NoteLayout} noteLayout
 * @property {Cell | null} [pick]
 * @property {readonly Cell[]} [selection]
 * @property {(board: Board) => SVGElement[]} [overlay] drawn over it all
 */

/** A board whose cells are narrower than the first, in pixels, can be zoomed to the second. */
const [CRAMPED, ZOOMED] = [27, 38];

/** @type {(glyph: Glyph) => boolean} whether it goes over the player's colours and highlights */
const isOnTop = ({ layer, shape }) => ["grid", "marks"].includes(layer) || shape.type === "text";

export class Board {
  /** Whether a tap adds to the selection. */
  adds = false;
  selectsMany = true;
  isZoomed = false;
  side = 0;
  #frame = byId("board");
  #grid = html("div", { id: "grid", role: "grid", tabindex: 0, "aria-labelledby": "title" });
  #voice = html("p", { class: "spoken", role: "status" });
  #selection = svg("path", { class: "selection" });
  #overlay = svg("g");
  /** @type {Map<number, Square>} by place in reading order */
  #squares = new Map();
  /** @type {Puzzle | undefined} */
  #puzzle;
  /** @type {Map<string, Words[]>} */
  #rules = new Map();
  /** @type {Scene} */
  #scene = { cells: [], noteLayout: { rows: 1, columns: 1 } };

  /** @param {(input: Input) => void} send */
  constructor(send) {
    this.#frame.append(this.#grid);
    this.#frame.after(this.#voice);
    listenToPointer(this.#grid, this, send);
    new ResizeObserver(() => this.#paint()).observe(this.#frame);
    onChange(() => this.#paint());
    byId("zoom").onclick = () => this.#zoom(!this.isZoomed);
  }

  focus() {
    this.#grid.focus({ preventScroll: true });
  }

  /** @param {Puzzle} puzzle */
  setPuzzle(puzzle) {
    if (this.#puzzle?.equals(puzzle)) return;
    [this.#puzzle, this.side, this.#rules] = [puzzle, sideOf(puzzle), rulesByCell(puzzle)];
    const cells = new Map(cellsOf(puzzle).map((cell) => [this.indexOf(cell), cell]));
    const inOrder = [...cells].sort(([one], [other]) => one - other);
    this.#squares = new Map(inOrder.map(([index, cell]) => [index, new Square(cell)]));
    const rows = Array.from({ length: this.side }, () => html("div", { role: "row" }));
    for (const { cell, node } of this.#squares.values()) rows[cell[0]].append(node);
    for (const row of rows) if (!row.hasChildNodes()) row.role = "presentation";
    this.#grid.replaceChildren(...rows);
    this.#scene = { ...this.#scene, cells: [], pick: null };
    this.#paint();
  }

  /** @param {Scene} scene */
  show(scene) {
    const { cells, noteLayout, pick, selection = [], overlay } = scene;
    const hasMoved = String(pick) !== String(this.#scene.pick);
    this.#scene = scene;
    for (const [index, square] of this.#squares) square.show(cells[index] ?? {}, noteLayout);
    this.#selection.setAttribute("d", edges(selection));
    this.#overlay.replaceChildren(...(overlay?.(this) ?? []));
    this.#grid.ariaMultiSelectable = String(this.selectsMany);
    const picked = pick && this.#squares.get(this.indexOf(pick));
    if (!picked) return this.#grid.removeAttribute("aria-activedescendant");
    const rules = this.#rules.get(String(pick)) ?? [];
    picked.node.ariaDescription = rules.map((words) => catalogue.text(words)).join(" ") || null;
    this.#grid.setAttribute("aria-activedescendant", picked.node.id);
    // A new pick is read out by itself. A change to the same cell is not.
    setText(this.#voice, hasMoved ? "" : describe(picked.look).join(", "));
    if (hasMoved) this.reveal(picked.cell);
  }

  /** Scrolls a zoomed board to a cell. @type {(cell: Cell, where?: ScrollLogicalPosition) => void} */
  reveal(cell, where = "nearest") {
    const node = this.isZoomed ? this.#squares.get(this.indexOf(cell))?.node : null;
    node?.scrollIntoView({ block: where, inline: where });
  }

  /** @type {(cell: Cell) => number} */
  indexOf([row, column]) {
    return row * this.side + column;
  }

  /** @type {(target: EventTarget | null) => Square | undefined} */
  squareOf(target) {
    const isIn = (/** @type {Square} */ { node }) =>
      target instanceof Node && node.contains(target);
    return [...this.#squares.values()].find(isIn);
  }

  /** @type {(digit: number) => Cell[]} */
  cellsShowing(digit) {
    return [...this.#squares.values()].filter((it) => it.look.digit === digit).map((it) => it.cell);
  }

  /** @type {(candidate: Candidate) => Point} the middle of its note */
  spotOf({ cell, digit }) {
    const square = this.#squares.get(this.indexOf(cell));
    const [x, y] = square?.spot(digit - 1, this.#scene.noteLayout) ?? [0.5, 0.5];
    return [cell[1] + x, cell[0] + y];
  }

  /** @param {boolean} isZoomed */
  #zoom(isZoomed) {
    this.isZoomed = isZoomed;
    byId("zoom").ariaPressed = String(isZoomed);
    byId("stage").classList.toggle("zoomed", isZoomed);
    if (this.#scene.pick) this.reveal(this.#scene.pick, "center");
  }

  /** Draws what changes only with the puzzle, the board's width or the settings. */
  #paint() {
    const width = this.#frame.clientWidth;
    if (!this.#puzzle || width === 0) return;
    const { glyphs, paper, margin, span, pixel, layer } = pictureOf(this.#puzzle, width);
    setVariables(this.#frame, { side: this.side, span, margin, zoomed: `${ZOOMED * span}px` });
    this.#frame.classList.toggle("shades-peers", settings.shadePeers);
    this.#frame.classList.toggle("shades-matches", settings.shadeMatches);
    byId("zoom").hidden = !this.isZoomed && width / span >= CRAMPED;

    const isCaged = glyphs.some((glyph) => glyph.layer === "cells" && glyph.stroke?.dash);
    this.#frame.classList.toggle("caged", isCaged);
    for (const square of this.#squares.values()) {
      [square.room, square.printed] = [isCaged ? ROOM.caged : ROOM.open, []];
      square.spoil();
    }
    const cells = [...this.#squares.values()].map((square) => square.cell);
    const [under, over] = [layer(svg("path", { d: squares(cells), fill: paper })), layer()];
    for (const glyph of glyphs) {
      const node = draw(glyph, pixel);
      (isOnTop(glyph) ? over : under).append(node);
      if (glyph.shape.type !== "text") continue;
      const [x, y] = glyph.shape.centre;
      const square = this.#squares.get(this.indexOf([Math.floor(y), Math.floor(x)]));
      if (square && glyph.layer === "notes") square.printed.push(node);
      if (square && glyph.layer === "cells" && y % 1 < 0.4) square.room = ROOM.labelled;
    }
    over.append(this.#selection, this.#overlay);
    for (const old of this.#frame.querySelectorAll(".drawing")) old.remove();
    this.#grid.before(under);
    this.#grid.after(over);
    this.show(this.#scene);
  }
}
