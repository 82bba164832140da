import { type Options, seeded, timed } from "./calls.js";
import { call, Handle, wrap } from "./engine.js";
import type { When } from "./game.js";
import type * as data from "./generated/types.js";
import { type PuzzleLike, textOf } from "./puzzle.js";

export type TableOptions = Options<"table.new", "host" | "puzzle"> & {
  /** The puzzle for the first race, whose variant is then the table's. */
  readonly puzzle?: PuzzleLike | undefined;
};

function open(host: string, options: TableOptions): Handle {
  const puzzle = options?.puzzle && textOf(options.puzzle);
  return Handle.make("table.new", { ...seeded(timed(options)), host, puzzle });
}

/**
 * A table for races, which a server hosts. It has no sockets: pass it each command, and deliver the
 * events that it gives. `JSON.stringify` makes a reply, an event or a view into its message.
 */
export class Table {
  readonly #handle: Handle;

  /** Opens a table, with the person whose id is `host` seated. */
  constructor(host: string, options: TableOptions) {
    this.#handle = (host as unknown) instanceof Handle ? (host as never) : open(host, options);
  }

  /** Brings back a table from a snapshot and any `journal`. Everyone is away until they reconnect. */
  static restore(snapshot: string, options?: Options<"table.restore", "snapshot">): Table {
    return wrap(Table, Handle.make("table.restore", { ...timed(options), snapshot }));
  }

  /** Brings back a table with everyone as connected as they were, for a server that let it sleep. */
  static restoreConnected(snapshot: string, options?: When): Table {
    return wrap(Table, Handle.make("table.restore_connected", { ...timed(options), snapshot }));
  }

  /** A snapshot. It holds every secret, so it is for the server alone. */
  save(options?: When): string {
    return this.#handle.call("table.save", timed(options));
  }

  /** A table that goes on apart from this one. */
  copy(): Table {
    return wrap(Table, this.#handle.make("table.copy"));
  }

  /**
   * Takes a command, or its JSON as a player sent it. The caller must have made sure that it comes
   * from `who`. A refusal does not throw: it is in the reply, and may come with events to deliver.
   */
  handle(who: string, command: data.TableRequestLike | string, options?: When): data.Outcome {
    return this.#handle.call("table.handle", { ...timed(options), who, command });
  }

  /** Applies the deadlines that have passed. */
  tick(options?: When): data.Outcome {
    return this.#handle.call("table.tick", timed(options));
  }

  /** When `tick` is next needed, on the clock of `now`. Any call may change it. */
  get nextDeadline(): number | null {
    return this.#handle.call("table.next_deadline");
  }

  /** All that `who` may know. */
  view(who: string, options?: When): data.TableView {
    return this.#handle.call("table.view", { ...timed(options), who });
  }

  /** Everyone at the table, in no particular order. */
  get people(): readonly data.PersonId[] {
    return this.#handle.call("table.people");
  }

  /** The log of the last race to end. It is for the operator alone. */
  get log(): data.RaceLog | null {
    return this.#handle.call("table.log");
  }
}

/** Plays a race log again, and gives how it ends. */
export function replayLog(log: data.RaceLog | string): data.RaceResult {
  return call("log.replay", { log });
}
