"""Playing alone."""

import re
from itertools import chain
from urllib.parse import urlencode

import sudoku_rs as sk
from playwright.async_api import expect

SMALL, PHONE = (320, 568), (390, 720)
MINI = "/solo?kind=mini&level=easy"
# Its next digit takes a skyscraper.
BEYOND_EXPERT = "2..7645838759321466431582977..82...5.2.......3...96..2..2..9..8.3.28.6..18...5.29"


def marked(name):
    return re.compile(rf"\b{name}\b")


def before_a_long_hint():
    """A puzzle whose next digit takes several steps, and that hint."""
    game = sk.Game(sk.deal("hard", seed=7))
    while len(game.hint().steps) < 3:
        game.apply_hint()
    line = "".join(str(cell.digit or ".") for cell in game.view().cells)
    return line, sk.Game(sk.Puzzle(line)).hint()


async def test_a_game_is_installed_and_played_to_the_end_with_no_server(site, open_tab):
    tab = await open_tab(service_workers="allow")
    page = tab.page
    await page.evaluate("navigator.serviceWorker.ready")
    session = await page.context.new_cdp_session(page)
    errors = (await session.send("Page.getInstallabilityErrors"))["installabilityErrors"]
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
    await site.stop()

    await page.reload()
    await page.get_by_role("radio", name="4×4").check()
    await tab.button("Race friends").click()
    await tab.sees("Races need the server")
    await tab.button("Play alone").click()
    first, second, *rest = await tab.answers()
    await tab.sees("every digit from 1 to 4")
    await tab.write(*first)
    await tab.write(*second)
    await page.keyboard.press("Control+z")
    await page.goto(site.url)
    await page.get_by_text("Continue your game").click()
    await expect(tab.cell(first[0])).to_have_text(str(first[1]))
    await page.keyboard.press("Control+Shift+z")
    await tab.write_all(rest)
    await tab.sees("Solved!")
    await tab.sees("Your best time")
    await tab.passes_axe()

    await tab.button("Replay").click()
    await page.get_by_role("slider").fill("1")
    await expect(tab.cell(first[0])).to_have_text(str(first[1]))
    await expect(tab.cell(second[0])).to_have_text("")
    await tab.passes_axe()
    await page.get_by_role("link", name="Home").click()
    await tab.button("Statistics").click()
    await expect(page.get_by_role("row", name="4×4 · Easy")).to_contain_text("1")
    await tab.passes_axe()
    assert tab.frames == []


async def test_a_phone_selects_marks_colours_and_sees_the_answer(open_tab):
    tab = await open_tab(MINI, phone=SMALL, color_scheme="dark")
    page = tab.page
    (cell, right), (other, _), (third, _), *_ = await tab.answers()
    await tab.fits_the_screen(page.get_by_role("grid"), tab.button("Redo"), page.locator("#rules"))

    # A given in the same row or column is sure to clash, and to be wrong.
    in_line = f".given[id^=r{cell[0] + 1}], .given[id$=c{cell[1] + 1}]"
    wrong = int(await page.locator(in_line).first.inner_text())
    await tab.cell(cell).tap()
    await expect(page.locator("[data-shade=peer]")).to_have_count(12)
    await tab.digit(wrong).tap()
    await expect(tab.cell(cell)).to_have_class(marked("clash"))

    await tab.cell(other).tap()
    await tab.button("Select").tap()
    await tab.cell(third).tap()
    for mode, digit in [("Notes", 2), ("Corner", 3), ("Colour", 9)]:
        await tab.button(mode).tap()
        await tab.digit(digit).tap()
    for one in (other, third):
        marks = re.compile("notes 2, corner marks 3, colours 9")
        await expect(tab.cell(one)).to_have_accessible_name(marks)
    await tab.passes_axe()
    await tab.button("Erase").tap()
    await expect(tab.cell(other)).to_have_accessible_name(re.compile("corner marks 3$"))

    await tab.choose("Show the answer")
    await tab.button("Show it").tap()
    corrected = re.compile(f"{right}, corrected from, {wrong}")
    await expect(tab.cell(cell)).to_have_accessible_name(corrected)
    await expect(tab.cell(other)).to_have_class(marked("revealed"))
    await tab.fits_the_screen(
        page.get_by_text("A red digit is the right one"), tab.button("Replay")
    )


async def test_a_keyboard_starts_a_killer_on_any_layout_and_a_mouse_drags(open_tab):
    tab = await open_tab()
    page, keyboard = tab.page, tab.page.keyboard
    await page.get_by_role("radio", name="Classic").focus()
    await keyboard.press("ArrowRight")
    await tab.sees("dashed cage")
    await tab.passes_axe()
    await keyboard.press("Enter")
    (row, column), _ = (await tab.answers())[0]
    await tab.sees("dashed cage")
    for key in ["ArrowRight"] * (column + 1) + ["ArrowDown"] * row:
        await keyboard.press(key)
    picked = tab.cell((row, column))
    await expect(picked).to_have_accessible_description(re.compile("adds up to"))

    # Shift and 2 type " on a British keyboard. On a French one, 7 alone types è.
    async def type_on_layout(key, code, **held):
        await picked.dispatch_event("keydown", {"key": key, "code": code, **held})

    await type_on_layout('"', "Digit2", shiftKey=True)
    await type_on_layout("5", "Digit5", ctrlKey=True)
    await expect(picked).to_have_accessible_name(re.compile("notes 5, corner marks 2$"))
    # The label is all that is read out: the cell has no text of its own to follow it.
    assert (await picked.aria_snapshot()).endswith("[selected]")
    await type_on_layout("è", "Digit7")
    await expect(picked).to_have_accessible_name(re.compile(r"column \d, 7"))

    await page.mouse.move(*await tab.middle_of(tab.cell((3, 3))))
    await page.mouse.down()
    box = await tab.cell((5, 5)).bounding_box()
    await page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=8)
    await page.mouse.up()
    await expect(page.locator("[aria-selected=true]")).to_have_count(3)

    await tab.button("Keys").click()
    for effect in ("Undo", "Erase"):
        await expect(page.get_by_role("dialog")).to_contain_text(effect)


async def test_a_long_hint_goes_step_by_step_beside_the_whole_grid(open_tab):
    line, hint = before_a_long_hint()
    link = f"/solo#{urlencode({'puzzle': line})}"
    tab = await open_tab(link, phone=SMALL, stored={"settings": {"stepHints": False}})
    page, text = tab.page, tab.page.locator("#hint-text")
    await tab.button("Hint").tap()
    await expect(text).to_contain_text("Look at")
    await tab.fits_the_screen(text, tab.digit(9))
    await tab.button("More").tap()
    await tab.double_tap(tab.button("More"))

    async def shows(at):
        step = hint.steps[at]
        await expect(text).to_have_text(step.text)
        await tab.fits_the_screen(text, page.get_by_role("grid"))
        named = [*step.placements, *step.eliminations, *step.blockers, *chain(*step.colours)]
        cells = {*step.cells, *(it.cell for it in named)}
        ids = await page.locator(".hinted").evaluate_all("cells => cells.map(cell => cell.id)")
        assert set(ids) == {f"r{row + 1}c{column + 1}" for row, column in cells}

    removed = hint.steps[0].eliminations[0]
    await shows(0)
    await expect(tab.cell(removed.cell).locator(".elimination").first).to_be_visible()
    await tab.passes_axe()
    await tab.button("Next step").tap()
    await shows(1)
    await expect(tab.cell(removed.cell).locator(f"[data-digit='{removed.digit}']")).to_have_count(0)
    await tab.button("Back").tap()
    await shows(0)
    await tab.button("Close the hint").tap()
    await expect(page.locator(".hinted")).to_have_count(0)

    for name in ["Hint", "More", "More"] + ["Next step"] * (len(hint.steps) - 2):
        await tab.button(name).tap()
    await tab.double_tap(tab.button("Next step"))
    await tab.double_tap(tab.button("Do it for me"))
    written = page.locator(".cell:not(.given)").filter(has_text=re.compile(r"\d"))
    await expect(written).to_have_text([str(hint.digit)])
    await expect(text).to_be_hidden()


async def test_nothing_changes_under_the_pause_cover(open_tab):
    tab = await open_tab(MINI, phone=SMALL)
    (cell, digit), *_ = await tab.answers()
    await tab.cell(cell).tap()
    box = await tab.button("Pause").bounding_box()
    assert (box["width"], box["height"]) == (44, 44)
    await tab.button("Pause").tap()
    await tab.sees("Paused")
    await tab.page.keyboard.press(str(digit))
    for action in ("hint", "fillNotes"):
        await tab.page.locator(f"[data-do={action}]").last.dispatch_event("click")
    await expect(tab.page.locator(".given")).to_have_count(0)
    await tab.passes_axe()
    await tab.button("Resume").tap()
    await expect(tab.cell(cell)).to_have_accessible_name(re.compile("empty$"))
    assert sk.Game.load((await tab.saved())["save"]).view().help_used.hints == 0


async def test_a_killer_is_legible_and_play_alone_is_on_the_first_screen(site, open_tab):
    table = {"path": "/t/any", "at": 2**50}
    tab = await open_tab("/solo?kind=killer", phone=SMALL, stored={"table": table})
    await tab.is_playing()
    script = """totals => totals.map(
      total => total.getScreenCTM().a * parseFloat(getComputedStyle(total).fontSize))"""
    sizes = await tab.page.locator("#board text").evaluate_all(script)
    assert len(sizes) > 10 and min(sizes) >= 10.5
    await tab.page.goto(site.url)
    await tab.sees("Continue your game")
    await tab.sees("Back to your table")
    await tab.fits_the_screen(tab.button("Play alone"), tab.button("Race friends"))


async def test_settings_and_the_language_take_effect_at_once(open_tab):
    tab = await open_tab(MINI, locale="ja-JP")
    page = tab.page
    await tab.sees("6×6")
    await tab.button("ヒント").click()
    await expect(page.locator("#hint-text")).to_contain_text(re.compile("[ぁ-ん]"))
    await tab.button("メニュー").click()
    await tab.in_dialog("設定").click()
    await page.get_by_role("radio", name="Español").check()
    await page.get_by_role("radio", name="Oscuro").check()
    await page.get_by_role("switch", name="Anotar todos los candidatos").check()
    await tab.passes_axe()
    await expect(page.locator("#hint-text, #rules").locator("visible=true")).to_contain_text(" la ")
    await expect(page.locator(".note").first).to_be_visible()
    await expect(page.locator(".drawing path").first).to_have_attribute("fill", "#1a1a1a")
    await expect(page.locator("html")).to_have_attribute("lang", "es")


async def test_the_daily_puzzle_is_the_dates_and_makes_a_streak(site, open_tab):
    yesterday = {"key": "old", "day": "2031-02-28", "ms": 1, "hints": 0}
    tab = await open_tab(None, stored={"solves": [yesterday]}, timezone_id="Asia/Tokyo")
    await tab.page.clock.set_fixed_time("2031-02-28T20:00:00Z")
    await tab.page.goto(site.url)
    await tab.page.get_by_role("link", name="Easy").click()
    saved = sk.Game.load((await tab.saved())["save"])
    assert saved.puzzle.givens == sk.deal("easy", seed=20310301).givens
    await tab.write_all(await tab.answers())
    await tab.sees("2-day streak")


async def test_the_box_opens_what_is_pasted_or_says_why_not(open_tab):
    tab = await open_tab(permissions=["clipboard-read", "clipboard-write"])
    page = tab.page
    await tab.button("Open a puzzle").click()

    async def paste(text):
        await page.get_by_label("Puzzle or link").fill(text)
        await tab.button("Open").click()

    for text, cause in [("hello", "cannot be opened"), ("1" + "." * 80, "more than one solution")]:
        await paste(text)
        await tab.sees(cause)
    await tab.passes_axe()
    puzzles = [sk.deal("easy", seed=1), sk.deal("easy", variant="6+killer", seed=1)]
    await paste("\n".join(puzzle.to_json() for puzzle in puzzles))
    await page.get_by_label("Which puzzle, from 1 to 2?").fill("2")
    await tab.button("Open").click()
    assert sk.Game.load((await tab.saved())["save"]).puzzle.rules == puzzles[1].rules

    await tab.choose("Copy a link to it")
    await tab.sees("Link copied")
    friend = await open_tab(await page.evaluate("navigator.clipboard.readText()"))
    assert await friend.answers() == await tab.answers()


async def test_a_sudokupad_link_opens_with_its_title_and_rules(open_tab):
    tab = await open_tab()
    await tab.button("Open a puzzle").click()
    link = await tab.page.evaluate(
        """async () => {
          const { deal } = await import("/static/pkg/worker.js");
          const { write } = await import("/static/pkg/files.js");
          const puzzle = await deal("easy", { variant: "6+thermo", seed: 1 });
          return write([{ puzzle, fields: { title: "<b>Warm</b>", author: "Ann" } }], "sudokupad");
        }"""
    )
    await tab.page.get_by_label("Puzzle or link").fill(link)
    await tab.button("Open").click()
    await expect(tab.page.get_by_role("heading", level=1)).to_have_text("<b>Warm</b>")
    await tab.sees("by Ann")
    await tab.sees("Thermometer:")


async def test_a_samurai_zooms_and_only_a_harder_puzzle_loads_the_whole_engine(site, open_tab):
    tab = await open_tab(None, phone=PHONE, stored={"settings": {"stepHints": False}})
    page, modules = tab.page, set()
    page.on("request", lambda request: modules.update(re.findall(r"(\w+)\.wasm", request.url)))
    await page.goto(f"{site.url}/solo?kind=samurai&level=easy")
    await expect(page.get_by_role("gridcell")).to_have_count(369)
    await tab.fits_the_screen(tab.cell((20, 20)), tab.digit(9))
    await tab.cell((20, 20)).tap()
    await tab.button("Zoom").tap()
    await tab.fits_the_screen(tab.cell((20, 20)), tab.digit(9))
    assert (await tab.cell((20, 20)).bounding_box())["width"] > 36
    await tab.button("Hint").tap()
    await tab.sees("Look at")
    assert modules == {"game"}

    await page.goto(f"{site.url}/solo#puzzle={BEYOND_EXPERT}")
    await tab.sees("Beyond Expert")
    await tab.button("Hint").tap()
    await page.reload()
    await tab.sees("Look at")
    assert modules == {"game", "engine"}
