// One cell of the board: its digit, marks and colours, and what a screen reader says of it.

import { html, setVariables } from "../dom.js";
import { settings } from "../settings.js";
import { say, symbol } from "../words.js";

/** @import { Cell, CellView, NoteLayout, Point } from "../../pkg/index.js" */

/**
 * A cell's view, with what a hint adds: a digit to write, and a kind of badge for some notes.
 * @typedef {Partial<CellView> & {proposed?: number, badges?: Record<number, string>}} Look
 */

const FLAGS = /** @type {const} */ ([
  "given",
  "clash",
  "mistake",
  "hinted",
  "revealed",
  "corrected",
]);
/** Where each corner mark goes in turn, in a 3×3 grid. */
const CORNERS = [0, 2, 6, 8, 1, 7, 3, 5, 4];
const THREE_BY_THREE = { rows: 3, columns: 3 };
/** How far in from the top and from the other edges marks keep, as shares of a cell. */
export const ROOM = {
  open: { top: 0.06, side: 0.06 },
  caged: { top: 0.12, side: 0.12 },
  labelled: { top: 0.34, side: 0.11 },
};

/** @type {(look: Look) => string[]} */
export function describe(look) {
  /** @type {(items: readonly number[] | undefined, name: string) => string} */
  const list = (items, name) => (items?.length ? `${name} ${items.map(symbol).join(", ")}` : "");
  const marks = [list(look.notes, say.spokenNotes), list(look.corner, say.spokenCorner)];
  const isEmpty = !look.digit && marks.every((text) => !text);
  return [
    look.digit ? symbol(look.digit) : "",
    isEmpty ? say.spokenEmpty : "",
    ...marks,
    list(look.colours, say.spokenColours),
    ...FLAGS.filter((flag) => look[flag]).map((flag) => say.spokenFlags[flag]),
    ...[look.wrongDigit, look.proposed].map((digit) => (digit ? symbol(digit) : "")),
  ].filter(Boolean);
}

/** @type {(colours: readonly number[]) => string} */
function slices(colours) {
  const share = 100 / colours.length;
  const stops = colours.map((colour, at) => `var(--colour-${colour}) 0 ${share * (at + 1)}%`);
  return colours.length ? `conic-gradient(from 25deg, ${stops.join()})` : "none";
}

export class Square {
  room = ROOM.open;
  /** @type {SVGElement[]} the puzzle's own pencil marks, which give way to the player's */
  printed = [];
  /** @type {Look} */
  look = {};
  #drawn = "";

  /** @param {Cell} cell */
  constructor(cell) {
    const [row, column] = cell;
    this.cell = cell;
    this.node = html("div", { role: "gridcell", id: `r${row + 1}c${column + 1}` });
    this.node.style.gridColumn = String(column + 1);
    this.node.ariaColIndex = String(column + 1);
    setVariables(this.node, { ripple: row + column });
  }

  /** @type {(place: number, layout: NoteLayout) => Point} the middle of a spot within the cell */
  spot(place, { rows, columns }) {
    const { top, side } = this.room;
    return [
      side + ((1 - 2 * side) * ((place % columns) + 0.5)) / columns,
      top + ((1 - top - side) * (Math.floor(place / columns) + 0.5)) / rows,
    ];
  }

  /** Has the next `show` draw it all again. */
  spoil() {
    this.#drawn = "";
  }

  /** @type {(look: Look, layout: NoteLayout) => void} */
  show(look, layout) {
    const drawn = JSON.stringify(look);
    if (this.#drawn === drawn) return;
    [this.#drawn, this.look] = [drawn, look];
    const { node, cell } = this;
    const digit = look.digit ?? look.proposed;
    node.className = ["cell", ...FLAGS.filter((flag) => look[flag])].join(" ");
    node.classList.toggle("proposed", Boolean(look.proposed));
    node.dataset.shade = look.shade ?? "none";
    node.ariaSelected = String(look.shade === "picked");
    node.ariaLabel = [say.place(cell[0] + 1, cell[1] + 1), ...describe(look)].join(", ");
    setVariables(node, { paint: slices(look.colours ?? []) });
    // The label names all of this. Read again as bare digits, marks would sound like the answer.
    const content = html("span", { "aria-hidden": "true" });
    content.append(...(digit ? [symbol(digit)] : this.#marks(look, layout)));
    if (look.wrongDigit) content.append(html("s", { "data-digit": symbol(look.wrongDigit) }));
    node.replaceChildren(content);
    for (const mark of this.printed) mark.classList.toggle("covered", content.hasChildNodes());
  }

  /** @type {(look: Look, layout: NoteLayout) => HTMLElement[]} */
  #marks({ notes = [], corner = [], noteColours = [], matchedNote, badges }, layout) {
    const { top, side } = this.room;
    /** @type {(digit: number) => HTMLElement} */
    const mark = (digit) => {
      const node = html("i", { class: badges?.[digit] ?? "", "data-digit": symbol(digit) });
      const colour = noteColours.find(([noted]) => noted === digit)?.[1];
      node.classList.toggle("matched", digit === matchedNote && !badges);
      if (colour) node.style.background = `var(--colour-${colour})`;
      return node;
    };
    /** @type {(digit: number, place: number, within: NoteLayout, kind: string) => HTMLElement} */
    const placed = (digit, place, within, kind) => {
      const [node, [x, y]] = [mark(digit), this.spot(place, within)];
      node.classList.add(kind);
      const rows = kind === "corner" && corner.length <= 6 ? 2 : within.rows;
      setVariables(node, { x, y, size: Math.min(0.28, (1.1 * (1 - top - side)) / rows) });
      return node;
    };
    const corners = corner.map((digit, at) =>
      corner.length > CORNERS.length
        ? placed(digit, digit - 1, layout, "corner")
        : placed(digit, CORNERS[at], THREE_BY_THREE, "corner"),
    );
    // Notes leave their own spots when corner marks need them.
    if (badges || (corner.length === 0 && !settings.centreNotes)) {
      return [...corners, ...notes.map((digit) => placed(digit, digit - 1, layout, "note"))];
    }
    if (notes.length === 0) return corners;
    const centre = html("span", { class: "centre" }, ...notes.map(mark));
    const size = Math.min(0.3, Math.max(0.2, (1.5 * (1 - 2 * side)) / notes.length));
    setVariables(centre, { y: this.spot(4, THREE_BY_THREE)[1], size });
    return [...corners, centre];
  }
}
