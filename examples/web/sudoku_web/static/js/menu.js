// The kinds of puzzle on offer. The server reads the same list.

import { Puzzle } from "../pkg/index.js";
import { ROOT } from "./dom.js";
import { catalogue } from "./engine.js";
import { settings } from "./settings.js";

/** @import { Level, Rules } from "../pkg/index.js" */

/**
 * @typedef {object} Kind
 * @property {string} key
 * @property {string} variant
 * @property {Record<string, string>} title by language
 * @property {Level[]} levels
 * @property {Rules} sample a small layout with the same kinds of rule
 */

/** @type {Kind[]} */
export const MENU = await (await fetch(new URL("static/menu.json", ROOT))).json();

/** @type {(key: unknown) => Kind | undefined} */
export const kindWithKey = (key) => MENU.find((kind) => kind.key === key);

/** @type {(kind: Kind) => string} */
export const titleOf = (kind) => kind.title[settings.language];

/** @type {(kind: Kind) => Puzzle} */
export const sampleOf = (kind) => new Puzzle({ rules: kind.sample });

/**
 * What is special about a kind, for before there is a puzzle to state its own rules.
 * @type {(kind: Kind) => string}
 */
export function ruleOf(kind) {
  const [sample, { rules }] = [sampleOf(kind), catalogue.glossary()];
  const described = sample.variant.rules.map((rule) => rules[rule].description);
  return described.join(" ") || catalogue.text(sample.statement().brief);
}
