import { timed } from "./calls.js";
import { Handle, wrap } from "./engine.js";
import type { When } from "./game.js";
import type * as data from "./generated/types.js";
import { Playable } from "./moves.js";
import { Puzzle } from "./puzzle.js";

/**
 * A player's end of a race, which shows a move before the table has answered. A move gives the
 * request to send as `JSON.stringify(request)`, or null if there is nothing to send.
 */
export class RaceClient extends Playable<data.TableRequest | null> {
  readonly #handle: Handle;

  /** A client for the person whose view this is. */
  constructor(view: data.TableView | string, options?: When) {
    super();
    this.#handle =
      view instanceof Handle ? view : Handle.make("client.new", { ...timed(options), view });
  }

  /** A client that goes on apart from this one. */
  copy(): RaceClient {
    return wrap(RaceClient, this.#handle.make("client.copy"));
  }

  /** Takes a view, an event or a reply from the table, or its JSON. */
  receive(
    message: data.TableView | data.RaceEvent | data.TableReply | string,
    options?: When,
  ): void {
    this.#handle.call("client.receive", { ...timed(options), message });
  }

  /** Numbers a command. A move that the table would refuse throws a `RefusedError` here. */
  send(command: data.CommandLike): data.TableRequest | null {
    return this.#handle.call("client.send", { command });
  }

  /** Changes some of the player's settings: those of input and of what is highlighted. */
  configure(settings: data.SettingsChanges): void {
    this.#handle.call("client.configure", { settings });
  }

  play(move: data.Move): data.TableRequest | null {
    return this.send(move);
  }

  input(input: data.Input): data.TableRequest | null {
    return this.#handle.call("client.input", { input });
  }

  /** The requests with no answer yet, oldest first. Sending them again does no harm. */
  get pending(): readonly data.TableRequest[] {
    return this.#handle.call("client.pending");
  }

  /** Whether it has missed something, and should be given a new view. */
  get needsView(): boolean {
    return this.#handle.call("client.needs_view");
  }

  /** The table as the player should see it, with their pending moves on their sheet. */
  tableView(options?: When): data.TableView {
    return this.#handle.call("client.table_view", timed(options));
  }

  /** The player's sheet with their pick and mode, or null in the lobby. */
  sheetView(): data.SheetView | null {
    return this.#handle.call("client.sheet_view");
  }

  /** The puzzle, or null in the lobby. */
  get puzzle(): Puzzle | null {
    const puzzle = this.#handle.call("client.puzzle");
    return puzzle && new Puzzle(puzzle);
  }
}
