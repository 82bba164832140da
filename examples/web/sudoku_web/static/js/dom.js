// Small helpers for the page. Text only ever goes in as text nodes, never as markup.

const TOAST_MS = 3500;
const MOST_TOASTS = 2;

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => document.getElementById(id);

/**
 * @template {Element} E
 * @param {E} node
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 * @returns {E}
 */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** @type {(tag: string, attributes?: object, ...children: (Node | string)[]) => HTMLElement} */
export const html = (tag, attributes = {}, ...children) =>
  fill(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: object, ...children: (Node | string)[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(name: string) => SVGElement} */
export const icon = (name) =>
  svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `/static/icons.svg#${name}` }));

/**
 * A radio button that is drawn as its label.
 * @type {(group: string, value: string, ...label: (Node | string)[]) => HTMLElement}
 */
export const option = (group, value, ...label) =>
  html("label", { class: "option" }, ...label, html("input", { type: "radio", name: group, value }));

/**
 * Sets the text only if it differs, so that a screen reader does not hear it again.
 * @param {Element} node
 * @param {string} text
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Like `setText`, and has a screen reader say it. A live region of the node's own would be silent
 * when the node has only just been shown.
 * @param {Element} node
 * @param {string} text
 */
export function announce(node, text) {
  if (text && node.textContent !== text) byId("voice").textContent = text;
  setText(node, text);
}

/** @param {string} text */
export function toast(text) {
  const [toasts, line] = [byId("toasts"), html("p", {}, text)];
  toasts.replaceChildren(...[...toasts.children, line].slice(-MOST_TOASTS));
  setTimeout(() => line.remove(), TOAST_MS);
}

/**
 * Covers the grid with a message, or uncovers it.
 * @param {string | null} text
 * @param {...Node} actions
 */
export function notice(text, ...actions) {
  byId("notice").hidden = text === null;
  byId("notice").replaceChildren(html("p", {}, text ?? ""), ...actions);
}

/**
 * Asks in a dialog, and says whether the answer was yes.
 * @param {string} question
 * @param {Node | string} body
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function ask(question, body, yes) {
  const cancel = html("button", { type: "button" }, "Cancel");
  const buttons = html("div", { class: "buttons" }, cancel, html("button", { class: "primary", value: "yes" }, yes));
  const form = html("form", { method: "dialog", class: "card" }, html("h2", {}, question), html("p", {}, body), buttons);
  const dialog = html("dialog", { "aria-label": question }, form);
  cancel.onclick = () => dialog.close();
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}

/**
 * Runs `render`. If that hides what had the focus, the first of `fallbacks` on show takes it.
 * @param {() => void} render
 * @param {string} fallbacks a selector
 */
export function keepingFocus(render, fallbacks) {
  const focused = document.activeElement;
  render();
  if (focused !== document.body && !focused.checkVisibility()) {
    const shown = [...document.querySelectorAll(fallbacks)].filter((node) => node.checkVisibility());
    (shown.find((node) => node.matches("button")) ?? shown[0])?.focus({ preventScroll: true });
  }
}
