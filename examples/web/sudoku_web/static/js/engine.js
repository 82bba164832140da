// Loading the engine, and its words in the player's language.

import { init } from "../pkg/index.js";
import { Catalogue } from "../pkg/words.js";
import { onChange, settings } from "./settings.js";

/** @import { InitOptions } from "../pkg/index.js" */

/** @type {Catalogue} */
export let catalogue;
let language = "";

async function loadCatalogue() {
  if (language === settings.language) return;
  const wanted = settings.language;
  const source = wanted === "en" ? undefined : await import(`../pkg/languages/${wanted}.mjs`);
  [catalogue, language] = [new Catalogue(source?.default), wanted];
}

/** @param {InitOptions} [options] only a race needs `all` of it */
export async function loadEngine(options) {
  await init(options);
  await loadCatalogue();
}

onChange(() => language && loadCatalogue());
