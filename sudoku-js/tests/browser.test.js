// The package in Chromium: as plain files, under Vite, and in a Web Worker.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { deal, Puzzle } from "sudoku-rs";
import { examples, tool } from "./support.js";

const vite = await import(pathToFileURL(tool.resolve("vite")));
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-sync",
];

const [{ code: PAGE }] = examples("html");
writeFileSync("index.html", PAGE);
writeFileSync(
  "own-worker.js",
  `import { deal, Game, init } from "./node_modules/sudoku-rs/index.js";
  init().then(() => postMessage(String(new Game(deal("hard", { seed: 7 })).puzzle)));`,
);
writeFileSync(
  "rest.html",
  `<script type="importmap">{"imports": {"sudoku-rs": "./node_modules/sudoku-rs/index.js",
    "sudoku-rs/worker": "./node_modules/sudoku-rs/worker.js",
    "sudoku-rs/files": "./node_modules/sudoku-rs/files.js",
    "sudoku-rs/books": "./node_modules/sudoku-rs/books.js"}}</script>
  <script type="module">
  import { deal, init } from "sudoku-rs";
  import * as worker from "sudoku-rs/worker";
  const caught = (call) => { try { call(); } catch (error) { return error.message; } };
  window.results = (async () => {
    const tooSoon = caught(() => deal("easy"));
    const puzzle = await worker.deal("hard", { seed: 7 });
    const tooMuch = caught(() => puzzle.svg());
    const signal = AbortSignal.timeout(300);
    const endless = worker.countSolutions(".".repeat(81), 1e15, { budget: 1e15, signal });
    const aborted = await endless.catch((error) => error.name);
    const own = new Worker(new URL("./own-worker.js", import.meta.url), { type: "module" });
    const inWorker = await new Promise((resolve) => { own.onmessage = own.onerror = resolve; });
    const { records } = await (await import("sudoku-rs/files")).read(new Blob([puzzle]));
    const pdf = await (await import("sudoku-rs/books")).book([puzzle]);
    await init({ all: true });
    const dealt = [puzzle, inWorker.data, records[0].puzzle].map(String);
    return { tooSoon, tooMuch, aborted, dealt, starts: [pdf[1], puzzle.svg().slice(0, 4)] };
  })();
  </script>`,
);

let browser;
before(async () => {
  const options = { executablePath: process.env.SUDOKU_CHROMIUM, args: QUIET };
  browser = await tool("playwright-core").chromium.launch(options);
});
after(() => browser.close());

async function serveFiles(context, folder) {
  const server = createServer(({ url }, response) => {
    try {
      const body = readFileSync(folder + new URL(url, "http://localhost").pathname);
      response.writeHead(200, { "content-type": TYPES[extname(url)] }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  context.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

async function playsAWholeGame(address) {
  const page = await browser.newPage();
  const [errors, modules] = [[], new Set()];
  page.on("pageerror", (error) => errors.push(error));
  page.on("request", (request) => modules.add(/(\w+)[^/]*\.wasm$/.exec(request.url())?.[1]));
  await page.goto(`${address}index.html`);
  const cells = page.locator("#grid button");
  await cells.nth(80).waitFor();
  const shown = async () => (await cells.allTextContents()).map((text) => text || ".").join("");
  const givens = await shown();
  const solution = new Puzzle(givens).solve();
  const blanks = [...givens].flatMap((symbol, at) => (symbol === "." ? [at] : []));

  await page.getByRole("button", { name: "Hint" }).click();
  assert.match(await page.locator("#status").textContent(), /^Look at/);
  await cells.nth(blanks[0]).click();
  await page
    .locator("#pad button")
    .nth(solution[blanks[0]] - 1)
    .click();
  await page.reload();
  await cells.nth(80).waitFor();
  assert.equal((await shown())[blanks[0]], solution[blanks[0]]);

  await page.context().setOffline(true);
  for (const at of blanks.slice(1)) {
    await cells.nth(at).dispatchEvent("click");
    await page.keyboard.press(solution[at]);
  }
  assert.equal(await shown(), solution);
  assert.match(await page.locator("#status").textContent(), /^Solved/);
  assert.deepEqual([errors, [...modules].filter(Boolean)], [[], ["game"]]);
  await page.close();
}

async function doesTheRest(address) {
  const page = await browser.newPage();
  await page.goto(`${address}rest.html`);
  const { tooSoon, tooMuch, ...rest } = await page.evaluate(() => window.results);
  assert.match(tooSoon, /await init\(\)/);
  assert.match(tooMuch, /await init\({ all: true }\)/);
  const dealt = Array(3).fill(String(deal("hard", { seed: 7 })));
  assert.deepEqual(rest, { aborted: "TimeoutError", dealt, starts: ["P".charCodeAt(0), "<svg"] });
  await page.close();
}

test("the manual's page is under 100 lines", () => {
  assert.ok(PAGE.split("\n").length < 100);
});

test("it runs with no bundler", async (context) => {
  const address = await serveFiles(context, ".");
  await playsAWholeGame(address);
  await doesTheRest(address);
});

test("it runs when Vite has built it", async (context) => {
  await vite.build({
    logLevel: "error",
    build: { rollupOptions: { input: ["index.html", "rest.html"] } },
  });
  const address = await serveFiles(context, "dist");
  await playsAWholeGame(address);
  await doesTheRest(address);
});

test("it runs on Vite's development server", async (context) => {
  const server = await vite.createServer({
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0, hmr: false, watch: null },
  });
  context.after(() => server.close());
  const [address] = (await server.listen()).resolvedUrls.local;
  await doesTheRest(address);
});
