// Questions and panels over the page.

import { button, byId, html, icon, settle } from "./dom.js";
import { say } from "./words.js";

/** @typedef {(Node | string)[]} Content */

/**
 * Shows a dialog until it is closed, and gives the value of the button that closed it.
 * @type {(dialog: HTMLDialogElement) => Promise<string>}
 */
export function show(dialog) {
  // It is closed here, since the `close` event comes too late to stop a second tap.
  /** @type {(value?: string) => void} */
  const close = (value) => {
    settle(document.body);
    dialog.close(value);
  };
  dialog.onclick = ({ target }) => {
    if (target === dialog || (target instanceof Element && target.closest("[data-closes]")))
      close();
  };
  dialog.onsubmit = (event) => {
    event.preventDefault();
    close(event.submitter?.getAttribute("value") ?? "");
  };
  dialog.returnValue = "";
  dialog.showModal();
  settle(document.body);
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue);
  });
}

/** @type {(title: string, ...content: Content) => Promise<string>} */
export async function panel(title, ...content) {
  const close = html(
    "button",
    { type: "button", class: "round", "aria-label": say.close, "data-closes": "" },
    icon("close"),
  );
  const header = html("div", { class: "dialog-top" }, html("h2", {}, title), close);
  const dialog = html("dialog", { "aria-label": title }, html("form", {}, header, ...content));
  document.body.append(dialog);
  const answer = await show(dialog);
  dialog.remove();
  return answer;
}

/**
 * Says whether the answer was yes.
 * @type {(question: string, body: Node | string, yes: string) => Promise<boolean>}
 */
export async function ask(question, body, yes) {
  const buttons = html(
    "div",
    { class: "buttons" },
    html("button", { type: "button", "data-closes": "" }, say.cancel),
    html("button", { class: "primary", value: "yes" }, yes),
  );
  return (await panel(question, html("p", {}, body), buttons)) === "yes";
}

/**
 * Puts a message in the place of the whole game, with some ways on.
 * @type {(text: string, ...ways: [label: string, go: () => void][]) => void}
 */
export function notice(text, ...ways) {
  const buttons = ways.map(([label, go], at) => button(at ? {} : { class: "primary" }, go, label));
  byId("notice").replaceChildren(
    html("p", {}, text),
    html("div", { class: "buttons" }, ...buttons),
  );
  byId("game").dataset.phase = "notice";
  settle(byId("notice"));
}
