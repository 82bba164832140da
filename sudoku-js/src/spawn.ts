import { node } from "./module.js";
import type { Job, News } from "./thread.js";

/** A browser's worker or Node's. */
export interface Thread {
  onNews: (news: News) => void;
  onError: (error: unknown) => void;
  start(job: Job): void;
  /** Lets Node exit while it waits for more. */
  rest(): void;
  end(): void;
}

export function spawn(): Thread {
  const listeners = { onNews() {}, onError() {} };
  if (node && typeof Worker === "undefined") {
    // Spelt so that a bundler does not take it for an asset.
    const url = import.meta.url.replace(/[^/]*$/, "thread.js");
    // The script's own flags, such as `--input-type`, may be wrong for a file.
    const worker = new (node("node:worker_threads").Worker)(new URL(url), { execArgv: [] });
    const thread: Thread = {
      ...listeners,
      start(job) {
        worker.ref();
        worker.postMessage(job);
      },
      rest: () => worker.unref(),
      end: () => void worker.terminate(),
    };
    worker
      .on("message", (news) => thread.onNews(news))
      .on("error", (error) => thread.onError(error));
    return thread;
  }
  // Bundlers look for exactly this expression.
  const worker = new Worker(new URL("./thread.js", import.meta.url), { type: "module" });
  const thread: Thread = {
    ...listeners,
    start: (job) => worker.postMessage(job),
    rest() {},
    end: () => worker.terminate(),
  };
  worker.onmessage = (event) => thread.onNews(event.data);
  worker.onerror = (event) =>
    thread.onError(new Error(event.message ?? "the sudoku worker did not load"));
  return thread;
}
