// Who the player is at a table, and which table they were last at.

import { ask } from "../dialog.js";
import { html } from "../dom.js";
import { forget, randomHex, recall, remember } from "../memory.js";
import { say } from "../words.js";

const TOKEN_BYTES = 24;
const MOST_CHARACTERS = 40;
/** The server closes a table that has been idle for this long. */
const TABLE_LIFE_MS = 3_600_000;

/** The history entry has a copy, which outlasts a reload even where storage is blocked. */
const own = (/** @type {string} */ key) => history.state?.[key] ?? recall(key);

/** @type {(key: string, value: string) => string} */
function keep(key, value) {
  if (!remember(key, value)) history.replaceState({ ...history.state, [key]: value }, "");
  return value;
}

/** @type {(text: unknown) => string} a name as a table takes it, or nothing */
function tidied(text) {
  const spaced = typeof text === "string" ? text.replace(/[\p{Cc}\p{Cs}\s]+/gu, " ").trim() : "";
  return [...spaced].slice(0, MOST_CHARACTERS).join("");
}

/** @type {() => string} the secret that proves who this player is */
export const token = () =>
  /^[0-9a-f]{32,128}$/.test(own("token")) ? own("token") : keep("token", randomHex(TOKEN_BYTES));

export const name = () => tidied(own("name"));

/**
 * Asks for the name that the others will see.
 * @type {(yes: string) => Promise<boolean>} false if the player cancels
 */
export async function askName(yes) {
  const field = html("input", {
    "aria-label": say.yourName,
    autocomplete: "nickname",
    autofocus: "",
    maxlength: MOST_CHARACTERS,
    pattern: ".*[^\\s\\p{Cc}].*",
    required: "",
    value: name(),
  });
  const isGiven = await ask(say.nameQuestion, field, yes);
  if (isGiven) keep("name", tidied(field.value));
  return isGiven;
}

export const noteTable = () => remember("table", { path: location.pathname, at: Date.now() });

export function forgetTable() {
  if (lastTable() === location.pathname) forget("table");
}

/** @type {() => string | null} its path, if it may still be open */
export function lastTable() {
  const table = recall("table");
  return table && Date.now() - table.at < TABLE_LIFE_MS ? table.path : null;
}
