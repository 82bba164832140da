import json
import os
import shutil

import pytest
from playwright.async_api import async_playwright, expect
from scripted import answers

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
expect.set_options(timeout=30_000)


class Tab:
    """A page, and every frame that it has been sent."""

    def __init__(self, page, problems):
        self.page = page
        self.frames = []
        page.on("pageerror", lambda error: problems.append(str(error)))
        page.on("console", lambda line: "Content Security" in line.text and problems.append(line))
        page.on("websocket", lambda socket: socket.on("framereceived", self._record))

    def _record(self, text):
        self.frames.append(json.loads(text))

    def latest(self, kind):
        return next(frame for frame in reversed(self.frames) if frame["type"] == kind)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def cell(self, cell):
        return self.page.locator(f"#r{cell[0] + 1}c{cell[1] + 1}")

    async def sees(self, text):
        await expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    async def write(self, cell, digit):
        await self.cell(cell).click()
        await self.page.keyboard.press(str(digit))
        await expect(self.cell(cell)).to_have_text(str(digit))

    async def give_name(self, name):
        await self.page.get_by_label("Your name", exact=True).fill(name)
        await self.page.keyboard.press("Enter")

    async def deal(self, title):
        """Starts a solo game from the home page, and returns its answers."""
        await self.page.get_by_role("radio", name=title).check()
        await self.button("Play alone").click()
        await self.sees("0% filled")
        return answers(json.loads(self.latest("game")["save"])["puzzle"])


@pytest.fixture
async def open_tab(server):
    """Opens a tab in a browser profile of its own, or in that of the tab it is `beside`."""
    chromium = os.environ.get("SUDOKU_CHROMIUM") or shutil.which("chromium")
    assert chromium, "put chromium on PATH, or name it in SUDOKU_CHROMIUM"
    problems = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=QUIET)

        async def open_tab(url=server.url, beside=None, **options):
            profile = beside.page.context if beside else await browser.new_context(**options)
            tab = Tab(await profile.new_page(), problems)
            await tab.page.goto(url)
            return tab

        yield open_tab
        await browser.close()
    assert problems == []
