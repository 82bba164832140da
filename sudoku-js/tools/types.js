// TypeScript for the schema, with keys in camelCase.

import { calls, camelCase, definitions, target } from "./schema.js";

/** @typedef {import("./schema.js").Any} Any */
/** @typedef {import("./schema.js").Schema} Schema */

/** The package's classes have these names, so the engine's plain values take others. */
const RENAMED = new Map([
  ["Puzzle", "PuzzleData"],
  ["PuzzleLike", "PuzzleDataLike"],
  ["Deal", "DealData"],
  ["DealOptions", "DealOptionsData"],
  ["FileRecord", "FileRecordData"],
  ["FileRecordLike", "FileRecordDataLike"],
  ["FileContents", "FileContentsData"],
]);

/** What only the package's own code passes to the engine or gets from it. */
const PLUMBING = [
  ...["Accepted", "BookPart", "CatalogueOptions", "Deal", "DealOptions", "FileContents"],
  ...["FileRecord", "ImageFile", "LogEntries", "MessageVersion", "MetaAnswer", "MetaDeal"],
  ...["ObjectNumber", "PuzzleForms", "Redraw", "RowCodes", "Seed", "SheetMoves", "SheetRecord"],
  ...["TableMessage", "VariantParts"],
];

/** The looser forms that a caller writes by hand. Any other is passed back as it was given. */
const WRITTEN = ["CommandLike", "PuzzleLike", "TableRequestLike", "VariantLike"];

const names = Object.keys(definitions).filter((name) => /^[A-Z]/.test(name));

/** @param {string} name */
const typeName = (name) => RENAMED.get(name) ?? name;

/** @param {Any} schema @param {string} indent */
function comment(schema, indent) {
  const text = schema === true ? "" : schema.description;
  return text ? `${indent}/** ${text.replaceAll("*/", "*\\/")} */\n` : "";
}

/** @param {Schema} schema @param {string} indent */
function objectType({ properties = {}, required = [], additionalProperties: rest }, indent) {
  const inner = `${indent}  `;
  const fields = Object.entries(properties).map(([key, schema]) => {
    const [mark, absent] = required.includes(key) ? ["", ""] : ["?", " | undefined"];
    const field = `readonly ${camelCase(key)}${mark}: ${typeOf(schema, inner)}${absent};`;
    return `${comment(schema, inner)}${inner}${field}\n`;
  });
  if (fields.length > 0) return `{\n${fields.join("")}${indent}}`;
  return `{ readonly [key: string]: ${rest === false ? "never" : typeOf(rest ?? true, indent)} }`;
}

/** The type for one of a schema's `type`s. @param {string} type @param {Schema} schema @param {string} indent */
function plainType(type, schema, indent) {
  if (type === "object") return objectType(schema, indent);
  if (type !== "array") return type === "integer" ? "number" : type;
  const tuple = schema.prefixItems?.map((item) => typeOf(item, indent));
  if (tuple) return `readonly [${tuple.join(", ")}]`;
  return `ReadonlyArray<${typeOf(schema.items ?? true, indent)}>`;
}

/** @param {Any} schema @param {string} indent @returns {string} */
function typeOf(schema, indent) {
  if (schema === true) return "unknown";
  const values = "const" in schema ? [schema.const] : schema.enum;
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");

  const name = target(schema);
  const parts = [
    name ? [typeName(name)] : [],
    // A union of objects may say again that it is an object.
    [schema.type ?? []]
      .flat()
      .filter((type) => type !== "object" || schema.properties || !(schema.oneOf ?? schema.anyOf))
      .map((type) => plainType(type, schema, indent)),
    (schema.oneOf ?? schema.anyOf ?? []).map((one) => typeOf(one, indent)),
    ...(schema.allOf ?? []).map((one) => [typeOf(one, indent)]),
  ];
  const unions = parts.filter((part) => part.length > 0).map((part) => part.join(" | "));
  return unions.length > 1
    ? unions.map((union) => `(${union})`).join(" & ")
    : (unions[0] ?? "unknown");
}

/** A list of an enum's names with their meanings, since a union's members cannot have comments. @param {Schema} schema */
function documented(schema) {
  const members = (schema.oneOf ?? []).flatMap((one) =>
    one !== true && one.const && one.description
      ? [`\n * - \`${one.const}\`: ${one.description}`]
      : [],
  );
  return members.length > 0
    ? { description: `${schema.description}${members.join("")}\n` }
    : schema;
}

export function types() {
  const named = names.map((name) => {
    const schema = definitions[name];
    return `${comment(documented(schema), "")}export type ${typeName(name)} = ${typeOf(schema, "")};\n`;
  });
  const rows = calls.map(({ name, description, takes, gives }) => {
    const row = `{ takes: ${typeOf(takes, "  ")}; gives: ${typeOf(gives, "  ")} }`;
    return `${comment({ description }, "  ")}  ${JSON.stringify(name)}: ${row};\n`;
  });
  return `${named.join("\n")}\n/** What each call takes and gives. */\nexport interface Calls {\n${rows.join("")}}\n`;
}

/** The types that the package exports. */
export function exported() {
  const wanted = names.filter((name) =>
    name.endsWith("Like") ? WRITTEN.includes(name) : !PLUMBING.includes(name),
  );
  return `export type { ${wanted.map(typeName).join(", ")} } from "./types.js";\n`;
}
