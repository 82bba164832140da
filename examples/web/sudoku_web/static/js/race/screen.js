// Draws a table's view, and shows the buttons that it allows.

import { Clock } from "../clock.js";
import { all, announce, byId, choose, enable, option, setText, swap } from "../dom.js";
import { ruleOf, titleOf } from "../menu.js";
import { say } from "../words.js";
import { aboutOffer, aboutResult, aboutWaiting, aboutWatchers } from "./news.js";

/** @import { CommandKind, TableView } from "../../pkg/index.js" */
/** @import { Kind } from "../menu.js" */

/** What others do comes unannounced, so it takes longer to notice than a double tap takes. */
const SURPRISE_SETTLES_MS = 1000;
const LOBBY_BUTTON = /** @type {const} */ (["sit", "ready", "unready"]);

const clock = new Clock(byId("clock"));

/** Changing a name means leaving and coming back, which must cost nothing. @type {(view: TableView) => boolean} */
const canRename = ({ phase, you, seats }) =>
  you.role === "watcher" || (phase === "lobby" && (you.role === "player" || seats.length === 1));

/** What changes only with the kind of puzzle and the language. @type {(kind: Kind) => void} */
export function showKind(kind) {
  setText(byId("title"), titleOf(kind));
  setText(byId("lobby-rule"), ruleOf(kind));
  byId("levels").replaceChildren(...kind.levels.map((level) => option("level", level, say[level])));
  document.title = `${titleOf(kind)} · ${say.raceFriends}`;
}

/** @type {(view: TableView, isLive: boolean) => void} */
export function showTable(view, isLive) {
  const { phase, you, result } = view;
  const isRacing = you.allowed.includes("pen");
  byId("game").dataset.phase = phase === "racing" ? (isRacing ? "playing" : "watching") : phase;
  const stage = phase === "lobby" ? say.lobby : say.raceNumber(view.race);
  setText(byId("subtitle"), isLive ? `${say[view.level]} · ${stage}` : say.reconnecting);
  byId("subtitle").classList.toggle("bad", !isLive);
  clock.set(view.elapsedMs ?? 0, phase === "racing");
  for (const node of all(".waiting")) setText(node, isRacing ? "" : aboutWaiting(view));
  for (const node of all(".watchers")) setText(node, aboutWatchers(view));
  for (const node of all("[data-do=rename]")) enable(node, isLive && canRename(view));
  byId("lobby-rename").hidden = !canRename(view);

  showLobby(view, isLive);
  showOffer(view);
  const [headline, detail] = result ? aboutResult(view, result) : ["", ""];
  announce(byId("result-title"), headline);
  setText(byId("result-detail"), detail);
  byId("result").hidden = !result;
  byId("result").classList.toggle("won", result?.winner === you.id);
  byId("play-again").hidden = you.role === "watcher";
  byId("to-lobby").hidden = you.role !== "host";
  swap(
    byId("dock"),
    result ? "result" : isRacing ? "pad" : "note",
    result ? SURPRISE_SETTLES_MS : 0,
  );

  for (const node of all("[data-command]")) {
    const type = /** @type {CommandKind} */ (node.dataset.command);
    enable(
      node,
      isLive && you.allowed.includes(type) && !(type === "offer_draw" && view.drawOffer),
    );
  }
}

/** @type {(view: TableView, isLive: boolean) => void} */
function showLobby({ you, level }, isLive) {
  const levels = /** @type {HTMLFieldSetElement} */ (byId("level-choice"));
  levels.disabled = !isLive || !you.allowed.includes("set_level");
  choose(levels, level);
  // One button in one place does it all, so that the focus stays on it.
  const fallback = you.role === "watcher" ? "sit" : "start";
  const command = LOBBY_BUTTON.find((type) => you.allowed.includes(type)) ?? fallback;
  const labels = { sit: say.takeSeat, ready: say.ready, unready: say.notReady, start: say.start };
  byId("lobby-button").dataset.command = command;
  byId("lobby-button").classList.toggle("primary", command !== "unready");
  setText(byId("lobby-button"), labels[command]);
  swap(byId("lobby"), command);
}

/** It covers the seats, where nothing is pressed in a race. @param {TableView} view */
function showOffer(view) {
  const { drawOffer: offer, you } = view;
  const isAsked = you.allowed.includes("accept_draw");
  byId("offer").hidden = !offer;
  byId("accept").hidden = !isAsked;
  byId("decline").hidden = !you.allowed.includes("decline_draw");
  setText(byId("decline"), isAsked ? say.decline : say.withdraw);
  announce(byId("offer-text"), offer ? aboutOffer(view, offer) : "");
  swap(byId("rivals"), `${offer?.number} ${isAsked}`, offer ? SURPRISE_SETTLES_MS : undefined);
}
