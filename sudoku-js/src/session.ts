import { call } from "./engine.js";
import type * as data from "./generated/types.js";
import { Instance } from "./instance.js";
import { loadedModule } from "./load.js";

/**
 * The engine's call layer as it is in every language: JSON in snake_case, as `schema.json`
 * describes it. It has all the calls but those for files and books.
 */
export class Session {
  readonly #instance = new Instance(loadedModule());

  /** Answers a request with `{"gives": …}` or `{"error": …}`, and any bytes that go with that. */
  call(request: string, bytes?: Uint8Array): { json: string; bytes: Uint8Array } {
    const answer = this.#instance.ask(request, bytes);
    return { json: answer.worked ? `{"gives":${answer.json}}` : answer.json, bytes: answer.bytes };
  }
}

/** The release of the engine that is loaded, its kernel, and the names of its calls. */
export function about(): data.About {
  return call("about");
}
