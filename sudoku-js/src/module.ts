// Loading a WebAssembly module.

/** Where a module may come from: its address, a response, its bytes, or the module itself. */
export type ModuleSource =
  string | URL | Response | Promise<Response> | BufferSource | WebAssembly.Module;

/** Node's modules are asked for at run time, so that no bundler has to leave them out. @internal */
export const node = (globalThis.process as typeof process | undefined)?.getBuiltinModule;

/** A module that is compiled once, when it is first needed. @internal */
export class LazyModule {
  readonly #url: URL;
  #compiled: WebAssembly.Module | undefined;
  #loading: Promise<WebAssembly.Module> | undefined;

  constructor(url: URL) {
    this.#url = url;
  }

  /** The module, if it has been loaded or can be read from disk at once. */
  get now(): WebAssembly.Module | undefined {
    if (!this.#compiled && node && this.#url.protocol === "file:") {
      this.#compiled = new WebAssembly.Module(node("node:fs").readFileSync(this.#url));
    }
    return this.#compiled;
  }

  async load(source?: ModuleSource): Promise<WebAssembly.Module> {
    const ready = source === undefined ? this.now : this.#compiled;
    if (ready) return ready;
    this.#loading ??= compile(source ?? this.#url).finally(() => {
      this.#loading = undefined;
    });
    this.#compiled = await this.#loading;
    return this.#compiled;
  }
}

async function compile(source: ModuleSource): Promise<WebAssembly.Module> {
  const found = await (typeof source === "string" || source instanceof URL
    ? fetch(source)
    : source);
  if (!(found instanceof Response)) {
    return found instanceof WebAssembly.Module ? found : WebAssembly.compile(found as BufferSource);
  }
  if (!found.ok) throw new Error(`cannot load ${found.url}: the status is ${found.status}`);
  // Streaming needs this type, which not every server gives.
  return found.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(found)
    : WebAssembly.compile(await found.arrayBuffer());
}
