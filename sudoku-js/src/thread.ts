// What a worker runs: it answers each request with an instance of the module that came first.

import { type Answer, Instance } from "./instance.js";
import { node } from "./module.js";

export interface Job {
  readonly module: WebAssembly.Module;
  readonly request: string;
  readonly bytes: Uint8Array | undefined;
}

export type News = { readonly answer: Answer } | { readonly progress: [number, number] };

const PROGRESS_EVERY_MS = 50;

// In Node the port is an event target too.
const port = (node?.("node:worker_threads").parentPort ?? globalThis) as unknown as MessagePort;
const tell = (news: News) => port.postMessage(news);
let instance: Instance | undefined;
let toldAt = 0;

function progress(done: number, total: number): void {
  if (performance.now() - toldAt < PROGRESS_EVERY_MS) return;
  toldAt = performance.now();
  tell({ progress: [done, total] });
}

port.addEventListener("message", ({ data: { module, request, bytes } }: MessageEvent<Job>) => {
  instance ??= new Instance(module, progress);
  toldAt = Number.NEGATIVE_INFINITY;
  tell({ answer: instance.ask(request, bytes) });
});
