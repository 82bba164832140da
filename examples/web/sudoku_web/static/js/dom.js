// Small helpers for the page. Text only ever goes in as text nodes, never as markup.

/** The site's own address, which need not be the root of its host. */
export const ROOT = new URL("../../", import.meta.url);

const TOAST_MS = 3500;
/** Longer than the gap in a double tap. */
const SETTLE_MS = 450;

/** @typedef {Record<string, string | number>} Attributes */

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * @template {Element} E
 * @param {E} node
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(name: string) => SVGElement} */
export const icon = (name) =>
  svg(
    "svg",
    { class: "icon", "aria-hidden": "true" },
    svg("use", { href: `${ROOT}static/icons.svg#${name}` }),
  );

/** @type {(attributes: Attributes, press: () => void, ...label: (Node | string)[]) => HTMLButtonElement} */
export const button = (attributes, press, ...label) =>
  Object.assign(html("button", { type: "button", ...attributes }, ...label), { onclick: press });

/**
 * A radio button that is drawn as its label.
 * @type {(group: string, value: string, ...label: (Node | string)[]) => HTMLElement}
 */
export const option = (group, value, ...label) =>
  html(
    "label",
    { class: "option" },
    ...label,
    html("input", { type: "radio", name: group, value }),
  );

/**
 * Checks the radio button with this value, or else the first.
 * @type {(group: HTMLElement, value: string | undefined) => void}
 */
export function choose(group, value) {
  const buttons = [...group.querySelectorAll("input")];
  (buttons.find((one) => one.value === value) ?? buttons[0]).checked = true;
}

/** @type {(node: HTMLElement | SVGElement, values: Attributes) => void} */
export function setVariables(node, values) {
  for (const [name, value] of Object.entries(values)) {
    node.style.setProperty(`--${name}`, String(value));
  }
}

/**
 * Sets the text only if it differs, so that a screen reader does not hear it again.
 * @type {(node: Element, text: string) => void}
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * Like `setText`, and has a screen reader say it. A live region of the node's own would be silent
 * when the node has only just been shown.
 * @type {(node: Element, text: string) => void}
 */
export function announce(node, text) {
  if (text && node.textContent !== text) byId("voice").textContent = text;
  setText(node, text);
}

/**
 * Unlike `disabled`, this leaves a button the focus. page.js stops its clicks.
 * @type {(node: Element, isEnabled: boolean) => void}
 */
export function enable(node, isEnabled) {
  node.ariaDisabled = String(!isEnabled);
}

/** @type {(text: string) => void} */
export function toast(text) {
  const line = html("p", {}, text);
  byId("toasts").replaceChildren(line);
  setTimeout(() => line.remove(), TOAST_MS);
}

/** @type {WeakMap<Element, number>} */
const settling = new WeakMap();

/**
 * Makes all that is inside `node` deaf to taps for a moment, so that one which was meant for what
 * was there before presses nothing.
 * @type {(node: HTMLElement, ms?: number) => void}
 */
export function settle(node, ms = SETTLE_MS) {
  clearTimeout(settling.get(node));
  node.classList.add("settling");
  settling.set(
    node,
    setTimeout(() => node.classList.remove("settling"), ms),
  );
}

/**
 * Names what `node` now shows, and lets it settle if that has changed.
 * @type {(node: HTMLElement, shows: string, ms?: number) => void}
 */
export function swap(node, shows, ms) {
  if (node.dataset.shows && node.dataset.shows !== shows) settle(node, ms);
  node.dataset.shows = shows;
}

/**
 * Runs `render`. Only if that hides what had the focus does the first fallback on show take it.
 * @type {(render: () => void, ...fallbacks: string[]) => void}
 */
export function keepingFocus(render, ...fallbacks) {
  /** @type {(node: Element) => boolean} */
  const isUsable = (node) =>
    node.checkVisibility({ visibilityProperty: true }) && !node.closest("[inert]");
  const focused = document.activeElement;
  render();
  if (focused && focused !== document.body && !isUsable(focused)) {
    fallbacks.map(byId).find(isUsable)?.focus({ preventScroll: true });
  }
}
