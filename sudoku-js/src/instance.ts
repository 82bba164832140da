// One instance of a WebAssembly module: a session of the engine, with its own memory.

interface Exports {
  readonly memory: WebAssembly.Memory;
  start(): void;
  room(length: number): number;
  call(length: number): number;
}

/** What the engine answers. */
export interface Answer {
  readonly worked: boolean;
  /** What the call gives or, if it failed, the whole reply. */
  readonly json: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const NO_BYTES = new Uint8Array();

export class Instance {
  readonly #exports: Exports;

  constructor(
    module: WebAssembly.Module,
    progress: (done: number, total: number) => void = () => {},
  ) {
    const { exports } = new WebAssembly.Instance(module, { host: { progress } });
    this.#exports = exports as unknown as Exports;
    this.#exports.start();
  }

  ask(request: string, bytes: Uint8Array = NO_BYTES): Answer {
    const { memory, room, call } = this.#exports;
    const text = encoder.encode(request);
    const length = text.length + bytes.length;
    // Addresses come as signed numbers. Any call may replace the memory's buffer.
    const start = length < 2 ** 31 ? room(length) >>> 0 : 0;
    if (start === 0) throw new RangeError(`the engine has no room for ${length} bytes`);
    const input = new Uint8Array(memory.buffer, start, length);
    input.set(text);
    input.set(bytes, text.length);

    const places = call(text.length) >>> 0;
    const [worked, json, jsonLength, output, outputLength] = new Uint32Array(
      memory.buffer,
      places,
      5,
    );
    return {
      worked: worked === 1,
      json: decoder.decode(new Uint8Array(memory.buffer, json, jsonLength)),
      bytes: outputLength ? new Uint8Array(memory.buffer, output, outputLength).slice() : NO_BYTES,
    };
  }
}
