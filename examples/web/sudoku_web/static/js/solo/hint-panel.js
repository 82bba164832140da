// A hint's words and buttons. It is given away in stages, and its last stage one step at a time.

import { cellsOfStep, withHint } from "../board/hint.js";
import { announce, byId, enable, setText, swap } from "../dom.js";
import { catalogue } from "../engine.js";
import { say } from "../words.js";

/** @import { GameView } from "../../pkg/index.js" */
/** @import { Board, Scene } from "../board/board.js" */

export class HintPanel {
  #board;
  #step = 0;
  #shown = "";

  /**
   * @param {Board} board
   * @param {() => void} render
   */
  constructor(board, render) {
    this.#board = board;
    for (const [id, by] of Object.entries({ "hint-back": -1, "hint-next": 1 })) {
      byId(id).onclick = () => {
        this.#step += by;
        render();
      };
    }
  }

  /** @type {(view: GameView) => Scene} what the board should show with it */
  show(view) {
    const { hint } = view;
    const words = JSON.stringify(hint?.words) ?? "";
    if (words !== this.#shown) [this.#shown, this.#step] = [words, 0];
    byId("hint").hidden = !hint;
    if (!hint) {
      setText(byId("hint-text"), "");
      return view;
    }
    const [at, count] = [this.#step, hint.steps.length];
    const step = hint.steps[at] && catalogue.translate(hint.steps[at]);
    const [isWhole, isLast] = [hint.stage === "step" || hint.kind === "stuck", at + 1 >= count];
    // The hint can be applied only once all of it has been on show.
    byId("hint-more").hidden = isWhole;
    byId("hint-back").hidden = count < 2;
    byId("hint-next").hidden = isLast;
    byId("hint-apply").hidden = !isWhole || !isLast || hint.kind === "stuck";
    enable(byId("hint-back"), at > 0);
    swap(byId("hint"), isWhole ? (isLast ? "last" : "step") : "nudge");
    setText(byId("hint-title"), step?.title ?? say.hint);
    setText(byId("hint-place"), count > 1 ? say.stepOf(at + 1, count) : "");

    const text = step?.text ?? catalogue.text(hint);
    const [first] = step ? cellsOfStep(step) : hint.cells;
    if (text !== byId("hint-text").textContent) {
      byId("hint-text").scrollTop = 0;
      if (first) this.#board.reveal(first, "center");
    }
    announce(byId("hint-text"), text);
    return withHint(view, hint, at);
  }
}
