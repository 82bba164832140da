// What the browser keeps.

const PREFIX = "sudoku.";
/**
 * Stands in when the browser's storage is full or turned off.
 * @type {Map<string, unknown>}
 */
const unstored = new Map();

/** @type {(key: string) => any} null if there is nothing that can be read */
export function recall(key) {
  try {
    return unstored.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(key: string, value: unknown) => boolean} whether it will outlast the page */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, value);
    return false;
  }
}

/** @type {(key: string) => void} */
export function forget(key) {
  unstored.delete(key);
  if (keys().includes(key)) localStorage.removeItem(PREFIX + key);
}

/** @type {() => string[]} */
export function keys() {
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return own.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/**
 * Calls `listener` when another window changes what is under `key`.
 * @type {(key: string, listener: () => void) => void}
 */
export function watch(key, listener) {
  addEventListener("storage", (event) => event.key === PREFIX + key && listener());
}

/** @type {(bytes: number) => string} */
export const randomHex = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
