// How a game ended, and its figures.

import { announce, byId, html, setText } from "../dom.js";
import { bestOf, solves, streak } from "../library.js";
import { duration, say } from "../words.js";

/** @import { GameView } from "../../pkg/index.js" */
/** @import { Sitting } from "./sitting.js" */

/** @type {(sitting: Sitting) => string} */
function praise({ key, origin: { kind, level, day } }) {
  const alike = solves().filter((solve) => kind && solve.kind === kind && solve.level === level);
  const best = bestOf(alike);
  const ranked = best?.key === key ? say.yourBest : best && say.bestIs(duration(best.ms));
  return [day && streak() > 0 && say.streak(streak()), ranked].filter(Boolean).join(" · ");
}

/** @type {(sitting: Sitting, view: GameView) => void} */
export function showEnding(sitting, { status, elapsedMs, helpUsed }) {
  const statistics = sitting.game.statistics();
  const figures = [
    [say.time, duration(elapsedMs)],
    [say.moves, statistics?.moves],
    [say.mistakes, statistics?.mistakes],
    [say.hints, helpUsed.hints],
  ];
  byId("figures").replaceChildren(
    ...figures.map(([name, value]) =>
      html("div", {}, html("dt", {}, String(name)), html("dd", {}, String(value ?? "–"))),
    ),
  );
  const isSolved = status === "solved";
  const titles = { playing: "", solved: say.solved, given_up: say.givenUp, lost: say.lost };
  announce(byId("ending-title"), titles[status]);
  const detail = isSolved ? praise(sitting) : status === "given_up" ? say.answerKey : "";
  setText(byId("ending-detail"), detail);
  byId("ending").classList.toggle("won", isSolved);
}
