// What the browser keeps: the solo game, the last choices, and who the player is.

import { ask, html, toast } from "./dom.js";

const TOKEN_BYTES = 24;
/** Stands in when the browser's storage is full or turned off. */
const unstored = new Map();

/**
 * @param {string} key
 * @returns {any} null if there is nothing
 */
export function recall(key) {
  try {
    return unstored.get(key) ?? JSON.parse(localStorage.getItem(`sudoku.${key}`));
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {any} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`sudoku.${key}`, JSON.stringify(value));
    unstored.delete(key);
  } catch {
    if (unstored.size === 0) toast("This browser is not keeping anything, so a reload will lose your game.");
    unstored.set(key, value);
  }
}

/** @returns {string} the secret that proves who this player is */
export function token() {
  if (recall("token") === null) {
    const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
    remember("token", Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return recall("token");
}

/**
 * Asks for the name that the others will see.
 * @param {string} yes
 * @returns {Promise<string | null>} null if the player cancels
 */
export async function askName(yes) {
  const field = html("input", {
    "aria-label": "Your name",
    autocomplete: "nickname",
    maxlength: 40,
    pattern: ".*\\S.*",
    required: "",
    value: recall("name") ?? "",
  });
  if (!(await ask("What is your name?", field, yes))) return null;
  remember("name", field.value.trim());
  return recall("name");
}
