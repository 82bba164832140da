// The engine's schema of calls.

import { readFileSync } from "node:fs";

/**
 * The part of JSON Schema that the engine uses. `true` is any value.
 * @typedef {true | Schema} Any
 * @typedef {object} Schema
 * @property {string} [$ref]
 * @property {string} [description]
 * @property {string | string[]} [type]
 * @property {unknown} [const]
 * @property {unknown[]} [enum]
 * @property {Any[]} [anyOf]
 * @property {Any[]} [oneOf]
 * @property {Any[]} [allOf]
 * @property {Any} [items]
 * @property {Any[]} [prefixItems]
 * @property {Record<string, Any>} [properties]
 * @property {string[]} [required]
 * @property {false | Any} [additionalProperties]
 */

const path = new URL("../../sudoku-engine/src/call/schema.json", import.meta.url);

/** @type {{anyOf: Schema[], $defs: Record<string, Schema>}} */
const { anyOf, $defs } = JSON.parse(readFileSync(path, "utf8"));

export const definitions = $defs;

/** The name of the definition that a schema refers to. @param {Schema} schema */
export const target = (schema) => schema.$ref?.replace("#/$defs/", "");

export const calls = anyOf.map((reference) => {
  const name = target(reference) ?? "";
  const { description, properties } = $defs[name];
  return { name, description, takes: properties?.with ?? true, gives: $defs[`${name}.gives`] };
});

/** @param {string} key */
export const camelCase = (key) => key.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
