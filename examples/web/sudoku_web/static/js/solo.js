// A solo game. The server plays it, and the browser keeps its save.

import { Board } from "./board.js";
import { Clock } from "./clock.js";
import { Controls } from "./controls.js";
import { announce, ask, byId, html, keepingFocus, notice, setText, toast } from "./dom.js";
import { Link } from "./link.js";
import { recall, remember } from "./memory.js";
import { capitalised, counted, duration, listed } from "./words.js";

/** The kind and level of a game that is still to be dealt. */
let wanted = location.search ? Object.fromEntries(new URLSearchParams(location.search)) : null;
/** What this tab last stored. */
let kept = null;
let view = null;
/** Which of the hint's steps is on show. */
let stepShown = 0;

const input = (pressed) => link.send({ type: "input", input: pressed });
const board = new Board(byId("board"), (cell) => input({ type: "tap", cell }));
const controls = new Controls(byId("controls"), input, () => board.focus());
const clock = new Clock(byId("clock"));
const link = new Link("/solo/socket", {
  opened: openGame,
  received,
  lost() {
    clock.stop();
    notice("Reconnecting… Your game is safe.");
  },
  ended: (_, reason) => notice(capitalised(reason), html("a", { class: "button primary", href: "/" }, "Choose a puzzle")),
});

function openGame() {
  const saved = recall("game");
  if (wanted) {
    notice("Dealing…");
    link.send({ type: "deal", ...wanted });
  } else if (saved) {
    link.send({ type: "load", save: saved.save });
    if (saved.save === kept?.save) controls.restore(view);
  } else {
    location.replace("/");
  }
}

/** @param {any} message */
function received(message) {
  if (message.type === "puzzle") begin(message);
  if (message.type === "refused") toast(capitalised(message.message));
  if (message.type === "checked") toast(message.wrong ? `${counted(message.wrong, "wrong digit")}.` : "No mistakes so far.");
  if (message.type === "pong" && message.save && view?.clock_running) keep({ save: message.save, elapsed: message.elapsed_ms });
  if (message.type === "game") {
    view = message.view;
    keep({ save: message.save, status: view.status, filled: view.filled_percent, elapsed: view.elapsed_ms });
    keepingFocus(render, "#again, #paused button, #hint .primary, #board");
  }
}

/** @param {any} puzzle */
function begin({ rules, kind, level, title }) {
  wanted = null;
  history.replaceState(null, "", "/solo");
  kept = { kind, level, title: `${title} · ${capitalised(level)}` };
  byId("title").textContent = kept.title;
  board.setRules(rules);
  board.focus();
  notice(null);
}

/** @param {object} news */
function keep(news) {
  kept = { ...kept, ...news };
  remember("game", kept);
}

function render() {
  const isPlaying = view.status === "playing";
  board.show(view);
  controls.show(view);
  clock.set(view.elapsed_ms, view.clock_running);
  setText(byId("filled"), `${view.filled_percent}% filled`);
  byId("paused").hidden = !view.paused;
  byId("pause").hidden = !isPlaying || view.paused;
  byId("controls").hidden = byId("help").hidden = !isPlaying;
  renderHint();
  byId("ending").hidden = isPlaying;
  if (isPlaying) setText(byId("ending-title"), "");
  else renderEnding();
}

function renderHint() {
  const { stage, text = "", steps = [] } = view.hint ?? {};
  if (stepShown >= steps.length) stepShown = 0;
  const step = steps[stepShown];
  board.showHint(view.hint !== null, step);
  byId("hint").hidden = view.hint === null;
  byId("hint-more").hidden = stage === "step";
  byId("hint-next").hidden = steps.length < 2;
  setText(byId("hint-next"), stepShown + 1 < steps.length ? "Next step" : "First step");
  const place = steps.length > 1 ? `Step ${stepShown + 1} of ${steps.length}. ` : "";
  announce(byId("hint-text"), step ? `${place}${capitalised(step.title)}: ${step.text}` : text);
}

function renderEnding() {
  const isSolved = view.status === "solved";
  const { hints, checks, note_fills: fills } = view.help_used;
  const help = [hints && counted(hints, "hint"), checks && counted(checks, "check"), fills && "filled-in notes"].filter(Boolean);
  const solved = `In ${duration(view.elapsed_ms)}, with ${help.length ? listed(help) : "no help"}.`;
  byId("ending").classList.toggle("won", isSolved);
  announce(byId("ending-title"), isSolved ? "Solved!" : "Here is the answer");
  setText(byId("ending-detail"), isSolved ? solved : "Grey was missing, and red was wrong.");
}

for (const button of document.querySelectorAll("[data-ask]")) {
  button.onclick = () => link.send({ type: button.dataset.ask });
}
byId("hint-next").onclick = () => {
  stepShown += 1;
  renderHint();
};
byId("give-up").onclick = async () => {
  if (await ask("Show the answer?", "This ends the game, and cannot be undone.", "Show it")) link.send({ type: "show_answer" });
};
byId("again").onclick = () => {
  wanted = { kind: kept.kind, level: kept.level };
  openGame();
};
document.addEventListener("visibilitychange", () => {
  if (document.hidden && view?.clock_running) link.send({ type: "pause" });
  // Another tab may have played on since.
  if (!document.hidden && kept && recall("game")?.save !== kept.save) openGame();
});
