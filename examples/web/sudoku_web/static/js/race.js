// A table. The page draws the views that it is sent, and shows the buttons that they allow.

import { Board } from "./board.js";
import { Clock } from "./clock.js";
import { Controls } from "./controls.js";
import { announce, ask, byId, html, keepingFocus, notice, option, setText, toast } from "./dom.js";
import { Link } from "./link.js";
import { askName, recall, token } from "./memory.js";
import { aboutEvent, aboutOffer, aboutResult } from "./news.js";
import { Seats } from "./seats.js";
import { capitalised, counted, listed } from "./words.js";

const CLOSED = { replaced: 4001, left: 4002 };
const MOST_WATCHERS_NAMED = 4;
/** The result takes the place of the pad, so a tap meant for a digit must not start a new race. */
const RESULT_SETTLES_MS = 1000;

let view = null;
let sheet = null;
/** @type {Seats | null} */
let seats = null;
let title = "";

const name = recall("name") ?? (await askName("Join the table"));
if (name === null) {
  location.replace("/");
  await new Promise(() => {});
}

const input = (pressed) => link.send({ type: "input", input: pressed });
const board = new Board(byId("board"), (cell) => input({ type: "tap", cell }));
const controls = new Controls(byId("controls"), input, () => board.focus());
const clock = new Clock(byId("clock"));
const link = new Link(`${location.pathname}/socket`, {
  opened() {
    link.send({ type: "hello", token: token(), name });
    controls.restore(sheet);
  },
  received,
  lost: () => notice("Reconnecting…"),
  ended,
});

const allows = (type) => view.you.allowed.includes(type);

/**
 * Sends a command for the race on show, so that it cannot land in the next one.
 * @param {object} command
 */
function send(command) {
  link.send({ type: "command", command: { race: view.race, ...command } });
}

/** @param {any} message */
function received(message) {
  switch (message.type) {
    case "welcome":
      title = message.title;
      seats ??= new Seats(byId("seats"), message.seats, (id) => send({ type: "unseat", id }));
      byId("levels").replaceChildren(...message.levels.map((level) => option("level", level, capitalised(level))));
      return notice(null);
    case "table":
      return showTable(message);
    case "sheet":
      sheet = message.sheet;
      return renderSheet();
    case "event":
      return tell(message.event);
    case "refused":
      return toast(`${capitalised(message.message)}.`);
  }
}

/** @param {any} event */
function tell(event) {
  if (event.type === "progress") return seats.showProgress(event);
  const news = aboutEvent(event, view);
  if (news) toast(news);
}

/** @param {any} message */
function showTable(message) {
  const isNewRace = message.view.phase === "racing" && message.view.race !== view?.race;
  ({ view, sheet } = message);
  keepingFocus(render, ".side .primary:enabled, [data-command='unready'], #board");
  if (isNewRace) {
    board.focus();
    scrollTo(0, 0);
  }
}

function render() {
  const { phase, variant, you } = view;
  byId("table").dataset.phase = phase;
  setText(byId("title"), `${title} · ${capitalised(view.level)}`);
  setText(byId("phase"), you.role === "watcher" ? "Watching" : phase === "lobby" ? "Lobby" : `Race ${view.race}`);
  byId("clock").hidden = phase === "lobby";
  clock.set(view.elapsed_ms ?? 0, phase === "racing");
  for (const button of document.querySelectorAll("[data-command]")) button.hidden = !allows(button.dataset.command);
  byId("controls").hidden = !allows("pen");

  renderPeople();
  renderLobby();
  renderOffer();
  renderResult();
  board.setRules(view.rules ?? { size: variant.size, box: variant.box });
  renderSheet();
}

function renderPeople() {
  const names = view.watchers.map((watcher) => watcher.name);
  seats.show(view);
  byId("watchers").hidden = names.length === 0;
  setText(byId("watchers"), names.length > MOST_WATCHERS_NAMED ? counted(names.length, "watcher") : `Watching: ${listed(names)}`);
}

function renderLobby() {
  byId("lobby").hidden = byId("waiting").hidden = view.phase !== "lobby";
  byId("level-choice").disabled = !allows("set_level");
  for (const button of byId("levels").querySelectorAll("input")) button.checked = button.value === view.level;
  Object.assign(byId("start"), { hidden: view.you.role !== "host", disabled: !allows("start") });
}

function renderOffer() {
  byId("offer").hidden = view.draw_offer === null;
  announce(byId("offer-text"), view.draw_offer ? aboutOffer(view) : "");
  if (!view.draw_offer) return;
  byId("offer-draw").hidden = true;
  setText(byId("decline"), allows("accept_draw") ? "Decline" : "Withdraw");
}

function renderResult() {
  if (view.result !== null && byId("result").hidden) {
    const buttons = [...byId("result").querySelectorAll("button")];
    for (const button of buttons) button.disabled = true;
    setTimeout(() => buttons.forEach((button) => (button.disabled = false)), RESULT_SETTLES_MS);
  }
  byId("result").hidden = byId("solution").hidden = view.result === null;
  const [headline, detail] = view.result ? aboutResult(view) : ["", ""];
  announce(byId("result-title"), headline);
  setText(byId("result-detail"), detail);
  byId("result").classList.toggle("won", view.result?.winner === view.you.id);
  if (view.result === null) byId("solution").ariaPressed = "false";
}

function renderSheet() {
  const showsSolution = byId("solution").ariaPressed === "true";
  setText(byId("solution"), showsSolution ? "Hide the solution" : "Show the solution");
  if (showsSolution) board.showDigits(view.solution, view.givens);
  else if (sheet === null) board.showDigits("");
  else board.show(sheet);
  if (sheet !== null) controls.show(sheet);
}

/**
 * @param {number} code
 * @param {string} reason
 */
function ended(code, reason) {
  if (code === CLOSED.left) return location.assign("/");
  clock.stop();
  for (const part of document.querySelectorAll(".side > *")) part.hidden = true;
  const [label, href] = code === CLOSED.replaced ? ["Play here instead", location.pathname] : ["Home", "/"];
  notice(`${capitalised(reason)}.`, html("a", { class: "button primary", href }, label));
  byId("notice").scrollIntoView({ block: "nearest" });
}

/** @param {string} type */
async function press(type) {
  const command = { type, race: view.race };
  if (type.endsWith("_draw") && view.draw_offer) command.offer = view.draw_offer.number;
  if (type === "resign" && !(await ask("Resign this race?", "It counts as a loss.", "Resign"))) return;
  if (type === "leave" && allows("resign") && !(await ask("Leave the table?", "Leaving a race counts as a loss.", "Leave"))) return;
  send(command);
}

async function copyLink() {
  byId("link").select();
  try {
    await navigator.clipboard.writeText(byId("link").value);
    toast("Link copied.");
  } catch {
    toast("The link is selected: copy it from there.");
  }
}

for (const button of document.querySelectorAll("[data-command]")) button.onclick = () => press(button.dataset.command);
byId("levels").onchange = ({ target }) => send({ type: "set_level", level: target.value });
byId("link").value = `${location.origin}${location.pathname}`;
byId("copy").onclick = copyLink;
byId("solution").onclick = ({ target }) => {
  target.ariaPressed = String(target.ariaPressed !== "true");
  renderSheet();
};
