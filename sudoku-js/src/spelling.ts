// Between the engine's JSON, whose fields are in snake_case, and plain objects in camelCase.

import { failure } from "./errors.js";
import { SHAPES } from "./generated/shapes.js";

/** The objects at one place in a value. An array has the shape of its items. */
export interface Shape {
  /** The shape of each field, as its place in `SHAPES`. The first there has no fields. */
  readonly fields: Readonly<Record<string, number>>;
  /** The shape of the values under any other key, which is data and keeps its spelling. */
  readonly rest?: number;
  /** Whether it is a format that is stored or sent. */
  readonly format?: boolean;
}

/** For each key, its other spelling and its value's shape. */
type Renaming = ReadonlyMap<string, readonly [string, number]>;

export const camelCase = (text: string): string =>
  text.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

const renamings: { toCamel: Renaming; toSnake: Renaming; rest: number; format: boolean }[] = [];

function renaming(shape: number) {
  if (!renamings[shape]) {
    const { fields = {}, rest = 0, format = false } = SHAPES[shape] ?? {};
    const toCamel = new Map<string, [string, number]>();
    const toSnake = new Map<string, [string, number]>();
    for (const [key, inner] of Object.entries(fields)) {
      toCamel.set(key, [camelCase(key), inner]);
      toSnake.set(camelCase(key), [key, inner]).set(key, [key, inner]);
    }
    renamings[shape] = { toCamel, toSnake, rest, format };
  }
  return renamings[shape];
}

/** Unlike an assignment, this is safe for the key `__proto__`. */
function put(object: object, key: string, value: unknown): void {
  Object.defineProperty(object, key, {
    value,
    enumerable: true,
    writable: true,
    configurable: true,
  });
}

/** A parsed value of the engine's, in camelCase. */
export function fromEngine(value: unknown, shape: number): unknown {
  if (shape === 0 || value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map((item) => fromEngine(item, shape));
  const { toCamel, rest, format } = renaming(shape);
  const object: Record<string, unknown> = {};
  for (const key of Object.keys(value)) {
    const [item, field] = [(value as Record<string, unknown>)[key], toCamel.get(key)];
    if (field) object[field[0]] = fromEngine(item, field[1]);
    else put(object, key, fromEngine(item, rest));
  }
  if (format) Object.defineProperty(object, "toJSON", { value: () => toEngine(object, shape, "") });
  return object;
}

/** A caller's value, ready for `JSON.stringify`, which would round a number or make it null. */
export function toEngine(value: unknown, shape: number, path: string): unknown {
  if (typeof value === "number" || typeof value === "bigint") return exact(value, path);
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map((item) => toEngine(item, shape, path));
  const isOfAClass = Object.getPrototypeOf(value) !== Object.prototype;
  if (isOfAClass && "toJSON" in value && typeof value.toJSON === "function") return value.toJSON();
  // Neither has entries of its own, so each would be sent as an empty object.
  if (value instanceof Set) return toEngine([...value], shape, path);
  if (value instanceof Map) return toEngine(Object.fromEntries(value), shape, path);
  const { toSnake, rest } = renaming(shape);
  const object: Record<string, unknown> = {};
  for (const [key, item] of Object.entries(value)) {
    const [field, inner] = [toSnake.get(key), path ? `${path}.${key}` : key];
    if (field) object[field[0]] = toEngine(item, field[1], inner);
    else put(object, key, toEngine(item, rest, inner));
  }
  return object;
}

function exact(value: number | bigint, field: string | null): number {
  if (Math.abs(Number(value)) <= Number.MAX_SAFE_INTEGER) return Number(value);
  const message = `${value} is not a number that JavaScript holds exactly`;
  throw failure({ kind: "invalid_argument", message, field });
}

/** Like `JSON.parse`, but it refuses a number that it would have to round. */
export function parse(json: string): unknown {
  if (!/(^|[:,[])-?\d{16}/.test(json)) return JSON.parse(json);
  return JSON.parse(json, (key, value) =>
    typeof value === "number" ? exact(value, key || null) : value,
  );
}
