// What every page does.

import { notice } from "./dialog.js";
import { all, icon, ROOT } from "./dom.js";
import { loadEngine } from "./engine.js";
import { onChange, theme } from "./settings.js";
import { say } from "./words.js";

/** @import { InitOptions } from "../pkg/index.js" */

export const goHome = () => location.replace(ROOT);

/**
 * Runs a page that cannot do without the engine.
 * @type {(options: InitOptions, main: () => Promise<void>) => void}
 */
export function withEngine(options, main) {
  loadEngine(options).then(
    () => main().then(keepForOffline),
    () => notice(say.notLoaded, [say.tryAgain, () => location.reload()]),
  );
}

/** A page that is not on https or localhost has no service worker. */
export function keepForOffline() {
  navigator.serviceWorker?.register(new URL("service-worker.js", ROOT)).catch(console.warn);
}

function applyTheme() {
  document.documentElement.style.colorScheme = theme();
  const colour = getComputedStyle(document.body).backgroundColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}

for (const node of all("[data-icon]")) node.prepend(icon(String(node.dataset.icon)));
applyTheme();
onChange(applyTheme);
addEventListener(
  "click",
  (event) => {
    const { target } = event;
    if (target instanceof Element && target.closest("[aria-disabled=true]"))
      event.stopPropagation();
  },
  { capture: true },
);
