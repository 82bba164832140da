// A call's request and its reply, with the types of both.

import { failure } from "./errors.js";
import { CALL_SHAPES } from "./generated/shapes.js";
import type { CallError, Calls } from "./generated/types.js";
import type { Answer } from "./instance.js";
import { camelCase, fromEngine, parse, toEngine } from "./spelling.js";

export type CallName = keyof Calls;
export type Takes<Name extends CallName> = Calls[Name]["takes"];
export type Gives<Name extends CallName> = Calls[Name]["gives"];

/** A whole number below 2⁶⁴, its text, or 64 hexadecimal digits. */
export type SeedLike = number | bigint | string;

type Defaults = {
  /** The time in milliseconds, on any clock. The default is `performance.now()`. */
  readonly now?: number | undefined;
  /** The same seed gives the same result everywhere. */
  readonly seed?: SeedLike | undefined;
};

/**
 * A call's arguments, apart from those that a method takes by themselves, such as
 * `Options<"game.new", "puzzle">`. WebAssembly has one thread, so none takes `threads`.
 */
export type Options<Name extends CallName, Apart extends string = never> = Omit<
  Takes<Name>,
  Apart | keyof Defaults | "threads"
> &
  Pick<Defaults, keyof Defaults & keyof Takes<Name>>;

/** Spreading a bare seed or time, as in `deal("hard", 7)`, would drop it without a word. */
function named<T>(options: T | undefined): T {
  if (options === undefined || typeof options === "object") return options as T;
  const message = `expected an object of options, not a ${typeof options}`;
  throw failure({ kind: "invalid_argument", message, field: "options" });
}

/** Fills in the time. A part of a millisecond, as a browser's clock has, is dropped. @internal */
export function timed<T extends Pick<Defaults, "now">>(options?: T): T & { now: number } {
  const now = options?.now ?? performance.now();
  return { ...named(options), now: typeof now === "number" ? Math.floor(now) : now };
}

/** Fills in a fresh seed, of which the engine has no source here, unless one is given. @internal */
export function seeded<T extends Pick<Defaults, "seed">>(
  options?: T,
  seed: SeedLike = options?.seed ?? freshSeed(),
): Omit<T, "seed"> & { seed: number | string } {
  return { ...named(options), seed: typeof seed === "bigint" ? String(seed) : seed };
}

function freshSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** `on` is the JSON of the subject, if there is one. @internal */
export function request<Name extends CallName>(
  name: Name,
  on: string | null,
  takes?: Takes<Name>,
): string {
  const json = JSON.stringify(toEngine(takes ?? {}, CALL_SHAPES[name][0], ""));
  return `{"call":"${name}","on":${on},"with":${json}}`;
}

/** The JSON that a call gave. It throws the error of one that failed. @internal */
export function succeeded({ worked, json }: Answer): string {
  if (worked) return json;
  const error: CallError = JSON.parse(json).error;
  if (error.kind === "unknown_call") {
    const message = "this needs the whole engine: call `await init({ all: true })` at the start";
    throw failure({ ...error, message, field: null });
  }
  const field = error.field === "on" ? null : error.field && camelCase(error.field);
  // These messages list the fields that there are.
  const listsFields = /^(bad settings: )?(unknown|missing) field/.test(error.message);
  throw failure({
    ...error,
    field,
    message: listsFields ? camelCase(error.message) : error.message,
  });
}

/** What a call gave. @internal */
export function given<Name extends CallName>(name: Name, answer: Answer): Gives<Name> {
  return fromEngine(parse(succeeded(answer)), CALL_SHAPES[name][1]) as Gives<Name>;
}
