// Taps, clicks and drags on the grid, as the engine's inputs.

/** @import { Cell, Input } from "../../pkg/index.js" */
/** @import { Board } from "./board.js" */

/** A drag must come this near a cell's middle, so that it can pass between cells diagonally. */
const REACH = 0.42;

/** @type {(grid: HTMLElement, board: Board, send: (input: Input) => void) => void} */
export function listenToPointer(grid, board, send) {
  /** @type {Cell | null} where the drag in progress has got to */
  let last = null;
  let isPressTaken = false;

  /** @type {(event: MouseEvent) => void} */
  function press(event) {
    const square = board.squareOf(event.target);
    if (!square) return;
    const adds = board.adds || event.shiftKey || event.ctrlKey || event.metaKey;
    send({ type: adds && board.selectsMany ? "toggle" : "tap", cell: square.cell });
    last = square.cell;
  }

  grid.onpointerdown = (event) => {
    // On a zoomed board a finger may be about to scroll, so only its click will tell.
    isPressTaken = event.button === 0 && !(board.isZoomed && event.pointerType === "touch");
    last = null;
    if (isPressTaken && event.isPrimary) press(event);
  };
  // A screen reader clicks with no pointer.
  grid.onclick = (event) => {
    if (!isPressTaken || event.detail === 0) press(event);
    [isPressTaken, last] = [false, null];
  };
  grid.onpointermove = ({ buttons, clientX: x, clientY: y }) => {
    if (!last || buttons !== 1 || !board.selectsMany) return;
    const square = board.squareOf(document.elementFromPoint(x, y));
    if (!square || square.cell === last) return;
    const { left, top, width } = square.node.getBoundingClientRect();
    if (Math.hypot((x - left) / width - 0.5, (y - top) / width - 0.5) > REACH) return;
    last = square.cell;
    send({ type: "drag", cell: last });
  };
  grid.ondblclick = ({ target }) => {
    const look = board.squareOf(target)?.look;
    const isByMouse = matchMedia("(hover: hover)").matches;
    if (isByMouse && board.selectsMany && look?.given && look.digit) {
      send({ type: "select", cells: board.cellsShowing(look.digit) });
    }
  };
}
