// Labels for many classic puzzles at once, packed as 81 values each with 0 for a blank.

import { given, type Options, request, succeeded } from "./calls.js";
import { Engine } from "./engine.js";
import { failure } from "./errors.js";
import type * as data from "./generated/types.js";
import type { Answer } from "./instance.js";
import { checked } from "./rows.js";

/** A label for each of some puzzles. */
export interface Labelled<Label> {
  /** What became of each puzzle. */
  readonly statuses: data.Status[];
  /** Each puzzle's label, or null unless it has exactly one solution. */
  readonly labels: (Label | null)[];
}

type Labelling = "rows.rate" | "rows.guesses" | "rows.trace" | "rows.judge";

/** Gives the label at a place in a reply's bytes, and how many bytes it has. */
type Read<Label> = (view: DataView, at: number, levels: readonly data.Level[]) => [Label, number];

function labelled<Label>(
  name: Labelling,
  options: object | undefined,
  [bytes, count]: [Uint8Array, number],
  read: Read<Label>,
): Labelled<Label> {
  return labelsOf(name, Engine.current.ask(request(name, null, options), bytes), count, read);
}

function labelsOf<Label>(
  name: Labelling,
  answer: Answer,
  count: number,
  read: Read<Label>,
): Labelled<Label> {
  const { statuses: names, levels } = given(name, answer);
  const view = new DataView(answer.bytes.buffer, answer.bytes.byteOffset, answer.bytes.length);
  const codes = answer.bytes.subarray(answer.bytes.length - count);
  const statuses = Array.from(codes, (code) => names[code] as data.Status);
  let at = 0;
  const labels = statuses.map((status) => {
    const [label, length] = read(view, at, levels);
    at += length;
    return status === "unique" ? label : null;
  });
  return { statuses, labels };
}

function counted(rows: Uint8Array): [Uint8Array, number] {
  return [checked(rows), rows.length / 81];
}

function words(view: DataView, at: number, length: number): Uint16Array {
  return Uint16Array.from({ length }, (_, place) => view.getUint16(at + 2 * place, true));
}

/** @internal */
export function rated(answer: Answer): Labelled<data.Rating> {
  return labelsOf("rows.rate", answer, answer.bytes.length / 4, (view, at) => {
    const rating = (place: number) => view.getUint8(at + place) / 10;
    return [{ er: rating(0), ep: rating(1), ed: rating(2) }, 3];
  });
}

/** Rates each puzzle by Sudoku Explainer's scale. */
export function rateRows(rows: Uint8Array, options?: Options<"rows.rate">): Labelled<data.Rating> {
  return rated(Engine.current.ask(request("rows.rate", null, options), checked(rows)));
}

/** Counts the guesses that a fixed search makes for each puzzle. */
export function countGuessesRows(
  rows: Uint8Array,
  options?: Options<"rows.guesses">,
): Labelled<number> {
  return labelled("rows.guesses", options, counted(rows), (view, at) => [
    Number(view.getBigUint64(at, true)),
    8,
  ]);
}

/**
 * What each puzzle's explanation places and removes. Each change is five numbers: its step, its
 * technique's place in `techniques()`, 1 if it places or 0 if it removes, its cell and its digit.
 */
export function traceRows(
  rows: Uint8Array,
  options?: Options<"rows.trace">,
): Labelled<Uint16Array> {
  return labelled("rows.trace", options, counted(rows), (view, at) => {
    const length = 5 * view.getUint16(at, true);
    return [words(view, at + 2, length), 2 + 2 * length];
  });
}

/** Judges one move in each grid. Each of `cells` is a place in reading order. */
export function judgeRows(
  rows: Uint8Array,
  cells: ArrayLike<number>,
  digits: ArrayLike<number>,
  options?: Options<"rows.judge">,
): Labelled<data.Judgement> {
  const [, count] = counted(rows);
  if (cells.length !== count || digits.length !== count) {
    const message = `expected a cell and a digit for each of ${count} rows`;
    throw failure({ kind: "invalid_argument", message, field: "cells" });
  }
  // A number that no byte holds is an illegal move, and must not wrap round to a legal one.
  const byte = (value = -1) => (value === (value & 255) ? value : 255);
  const records = new Uint8Array(83 * count);
  for (let row = 0; row < count; row++) {
    records.set(rows.subarray(81 * row, 81 * row + 81), 83 * row);
    records.set([byte(cells[row]), byte(digits[row])], 83 * row + 81);
  }
  return labelled<data.Judgement>("rows.judge", options, [records, count], (view, at, levels) => {
    const level = levels[view.getUint8(at + 1)];
    if (level) return [{ verdict: "right", level }, 2];
    return [view.getUint8(at) === 0 ? { verdict: "illegal" } : { verdict: "wrong" }, 2];
  });
}

/** The candidates of each cell of each grid, as a set whose lowest bit is the digit 1. */
export function candidatesRows(rows: Uint8Array): Uint16Array {
  const answer = Engine.current.ask(request("rows.candidates", null), checked(rows));
  succeeded(answer);
  return words(new DataView(answer.bytes.buffer, answer.bytes.byteOffset), 0, rows.length);
}
