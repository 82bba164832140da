// Choosing a puzzle and a level.

import { ask, byId, option, toast } from "./dom.js";
import { drawRules } from "./drawing.js";
import { askName, recall, remember, token } from "./memory.js";
import { capitalised, duration } from "./words.js";

const SAMPLE_CAGES = [
  [[0, 0], [0, 1], [1, 0]], [[0, 2], [0, 3]], [[1, 1], [1, 2], [2, 2]],
  [[1, 3], [2, 3], [3, 3]], [[2, 0], [2, 1]], [[3, 0], [3, 1], [3, 2]],
];
/** Little pictures of the kinds of puzzle, by their key in the server's menu. */
const PICTURES = {
  classic: { size: 9, box: [3, 3] },
  mini: { size: 6, box: [2, 3] },
  diagonal: { size: 9, box: [3, 3], diagonal: true },
  jigsaw: { size: 5, regions: Array.from("0001102011222413244433334", Number) },
  killer: { size: 4, box: [2, 2], cages: SAMPLE_CAGES.map((cells) => ({ cells })) },
  tiny: { size: 4, box: [2, 2] },
};

const form = byId("choice");
const menu = await (await fetch("/menu")).json();
const choice = () => Object.fromEntries(new FormData(form));

/**
 * Checks the radio button with this value, or else the first.
 * @param {string} group
 * @param {string | undefined} value
 */
function choose(group, value) {
  const buttons = [...form.querySelectorAll(`[name="${group}"]`)];
  (buttons.find((button) => button.value === value) ?? buttons[0]).checked = true;
}

/** @param {string | undefined} level the one to keep, if this kind of puzzle has it */
function showLevels(level) {
  const kind = menu.find(({ key }) => key === choice().kind);
  byId("variant-rule").textContent = kind.rule;
  byId("levels").replaceChildren(...kind.levels.map((name) => option("level", name, capitalised(name))));
  choose("level", level);
}

function showUnfinishedGame() {
  const game = recall("game");
  byId("continue").hidden = game?.status !== "playing";
  if (game) byId("continue-summary").textContent = `${game.title} · ${game.filled}% filled · ${duration(game.elapsed)}`;
}

/** @param {SubmitEvent} event */
async function playAlone(event) {
  event.preventDefault();
  const game = recall("game");
  const isUnderWay = game?.status === "playing" && game.elapsed > 0;
  if (isUnderWay && !(await ask("Start a new game?", "Your unfinished game will be lost.", "New game"))) return;
  remember("choice", choice());
  location.assign(`/solo?${new URLSearchParams(choice())}`);
}

async function raceFriends() {
  const name = await askName("Open a table");
  if (name === null) return;
  remember("choice", choice());
  try {
    const body = JSON.stringify({ ...choice(), name, token: token() });
    const response = await fetch("/tables", { method: "POST", body });
    if (response.ok) location.assign(response.headers.get("Location"));
    else toast(capitalised(await response.text()));
  } catch {
    toast("The server cannot be reached.");
  }
}

byId("variants").append(...menu.map(({ key, title }) => option("kind", key, drawRules(PICTURES[key] ?? PICTURES.classic), title)));
choose("kind", recall("choice")?.kind);
showLevels(recall("choice")?.level);
showUnfinishedGame();
addEventListener("pageshow", showUnfinishedGame);
byId("variants").onchange = () => showLevels(choice().level);
form.onsubmit = playAlone;
byId("race-friends").onclick = raceFriends;
