// The player's choices, which hold in every game and race.

import { recall, remember, watch } from "./memory.js";

/** @import { SettingsChanges } from "../pkg/index.js" */

export const LANGUAGES = { en: "English", es: "Español", ja: "日本語" };
const spoken = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag in LANGUAGES);

export const SWITCHES = {
  showClashes: true,
  checkAtOnce: false,
  mistakeLimit: false,
  autoCandidates: false,
  removeNotes: true,
  centreNotes: false,
  digitFirst: false,
  shadePeers: true,
  shadeMatches: true,
  stepHints: true,
  showClock: true,
};
const DEFAULTS = {
  ...SWITCHES,
  language: /** @type {keyof typeof LANGUAGES} */ (spoken ?? "en"),
  theme: "system",
};
const MISTAKE_LIMIT = 3;

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
/** @type {(() => unknown)[]} */
const listeners = [];

export let settings = stored();

/** @returns {typeof DEFAULTS} */
function stored() {
  const chosen = { ...DEFAULTS, ...recall("settings") };
  return chosen.language in LANGUAGES ? chosen : { ...chosen, language: DEFAULTS.language };
}

async function changed() {
  settings = stored();
  for (const listener of listeners) await listener();
}

/** @type {(changes: Record<string, string | boolean>) => Promise<void>} */
export function change(changes) {
  remember("settings", { ...recall("settings"), ...changes });
  return changed();
}

/**
 * Listeners are called, and waited for, in the order in which they came.
 * @type {(listener: () => unknown) => void}
 */
export function onChange(listener) {
  listeners.push(listener);
}

export const theme = () =>
  settings.theme === "dark" || (settings.theme !== "light" && prefersDark.matches)
    ? "dark"
    : "light";

/** @type {() => SettingsChanges} */
export const forEngine = () => ({
  keys: "extended",
  clock: "first_view",
  strictPause: true,
  log: true,
  showClashes: settings.showClashes,
  mistakes: settings.checkAtOnce || settings.mistakeLimit ? "at_once" : "on_request",
  autoCandidates: settings.autoCandidates,
  removeNotes: settings.removeNotes,
  digitFirst: settings.digitFirst,
  highlightNotes: settings.shadeMatches,
  hints: settings.stepHints ? "step" : "placement",
});

/**
 * A limit is set only at the start, where it cannot end a game that is under way.
 * @type {() => SettingsChanges}
 */
export const forNewGame = () => ({
  ...forEngine(),
  mistakeLimit: settings.mistakeLimit ? MISTAKE_LIMIT : null,
});

watch("settings", changed);
prefersDark.onchange = changed;
