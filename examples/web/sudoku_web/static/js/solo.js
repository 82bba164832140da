// A solo game. The engine plays it here in the browser.

import { Board } from "./board/board.js";
import { Clock } from "./clock.js";
import { Controls } from "./controls.js";
import { ask, notice, show } from "./dialog.js";
import { all, byId, enable, keepingFocus, ROOT, setText, swap, toast } from "./dom.js";
import { titlesOf } from "./library.js";
import { watch } from "./memory.js";
import { goHome, withEngine } from "./page.js";
import { linkTo } from "./puzzle-link.js";
import { rulesOf, showKeys, showRules, specialFirst } from "./rules.js";
import { forEngine, onChange, settings } from "./settings.js";
import { showSettings } from "./settings-panel.js";
import { share } from "./share.js";
import { showEnding } from "./solo/ending.js";
import { HintPanel } from "./solo/hint-panel.js";
import { Replay } from "./solo/replay.js";
import { CannotOpen, start } from "./solo/start.js";
import { say } from "./words.js";

/** @import { Game, GameView } from "../pkg/index.js" */
/** @import { Player } from "./controls.js" */
/** @import { Sitting } from "./solo/sitting.js" */

/** The most of the clock's time that a crash of the browser can lose. */
const KEEP_MS = 5000;
/** The last digit's double tap, or the next that was meant for the pad, must not start a game. */
const ENDING_SETTLES_MS = 1000;
const CHECKPOINT = "checkpoint";

/** @type {Sitting} */
let sitting;

/** @type {(action: (game: Game) => unknown) => void} */
function act(action) {
  sitting.act(action);
  render();
}

/** @type {Player} */
const player = {
  input: (input) => act((game) => game.input(input)),
  key: (key) => act((game) => game.key(key)),
};
const board = new Board(player.input);
const controls = new Controls(player, board);
const clock = new Clock(byId("clock"));
const hintPanel = new HintPanel(board, render);
const replay = new Replay(render);

function render() {
  const fallbacks = [
    "resume",
    "ending-title",
    "replay-run",
    "hint-next",
    "hint-apply",
    "hint-text",
  ];
  keepingFocus(() => draw(sitting.game.view()), ...fallbacks, "grid");
}

/** @param {GameView} view */
function draw(view) {
  const { status, paused, hint, settings: rules } = view;
  const [isOn, replayed] = [status === "playing" && !paused, replay.show()];
  const phase = replayed ? "replay" : paused ? "paused" : status;
  const hasEnded = phase === status && !isOn;
  byId("game").dataset.phase = phase;
  byId("paused").hidden = phase !== "paused";
  byId("ending").hidden = !hasEnded;
  byId("replay").hidden = !replayed;
  byId("controls").inert = byId("board").inert = phase === "paused";
  const shows = isOn && hint ? `hint-${hint.stage === "step" ? "whole" : "nudge"}` : phase;
  swap(byId("dock"), shows, hasEnded ? ENDING_SETTLES_MS : undefined);

  const scene = hintPanel.show(isOn && !replayed ? view : { ...view, hint: null });
  board.show(replayed ?? (hasEnded ? { ...view, selection: [], cells: unshaded(view) } : scene));
  controls.show(view);
  clock.set(view.elapsedMs, view.clockRunning);
  byId("clock").hidden = !settings.showClock;
  const [title, detail] = titlesOf(sitting.origin);
  const tally = rules.mistakeLimit ? `✕ ${view.mistakesMade}/${rules.mistakeLimit}` : "";
  setText(byId("title"), title);
  setText(byId("subtitle"), [detail, tally].filter(Boolean).join(" · "));
  document.title = [title, detail, say.sudoku].filter(Boolean).join(" · ");

  for (const node of all("[data-needs-play]")) enable(node, isOn);
  enable(byId("pause"), status === "playing");
  enable(byId("go-back"), isOn && view.checkpoints.includes(CHECKPOINT));
  if (hasEnded) showEnding(sitting, view);
  else setText(byId("ending-title"), "");
}

/** @type {(view: GameView) => GameView["cells"]} */
const unshaded = ({ cells }) => cells.map((cell) => ({ ...cell, shade: "none" }));

function stateRules() {
  byId("rules-text").replaceChildren(...specialFirst(rulesOf(sitting.game.puzzle)));
}

/** @type {Record<string, () => unknown>} by the `data-do` of a button */
const ACTIONS = {
  hint: () => act((game) => game.hint()),
  applyHint: () => act((game) => game.view().hint?.stage === "step" && game.applyHint()),
  dismissHint: () => act((game) => game.dismissHint()),
  check: () => act((game) => toast(say.wrongDigits(game.check().length))),
  fillNotes: () => act((game) => game.fillNotes()),
  undoMistakes: () => act((game) => game.undoMistakes().digits.length || toast(say.wrongDigits(0))),
  setCheckpoint() {
    act((game) => game.setCheckpoint(CHECKPOINT));
    toast(say.checkpointSet);
  },
  goBack: () => act((game) => game.returnToCheckpoint(CHECKPOINT)),
  pause: () => act((game) => (game.view().paused ? game.resume() : game.pause())),
  async restart() {
    if (await ask(say.restartQuestion, say.restartWarning, say.restart)) {
      act((game) => game.restart());
      replay.close();
    }
  },
  async showAnswer() {
    if (await ask(say.answerQuestion, say.answerWarning, say.showIt)) {
      act((game) => game.showAnswer());
    }
  },
  again() {
    const { kind, level, day } = sitting.origin;
    location.replace(kind && !day ? `?kind=${kind}&level=${level}` : ROOT);
  },
  replay: () => replay.open(sitting.game),
  share() {
    const { name, author, rules, caveats } = sitting.origin;
    share(linkTo({ puzzle: String(sitting.game.puzzle), name, author, rules, caveats }));
  },
  rules() {
    const { rules, caveats } = sitting.origin;
    const others = [rules && say.setterSays(rules), caveats && say.caveats(caveats)];
    showRules([...rulesOf(sitting.game.puzzle), ...others.flatMap((text) => text || [])]);
  },
  menu: () => show(/** @type {HTMLDialogElement} */ (byId("menu"))),
  keys: showKeys,
  settings: () => showSettings(),
};

function keepInStep() {
  /** @type {(action: (game: Game) => unknown) => void} */
  const idle = (action) => {
    sitting.idle(action);
    render();
  };
  setInterval(() => sitting.game.view().clockRunning && idle(() => {}), KEEP_MS);
  watch(sitting.key, () => sitting.catchUp() && render());
  document.onvisibilitychange = () => idle((game) => document.hidden && game.pause());
  addEventListener("pagehide", () => idle((game) => game.pause()));
  onChange(() => {
    stateRules();
    sitting.game.configure(forEngine());
    idle(() => {});
  });
}

/** @param {Sitting} opened */
function begin(opened) {
  sitting = opened;
  // Loading this address again then opens this game, and does not deal another.
  history.replaceState(null, "", `?saved=${sitting.key}`);
  board.setPuzzle(sitting.game.puzzle);
  stateRules();
  for (const node of all("[data-do]")) node.onclick = ACTIONS[String(node.dataset.do)];
  keepInStep();
  act((game) => game.resume());
  board.focus();
  if (sitting.origin.caveats && !sitting.game.view().canUndo) ACTIONS.rules();
}

addEventListener("hashchange", () => location.reload());
withEngine({ all: false }, async () => {
  try {
    const opened = await start(new URL(location.href));
    if (opened) begin(opened);
    else goHome();
  } catch (error) {
    const known = error instanceof CannotOpen;
    notice(known ? error.message : say.notDealt, [say.choosePuzzle, goHome]);
    if (!known) throw error;
  }
});
