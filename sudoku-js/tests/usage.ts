// Compiled by strict tsc against the installed package: the types must catch each marked mistake.

import { deal, Game, type GameView, type Level, type RaceEvent, Table } from "sudoku-rs";

const game = new Game(deal("hard", { seed: 7n, variant: "6+killer" }));
export const view: GameView = game.view();
export const level: Level = game.puzzle.grade();
export const digit: number | null | undefined = view.cells[0]?.digit;

const hint = game.hint();
export const sentence = hint.type === "placement" ? hint.steps[0]?.text : undefined;
export const percent = (event: RaceEvent) => (event.type === "progress" ? event.filledPercent : 0);
new Table("ann", { level: "easy" }).handle("bo", { type: "pen", cell: [0, 0], digit: 1, seq: 1 });

// @ts-expect-error: there is no such level.
deal("tricky");
// @ts-expect-error: there is no such option.
deal("hard", { sead: 7 });
// @ts-expect-error: WebAssembly has one thread.
game.puzzle.solve({ threads: 2 });
// @ts-expect-error: a pen move needs a digit.
game.play({ type: "pen", cell: [0, 2] });
// @ts-expect-error: fields are in camelCase.
export const elapsed = view.elapsed_ms;
// @ts-expect-error: only some hints have steps.
export const steps = hint.steps;
