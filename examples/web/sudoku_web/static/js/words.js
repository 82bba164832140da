// Turning values into words.

const AND = new Intl.ListFormat("en-GB");

/** @type {(text: string) => string} */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(items: string[]) => string} */
export const listed = (items) => AND.format(items);

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** @type {(digit: number) => string} */
export const symbol = (digit) => digit.toString(36).toUpperCase();

/**
 * @param {number} ms
 * @returns {string} such as 4:07 or 1:04:07
 */
export function duration(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, place) => String(part).padStart(place > 0 ? 2 : 1, "0")).join(":");
}
