import { panel } from "./dialog.js";
import { choose, html, option } from "./dom.js";
import { change, LANGUAGES, SWITCHES, settings } from "./settings.js";
import { label, say } from "./words.js";

/** @typedef {keyof typeof SWITCHES} Switch */

const ALL = /** @type {Switch[]} */ (Object.keys(SWITCHES));
/**
 * A race gives no help.
 * @type {Switch[]}
 */
export const IN_A_RACE = ["showClashes", "centreNotes", "digitFirst", "shadePeers", "shadeMatches"];

/** @type {(name: "language" | "theme", choices: [string, Node | string][]) => HTMLElement} */
function segments(name, choices) {
  const group = html("div", { class: "segments" }, ...choices.map((it) => option(name, ...it)));
  choose(group, settings[name]);
  return html("fieldset", {}, html("legend", {}, label(name)), group);
}

/** @type {(name: Switch) => HTMLElement} */
function toggle(name) {
  const box = html("input", { type: "checkbox", role: "switch", name });
  box.checked = settings[name];
  return html("label", { class: "switch" }, label(name), box);
}

export function showSettings(switches = ALL) {
  const themes = /** @type {const} */ (["system", "light", "dark"]);
  const content = html(
    "div",
    { class: "stack" },
    segments(
      "language",
      Object.entries(LANGUAGES).map(([lang, name]) => [lang, html("span", { lang }, name)]),
    ),
    segments(
      "theme",
      themes.map((name) => [name, label(name)]),
    ),
    html("div", {}, ...switches.map(toggle)),
  );
  content.onchange = async ({ target }) => {
    const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
    await change({ [name]: type === "checkbox" ? checked : value });
    content.closest("dialog")?.querySelector("h2")?.replaceChildren(say.settings);
  };
  panel(say.settings, content);
}
