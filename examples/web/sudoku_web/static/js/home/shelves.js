// The player's games, and their statistics.

import { ask, panel } from "../dialog.js";
import { button, html, icon } from "../dom.js";
import { bestOf, games, solves, streak, titlesOf } from "../library.js";
import { forget } from "../memory.js";
import { MENU, titleOf } from "../menu.js";
import { Sitting } from "../solo/sitting.js";
import { duration, say } from "../words.js";

/** @import { Entry } from "../library.js" */

/** @type {(key: string) => string} */
export const linkToGame = (key) => `solo.html?saved=${key}`;

/** @type {(entry: Entry) => string} */
export const nameOf = (entry) => titlesOf(entry).filter(Boolean).join(" · ");

/** @type {(entry: Entry) => string} */
export function progressOf({ status, filled, elapsed }) {
  const ended = { solved: say.solvedBadge, given_up: say.givenUpBadge, lost: say.lost };
  return `${status === "playing" ? say.filled(filled) : ended[status]} · ${duration(elapsed)}`;
}

/** @type {(game: [string, Entry]) => HTMLElement} */
function row([key, entry]) {
  const [name, isSound] = [nameOf(entry), Sitting.isSound(entry)];
  const detail = html("span", { class: "quiet" }, isSound ? progressOf(entry) : say.damagedBadge);
  const about = [html("strong", {}, name), " ", detail];
  async function remove() {
    if (!(await ask(say.deleteQuestion, name, say.delete))) return;
    forget(key);
    item.remove();
  }
  const item = html(
    "li",
    {},
    isSound ? html("a", { href: linkToGame(key) }, ...about) : html("div", {}, ...about),
    button({ class: "round", "aria-label": `${say.delete}: ${name}` }, remove, icon("bin")),
  );
  return item;
}

export function showGames() {
  const rows = games().map(row);
  const list = rows.length ? html("ul", { class: "games" }, ...rows) : html("p", {}, say.noGames);
  return panel(say.yourGames, list);
}

export function showStatistics() {
  const rows = MENU.flatMap((kind) =>
    kind.levels.flatMap((level) => {
      const alike = solves().filter((solve) => solve.kind === kind.key && solve.level === level);
      if (alike.length === 0) return [];
      const [best, total] = [bestOf(alike), alike.reduce((sum, { ms }) => sum + ms, 0)];
      const figures = [
        alike.length,
        best ? duration(best.ms) : "–",
        duration(total / alike.length),
      ];
      const name = html("th", { scope: "row" }, `${titleOf(kind)} · ${say[level]}`);
      return [html("tr", {}, name, ...figures.map((figure) => html("td", {}, String(figure))))];
    }),
  );
  const headings = [say.puzzle, say.solvedBadge, say.best, say.average];
  const table = html(
    "table",
    {},
    html("tr", {}, ...headings.map((text) => html("th", { scope: "col" }, text))),
    ...rows,
  );
  const summary = [say.solvedCount(solves().length), streak() && say.streak(streak())];
  const details = rows.length ? [table, html("p", { class: "quiet" }, say.bestNote)] : [];
  panel(say.statistics, html("p", {}, summary.filter(Boolean).join(" · ")), ...details);
}
