// What the page says about a table's events, offers and results.

import { duration, listed } from "./words.js";

/**
 * @param {any} view a table view
 * @param {string} id
 * @returns {string} "You", or their name
 */
function subject(view, id) {
  if (id === view.you.id) return "You";
  return [...view.seats, ...view.watchers].find((person) => person.id === id)?.name ?? "Someone";
}

/**
 * @param {any} event
 * @param {any} view the table view from before the event
 * @returns {string | undefined} nothing, if it is not worth a word
 */
export function aboutEvent(event, view) {
  const who = subject(view, event.id);
  const isYou = event.id === view.you.id;
  switch (event.type) {
    case "joined":
      return event.seat === null ? `${event.name} is watching.` : `${event.name} sat down.`;
    case "unseated":
      return isYou ? "The host gave up your seat. You are watching." : undefined;
    case "left":
      return `${who} left the table.`;
    case "host_changed":
      return `${who} ${isYou ? "are" : "is"} now the host.`;
    case "started":
      return "Go!";
    case "went_out":
      return { resigned: `${who} resigned.`, forfeited: `${who} ran out of time.` }[event.reason];
    case "draw_declined":
      if (event.id === view.draw_offer?.by) return `${who} withdrew the draw offer.`;
      return event.by_move ? `${who} played on, so the draw is off.` : `${who} declined the draw.`;
    case "draw_lapsed":
      return "The draw offer has lapsed.";
    default:
      return undefined;
  }
}

/** @type {(view: any) => string} */
export function aboutOffer(view) {
  const { by } = view.draw_offer;
  const undecided = view.seats.filter((seat) => !seat.agreed && !seat.out);
  const offered = `${subject(view, by)} offered a draw.`;
  if (view.you.allowed.includes("accept_draw")) return `${offered} A move declines it.`;
  return `${offered} Waiting for ${listed(undecided.map((seat) => seat.name))}.`;
}

/** @type {(view: any) => [title: string, detail: string]} */
export function aboutResult({ you, result: { reason, winner, standings, elapsed_ms: elapsed } }) {
  const wins = winner === you.id ? "You win!" : `${standings.find(({ id }) => id === winner)?.name} wins`;
  const time = duration(elapsed);
  const endings = {
    solved: [wins, `Solved in ${time}.`],
    last_one_left: [wins, `The last one left, after ${time}.`],
    drawn: ["A draw", `Agreed after ${time}.`],
    abandoned: ["Race abandoned", "Nobody came back in time."],
  };
  return endings[reason];
}
