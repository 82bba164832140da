// Books as PDF, and batches of images. Their code and fonts are loaded when they are first used,
// and run on a worker.

import { type Gives, given, type Options, request, succeeded } from "./calls.js";
import type * as data from "./generated/types.js";
import type { MetaPuzzle } from "./meta.js";
import { LazyModule } from "./module.js";
import { type Control, Pool } from "./pool.js";
import { listOf, type PuzzleLike, textOf } from "./puzzle.js";

interface Fonts {
  /** Font files to try in order, before the built-in Noto Sans and DejaVu Sans. */
  readonly fonts?: readonly Uint8Array[] | undefined;
  /** Font files to try before all others for bold text. */
  readonly boldFonts?: readonly Uint8Array[] | undefined;
}

type Apart = "puzzles" | "parts" | "language" | keyof Fonts;
export type BookOptions = Options<"book.pdf", Apart> & Control & Fonts;
export type ImageOptions = Options<"book.images", Apart> & Control & Fonts;

/** A puzzle with more to show than its givens: a title, a caption, digits or notes. */
type Picture = Omit<data.BookPicture, "puzzle"> & { readonly puzzle: PuzzleLike };
type Printable = PuzzleLike | MetaPuzzle | Picture;

/** A section of puzzles, or the publisher's own pages. */
export type BookPart = Omit<data.BookPart, "puzzles"> & {
  readonly puzzles?: Iterable<Printable> | undefined;
};

/** The file of one puzzle or answer. */
export type BookImage = Omit<Gives<"book.images">[number], "length"> & {
  readonly bytes: Uint8Array<ArrayBuffer>;
};

const pool = new Pool(new LazyModule(new URL("./books.wasm", import.meta.url)));

const isPicture = (it: Printable): it is Picture => it instanceof Object && "puzzle" in it;

const textsOf = (puzzles: Iterable<Printable>) =>
  listOf(puzzles, "puzzles").map((it) =>
    isPicture(it) ? JSON.stringify({ ...it, puzzle: textOf(it.puzzle) }) : textOf(it),
  );

/** Takes out the options that are not the request's, and puts the fonts' lengths in their place. */
async function split<T extends Control & Fonts>(options: T) {
  const { signal, onProgress, fonts = [], boldFonts = [], ...design } = options;
  const lengths = (files: readonly Uint8Array[]) => files.map((file) => file.byteLength);
  return {
    takes: { ...design, fonts: lengths(fonts), boldFonts: lengths(boldFonts) },
    control: { signal, onProgress },
    bytes: new Uint8Array(await new Blob([...fonts, ...boldFonts] as BlobPart[]).arrayBuffer()),
  };
}

async function pdf(contents: Options<"book.pdf">, options: BookOptions) {
  const { takes, control, bytes } = await split(options);
  const answer = await pool.ask(
    request("book.pdf", null, { ...takes, ...contents }),
    control,
    bytes,
  );
  succeeded(answer);
  return answer.bytes;
}

/** The PDF of a book of puzzles. By default it is A4, with two on a page, their levels and answers. */
export async function book(
  puzzles: Iterable<Printable>,
  options: BookOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  return pdf({ puzzles: textsOf(puzzles) }, options);
}

/** The PDF of a book of sections and pages of your own, in order. */
export async function bookOf(
  parts: Iterable<BookPart>,
  options: BookOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const written = ({ puzzles, ...part }: BookPart) =>
    puzzles ? { ...part, puzzles: textsOf(puzzles) } : part;
  return pdf({ parts: listOf(parts, "parts").map(written) }, options);
}

/** An SVG or PNG file of each puzzle, followed by one of its answer. */
export async function images(
  puzzles: Iterable<Printable>,
  options: ImageOptions,
): Promise<BookImage[]> {
  const texts = textsOf(puzzles);
  const { takes, control, bytes } = await split(options);
  const answer = await pool.ask(
    request("book.images", null, { ...takes, puzzles: texts }),
    control,
    bytes,
  );
  let end = 0;
  return given("book.images", answer).map(({ length, ...file }) => {
    end += length;
    return { ...file, bytes: answer.bytes.slice(end - length, end) };
  });
}

/** The puzzles that repeat an earlier one, as it was or in disguise. */
export async function repeats(
  puzzles: Iterable<Printable>,
  control: Pick<Control, "signal"> = {},
): Promise<Gives<"book.repeats">> {
  const takes = { puzzles: textsOf(puzzles) };
  return given("book.repeats", await pool.ask(request("book.repeats", null, takes), control));
}
