// The list of seats: who is there, how far along, and their score.

import { html, icon, setText } from "./dom.js";
import { counted } from "./words.js";

const REDRAW_MS = 250;
const OUT = { resigned: "Resigned", left: "Left", forfeited: "Timed out" };
const PLACINGS = { won: ["Won", "good"], drew: ["Drew", ""] };

export class Seats {
  #root;
  #count;
  #onUnseat;
  #view = null;
  #receivedAt = 0;
  /** @type {Map<string, HTMLElement>} by the person's id */
  #rows = new Map();

  /**
   * @param {HTMLElement} root
   * @param {number} count how many seats a table has
   * @param {(id: string) => void} onUnseat
   */
  constructor(root, count, onUnseat) {
    this.#root = root;
    this.#count = count;
    this.#onUnseat = onUnseat;
    setInterval(() => this.#drawStates(), REDRAW_MS);
  }

  /** @param {any} view a table view */
  show(view) {
    this.#view = view;
    this.#receivedAt = performance.now();
    this.#rows = new Map(view.seats.map((seat) => [seat.id, this.#row(seat)]));
    const free = () => (view.phase === "lobby" ? [html("li", { class: "seat free quiet" }, "Free seat")] : []);
    const inSeat = (_, place) => this.#rows.get(view.seats.find(({ seat }) => seat === place)?.id) ?? free();
    this.#root.replaceChildren(...Array.from({ length: this.#count }, inSeat).flat());
    this.#drawStates();
  }

  /** @param {{id: string, filled_percent: number}} progress */
  showProgress({ id, filled_percent: filled }) {
    const seat = this.#view.seats.find((one) => one.id === id);
    if (seat) seat.filled_percent = filled;
    this.#drawStates();
  }

  /** @type {(seat: any) => HTMLElement} */
  #row({ seat, id, name, host, out, wins, draws, losses }) {
    const { you } = this.#view;
    const tags = [id === you.id && "you", host && "host"].filter(Boolean).join(", ");
    const score = `${counted(wins, "win")}, ${counted(draws, "draw")}, ${counted(losses, "loss", "losses")}`;
    const row = html(
      "li",
      { class: out ? "seat out" : "seat", "data-seat": seat },
      html("span", { class: "face", "aria-hidden": "true" }, [...name][0].toUpperCase()),
      html("span", { class: "name" }, html("bdi", {}, name), html("span", { class: "quiet" }, tags)),
      html("span", { class: "state" }),
      html("span", { class: "bar", role: "progressbar", "aria-label": `${name}, share filled` }, html("span")),
      html("span", { class: "score quiet", role: "img", "aria-label": score, title: score }, `${wins}W ${draws}D ${losses}L`),
    );
    if (you.allowed.includes("unseat") && id !== you.id) {
      const label = `Unseat ${name}`;
      const button = html("button", { class: "plain round", "aria-label": label, title: label }, icon("close"));
      button.onclick = () => this.#onUnseat(id);
      row.append(button);
    }
    return row;
  }

  #drawStates() {
    for (const seat of this.#view?.seats ?? []) {
      const row = this.#rows.get(seat.id);
      const [text, tone] = this.#state(seat);
      setText(row.querySelector(".state"), text);
      row.querySelector(".state").className = `state ${tone}`;
      row.querySelector(".bar").ariaValueNow = seat.filled_percent;
      row.style.setProperty("--filled", `${seat.filled_percent}%`);
    }
  }

  /** @type {(seat: any) => [text: string, tone: string]} */
  #state(seat) {
    if (seat.countdown_ms !== null) {
      const left = seat.countdown_ms - (performance.now() - this.#receivedAt);
      return [`Away ${Math.max(0, Math.ceil(left / 1000))} s`, "bad"];
    }
    if (this.#view.phase === "lobby") return seat.ready ? ["Ready", "good"] : [seat.host ? "" : "Not ready", ""];
    if (seat.out) return [OUT[seat.out], ""];
    const placing = this.#view.result?.standings.find(({ id }) => id === seat.id)?.placing;
    return PLACINGS[placing] ?? [`${seat.agreed ? "Draw? · " : ""}${seat.filled_percent}%`, ""];
  }
}
