// Choosing what to play. It can be used before the engine has loaded.

import { thumbnail } from "./board/glyphs.js";
import { all, byId, choose, html, icon, option, ROOT, setText, settle, toast } from "./dom.js";
import { loadEngine } from "./engine.js";
import { showOpenBox } from "./home/open-box.js";
import { linkToGame, nameOf, progressOf, showGames, showStatistics } from "./home/shelves.js";
import { dailyKey, dateOf, solves, streak, today, unfinished } from "./library.js";
import { recall, remember } from "./memory.js";
import { kindWithKey, MENU, ruleOf, sampleOf, titleOf } from "./menu.js";
import { keepForOffline } from "./page.js";
import { lastTable } from "./race/identity.js";
import { onChange } from "./settings.js";
import { showSettings } from "./settings-panel.js";
import { Sitting } from "./solo/sitting.js";
import { duration, say } from "./words.js";

/** @import { Entry } from "./library.js" */
/** @import { Kind } from "./menu.js" */

const DAILY_LEVELS = MENU[0].levels.slice(0, 3);

const form = /** @type {HTMLFormElement} */ (byId("choice"));
const choice = () => /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
let hasEngine = false;

/** @param {string | undefined} level the one to keep, if this kind of puzzle has it */
function showKind(level) {
  const kind = kindWithKey(choice().kind) ?? MENU[0];
  byId("levels").replaceChildren(...kind.levels.map((name) => option("level", name, say[name])));
  choose(byId("levels"), level);
  if (hasEngine) setText(byId("kind-rule"), ruleOf(kind));
}

function showKinds() {
  const { kind, level } = { ...recall("choice"), ...choice() };
  const tile = (/** @type {Kind} */ one) =>
    option("kind", one.key, html("span", { class: "thumbnail" }), titleOf(one));
  byId("kinds").replaceChildren(...MENU.map(tile));
  choose(byId("kinds"), kind);
  byId("kinds").querySelector(":checked")?.scrollIntoView({ block: "nearest", inline: "center" });
  showKind(level);
}

function showPictures() {
  if (!hasEngine) return;
  all(".thumbnail").forEach((node, at) => {
    node.replaceChildren(thumbnail(sampleOf(MENU[at]), node.clientWidth));
  });
  setText(byId("kind-rule"), ruleOf(kindWithKey(choice().kind) ?? MENU[0]));
}

/** @type {(entry: Entry) => boolean} as far as can be told so far */
function isSound(entry) {
  if (hasEngine) return Sitting.isSound(entry);
  try {
    return Boolean(JSON.parse(entry.save).puzzle);
  } catch {
    return false;
  }
}

function showWaysBack() {
  const [game, table] = [unfinished().find(([, entry]) => isSound(entry)), lastTable()];
  if (!game && !byId("continue").hidden) settle(document.body);
  byId("continue").hidden = !game;
  byId("rejoin").hidden = !table;
  if (table) byId("rejoin").setAttribute("href", table);
  if (!game) return;
  byId("continue").setAttribute("href", linkToGame(game[0]));
  setText(byId("continue-summary"), `${nameOf(game[1])} · ${progressOf(game[1])}`);
}

function showDaily() {
  const day = today();
  const links = DAILY_LEVELS.map((level) => {
    const key = dailyKey(day, level);
    const [solve, filled] = [solves().find((one) => one.key === key), recall(key)?.filled];
    const state = solve ? [icon("check"), duration(solve.ms)] : filled ? [`${filled}%`] : [];
    const attributes = {
      class: solve ? "button done" : "button",
      href: `solo.html?daily=${level}`,
    };
    return html("a", attributes, say[level], " ", html("small", {}, ...state));
  });
  byId("daily").replaceChildren(...links);
  setText(
    byId("daily-note"),
    [dateOf(day), streak() && say.streak(streak())].filter(Boolean).join(" · "),
  );
}

function render() {
  document.title = say.sudoku;
  showWaysBack();
  showDaily();
}

async function raceFriends() {
  const response = await fetch(new URL("menu", ROOT)).catch(() => null);
  if (response?.ok) go("t/new");
  else toast(say.racesNeedServer);
}

/** @param {string} page */
function go(page) {
  remember("choice", choice());
  location.assign(`${page}?${new URLSearchParams(choice())}`);
}

form.onsubmit = (event) => {
  event.preventDefault();
  go("solo.html");
};
byId("kinds").onchange = () => showKind(choice().level);
byId("race-friends").onclick = raceFriends;
byId("settings").onclick = () => showSettings();
byId("statistics").onclick = showStatistics;
addEventListener("pageshow", render);
addEventListener("storage", render);
document.onvisibilitychange = render;
onChange(() => {
  showKinds();
  showPictures();
  render();
});
// Until now its buttons would have done nothing.
byId("home").hidden = false;
showKinds();
render();

const engine = loadEngine();
byId("open").onclick = () => engine.then(showOpenBox);
byId("games").onclick = () => engine.then(showGames).then(render);
await engine.catch((error) => {
  toast(say.notLoaded);
  throw error;
});
hasEngine = true;
showPictures();
render();
keepForOffline();
