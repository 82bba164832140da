// A game in this window, kept in step with its save.

import { Game, SudokuError } from "../../pkg/index.js";
import { toast } from "../dom.js";
import { record } from "../library.js";
import { recall, remember } from "../memory.js";
import { forEngine } from "../settings.js";
import { say } from "../words.js";

/** @import { Entry, Origin } from "../library.js" */

/**
 * The same game may be open in several windows. Each takes up what another has stored before it
 * acts, and one that has been overtaken stores nothing until the player acts in it again.
 */
export class Sitting {
  /** The save as this window last read or wrote it. @type {string | undefined} */
  #save;
  #isInUse = true;
  #hasWarned = false;

  /**
   * @param {string} key
   * @param {Origin & {save?: string}} origin
   * @param {Game} game
   */
  constructor(key, origin, game) {
    this.key = key;
    this.origin = origin;
    this.game = game;
    this.#save = origin.save;
    game.configure(forEngine());
  }

  /** @type {(entry: Entry | null) => Game | null} null if it is damaged */
  static load(entry) {
    try {
      return typeof entry?.save === "string" ? Game.load(entry.save) : null;
    } catch (error) {
      if (error instanceof SudokuError && error.kind !== "unknown_call") return null;
      throw error;
    }
  }

  /** @type {(entry: Entry | null) => boolean} as far as the part of the engine that is loaded can tell */
  static isSound(entry) {
    try {
      return Sitting.load(entry) !== null;
    } catch (error) {
      if (error instanceof SudokuError) return true;
      throw error;
    }
  }

  /** Takes up another window's progress, and says whether there was any. */
  catchUp() {
    const entry = recall(this.key);
    const game = entry?.save !== this.#save && Sitting.load(entry);
    if (game) [this.game, this.#save, this.#isInUse] = [game, entry.save, false];
    return Boolean(game);
  }

  /**
   * Does what the player asked, unless the game is paused or over, and stores the result.
   * @param {(game: Game) => unknown} action
   */
  act(action) {
    this.catchUp();
    this.#isInUse = true;
    try {
      action(this.game);
    } catch (error) {
      const isShut = error instanceof SudokuError && ["paused", "game_over"].includes(error.kind);
      if (!isShut) throw error;
    }
    this.#store();
  }

  /**
   * Like `act`, for what happens by itself, such as the passing of time.
   * @param {(game: Game) => unknown} action
   */
  idle(action) {
    if (!this.catchUp() && this.#isInUse) this.act(action);
  }

  #store() {
    const { key, game, origin } = this;
    const { status, elapsedMs: elapsed, ...view } = game.view();
    const save = game.save();
    if (save === this.#save) return;
    this.#save = save;
    // A paused game's view hides its progress, which is as it was last stored.
    const { filled = 0, isUntouched = false } = view.paused
      ? (recall(key) ?? {})
      : { filled: view.filledPercent, isUntouched: !view.canUndo && !view.canRedo };
    /** @type {Entry} */
    const entry = { ...origin, save, status, filled, elapsed, isUntouched, at: Date.now() };
    if (!remember(key, entry) && !this.#hasWarned) {
      this.#hasWarned = true;
      toast(say.notStoring);
    }
    const { kind, level, day } = origin;
    if (status === "solved")
      record({ key, kind, level, day, ms: elapsed, hints: view.helpUsed.hints });
  }
}
