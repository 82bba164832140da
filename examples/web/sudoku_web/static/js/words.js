// The site's own words, in the player's language. The engine words its hints and rules itself.

import { all, html } from "./dom.js";
import { onChange, settings } from "./settings.js";
import english from "./words/en.js";

/** @typedef {typeof english} Words */
/** @typedef {{[Key in keyof Words]: Words[Key] extends string ? Key : never}[keyof Words]} Phrase */

export let say = english;

/** Words every element that has `data-say`, or `data-label` if it shows only an icon. */
async function translate() {
  say = (await import(`./words/${settings.language}.js`)).default;
  document.documentElement.lang = settings.language;
  for (const node of all("[data-say]")) {
    node.textContent = say[/** @type {Phrase} */ (node.dataset.say)];
  }
  for (const node of all("[data-label]")) {
    node.ariaLabel = say[/** @type {Phrase} */ (node.dataset.label)];
    if (node.matches("button, a")) node.title = node.ariaLabel;
  }
}

/**
 * A phrase that follows a change of language.
 * @type {(phrase: Phrase) => HTMLElement}
 */
export const label = (phrase) => html("span", { "data-say": phrase }, say[phrase]);

/** @type {(text: string) => string} */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(items: string[]) => string} */
export const listed = (items) => new Intl.ListFormat(say.locale).format(items);

/** @type {(digit: number) => string} */
export const symbol = (digit) => digit.toString(36).toUpperCase();

/** @type {(ms: number) => string} such as 4:07 or 1:04:07 */
export function duration(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, place) => String(part).padStart(place > 0 ? 2 : 1, "0")).join(":");
}

onChange(translate);
await translate();
