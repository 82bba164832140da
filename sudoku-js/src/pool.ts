// Workers that answer requests. The engine cannot be interrupted, so aborting ends its worker.

import type { Answer } from "./instance.js";
import { type LazyModule, node } from "./module.js";
import { spawn, type Thread } from "./spawn.js";

/** How to watch and stop long work. */
export interface Control {
  /** Aborting it stops the work at once, and rejects the promise with its reason. */
  readonly signal?: AbortSignal | undefined;
  /** Hears how much is done, and of how much at most. */
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

/** @internal */
export class Pool {
  readonly #module: LazyModule;
  readonly #idle: Thread[] = [];
  readonly #waiting = new Set<() => void>();
  #room = node?.("node:os").availableParallelism() ?? navigator.hardwareConcurrency ?? 2;

  constructor(module: LazyModule) {
    this.#module = module;
  }

  async ask(request: string, control: Control, bytes?: Uint8Array): Promise<Answer> {
    const { signal, onProgress } = control;
    signal?.throwIfAborted();
    const module = await this.#module.load();
    await this.#turn(signal);
    let thread: Thread | undefined;
    let abort = () => {};
    try {
      signal?.throwIfAborted();
      const taken = this.#idle.pop() ?? spawn();
      thread = taken;
      const answer = await new Promise<Answer>((resolve, reject) => {
        abort = () => reject(signal?.reason);
        signal?.addEventListener("abort", abort);
        taken.onError = reject;
        taken.onNews = (news) => {
          try {
            if ("answer" in news) resolve(news.answer);
            else onProgress?.(...news.progress);
          } catch (error) {
            reject(error);
          }
        };
        taken.start({ module, request, bytes });
      });
      taken.rest();
      this.#idle.push(taken);
      return answer;
    } catch (error) {
      if (thread) thread.onNews = () => {};
      thread?.end();
      throw error;
    } finally {
      signal?.removeEventListener("abort", abort);
      this.#leave();
    }
  }

  /** Waits until fewer requests are in hand than there are cores. */
  async #turn(signal: AbortSignal | undefined): Promise<void> {
    signal?.throwIfAborted();
    if (this.#room > 0) {
      this.#room -= 1;
      return;
    }
    return new Promise((resolve, reject) => {
      const abort = () => {
        this.#waiting.delete(go);
        reject(signal?.reason);
      };
      const go = () => {
        signal?.removeEventListener("abort", abort);
        resolve();
      };
      signal?.addEventListener("abort", abort, { once: true });
      this.#waiting.add(go);
    });
  }

  #leave(): void {
    const [next] = this.#waiting;
    if (!next) {
      this.#room += 1;
      return;
    }
    this.#waiting.delete(next);
    next();
  }
}
