// The engine on this thread, and the objects that live in it.

import { type CallName, type Gives, given, request, type Takes } from "./calls.js";
import type { CellView } from "./generated/types.js";
import { Instance } from "./instance.js";
import { loadedModule } from "./load.js";

/**
 * Finalisers run only between tasks, so one long loop could fill the engine's memory with objects
 * that it has dropped. Past this many, new ones go to a fresh instance, and the collector can take
 * the old one whole.
 */
const OBJECTS_PER_INSTANCE = 2000;

/** @internal */
export class Engine extends Instance {
  static #current: Engine | undefined;
  /** The looks of a cell that `game.redraw` has given. */
  readonly looks: CellView[] = [];
  #objects = 0;
  readonly #module: WebAssembly.Module;
  readonly #dropped = new FinalizationRegistry<number>((object) => this.#free(object));

  private constructor(module: WebAssembly.Module) {
    super(module);
    this.#module = module;
  }

  /** The instance in which new objects are made. */
  static get current(): Engine {
    const [module, last] = [loadedModule(), Engine.#current];
    if (last && last.#module === module && last.#objects < OBJECTS_PER_INSTANCE) return last;
    Engine.#current = new Engine(module);
    return Engine.#current;
  }

  call<Name extends CallName>(name: Name, on: string | null, takes?: Takes<Name>): Gives<Name> {
    return given(name, this.ask(request(name, on, takes)));
  }

  /** Keeps an object for as long as `owner` lives. */
  keep(object: number, owner: object): void {
    this.#objects += 1;
    this.#dropped.register(owner, object);
  }

  #free(object: number): void {
    this.#objects -= 1;
    this.call("free", null, { object });
  }
}

/** Makes a call that has no subject. @internal */
export function call<Name extends CallName>(name: Name, takes?: Takes<Name>): Gives<Name> {
  return Engine.current.call(name, null, takes);
}

/** The calls that make an object. */
type Maker = { [Name in CallName]: Gives<Name> extends number ? Name : never }[CallName];

/** An object in the engine, which is freed when this is collected. @internal */
export class Handle {
  readonly engine: Engine;
  readonly #on: string;

  private constructor(engine: Engine, object: number) {
    this.engine = engine;
    this.#on = String(object);
    engine.keep(object, this);
  }

  static make<Name extends Maker>(name: Name, takes: Takes<Name>): Handle {
    const engine = Engine.current;
    return new Handle(engine, engine.call(name, null, takes));
  }

  /** Makes another object from this one. */
  make<Name extends Maker>(name: Name, takes?: Takes<Name>): Handle {
    return new Handle(this.engine, this.call(name, takes));
  }

  call<Name extends CallName>(name: Name, takes?: Takes<Name>): Gives<Name> {
    return this.engine.call(name, this.#on, takes);
  }
}

/** An instance of `Class` around a handle, which its constructor takes in place of its first argument. @internal */
export function wrap<T>(Class: new (first: never, ...rest: never[]) => T, handle: Handle): T {
  return new Class(handle as never);
}
