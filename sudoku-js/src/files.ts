// Other programs' files. The code for them is loaded when it is first used, and runs on a worker.

import { given, type Options, request } from "./calls.js";
import { failure } from "./errors.js";
import type * as data from "./generated/types.js";
import { init } from "./load.js";
import { LazyModule } from "./module.js";
import { type Control, Pool } from "./pool.js";
import { isMany, Puzzle, type PuzzleLike, textOf } from "./puzzle.js";

/** A puzzle, with what a file says about it. */
export type FileRecord = Omit<data.FileRecordData, "puzzle"> & { readonly puzzle: Puzzle };

/** A puzzle to write, by itself or with what to say about it. */
export type FileRecordLike =
  PuzzleLike | (Omit<data.FileRecordDataLike, "puzzle"> & { readonly puzzle: PuzzleLike });

/** What a file holds. */
export interface FileContents {
  /** The records that could be read, in order. */
  readonly records: FileRecord[];
  /** Those that could not. Reading goes on after each. */
  readonly faults: readonly data.FileFault[];
}

const pool = new Pool(new LazyModule(new URL("./files.wasm", import.meta.url)));

/** Reads a link, or a file's text or bytes, in any format and encoding that can be detected. */
export async function read(
  file: string | Uint8Array | ArrayBuffer | Blob,
  options: Options<"file.read", "text"> & Pick<Control, "signal"> = {},
): Promise<FileContents> {
  const { signal, ...takes } = options;
  // A Blob would take anything else as the text that it prints as.
  const isBytes = ArrayBuffer.isView(file) || file instanceof ArrayBuffer || file instanceof Blob;
  if (typeof file !== "string" && !isBytes) {
    const message = "expected a file's text, its bytes or a Blob";
    throw failure({ kind: "invalid_argument", message, field: "file" });
  }
  const bytes = new Uint8Array(await new Blob([file as BlobPart]).arrayBuffer());
  const [answer] = await Promise.all([
    pool.ask(request("file.read", null, takes), { signal }, bytes),
    init(),
  ]);
  const { records, faults } = given("file.read", answer);
  return {
    records: records.map((record) => ({ ...record, puzzle: new Puzzle(record.puzzle) })),
    faults,
  };
}

/** The text of a file of one puzzle, or of many. In `sudokupad` and `fpuzzles`, each line is a link. */
export async function write(
  puzzles: FileRecordLike | Iterable<FileRecordLike>,
  format: data.Format,
  options: Options<"file.write", "records" | "format" | "language"> = {},
): Promise<string> {
  const records = Array.from(isMany<FileRecordLike>(puzzles) ? puzzles : [puzzles], (one) =>
    typeof one === "object" && one !== null && "puzzle" in one
      ? { ...one, puzzle: textOf(one.puzzle) }
      : { puzzle: textOf(one) },
  );
  const takes = { ...options, records, format };
  return given("file.write", await pool.ask(request("file.write", null, takes), {}));
}
