// The solo games that this browser keeps, each under its own key, and the record of those solved.

import { forget, keys, randomHex, recall, remember } from "./memory.js";
import { kindWithKey, titleOf } from "./menu.js";
import { say } from "./words.js";

/** @import { GameStatus, Level } from "../pkg/index.js" */

/**
 * Where a puzzle came from. One that was dealt has a kind, and any other a source.
 * @typedef {object} Origin
 * @property {string} [kind]
 * @property {Level} [level]
 * @property {string} [day] for a daily puzzle, such as 2027-01-31
 * @property {string} [source] the fragment of the link that opens it
 * @property {string} [name]
 * @property {string} [author]
 * @property {string} [rules] in its setter's words
 * @property {string} [caveats] what was guessed or passed over in reading it
 */

/**
 * The first release kept one game, under `game`, with no `at` and no `isUntouched`.
 * @typedef {object} Progress
 * @property {string} save
 * @property {GameStatus} status
 * @property {number} filled
 * @property {number} elapsed
 * @property {number} [at] when it was last played
 * @property {boolean} [isUntouched]
 */

/** @typedef {Origin & Progress} Entry */
/** @typedef {Pick<Origin, "kind" | "level" | "day"> & {key: string, ms: number, hints: number}} Solve */

const ENDED_GAMES_KEPT = 20;

/** @type {(key: string) => boolean} */
export const isGameKey = (key) => /^game(-|$)/.test(key);

export const freshKey = () => `game-${randomHex(5)}`;

/** @type {(day: string, level: Level) => string} */
export const dailyKey = (day, level) => `game-${day}-${level}`;

/** @type {() => [key: string, entry: Entry][]} the latest first */
export function games() {
  /** @type {[string, Entry][]} */
  const found = keys()
    .filter(isGameKey)
    .map((key) => [key, { status: "playing", ...recall(key) }]);
  return found.sort(([, one], [, other]) => (other.at ?? 0) - (one.at ?? 0));
}

export const unfinished = () => games().filter(([, { status }]) => status === "playing");

/** Drops dealt games that were never begun, and old ended ones. Nothing under way is ever dropped. */
export function tidy() {
  const unwanted = [
    ...unfinished().filter(([, entry]) => entry.isUntouched && entry.kind && !entry.day),
    ...games()
      .filter(([, { status }]) => status !== "playing")
      .slice(ENDED_GAMES_KEPT),
  ];
  for (const [key] of unwanted) forget(key);
}

/** @type {(origin: Origin) => [title: string, detail: string]} */
export function titlesOf({ kind, level, day, name, author }) {
  const [dealt, difficulty] = [kindWithKey(kind), (level && say[level]) ?? ""];
  if (day) return [say.dailyOn(dateOf(day)), difficulty];
  return dealt
    ? [titleOf(dealt), difficulty]
    : [name || say.puzzle, author ? say.by(author) : difficulty];
}

/** @type {(day: string) => string} */
export const dateOf = (day) =>
  new Date(`${day}T12:00`).toLocaleDateString(say.locale, { day: "numeric", month: "short" });

/** @type {(daysAgo?: number) => string} on the player's own calendar */
export function today(daysAgo = 0) {
  const now = new Date();
  const date = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo));
  return date.toISOString().slice(0, 10);
}

/** @type {() => Solve[]} */
export function solves() {
  const stored = recall("solves");
  return Array.isArray(stored) ? stored : [];
}

/** Only a puzzle's first solve counts. @type {(solve: Solve) => void} */
export function record(solve) {
  if (!solves().some(({ key }) => key === solve.key)) remember("solves", [...solves(), solve]);
}

/** @type {(some: Solve[]) => Solve | undefined} the quickest that took no hint */
export const bestOf = (some) =>
  some.filter(({ hints }) => hints === 0).sort((one, other) => one.ms - other.ms)[0];

/** The days in a row with a daily puzzle solved. Today does not break it until it is over. */
export function streak() {
  const days = new Set(solves().map(({ day }) => day));
  const first = days.has(today()) ? 0 : 1;
  let length = 0;
  while (days.has(today(first + length))) length += 1;
  return length;
}
