import { type Options, timed } from "./calls.js";
import { Handle, wrap } from "./engine.js";
import type * as data from "./generated/types.js";
import { Playable } from "./moves.js";
import { Puzzle, type PuzzleLike, textOf } from "./puzzle.js";
import { Sheet } from "./sheet.js";

/** When something is done. */
export type When = Options<"game.pause">;

/**
 * A solo game: digits and notes with undo, a picked cell, a clock, and help on request.
 * `now` is the time in milliseconds on any clock. Pass it always, or never.
 */
export class Game extends Playable<data.Change, When> {
  readonly #handle: Handle;
  #puzzle: Puzzle | undefined;

  /** Starts a game. The puzzle must have exactly one solution. */
  constructor(puzzle: PuzzleLike, options?: Options<"game.new", "puzzle">) {
    super();
    this.#handle =
      puzzle instanceof Handle
        ? puzzle
        : Handle.make("game.new", { ...options, puzzle: textOf(puzzle) });
  }

  /** Brings back a game that any language saved. The time away does not count. */
  static load(save: string, options?: Options<"game.load", "save">): Game {
    return wrap(Game, Handle.make("game.load", { ...timed(options), save }));
  }

  /** The whole game as one line of JSON. It does not hold the solution. */
  save(options?: When): string {
    return this.#handle.call("game.save", timed(options));
  }

  /** A game that goes on apart from this one. */
  copy(): Game {
    return wrap(Game, this.#handle.make("game.copy"));
  }

  /** The puzzle. */
  get puzzle(): Puzzle {
    this.#puzzle ??= new Puzzle(this.#handle.call("game.puzzle"));
    return this.#puzzle;
  }

  /** The solution, once the game has ended. */
  get solution(): data.Grid | null {
    return this.#handle.call("game.solution");
  }

  /** What to draw. Cells are frozen, and one that has not changed is nearly always the same object. */
  view(options?: Options<"game.redraw">): data.GameView {
    const known = this.#handle.engine.looks;
    const { kept, view, looks } = this.#handle.call("game.redraw", timed(options));
    known.length = kept;
    known.push(...view.cells.map(frozen));
    return { ...view, cells: looks.map((place) => known[place] as data.CellView) };
  }

  play(move: data.Move, options?: When): data.Change {
    return this.#handle.call("game.play", { ...timed(options), move });
  }

  input(input: data.Input, options?: When): data.Change {
    return this.#handle.call("game.input", { ...timed(options), input });
  }

  /** Its settings. */
  get settings(): data.Settings {
    return this.#handle.call("game.settings");
  }

  /** Changes some of the settings. */
  configure(settings: data.SettingsChanges, options?: When): data.Change {
    return this.#handle.call("game.configure", { ...timed(options), settings });
  }

  /** Stops the clock. */
  pause(options?: When): void {
    this.#handle.call("game.pause", timed(options));
  }

  /** Ends a pause. */
  resume(options?: When): void {
    this.#handle.call("game.resume", timed(options));
  }

  /** The next thing to do. The view shows one more stage of it with each call. */
  hint(options?: Options<"game.hint">): data.Hint {
    return this.#handle.call("game.hint", timed(options));
  }

  /** Plays the hint as one move. */
  applyHint(options?: Options<"game.apply_hint">): data.Change {
    return this.#handle.call("game.apply_hint", timed(options));
  }

  /** Takes the hint off the view. */
  dismissHint(options?: When): data.Change {
    return this.#handle.call("game.dismiss_hint", timed(options));
  }

  /** Writes every digit that singles give, as one move. It counts as a hint. */
  finishSingles(options?: When): data.Change {
    return this.#handle.call("game.finish_singles", timed(options));
  }

  /** The cells whose pen digits are wrong. The view marks each until its digit changes. */
  check(options?: When): data.CellSet {
    return this.#handle.call("game.check", timed(options));
  }

  /** Notes in every empty cell all the digits that no peer holds, as one move. */
  fillNotes(options?: When): data.Change {
    return this.#handle.call("game.fill_notes", timed(options));
  }

  /** Gives up and shows the answer. This cannot be undone. */
  showAnswer(options?: When): data.Change {
    return this.#handle.call("game.show_answer", timed(options));
  }

  /** Undoes moves until no wrong digit is left. It counts as a check. */
  undoMistakes(options?: When): data.Change {
    return this.#handle.call("game.undo_mistakes", timed(options));
  }

  /** Puts the sheet back as it was at the start, as one move. The clock and the counts go on. */
  clear(options?: When): data.Change {
    return this.#handle.call("game.clear", timed(options));
  }

  /** Begins again, even once the game has ended. Only the settings and the app's data are kept. */
  restart(options?: When): data.Change {
    return this.#handle.call("game.restart", timed(options));
  }

  /** Keeps the sheet as it stands under a name, in place of any checkpoint of that name. */
  setCheckpoint(name: string): void {
    this.#handle.call("game.set_checkpoint", { name });
  }

  /** Puts the sheet back as it was at a checkpoint, as one move. */
  returnToCheckpoint(name: string, options?: When): data.Change {
    return this.#handle.call("game.return_to_checkpoint", { ...timed(options), name });
  }

  /** Drops a checkpoint, and says whether there was one of that name. */
  removeCheckpoint(name: string): boolean {
    return this.#handle.call("game.remove_checkpoint", { name });
  }

  /** Every turn since the setting `log` was turned on, or null while it is off. */
  log(): readonly data.Turn[] | null {
    return this.#handle.call("game.log");
  }

  /** The sheet as it looked just after a turn of the log, or null if there is no such turn. */
  replay(turn: number): data.SheetView | null {
    return this.#handle.call("game.replay", { turn });
  }

  /** What the log adds up to, or null if there is none. */
  statistics(): data.GameStatistics | null {
    return this.#handle.call("game.statistics");
  }

  /** Any text of the app's own, such as JSON, which is kept in saves. */
  get appData(): string | null {
    return this.#handle.call("game.app_data");
  }

  set appData(data: string | null) {
    this.#handle.call("game.set_app_data", { data });
  }

  /** A copy of its sheet, with its history. */
  sheet(): Sheet {
    return wrap(Sheet, this.#handle.make("game.sheet"));
  }

  /** Draws its view as an SVG document. */
  svg(options?: Options<"game.svg">): string {
    return this.#handle.call("game.svg", options);
  }
}

function frozen<T>(value: T): T {
  if (typeof value === "object" && value !== null)
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}
