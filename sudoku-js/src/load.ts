// The engine comes in two sizes, so that a page with a solo game downloads no more than it needs.

import { LazyModule, type ModuleSource } from "./module.js";

/** @internal */
export const gameModule = new LazyModule(new URL("./game.wasm", import.meta.url));
/** @internal */
export const wholeModule = new LazyModule(new URL("./engine.wasm", import.meta.url));

export interface InitOptions {
  /** Whether to load techniques beyond Expert, races, pictures and so on, as well as the solo game. */
  readonly all?: boolean | undefined;
  /** By default it is `game.wasm` beside this file or, with `all`, `engine.wasm`. */
  readonly source?: ModuleSource | undefined;
}

/** Loads the engine, which a browser must wait for before any other call. Node needs no such step. */
export async function init({ all, source }: InitOptions = {}): Promise<void> {
  if (source !== undefined || !wholeModule.now) await (all ? wholeModule : gameModule).load(source);
}

/** The larger of the modules that are loaded. @internal */
export function loadedModule(): WebAssembly.Module {
  const module = wholeModule.now ?? gameModule.now;
  if (!module) throw new Error("the sudoku engine is not loaded yet: call `await init()` first");
  return module;
}
