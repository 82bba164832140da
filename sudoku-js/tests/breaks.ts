// The pins on declarations must pass an addition, and catch each marked break.

import { calls, makes, reads, writes } from "./frozen/promises.js";

type Then = { digit: number; note?: string };
type Pen = (cell: string, now?: number) => Then;

reads<Then & { added: number }, Then>(true);
writes<(Then & { added?: number }) | "added", Then>(true);
calls<(cell: string | number, now?: number, added?: number) => Then & { added: 1 }, Pen>(true);

// @ts-expect-error: an optional field has gone.
reads<{ digit: number }, Then>(true);
// @ts-expect-error: a field may now be null.
reads<{ digit: number | null; note?: string }, Then>(true);
// @ts-expect-error: an option has gone.
writes<{ digit: number }, Then>(true);
// @ts-expect-error: a new field must be given.
writes<Then & { added: number }, Then>(true);
// @ts-expect-error: a name has gone.
writes<"easy", "easy" | "hard">(true);
// @ts-expect-error: a parameter has gone.
calls<(cell: string) => Then, Pen>(true);
// @ts-expect-error: a parameter must now be given.
calls<(cell: string, now: number) => Then, Pen>(true);
// @ts-expect-error: the result may now be null.
calls<(cell: string, now?: number) => Then | null, Pen>(true);
// @ts-expect-error: a constructor takes something else.
makes<new (cell: number) => Then, Pen>(true);
