import json
import os
import shutil
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect
from scripted import answers

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
AXE = Path(__file__).parents[4] / "sudoku-js/node_modules/axe-core/axe.min.js"
expect.set_options(timeout=30_000)


class Tab:
    """A page, and every frame that it has been sent."""

    def __init__(self, page, problems):
        self.page = page
        self.frames = []
        page.on("pageerror", lambda error: problems.append(error.stack or str(error)))
        page.on("console", lambda line: "Content Security" in line.text and problems.append(line))
        page.on("websocket", lambda socket: socket.on("framereceived", self._record))

    def _record(self, text):
        self.frames.append(json.loads(text))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def digit(self, digit):
        return self.page.locator(".pad .digit").nth(digit - 1)

    def cell(self, cell):
        return self.page.locator(f"#r{cell[0] + 1}c{cell[1] + 1}")

    def seat(self, name):
        return self.page.get_by_role("listitem").filter(has_text=name)

    def in_dialog(self, name):
        return self.page.get_by_role("dialog").get_by_role("button", name=name, exact=True)

    async def sees(self, text):
        await expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    async def is_playing(self):
        await expect(self.page.locator("#game")).to_have_attribute("data-phase", "playing")

    async def choose(self, item):
        await self.button("Menu").click()
        await self.in_dialog(item).click()

    async def write(self, cell, digit):
        await self.cell(cell).click()
        await self.page.keyboard.press(str(digit))
        await expect(self.cell(cell)).to_have_text(str(digit))

    async def write_all(self, moves):
        """Quicker than a click for each, which waits for frames to be drawn."""
        for cell, digit in moves:
            await self.cell(cell).dispatch_event("click")
            await self.page.keyboard.press(str(digit))

    async def give_name(self, name):
        await self.page.get_by_label("Your name", exact=True).fill(name)
        await self.page.keyboard.press("Enter")

    async def saved(self):
        """What the browser keeps of the game on show."""
        await self.is_playing()
        key = "sudoku." + self.page.url.split("saved=")[1]
        return json.loads(await self.page.evaluate("key => localStorage[key]", key))

    async def answers(self):
        return answers(json.loads((await self.saved())["save"])["puzzle"])

    async def middle_of(self, locator):
        await locator.click(trial=True)
        box = await locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    async def pressable_at(self, x, y):
        """The words of the button or link that a tap there would press, or None."""
        script = "([x, y]) => document.elementFromPoint(x, y)?.closest('button, a')?.innerText"
        return await self.page.evaluate(script, [x, y])

    async def double_tap(self, locator):
        """The second tap falls as soon as the first has changed what is there."""
        await self.page.evaluate(
            """async ([x, y]) => {
              const at = () => document.elementFromPoint(x, y)?.closest('button, a');
              const [first, words] = [at(), at().innerText];
              first.click();
              while (at() === first && first.innerText === words) {
                await new Promise(requestAnimationFrame);
              }
              at()?.click();
            }""",
            await self.middle_of(locator),
        )

    async def fits_the_screen(self, *locators):
        for locator in locators:
            await expect(locator).to_be_in_viewport(ratio=0.99)
        assert await self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    async def passes_axe(self):
        if not await self.page.evaluate("'axe' in window"):
            await self.page.evaluate(AXE.read_text())
        script = "async () => (await axe.run({ resultTypes: ['violations'] })).violations"
        found = await self.page.evaluate(script)
        assert [(it["id"], node["html"]) for it in found for node in it["nodes"]] == []


@pytest.fixture(scope="session")
async def browser():
    chromium = os.environ.get("SUDOKU_CHROMIUM") or shutil.which("chromium")
    assert chromium, "put chromium on PATH, or name it in SUDOKU_CHROMIUM"
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=chromium,
            args=QUIET,
            ignore_default_args=["--disable-back-forward-cache"],
        )
        yield browser
        await browser.close()


@pytest.fixture
async def open_tab(site, browser):
    """Opens a tab in a browser profile of its own, or in that of the tab it is `beside`."""
    # A scripted player answers no ping while its test is busy with a page.
    await site.start(heartbeat_seconds=600)
    problems = []

    async def open_tab(path="/", beside=None, stored=None, phone=None, script=None, **options):
        if phone:
            options |= {"viewport": {"width": phone[0], "height": phone[1]}, "has_touch": True}
        if stored:
            items = [
                {"name": f"sudoku.{key}", "value": json.dumps(it)} for key, it in stored.items()
            ]
            options["storage_state"] = {"origins": [{"origin": site.url, "localStorage": items}]}
        options = {"service_workers": "block", "locale": "en-GB", **options}
        profile = beside.page.context if beside else await browser.new_context(**options)
        if script:
            await profile.add_init_script(script)
        tab = Tab(await profile.new_page(), problems)
        if path is not None:
            await tab.page.goto(site.url + path if path.startswith("/") else path)
        return tab

    yield open_tab
    for profile in browser.contexts:
        await profile.close()
    assert problems == []
