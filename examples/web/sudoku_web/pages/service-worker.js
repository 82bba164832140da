// Keeps one whole version of the site, so that it works offline. files.py puts RELEASE before this.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
const CACHE = `${ROOT} ${RELEASE.version}`;

/** @type {(address: string) => string} the name of the file that the server would send */
function fileAt(address) {
  const path = address.split(/[?#]/)[0].slice(ROOT.length);
  if (/^t\/[^/]+$/.test(path)) return "table.html";
  return { "": "index.html", solo: "solo.html" }[path] ?? path;
}

async function keepAll() {
  const requests = RELEASE.files.map((name) => new Request(name, { cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
  await worker.skipWaiting();
}

async function dropOthers() {
  const old = (await caches.keys()).filter((name) => name.startsWith(`${ROOT} `) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @type {(request: Request, name: string) => Promise<Response>} */
async function answer(request, name) {
  const kept = await caches.match(name, { cacheName: CACHE, ignoreVary: true });
  // Some hosts redirect solo.html to solo, and a page cannot be a response that was redirected.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
worker.addEventListener("fetch", (event) => {
  const name = fileAt(event.request.url);
  if (RELEASE.files.includes(name)) event.respondWith(answer(event.request, name));
});
