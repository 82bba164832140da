import re

from playwright.async_api import expect

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}


def marked(name):
    return re.compile(rf"\b{name}\b")


async def test_a_game_survives_a_reload_and_a_restart_and_is_solved(server, open_tab):
    tab = await open_tab()
    page = tab.page
    first, second, *rest = await tab.deal("Classic")
    await tab.write(*first)
    await tab.cell(second[0]).click()
    await page.keyboard.press("Shift+Digit3")
    await expect(tab.cell(second[0])).to_have_accessible_name(re.compile("notes 3$"))
    await page.keyboard.press("Control+z")
    await expect(tab.cell(second[0])).to_have_text("")

    await page.reload()
    await expect(tab.cell(first[0])).to_have_text(str(first[1]))
    await page.keyboard.press("Control+Shift+z")
    await expect(tab.cell(second[0])).to_have_text("3")

    await server.kill()
    await tab.sees("Reconnecting")
    await server.start()
    await expect(page.locator("#notice")).to_be_hidden()
    await page.goto(server.url)
    await page.get_by_text("Continue your game").click()
    for cell, digit in [second, *rest]:
        await tab.write(cell, digit)
    await tab.sees("Solved!")
    await tab.sees("with no help")


async def test_a_phone_plays_by_touch_with_clashes_counts_and_the_answer(open_tab):
    tab = await open_tab(**PHONE)
    page = tab.page
    (cell, right), (other, _), *rest = await tab.deal("6×6")
    givens = tab.latest("game")["view"]["cells"]
    assert await page.evaluate("document.documentElement.scrollWidth") == 360

    def pad(digit):
        return page.get_by_role("button", name=re.compile(f"^{digit}, "))

    # A given in the same row or column is sure to clash, and to be wrong.
    lines = [given for at, given in enumerate(givens) if at // 6 == cell[0] or at % 6 == cell[1]]
    wrong = next(given["digit"] for given in lines if given["digit"])
    await tab.cell(cell).tap()
    await expect(page.locator("[data-shade=peer]")).to_have_count(12)
    await pad(wrong).tap()
    await expect(tab.cell(cell)).to_have_class(marked("clash"))

    await tab.button("Pencil").tap()
    await tab.cell(other).tap()
    await pad(right).tap()
    await expect(tab.cell(other).locator(".notes")).to_have_text(str(right))
    await tab.button("Erase").tap()
    await expect(tab.cell(other)).to_have_text("")

    await tab.button("Pen").tap()
    left = tab.latest("game")["view"]["remaining"][wrong - 1]
    for spare, _ in rest[:left]:
        await tab.cell(spare).tap()
        await pad(wrong).tap()
    await expect(pad(wrong)).to_have_class("faded")

    await tab.button("Show the answer").tap()
    await tab.button("Show it").tap()
    await expect(tab.cell(cell)).to_have_accessible_name(
        re.compile(f"{right}, corrected from {wrong}")
    )
    await expect(tab.cell(other)).to_have_class(marked("revealed"))


async def test_the_keyboard_alone_starts_a_game_writes_notes_and_takes_a_hint(open_tab):
    tab = await open_tab()
    page, keyboard = tab.page, tab.page.keyboard

    async def tab_to(name):
        for _ in range(30):
            await keyboard.press("Tab")
            if await page.evaluate("document.activeElement.textContent.trim()") == name:
                return await keyboard.press("Enter")
        raise AssertionError(f"Tab does not reach {name}")

    await tab.sees("Killer")
    await keyboard.press("Tab")
    await keyboard.press("ArrowLeft")
    await tab_to("Play alone")
    await tab.sees("0% filled")
    await tab.sees("Killer · Easy")
    assert await page.locator(".total").count() == len(tab.latest("puzzle")["rules"]["cages"])

    index = next(
        at for at, cell in enumerate(tab.latest("game")["view"]["cells"]) if not cell["given"]
    )
    row, column = divmod(index, 9)
    for key in ["ArrowRight"] * (column + 1) + ["ArrowDown"] * row:
        await keyboard.press(key)
    picked = tab.cell((row, column))
    await expect(picked).to_have_attribute("aria-selected", "true")

    # Shift and 2 type " on a British keyboard, and 2 on a French one, where 7 alone types è.
    async def type_on_layout(key, code, shift):
        await page.locator("#board").dispatch_event(
            "keydown", {"key": key, "code": code, "shiftKey": shift}
        )

    await type_on_layout('"', "Digit2", True)
    await type_on_layout("5", "Digit5", True)
    await expect(picked).to_have_accessible_name(re.compile("notes 2, 5, cage"))
    # The label is all that is read out: the cell has no text of its own to follow it.
    assert (await picked.aria_snapshot()).endswith("[selected]")
    await type_on_layout("è", "Digit7", False)
    await expect(picked).to_have_accessible_name(re.compile(r"column \d, 7, "))
    await keyboard.press("Backspace")
    await keyboard.press("n")
    await expect(tab.button("Pencil")).to_have_attribute("aria-pressed", "true")

    await tab_to("Hint")
    await tab.sees("Look at")
    await expect(page.locator(".cell.hinted").first).to_be_visible()
    await keyboard.press("Enter")
    await keyboard.press("Enter")
    await expect(page.locator(".mark.placement")).to_have_count(1)
    await tab_to("Do it for me")
    await expect(page.locator(".mark")).to_have_count(0)

    await tab.button("Pause").press("Enter")
    await expect(tab.button("Resume")).to_be_focused()
