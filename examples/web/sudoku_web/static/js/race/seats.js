// The seats: who is there, how far along, and their score.

import { button, html, icon, setText, setVariables } from "../dom.js";
import { say } from "../words.js";

/** @import { SeatView, TableView } from "../../pkg/index.js" */

/** @type {(seat: SeatView, view: TableView) => [text: string, tone: string]} */
function stateOf({ id, out, countdownMs, ready, host, filledPercent }, { phase, result }) {
  const placing = result?.standings.find((standing) => standing.id === id)?.placing;
  // Someone who is out has a countdown too, but only for keeping their seat.
  if (out && phase !== "lobby") return [say.outBy[out], ""];
  if (placing === "won") return [say.won, "good"];
  if (countdownMs !== null) return [say.away(Math.ceil(countdownMs / 1000)), "bad"];
  if (phase !== "lobby") return [placing === "drew" ? say.drew : `${filledPercent}%`, ""];
  return ready ? [say.isReady, "good"] : [host ? say.host : say.notReady, ""];
}

/** A seat's row lasts as long as the page, so that nothing in it loses the focus or a tap. */
export class Seat {
  #name = html("bdi", { class: "name" });
  #state = html("span");
  #bar = html("span", { class: "bar", role: "progressbar" });
  #score = html("span", { class: "score", role: "img" });
  #unseat;
  #id = "";

  /**
   * @param {number} number
   * @param {(id: string) => void} unseat
   */
  constructor(number, unseat) {
    this.number = number;
    this.#unseat = button({ class: "round" }, () => unseat(this.#id), icon("close"));
    const parts = [this.#name, " ", this.#state, " ", this.#bar, this.#score, this.#unseat];
    this.node = html("li", { class: "seat", "data-seat": number }, ...parts);
  }

  /** @type {(view: TableView, isLive: boolean) => void} */
  show(view, isLive) {
    const seat = view.seats.find((one) => one.seat === this.number);
    const isYou = seat?.id === view.you.id;
    const [state, tone] = seat ? stateOf(seat, view) : ["", ""];
    this.node.hidden = !seat && view.phase !== "lobby";
    this.node.classList.toggle("free", !seat);
    this.node.ariaCurrent = String(isYou);
    setText(
      this.#name,
      seat ? (isYou && view.phase === "lobby" ? say.you(seat.name) : seat.name) : say.freeSeat,
    );
    setText(this.#state, state);
    this.#state.className = `state ${tone}`;
    this.#unseat.hidden = !seat || isYou || !isLive || !view.you.allowed.includes("unseat");
    this.#bar.hidden = !seat || view.phase !== "racing";
    this.#score.hidden = !seat || view.phase === "racing" || view.race === 0;
    if (!seat) return;
    const { id, name, filledPercent, wins, draws, losses } = seat;
    this.#id = id;
    this.#unseat.ariaLabel = this.#unseat.title = say.unseat(name);
    Object.assign(this.#bar, { ariaLabel: name, ariaValueNow: filledPercent });
    setVariables(this.#bar, { filled: `${filledPercent}%` });
    setText(this.#score, say.shortScore(wins, draws, losses));
    this.#score.ariaLabel = this.#score.title = say.score(wins, draws, losses);
  }
}
