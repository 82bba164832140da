// The box that opens a pasted puzzle, a link or a file.

import { panel } from "../dialog.js";
import { button, html, setText } from "../dom.js";
import { linkTo, partsOf } from "../puzzle-link.js";
import { whyUnplayable } from "../solo/start.js";
import { say, symbol } from "../words.js";

/** @import { FileRecord } from "../../pkg/files.js" */

/** @type {(record: FileRecord) => string} */
const linkFor = ({ puzzle, fields, progress, candidates, notes }) =>
  linkTo({
    puzzle: String(puzzle),
    name: fields.title,
    author: fields.author,
    rules: fields.description,
    caveats: notes?.join(" "),
    digits: progress ?? undefined,
    notes: candidates?.map((notes) => notes.map(symbol).join("")).join(),
  });

export async function showOpenBox() {
  const text = html("textarea", {
    rows: 4,
    autofocus: "",
    spellcheck: "false",
    "aria-label": say.pasted,
  });
  const file = html("input", { type: "file", hidden: "" });
  const which = html("input", { type: "number", min: 1, value: 1 });
  const choice = html("label", { class: "inline", hidden: "" }, html("span"), which);
  const anyway = html("input", { type: "checkbox", role: "switch" });
  const offer = html("label", { class: "switch", hidden: "" }, say.openAnyway, anyway);
  const status = html("p", { class: "status", role: "status" });
  const closed = new AbortController();
  /** @type {string | File} */
  let source = "";

  /** @returns {Promise<string>} why it cannot be opened, or what to do next */
  async function open() {
    const { signal } = closed;
    const own = typeof source === "string" ? partsOf(source.trim()) : {};
    const { solve } = await import("../../pkg/worker.js");
    if (own.puzzle) {
      location.assign(linkTo(own));
      return "";
    }
    const { read } = await import("../../pkg/files.js");
    const { records, faults } = await read(source, { signal, partial: anyway.checked });
    offer.hidden = !anyway.checked && faults[0]?.kind !== "not_understood";
    if (records.length === 0) return faults[0] ? say.unreadable(faults[0].cause) : say.noPuzzle;
    if (choice.hidden && records.length + faults.length > 1) {
      setText(choice.children[0], say.whichOf(records.length));
      [choice.hidden, which.max] = [false, String(records.length)];
      return faults[0] ? say.leftOut(faults.length, faults[0].line, faults[0].cause) : "";
    }
    const record = records[choice.hidden ? 0 : which.valueAsNumber - 1];
    if (!record) return say.whichOf(records.length);
    await solve(record.puzzle, { signal });
    location.assign(linkFor(record));
    return "";
  }

  async function attempt() {
    setText(status, say.opening);
    try {
      setText(status, await open());
    } catch (error) {
      if (!closed.signal.aborted) setText(status, whyUnplayable(error));
    }
  }

  text.oninput = () => {
    [source, choice.hidden, anyway.checked] = [text.value, true, false];
  };
  file.onchange = () => {
    [source, choice.hidden, text.value] = [file.files?.[0] ?? "", true, ""];
    attempt();
  };
  const buttons = html(
    "div",
    { class: "buttons" },
    button({}, () => file.click(), say.chooseFile),
    button({ class: "primary" }, attempt, say.open),
  );
  const help = html("p", { class: "quiet" }, say.openHelp);
  await panel(say.openPuzzle, help, text, file, buttons, choice, status, offer);
  closed.abort();
}
