// A table. The engine's race client shows each move at once, and the server has the last word.

import { RaceClient, RefusedError } from "../pkg/index.js";
import { Board } from "./board/board.js";
import { Controls } from "./controls.js";
import { ask, notice, show } from "./dialog.js";
import { all, byId, keepingFocus, ROOT, setText, toast } from "./dom.js";
import { catalogue } from "./engine.js";
import { kindWithKey, MENU, ruleOf } from "./menu.js";
import { goHome, withEngine } from "./page.js";
import { askName, forgetTable, name, noteTable, token } from "./race/identity.js";
import { Link } from "./race/link.js";
import { aboutEvent } from "./race/news.js";
import { showKind, showTable } from "./race/screen.js";
import { Seat } from "./race/seats.js";
import { rulesOf, showKeys, showRules, specialFirst } from "./rules.js";
import { forEngine, onChange } from "./settings.js";
import { IN_A_RACE, showSettings } from "./settings-panel.js";
import { share } from "./share.js";
import { capitalised, say } from "./words.js";

/** @import { CommandLike, Level, Puzzle, TableRequest } from "../pkg/index.js" */
/** @import { Player } from "./controls.js" */

const CLOSED = { replaced: 4001, left: 4002, noTable: 4003 };
const COUNTDOWN_MS = 500;

/** @type {RaceClient | null} */
let client = null;
/** @type {Seat[]} */
let seats = [];
let kind = MENU[0];
/** The puzzle on the board, and the race that it is of. @type {{race: number, puzzle: Puzzle} | null} */
let dealt = null;
let showsSolution = false;
let countdown = 0;
let isRenaming = false;
/** It stays chosen until the server has set it or refused. @type {Level | null} */
let askedLevel = null;
/** Whether this connection has had its view. Requests sent before it would be out of order. */
let isSeated = false;

/** @type {(request: TableRequest | null) => void} */
const post = (request) =>
  void (request && isSeated && link.send({ type: "command", command: request }));

/** @type {(make: (client: RaceClient) => TableRequest | null) => void} */
function request(make) {
  try {
    if (client) post(make(client));
  } catch (error) {
    if (!(error instanceof RefusedError)) throw error;
    if (error.words) toast(capitalised(catalogue.text(error.words)));
  }
  render();
}

/** @type {(command: CommandLike) => void} */
const send = (command) => request((client) => client.send(command));

/** @type {Player} */
const player = {
  input: (input) => request((client) => client.input(input)),
  key: (key) => request((client) => client.key(key)),
};
const board = new Board(player.input);
const controls = new Controls(player, board);
const link = new Link({
  opened() {
    isSeated = false;
    link.send({ type: "hello", token: token(), name: name(), client: true });
  },
  received,
  doubted: () => (client ? render() : notice(say.reconnecting)),
  ended,
});

/** @param {string} text */
function received(text) {
  const message = JSON.parse(text);
  if (message.refusal || message.type === "view") askedLevel = null;
  switch (message.type) {
    case "pong":
      break;
    case "refused":
      toast(capitalised(message.message));
      break;
    case "welcome":
      return welcome(message);
    case "view":
      if (client) client.receive(text);
      else client = new RaceClient(text);
      client.configure(forEngine());
      isSeated = true;
      client.pending.forEach(post);
      noteTable();
      break;
    default:
      if (!client) return;
      tell(message, client);
      client.receive(text);
      if (message.type === "started") noteTable();
      if (client.needsView) link.connect();
  }
  render();
}

/** @param {{kind: string, seats: number}} table */
function welcome(table) {
  kind = kindWithKey(table.kind) ?? kind;
  showKind(kind);
  if (seats.length > 0) return;
  const unseat = (/** @type {string} */ id) => send({ type: "unseat", id });
  seats = Array.from({ length: table.seats }, (_, number) => new Seat(number, unseat));
  byId("seats").append(...seats.map((seat) => seat.node));
}

/** @type {(message: any, client: RaceClient) => void} a reply or an event, as the server spells it */
function tell(message, client) {
  const news = message.refusal
    ? capitalised(catalogue.text(message.refusal))
    : aboutEvent({ ...message, byMove: message.by_move }, client.tableView());
  if (news) toast(news);
}

function render() {
  keepingFocus(() => client && draw(client), "result-title", "lobby-button", "grid");
}

/** @param {RaceClient} client */
function draw(client) {
  const [view, sheet] = [client.tableView(), client.sheetView()];
  if (view.level === askedLevel) askedLevel = null;
  showTable({ ...view, level: askedLevel ?? view.level }, link.isLive);
  for (const seat of seats) seat.show(view, link.isLive);
  clearTimeout(countdown);
  if (view.seats.some((seat) => seat.countdownMs !== null)) {
    countdown = setTimeout(render, COUNTDOWN_MS);
  }
  if (!sheet) return;
  const puzzle = dealt?.race === view.race ? null : client.puzzle;
  if (puzzle) {
    [dealt, showsSolution] = [{ race: view.race, puzzle }, false];
    // A table of the first release takes only pen and pencil, on one cell at a time.
    [board.selectsMany, board.adds] = [Boolean(view.richMarks), false];
    for (const node of all("[data-rich]")) node.hidden = !view.richMarks;
    byId("many").ariaPressed = "false";
    board.setPuzzle(puzzle);
    board.focus();
    stateRules();
  }
  const solution = [...(showsSolution ? (view.solution ?? "") : "")].map((symbol, at) => ({
    digit: parseInt(symbol, 36) || null,
    given: sheet.cells[at].given,
  }));
  board.show(solution.length ? { cells: solution, noteLayout: sheet.noteLayout } : sheet);
  controls.show(sheet);
  setText(byId("solution"), showsSolution ? say.hideSolution : say.showSolution);
}

function stateRules() {
  if (dealt) byId("rules-text").replaceChildren(...specialFirst(rulesOf(dealt.puzzle)));
}

/** @type {(code: number, reason: string) => void} */
function ended(code, reason) {
  client = null;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  if (code !== CLOSED.replaced) forgetTable();
  /** @type {[string, () => void]} */
  const home = [say.home, goHome];
  if (code === CLOSED.left && isRenaming) link.connect();
  else if (code === CLOSED.left) goHome();
  else if (code === CLOSED.replaced) notice(say.inAnotherTab, [say.playHere, () => link.connect()]);
  else if (code === CLOSED.noTable) notice(say.noTable, home);
  else notice(say.turnedAway(reason), [say.tryAgain, () => link.connect()], home);
  isRenaming = false;
}

const isRacing = () => client?.tableView().you.allowed.includes("resign");

/** @param {string} type */
async function command(type) {
  const race = client?.tableView().race;
  if (type === "resign" && !(await ask(say.resignQuestion, say.countsAsLoss, say.resign))) return;
  const risksLoss = type === "leave" && isRacing();
  if (risksLoss && !(await ask(say.leaveQuestion, say.countsAsLoss, say.leave))) return;
  // The connection or the race may have gone while the question was up.
  if (!link.isLive) toast(say.reconnecting);
  else if (race === client?.tableView().race) send(/** @type {CommandLike} */ ({ type }));
}

/** @type {Record<string, () => unknown>} by the `data-do` of a button */
const ACTIONS = {
  async rename() {
    const [old, race] = [name(), client?.tableView().race];
    if (!(await askName(say.changeName)) || name() === old) return;
    const view = client?.tableView();
    isRenaming = view?.you.role === "watcher" || view?.race === race;
    if (isRenaming) send({ type: "leave" });
  },
  solution() {
    showsSolution = !showsSolution;
    render();
  },
  rules: () => showRules(dealt ? rulesOf(dealt.puzzle) : [ruleOf(kind)]),
  share: () => share(location.href),
  menu: () => show(/** @type {HTMLDialogElement} */ (byId("menu"))),
  keys: showKeys,
  settings: () => showSettings(IN_A_RACE),
};

/** Opens the table that the address asks for. It is done here so that the host's token never has to cross pages. */
async function openTable() {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const body = JSON.stringify({ ...query, name: name(), token: token(), rich_marks: true });
  const response = await fetch(new URL("tables", ROOT), { method: "POST", body }).catch(() => null);
  if (response?.ok) return response.headers.get("Location");
  const why = response ? say.turnedAway(await response.text()) : say.racesNeedServer;
  notice(why, [say.home, goHome]);
  return null;
}

function listen() {
  for (const node of all("[data-do]")) node.onclick = ACTIONS[String(node.dataset.do)];
  for (const node of all("[data-command]"))
    node.onclick = () => command(String(node.dataset.command));
  byId("levels").onchange = ({ target }) => {
    const level = /** @type {Level} */ (/** @type {HTMLInputElement} */ (target).value);
    askedLevel = level;
    send({ type: "set_level", level });
  };
  byId("home").onclick = async (event) => {
    if (!isRacing()) return;
    event.preventDefault();
    if (await ask(say.stepAwayQuestion, say.stepAwayWarning, say.stepAway)) location.assign(ROOT);
  };
  // A page in the back/forward cache must neither hold its seat nor come back stale.
  addEventListener("pagehide", () => link.close());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  onChange(() => {
    showKind(kind);
    stateRules();
    client?.configure(forEngine());
    render();
  });
}

withEngine({ all: true }, async () => {
  const isNew = location.pathname.endsWith("/new");
  if ((isNew || !name()) && !(await askName(isNew ? say.openTable : say.joinTable)))
    return goHome();
  const path = isNew ? await openTable() : location.pathname;
  if (!path) return;
  token();
  history.replaceState(history.state, "", path);
  /** @type {HTMLInputElement} */ (byId("link")).value = location.href;
  listen();
  link.connect();
});
