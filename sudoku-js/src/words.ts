// Hints, steps and refusals in other languages. Each language is an entry point of its own.

import type { Gives, Options } from "./calls.js";
import { call, Handle } from "./engine.js";
import { failure } from "./errors.js";
import type * as data from "./generated/types.js";

/** A language's tag and its messages in Fluent, as `sudoku-rs/languages/es` has them. */
export type Language = Options<"catalogue.new">;

/** The wording of every message in one language. What it lacks is given in English. */
export class Catalogue {
  readonly #handle: Handle;
  /** Its language's tag. */
  readonly language: string;

  constructor(language: Language = { language: "en" }) {
    if (typeof language === "string") {
      const message = "expected the default export of a module such as sudoku-rs/languages/es";
      throw failure({ kind: "invalid_argument", message, field: "language" });
    }
    this.#handle = Handle.make("catalogue.new", language);
    this.language = language.language;
  }

  /** The Fluent text of the English catalogue, under `en`, to start a translation from. */
  static sources(): Gives<"languages"> {
    return call("languages");
  }

  /** Some words as text, or those of a step, a hint's view or a refusal. */
  text(what: data.Words | { readonly words: data.Words }): string {
    return this.#handle.call("catalogue.text", { words: "words" in what ? what.words : what });
  }

  /** A copy of a step, an explanation or a view, with its text in this language. */
  translate<T extends object>(value: T): T {
    return this.#handle.call("catalogue.translate", { value }) as T;
  }

  /** The title and the description of each technique, rule and level. */
  glossary(): Gives<"catalogue.glossary"> {
    return this.#handle.call("catalogue.glossary");
  }

  /** The keys of the messages that it gives in English, for want of its own. */
  missing(): readonly string[] {
    return this.#handle.call("catalogue.missing");
  }
}
