// The table by which `src/spelling.ts` changes the spelling of keys. Only the schema can tell a
// field, which is renamed, from a key that is data, such as a technique's name or an app's own.

import { calls, definitions, target } from "./schema.js";

/** @typedef {import("./schema.js").Any} Any */
/** @typedef {import("./schema.js").Schema} Schema */

/** These are stored or sent, so `JSON.stringify` must give the engine's spelling. */
const FORMATS = /^(Puzzle|Rules|RaceEvent|RaceLog|TableReply|TableRequest|TableView)$/;

/**
 * Every object that `schema` may be, or be an array of.
 * @param {Any} schema
 * @param {Set<Schema>} seen
 * @returns {Schema[]}
 */
function objectsOf(schema, seen) {
  if (schema === true || seen.has(schema)) return [];
  seen.add(schema);
  const name = target(schema);
  const { anyOf = [], oneOf = [], allOf = [], prefixItems = [], items = true } = schema;
  const parts = [
    name ? definitions[name] : true,
    items,
    ...anyOf,
    ...oneOf,
    ...allOf,
    ...prefixItems,
  ];
  const inner = parts.flatMap((part) => objectsOf(/** @type {Any} */ (part), seen));
  return schema.properties || schema.additionalProperties ? [schema, ...inner] : inner;
}

export function shapes() {
  const formats = Object.entries(definitions).filter(([name]) => FORMATS.test(name));
  /** @type {object[]} */
  const table = [{ fields: {} }];
  /** @type {Map<string, number>} */
  const places = new Map();

  /** The place in the table of a value that has any of `schemas`, or 0 if it holds no object. @param {Any[]} schemas */
  function place(schemas) {
    const seen = new Set();
    const objects = schemas.flatMap((schema) => objectsOf(schema, seen));
    const key = JSON.stringify(objects);
    if (objects.length === 0 || places.has(key)) return places.get(key) ?? 0;
    const at = table.push({}) - 1;
    places.set(key, at);
    const keys = new Set(objects.flatMap((object) => Object.keys(object.properties ?? {})));
    const field = (/** @type {string} */ key) =>
      place(objects.map((it) => it.properties?.[key] ?? true));
    table[at] = {
      fields: Object.fromEntries([...keys].map((key) => [key, field(key)])),
      rest: place(objects.map((object) => object.additionalProperties || true)) || undefined,
      format: formats.some(([, schema]) => objects.includes(schema)) || undefined,
    };
    return at;
  }

  const rows = calls.map(({ name, takes, gives }) => [name, [place([takes]), place([gives])]]);
  return `import type { Shape } from "../spelling.js";
export const SHAPES: readonly Shape[] = ${JSON.stringify(table)};
export const CALL_SHAPES = ${JSON.stringify(Object.fromEntries(rows))} as const;
export const PUZZLE_SHAPE = ${place([definitions.PuzzleLike])};
`;
}
