"""What the browser keeps, and the addresses that reach it."""

import json
import re
from pathlib import Path

from aiohttp import web
from playwright.async_api import expect
from sudoku_web.files import Files

MINI = "/solo?kind=mini&level=easy"
# As the first release's page stored it.
RELEASED = {
    "kind": "tiny",
    "level": "easy",
    "title": "4×4 · Easy",
    "save": '{"format":"sudoku-game","version":1,"puzzle":{"rules":{"size":4,"box":[2,2]},'
    '"givens":".1....2..3....3."},"status":"playing","elapsed_ms":61000,"paused":true,'
    '"help_used":{"hints":0,"checks":0,"note_fills":0},"hint":null,"mistakes":[],"pick":[0,2],'
    '"mode":"pen","moves":"p134n112p143","undone":1}',
    "status": "playing",
    "filled": 8,
    "elapsed": 61000,
}


async def test_a_game_of_the_first_release_carries_on_and_no_link_replaces_it(site, open_tab):
    tab = await open_tab(stored={"game": RELEASED})
    page = tab.page
    await tab.sees("4×4 · Easy · 8% filled · 1:01")
    await page.goto(f"{site.url}/solo?utm_source=x")
    await expect(tab.cell((0, 2))).to_have_text("4")
    await expect(tab.cell((0, 0))).to_have_accessible_name("Row 1, column 1, notes 2")
    await expect(page.get_by_role("timer")).to_contain_text("1:")
    await tab.button("Redo").click()

    await page.goto(f"{site.url}/solo/?kind=classic&level=easy")
    await expect(page.get_by_role("gridcell")).to_have_count(81)
    dealt = await tab.answers()
    await page.reload()
    assert await tab.answers() == dealt
    await page.goto(site.url)
    await tab.button("Your games").click()
    await tab.passes_axe()
    await page.get_by_role("link", name="4×4 · Easy 16% filled").click()
    await expect(tab.cell((0, 3))).to_have_text("3")


async def test_all_that_the_second_release_kept_carries_on(released_tables, site, open_tab):
    stored = json.loads((Path(__file__).parents[1] / "frozen/browser-2.json").read_text("utf-8"))
    tab = await open_tab(None, stored=stored, timezone_id="UTC")
    page = tab.page
    await page.clock.set_fixed_time("2027-01-01T12:30:00Z")
    await page.goto(site.url)
    await expect(page.get_by_role("radio", name="4×4")).to_be_checked()
    await expect(page.locator("html")).to_have_css("color-scheme", "dark")
    switches = await page.evaluate("import('/static/js/settings.js').then(it => it.SWITCHES)")
    assert stored["settings"].keys() - switches.keys() == {"theme"}
    await tab.button("Statistics").click()
    await expect(page.get_by_role("row", name="4×4 · Easy")).to_contain_text("1")
    await page.keyboard.press("Escape")
    await tab.button("Your games").click()
    await expect(page.get_by_role("dialog").get_by_role("link")).to_have_count(4)

    await page.goto(site.url + await page.locator("#rejoin").get_attribute("href"))
    await tab.is_playing()
    await expect(tab.seat("Cy")).to_contain_text(re.compile("[1-9]%"))

    keys = {it.get("kind"): key for key, it in stored.items() if key.startswith("game-")}
    for kind, address in [
        ("classic", "?daily=easy"),
        (None, stored[keys[None]]["source"]),
        ("thermo", f"?saved={keys['thermo']}"),
    ]:
        await page.goto(f"{site.url}/solo.html{address}")
        saves = (await tab.saved())["save"], stored[keys[kind]]["save"]
        assert len({json.loads(save)["moves"] for save in saves}) == 1
        assert page.url.endswith(keys[kind])
    await expect(page.get_by_role("gridcell", name="corner marks 3")).to_have_count(1)


async def test_a_link_of_the_second_release_opens_with_all_its_parts(open_tab):
    tab = await open_tab(
        "/solo.html#puzzle=.1....2..3....3.&name=Caf%C3%A9&author=Ann&rules=Mind+the+gap"
        "&caveats=A+guess&digits=21....2..3....3.&notes=,,34,,,,,,,,,,,,,"
    )
    await expect(tab.page.get_by_role("heading", level=1)).to_have_text("Café")
    await tab.sees("by Ann")
    await expect(tab.cell((0, 0))).to_have_text("2")
    await expect(tab.cell((0, 2))).to_have_accessible_name(re.compile("notes 3,? 4"))
    saved = await tab.saved()
    assert (saved["rules"], saved["caveats"]) == ("Mind the gap", "A guess")


async def test_an_idle_second_window_overwrites_nothing(site, open_tab):
    playing = await open_tab(MINI)
    first, second, third, *_ = await playing.answers()
    # This window hears nothing from the other, as when it is frozen in the background.
    idle = await open_tab(None, beside=playing)
    await idle.page.add_init_script(
        "addEventListener('storage', e => e.stopImmediatePropagation())"
    )
    await idle.page.clock.install()
    await idle.page.goto(playing.page.url)
    await idle.is_playing()
    await playing.write(*first)
    await idle.page.clock.run_for(12_000)
    await playing.write(*second)
    await idle.page.goto("about:blank")
    await playing.write(*third)
    await playing.page.reload()
    for cell, digit in (first, second, third):
        await expect(playing.cell(cell)).to_have_text(str(digit))


async def test_a_damaged_save_is_not_offered_and_is_explained(site, open_tab):
    cut_off = {**RELEASED, "save": RELEASED["save"][:90]}
    impossible = {**RELEASED, "save": RELEASED["save"].replace("p134", "p194")}
    tab = await open_tab(stored={"game": cut_off, "game-b": impossible, "game-c": 7})
    await tab.button("Your games").click()
    await expect(tab.page.get_by_text("Damaged: it cannot be opened")).to_have_count(3)
    await expect(tab.page.get_by_text("Continue your game")).to_be_hidden()
    await tab.page.goto(f"{site.url}/solo")
    await tab.sees("That saved game is damaged")
    await tab.passes_axe()
    assert json.loads(await tab.page.evaluate("localStorage['sudoku.game']")) == cut_off

    await tab.page.goto(f"{site.url}/solo?kind=chess")
    await tab.sees("no such kind or level")
    assert (await tab.page.goto(f"{site.url}/no/such/page")).status == 404
    await tab.page.get_by_role("link", name="Home").click()
    await tab.sees("Play alone")


async def test_the_exported_site_plays_from_a_folder_of_any_file_server(open_tab, tmp_path):
    Files().export(tmp_path / "site")
    app = web.Application()
    app.add_routes([web.static("/games/sudoku", tmp_path / "site")])
    runner = web.AppRunner(app, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    tab = await open_tab(f"http://127.0.0.1:{runner.addresses[0][1]}/games/sudoku/index.html")
    await tab.button("Play alone").click()
    await tab.write(*(await tab.answers())[0])
    await runner.cleanup()
