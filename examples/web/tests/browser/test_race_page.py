"""Races. Some of the players are scripted, and speak as the first release's page did."""

import asyncio
import json
import re
import sqlite3
from contextlib import suppress

from playwright.async_api import Error, expect
from scripted import answers, start_race
from secrecy import check_secrecy
from sudoku_web import hosted

MARKUP = '<img src=x onerror="window.ran=1">'
SMALL = (320, 568)
NO_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('no') } })"


def as_player(player):
    return {"token": player.token, "name": player.name}


async def bo_in_a_race(site, open_tab, *others, **options):
    """Bo's tab, at a 6×6 table as the first release opened them, and the scripted players."""
    ann, bo, *rest = site.players("Ann", "Bo", *others)
    table = await start_race([ann, bo, *rest], "mini")
    tab = await open_tab(table, stored=as_player(bo), **options)
    await tab.is_playing()
    return tab, table, ann, *rest


async def test_two_race_with_a_watcher_and_nobody_is_sent_a_secret(open_tab):
    ann = await open_tab()
    await ann.page.get_by_role("radio", name="6×6").check()
    await ann.button("Race friends").click()
    await ann.give_name("Ann")
    await ann.sees("every digit from 1 to 6")
    link = await ann.page.get_by_label("Send this link").input_value()
    bo, di = await asyncio.gather(open_tab(link), open_tab(link))
    await bo.give_name(MARKUP)
    await bo.button("Ready").click()
    await ann.button("Start").click()
    await di.give_name("Di")
    await ann.sees("Watching: Di")
    await di.sees("take a free seat once the host goes back")
    await di.sees("every digit from 1 to 6")

    moves = answers(next(frame for frame in ann.frames if frame["type"] == "started")["puzzle"])
    (pen_cell, right), (note_cell, _) = moves[-2:]
    wrong = right % 6 + 1
    await bo.write(pen_cell, wrong)
    await bo.cell(note_cell).click()
    await bo.button("Corner").click()
    await bo.digit(4).click()
    await expect(bo.cell(note_cell)).to_have_accessible_name(re.compile("corner marks 4"))
    await expect(di.seat(MARKUP)).to_contain_text(f"{100 // len(moves)}%")

    await ann.write_all(moves)
    await ann.sees("You win!")
    await di.sees("Ann wins")
    await expect(di.seat("Ann")).to_contain_text("1W 0D 0L")
    await di.button("Solution").click()
    await expect(di.cell(pen_cell)).to_have_text(str(right))
    await bo.button("Play again").click()
    await bo.sees("Race 2")
    await expect(bo.button("Digit")).to_have_attribute("aria-pressed", "true")
    await expect(bo.page.locator("[aria-selected=true], .corner")).to_have_count(0)

    await ann.choose("Resign")
    await ann.in_dialog("Resign").click()
    await ann.button("Lobby").click()
    await ann.page.get_by_role("radio", name="Medium").check()
    await di.button("Take a seat").click()
    await bo.sees("Medium · Lobby")

    def entry(cell, content):
        return (cell[0] * 6 + cell[1], content)

    written = {
        ann: {entry(cell, digit) for cell, digit in moves},
        bo: {entry(pen_cell, wrong), entry(note_cell, (4,))},
        di: set(),
    }
    for tab, own_entries in written.items():
        check_secrecy(tab.frames, own_entries, is_racer=bool(own_entries))
        assert await tab.page.evaluate("window.ran") is None
        await expect(tab.page.locator("img[src=x]")).to_have_count(0)


async def test_on_a_phone_nothing_arrives_under_a_finger(site, open_tab):
    bo, _, ann = await bo_in_a_race(site, open_tab, phone=SMALL)
    page = bo.page
    keys = [bo.digit(1), bo.digit(6), bo.button("Erase"), bo.button("Notes"), page.locator("#undo")]
    await bo.write(*answers(ann.view)[0])
    spots = [await bo.middle_of(key) for key in keys]

    async def pressable():
        return [await bo.pressable_at(*spot) for spot in spots]

    before = await pressable()
    await ann.command("offer_draw")
    await bo.sees("Ann offers a draw")
    await bo.fits_the_screen(bo.button("Accept"), page.get_by_role("grid"), *keys)
    assert await pressable() == before
    await bo.passes_axe()
    await bo.double_tap(bo.button("Decline"))
    await expect(page.get_by_role("dialog")).to_have_count(0)

    # What could be pressed there in the very frame in which the result appears.
    watching = page.evaluate(
        """async (spots) => {
          while (document.getElementById('result').hidden) await new Promise(requestAnimationFrame);
          return spots.map(([x, y]) => document.elementFromPoint(x, y).closest('button, a')?.id);
        }""",
        spots,
    )
    at_the_end, _ = await asyncio.gather(watching, ann.command("resign"))
    assert at_the_end == [None] * len(spots)
    await bo.fits_the_screen(page.locator("#result-title"), bo.button("Play again"))
    await expect(bo.button("Leave table")).to_have_count(0)
    await bo.passes_axe()


async def test_a_guest_with_a_bad_name_joins_renames_and_gets_ready_once(site, open_tab):
    (ann,) = site.players("Ann")
    table = await ann.open_table("mini")
    await ann.connect(table)
    bo = await open_tab(f"{table}/", phone=SMALL, stored={"name": "Bo\tPeep"}, color_scheme="dark")
    await expect(bo.seat("Bo Peep")).to_be_visible()
    await bo.fits_the_screen(bo.button("Ready"))
    await bo.passes_axe()
    await bo.button("Change name").tap()
    await bo.give_name("Robin")
    await expect(bo.seat("Robin")).to_be_visible()
    await bo.double_tap(bo.button("Ready"))
    await bo.sees("Waiting for the host")
    await ann.command("start")
    assert [seat["name"] for seat in ann.view["seats"]] == ["Ann", "Robin"]
    assert ann.view["phase"] == "racing"


async def test_a_host_with_no_storage_has_one_seat_and_keeps_the_focus(site, open_tab):
    ann = await open_tab(script=NO_STORAGE)
    await ann.button("Race friends").click()
    await ann.give_name("Ann")
    await expect(ann.button("Start")).to_have_accessible_description(re.compile("needs a friend"))
    await ann.page.reload()
    await expect(ann.button("Start")).to_be_disabled()
    await expect(ann.seat("Ann")).to_have_count(1)

    bo, cy = site.players("Bo", "Cy")
    table = ann.page.url.removeprefix(site.url)
    await bo.connect(table)
    await ann.sees("Waiting for Bo")
    await ann.button("Unseat Bo").focus()
    await bo.command("ready")
    await expect(ann.button("Start")).to_be_enabled()
    await expect(ann.button("Unseat Bo")).to_be_focused()

    await ann.button("Start").click()
    await ann.is_playing()
    await cy.connect(table)
    await ann.sees("Watching: Cy")
    await cy.socket.close()
    await expect(ann.page.get_by_text("Watching: Cy")).to_have_count(0)


async def test_moves_show_with_no_server_and_a_released_table_carries_on(site, open_tab):
    bo, table, ann = await bo_in_a_race(site, open_tab)
    await expect(bo.button("Corner")).to_be_hidden()
    first, second, *_ = answers(ann.view)
    await asyncio.gather(site.stop(), ann.socket.close())
    with sqlite3.connect(site.database) as database:
        (snapshot,) = database.execute("SELECT snapshot FROM snapshots").fetchone()
    database.close()
    assert json.loads(snapshot)["version"] == 1

    await bo.sees("Reconnecting")
    await bo.write(*first)
    await bo.write(*second)
    await bo.button("Menu").click()
    for name in ("Resign", "Leave table", "Offer a draw"):
        await expect(bo.in_dialog(name)).to_be_disabled()
    await bo.passes_axe()
    await site.start(port=site.port, heartbeat_seconds=600)
    await expect(bo.in_dialog("Resign")).to_be_enabled()
    await ann.connect(table)
    filled = 200 // len(answers(ann.view))
    if ann.view["seats"][1]["filled_percent"] != filled:
        await ann.until(lambda frame: frame.get("event", {}).get("filled_percent") == filled)


async def test_a_hung_connection_shows_within_three_seconds(site, open_tab, monkeypatch):
    ann, bo = site.players("Ann", "Bo")
    table = await start_race([ann, bo], "mini")
    tab = await open_tab(None, stored=as_player(bo))
    await tab.page.clock.install(time=0)
    await tab.page.goto(site.url + table)
    await tab.is_playing()

    async def hang(*_):
        pass

    monkeypatch.setattr(hosted.HostedTable, "answer", hang)
    await tab.page.clock.pause_at(await tab.page.evaluate("Date.now() / 1000 + 1"))
    await tab.page.clock.run_for(3_000)
    assert await tab.page.locator("#subtitle").inner_text() == "Reconnecting…"


async def test_a_racer_who_timed_out_is_not_given_a_new_countdown(site, open_tab, monkeypatch):
    bo, _, ann = await bo_in_a_race(site, open_tab)
    await ann.socket.close()
    await expect(bo.seat("Ann")).to_contain_text(re.compile(r"Away \d\d s"))
    clock = hosted.now
    monkeypatch.setattr(hosted, "now", lambda: clock() + 60_000)
    # Any message makes the table look at its clock.
    await bo.write_all(answers(ann.view)[:1])
    await bo.sees("You win!")
    await expect(bo.seat("Ann")).to_contain_text("Timed out")


async def test_the_logo_asks_home_leads_back_and_a_table_that_was_left_stays_left(site, open_tab):
    bo, table, ann, _ = await bo_in_a_race(site, open_tab, "Cy")
    page = bo.page
    await page.get_by_role("link", name="Home").click()
    await bo.in_dialog("Step away").click()
    await ann.until(lambda frame: frame.get("event", {}).get("type") == "disconnected")
    await page.get_by_text("Back to your table").click()
    await bo.is_playing()

    second = await open_tab(table, beside=bo)
    await bo.sees("open in another tab")
    await bo.button("Play here instead").click()
    await second.sees("open in another tab")
    await bo.choose("Leave table")
    await bo.in_dialog("Leave table").click()
    await bo.sees("Play alone")
    await page.evaluate("window.isLeft = true")
    # The page may have gone before it can answer. The next line shows that it did go.
    with suppress(Error):
        await page.evaluate("history.back()")
    await page.wait_for_function("() => !window.isLeft && document.querySelector('.option')")
    assert page.url == f"{site.url}/"
    await expect(page.get_by_text("Back to your table")).to_be_hidden()
    await ann.command("offer_draw")
    assert [it["name"] for it in ann.view["seats"] + ann.view["watchers"]] == ["Ann", "Cy"]
