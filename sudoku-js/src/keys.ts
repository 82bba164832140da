import type { Input } from "./generated/types.js";

/** A key's name, such as `5` or `left`, or a `KeyboardEvent`. */
export type KeyLike =
  | string
  | {
      readonly key: string;
      readonly code?: string;
      readonly shiftKey?: boolean;
      readonly ctrlKey?: boolean;
      readonly metaKey?: boolean;
      readonly altKey?: boolean;
    };

/** @internal */
export function keyInput(pressed: KeyLike): Input {
  const event = typeof pressed === "string" ? { key: pressed } : pressed;
  const { key, code = "", shiftKey: shift, ctrlKey: ctrl, metaKey: meta, altKey: alt } = event;
  // A digit goes by its key's place, since Shift and the layout change its symbol. So does a letter
  // of another alphabet.
  const byPlace =
    /^Digit\d$/.test(code) || (shift && /^Numpad\d$/.test(code)) || /^[^ -~]$/.test(key);
  return { type: "key", key: (byPlace && code) || key, shift, ctrl, meta, alt };
}
