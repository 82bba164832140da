// Books as PDF. Their code and fonts are loaded when they are first used, and run on a worker.

import { type Options, request, succeeded } from "./calls.js";
import { LazyModule } from "./module.js";
import { type Control, Pool } from "./pool.js";
import { type PuzzleLike, textOf } from "./puzzle.js";

export type BookOptions = Options<"book.pdf", "puzzles" | "fonts" | "boldFonts"> &
  Pick<Control, "signal"> & {
    /** Font files to try in order, before the built-in Noto Sans and DejaVu Sans. */
    readonly fonts?: readonly Uint8Array[] | undefined;
    /** Font files to try before all others for bold text. */
    readonly boldFonts?: readonly Uint8Array[] | undefined;
  };

const pool = new Pool(new LazyModule(new URL("./books.wasm", import.meta.url)));

/** The PDF of a book of puzzles. By default it is A4, with two on a page, their levels and answers. */
export async function book(
  puzzles: Iterable<PuzzleLike>,
  options: BookOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const { signal, fonts = [], boldFonts = [], ...design } = options;
  const takes = {
    ...design,
    puzzles: Array.from(puzzles, textOf),
    fonts: fonts.map((font) => font.byteLength),
    boldFonts: boldFonts.map((font) => font.byteLength),
  };
  const bytes = new Uint8Array(
    await new Blob([...fonts, ...boldFonts] as BlobPart[]).arrayBuffer(),
  );
  const answer = await pool.ask(request("book.pdf", null, takes), { signal }, bytes);
  succeeded(answer);
  return answer.bytes;
}
