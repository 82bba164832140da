// Which game the page's address asks for: a saved one, a fresh deal, the daily one, or a link's.

import { Game, init, SudokuError } from "../../pkg/index.js";
import * as worker from "../../pkg/worker.js";
import { dailyKey, freshKey, games, isGameKey, tidy, today, unfinished } from "../library.js";
import { keys, recall } from "../memory.js";
import { kindWithKey, MENU } from "../menu.js";
import { partsOf } from "../puzzle-link.js";
import { forNewGame } from "../settings.js";
import { say } from "../words.js";
import { Sitting } from "./sitting.js";

/** A game that cannot be opened. The message is for the player. */
export class CannotOpen extends Error {}

/** @type {(error: unknown) => string} why the engine would not play a puzzle */
export function whyUnplayable(error) {
  if (!(error instanceof SudokuError)) throw error;
  /** @type {Record<string, string>} */
  const causes = {
    no_solution: say.noSolution,
    multiple_solutions: say.manySolutions,
    budget_spent: say.tooHard,
  };
  return causes[error.kind] ?? say.unreadable(error.message);
}

/** @type {(key: string) => Promise<Sitting>} */
async function resume(key) {
  const entry = isGameKey(key) ? recall(key) : null;
  if (!entry && !keys().includes(key)) throw new CannotOpen(say.notKept);
  if (entry?.level === "beyond") await init({ all: true });
  const game = Sitting.load(entry);
  if (!game) throw new CannotOpen(say.damaged);
  return new Sitting(key, entry, game);
}

/** @type {(kindKey: string | null, wanted: string | null) => Promise<Sitting>} */
async function deal(kindKey, wanted) {
  const kind = kindKey === null ? MENU[0] : kindWithKey(kindKey);
  const level = kind?.levels.find((one) => one === wanted || wanted === null);
  if (!kind || !level) throw new CannotOpen(say.notOffered);
  const puzzle = await worker.deal(level, { variant: kind.variant });
  tidy();
  const game = new Game(puzzle, { settings: forNewGame() });
  return new Sitting(freshKey(), { kind: kind.key, level }, game);
}

/** The date is the seed, so everyone has the same one. @type {(wanted: string) => Promise<Sitting>} */
async function daily(wanted) {
  const [kind, day] = [MENU[0], today()];
  const level = kind.levels.find((one) => one === wanted) ?? kind.levels[0];
  const key = dailyKey(day, level);
  if (Sitting.load(recall(key))) return resume(key);
  const puzzle = await worker.deal(level, { seed: day.replaceAll("-", "") });
  tidy();
  const game = new Game(puzzle, { settings: forNewGame() });
  return new Sitting(key, { kind: kind.key, level, day }, game);
}

/** @type {(source: string) => Promise<Sitting>} */
async function linked(source) {
  const begun = games().find(([, entry]) => entry.source === source && Sitting.isSound(entry));
  if (begun) return resume(begun[0]);
  const { puzzle = "", name, author, rules, caveats, digits, notes } = partsOf(source);
  try {
    // A search that runs away does so on a worker, where it does not freeze the page.
    const level = await worker.grade(puzzle);
    // Its hints may take techniques that only the whole engine has.
    if (level === "beyond") await init({ all: true });
    const noted = notes?.split(",").map((cell) => Array.from(cell, (one) => parseInt(one, 36)));
    const game = new Game(puzzle, { settings: forNewGame(), digits, notes: noted });
    return new Sitting(freshKey(), { source, level, name, author, rules, caveats }, game);
  } catch (error) {
    throw new CannotOpen(whyUnplayable(error));
  }
}

/** @type {(address: URL) => Promise<Sitting | null>} null if it asks for nothing, and nothing is kept */
export async function start({ searchParams: query, hash }) {
  if (partsOf(hash).puzzle) return linked(hash);
  if (query.has("daily")) return daily(String(query.get("daily")));
  if (query.has("kind") || query.has("level")) return deal(query.get("kind"), query.get("level"));
  const key = query.get("saved") ?? (unfinished()[0] ?? games()[0])?.[0];
  return key ? resume(key) : null;
}
