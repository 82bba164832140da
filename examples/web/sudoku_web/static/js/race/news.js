// What the page says about a table's events, offers and results.

import { duration, listed, say } from "../words.js";

/** @import { DrawOffer, RaceEvent, RaceResult, TableView } from "../../pkg/index.js" */

/** @type {(view: TableView, id: string) => string} */
const nameOf = ({ seats, watchers }, id) =>
  [...seats, ...watchers].find((person) => person.id === id)?.name ?? say.someone;

/**
 * @param {RaceEvent} event
 * @param {TableView} view from before the event
 * @returns {string | undefined} nothing, if it is not worth a word
 */
export function aboutEvent(event, view) {
  if (event.type === "started") return say.go;
  if (event.type === "draw_lapsed") return say.offerLapsed;
  if (!("id" in event)) return undefined;
  const who = nameOf(view, event.id);
  if (event.id === view.you.id) {
    /** @type {Record<string, string>} */
    const toYou = { unseated: say.youWereUnseated, host_changed: say.youAreHost };
    return toYou[event.type];
  }
  switch (event.type) {
    case "joined":
      return event.seat === null ? say.isWatching(event.name) : say.satDown(event.name);
    case "left":
      return say.leftTable(who);
    case "host_changed":
      return say.isHost(who);
    case "went_out":
      return { resigned: say.hasResigned(who), forfeited: say.ranOut(who), left: undefined }[
        event.reason
      ];
    case "draw_declined":
      if (event.id === view.drawOffer?.by) return say.withdrew(who);
      return event.byMove ? say.playedOn(who) : say.declined(who);
    default:
      return undefined;
  }
}

/** @type {(view: TableView, offer: DrawOffer) => string} */
export function aboutOffer(view, { by }) {
  if (view.you.allowed.includes("accept_draw")) return say.offersDraw(nameOf(view, by));
  const undecided = view.seats.filter((seat) => !seat.agreed && !seat.out);
  return say.drawAwaits(listed(undecided.map((seat) => seat.name)));
}

/** @type {(view: TableView, result: RaceResult) => [title: string, detail: string]} */
export function aboutResult({ you }, { reason, winner, standings, elapsedMs }) {
  const name = standings.find(({ id }) => id === winner)?.name ?? say.someone;
  const [wins, time] = [winner === you.id ? say.youWin : say.wins(name), duration(elapsedMs)];
  /** @type {Record<typeof reason, [string, string]>} */
  const endings = {
    solved: [wins, say.solvedIn(time)],
    last_one_left: [wins, say.lastOneLeft(time)],
    drawn: [say.aDraw, say.agreedAfter(time)],
    abandoned: [say.abandoned, say.nobodyCameBack],
  };
  return endings[reason];
}

/** What the viewer can do next, or is waiting for. @type {(view: TableView) => string} */
export function aboutWaiting({ phase, seats, you }) {
  if (you.role === "watcher") {
    if (phase !== "lobby") return say.seatAfterRace;
    return you.allowed.includes("sit") ? say.seatIsFree : say.seatsAreTaken;
  }
  if (phase === "racing") return say.youAreOut;
  if (phase === "finished") return you.allowed.includes("play_again") ? "" : say.needsFriend;
  if (you.allowed.includes("ready")) return say.pressReady;
  if (seats.length < 2) return say.needsFriend;
  const late = seats.filter((seat) => !seat.host && (!seat.ready || seat.awayMs !== null));
  if (late.length > 0) return say.waitingFor(listed(late.map((seat) => seat.name)));
  return you.role === "host" ? say.allReady : say.hostStarts;
}

/** Those who have gone keep their place for a while, but are not watching. @type {(view: TableView) => string} */
export function aboutWatchers({ watchers }) {
  const names = watchers.filter(({ awayMs }) => awayMs === null).map(({ name }) => name);
  if (names.length === 0) return "";
  return say.watchers(names.length > 4 ? String(names.length) : listed(names));
}
