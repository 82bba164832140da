// Links that hold a whole puzzle. It is in the fragment, so no server sees it or limits its length.

import { ROOT } from "./dom.js";

/** @typedef {Partial<Record<"puzzle" | "name" | "author" | "rules" | "caveats" | "digits" | "notes", string>>} Parts */

/** @type {(parts: Parts) => string} */
export function linkTo(parts) {
  const given = Object.entries(parts).filter(([, text]) => text);
  return `${new URL("solo.html", ROOT)}#${new URLSearchParams(given)}`;
}

/** @type {(link: string) => Parts} */
export const partsOf = (link) => Object.fromEntries(new URLSearchParams(link.split("#")[1]));
