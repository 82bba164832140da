"""The menu, and solo games for a page with no engine."""

import json

import pytest
import sudoku_rs as sk
from sudoku_web.link import Close
from sudoku_web.menu import MENU, kind_with_key


async def test_the_menu_has_the_variants_and_only_the_levels_that_exist(site):
    await site.start()
    async with site.session.get(f"{site.url}/menu") as response:
        levels = {kind["key"]: kind["levels"] for kind in await response.json()}
    assert levels.keys() >= {"classic", "mini", "diagonal", "jigsaw", "killer"}
    assert levels["classic"] == ["easy", "medium", "hard", "expert"]
    assert "expert" not in levels["tiny"]


@pytest.mark.parametrize("kind", MENU, ids=lambda kind: kind.key)
def test_a_kind_has_its_levels_and_its_sample_has_its_rules(kind):
    for level in kind.levels:
        sk.Dealer(level, variant=kind.variant)
    assert kind.sample.variant.rules == kind.variant.rules


@pytest.mark.parametrize("key", ["classic", "mini", "tiny", "diagonal", "jigsaw", "killer"])
async def test_every_kind_of_the_first_release_is_dealt_and_hints_finish_it(site, key):
    await site.start()
    kind = kind_with_key(key)
    level = kind.levels[:2][-1]
    async with site.socket("/solo") as socket:
        await socket.send_json({"type": "deal", "kind": kind.key, "level": level})
        assert (await socket.receive_json())["level"] == level
        for _ in range(82):
            game = await socket.receive_json()
            if game["view"]["status"] != "playing":
                break
            await socket.send_json({"type": "apply_hint"})
        assert game["view"]["status"] == "solved"
        assert sk.Game.load(game["save"]).puzzle.variant == kind.variant


@pytest.mark.parametrize(
    ("save", "cause"),
    [
        ("{", "not JSON"),
        (json.dumps({"version": 1}), "puzzle"),
        (sk.Game(sk.deal("easy", variant="8", seed=1)).save(), "does not offer"),
    ],
    ids=["cut off", "no puzzle", "not on the menu"],
)
async def test_a_bad_save_is_refused_with_its_cause(site, save, cause):
    await site.start()
    async with site.socket("/solo") as socket:
        await socket.send_json({"type": "load", "save": save})
        closing = await socket.receive()
        assert closing.data == Close.REFUSED
        assert cause in closing.extra
