import json
import re

import sudoku_rs as sk
from playwright.async_api import expect
from scripted import answers

MARKUP = '<img src=x onerror="window.ran=1">'


def seat(tab, name):
    return tab.page.get_by_role("listitem").filter(has_text=name)


async def race_of_three(open_tab):
    """Plays two races, and returns the tabs and what each wrote in the first."""
    ann = await open_tab()
    await ann.page.get_by_role("radio", name="6×6").check()
    await ann.button("Race friends").click()
    await ann.give_name("Ann")
    await expect(ann.button("Start")).to_be_disabled()
    link = await ann.page.get_by_label("Send this link").input_value()

    bo, cy, di = [await open_tab(link) for _ in range(3)]
    for tab, name in [(bo, "Bo"), (cy, MARKUP)]:
        await tab.give_name(name)
        await tab.button("Ready").click()
    await expect(ann.page.get_by_role("grid")).to_have_text("")
    await expect(ann.page.get_by_role("gridcell")).to_have_count(36)
    await ann.button("Start").click()
    await di.give_name("Di")
    await ann.sees("Watching: Di")
    await expect(di.button("Pen")).to_be_hidden()

    moves = answers(ann.latest("table")["view"])
    (bos_cell, right), (cys_cell, _) = moves[-2:]
    wrong = right % 6 + 1
    await bo.write(bos_cell, wrong)
    await cy.cell(cys_cell).click()
    await cy.page.keyboard.press("Shift+Digit4")
    await expect(cy.cell(cys_cell)).to_have_text("4")
    await expect(seat(di, "Bo")).to_contain_text(f"{100 // len(moves)}%")

    await bo.page.goto("about:blank")
    await expect(seat(ann, "Bo")).to_contain_text(re.compile(r"Away \d\d s"))
    await bo.page.goto(link)
    await expect(bo.cell(bos_cell)).to_have_text(str(wrong))
    await expect(seat(ann, "Bo")).not_to_contain_text("Away")

    await bo.button("Offer a draw").click()
    await cy.button("Accept").click()
    await bo.sees("Waiting for Ann")
    await ann.button("Decline").click()
    await di.sees("Ann declined the draw")
    await expect(bo.button("Offer a draw")).to_be_visible()

    for cell, digit in moves:
        await ann.write(cell, digit)
    await ann.sees("You win!")
    await di.sees("Ann wins")
    await expect(seat(di, "Ann")).to_contain_text("1W 0D 0L")
    await di.button("Show the solution").click()
    await expect(di.cell(bos_cell)).to_have_text(str(right))

    await cy.button("Play again").click()
    await ann.sees("Race 2")
    await expect(ann.page.get_by_role("listitem").first).to_contain_text(MARKUP)
    await expect(ann.page.locator(".cell:not(.given):not(:empty)")).to_have_count(0)
    for tab in (ann, cy):
        await tab.button("Resign").click()
        await tab.page.get_by_role("dialog").get_by_role("button", name="Resign").click()
    await bo.sees("You win!")
    await ann.button("Change settings").click()
    await ann.page.get_by_role("radio", name="Medium").check()
    await di.button("Take a seat").click()
    await bo.sees("6×6 · Medium")
    await expect(bo.page.get_by_role("grid")).to_have_text("")

    def entry(cell, content):
        return (cell[0] * 6 + cell[1], content)

    written = {
        ann: {entry(cell, digit) for cell, digit in moves},
        bo: {entry(bos_cell, wrong)},
        cy: {entry(cys_cell, (4,))},
        di: set(),
    }
    return link, written


def walk(value):
    """Everything inside some JSON, at any depth."""
    yield value
    if isinstance(value, (dict, list)):
        for child in value.values() if isinstance(value, dict) else value:
            yield from walk(child)


def grids_in(frame):
    """Each puzzle line and each list of cell views, as a line."""
    for value in walk(frame):
        if isinstance(value, str):
            yield from re.findall(r"[.0-6]{36}", value)
        elif isinstance(value, dict) and "cells" in value:
            yield "".join(str(cell["digit"] or ".") for cell in value["cells"])


def entries_in(frame):
    """The pen digits and notes of every sheet."""
    for sheet in (value for value in walk(frame) if isinstance(value, dict) and "cells" in value):
        for index, cell in enumerate(sheet["cells"]):
            if not cell["given"] and (cell["digit"] or cell["notes"]):
                yield (index, cell["digit"] or tuple(cell["notes"]))


def check_secrecy(frames, own_entries, is_racer):
    solution, phases = None, []
    for frame in frames:
        event, view = frame.get("event", {}), frame.get("view", {})
        givens = event.get("puzzle", view).get("givens")
        if givens:
            solution = str(sk.Puzzle(givens).solve())
        changes = {"started": "racing", "finished": "finished", "returned_to_lobby": "lobby"}
        phases.append(
            view.get("phase") or changes.get(event.get("type")) or (phases or ["lobby"])[-1]
        )

        text = json.dumps(frame)
        if phases[-1] == "lobby":
            assert not list(grids_in(frame)) and '"rules": {' not in text, text
        if phases[-1] == "racing":
            assert solution not in grids_in(frame), text
        assert set(entries_in(frame)) <= own_entries, text
        assert event.get("type") != "moved" and "seed" not in text, text
        history = (view.get("you", {}).get("sheet") or {}).get("history")
        assert history is None or (is_racer and history["revision"] <= len(own_entries))
    assert set(phases) == {"lobby", "racing", "finished"}
    assert {entry for frame in frames for entry in entries_in(frame)} == own_entries


async def test_three_race_with_a_watcher_and_nobody_is_sent_a_secret(open_tab):
    link, written = await race_of_three(open_tab)
    for tab, own_entries in written.items():
        check_secrecy(tab.frames, own_entries, is_racer=bool(own_entries))
        assert await tab.page.evaluate("window.ran") is None
        await expect(tab.page.locator("img[src=x]")).to_have_count(0)

    old_tab = next(iter(written))
    new_tab = await open_tab(link, beside=old_tab)
    await expect(new_tab.button("Start")).to_be_visible()
    await old_tab.sees("open in another tab")
    await new_tab.button("Leave table").click()
    await new_tab.sees("Race friends")
