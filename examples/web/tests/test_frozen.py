"""What the site's releases served and stored. The files in `frozen/` are never changed."""

import json
from pathlib import Path

import pytest
from scripted import Player

PAGES = ["/", "/index.html", "/solo", "/solo.html", "/t/new", "/t/any"]
INSTALLED = ["/manifest.webmanifest", "/service-worker.js", "/static/icon.png"]
ALL_LEVELS = {"easy", "medium", "hard", "expert"}
KINDS = {
    **dict.fromkeys(["classic", "mini", "diagonal", "jigsaw", "killer", "windows"], ALL_LEVELS),
    **dict.fromkeys(["thermo", "arrow", "kropki", "whisper", "renban", "xv"], ALL_LEVELS),
    "samurai": ALL_LEVELS,
    "sandwich": ALL_LEVELS - {"easy"},
    "tiny": {"easy"},
}
SEATS = list(
    map(json.loads, (Path(__file__).parent / "frozen/seats-2.jsonl").read_text().splitlines())
)


async def test_every_address_and_kind_is_still_served(site):
    await site.start()
    for path in PAGES + INSTALLED:
        async with site.session.get(site.url + path, allow_redirects=False) as response:
            is_page = response.content_type == "text/html"
            assert (response.status, is_page) == (200, path in PAGES), path
    async with site.session.get(f"{site.url}/menu") as response:
        menu = {kind["key"]: kind for kind in await response.json()}
    for key, levels in KINDS.items():
        assert levels <= set(menu[key]["levels"]) and menu[key]["title"] and menu[key]["rule"]


@pytest.mark.parametrize("seat", SEATS, ids=lambda seat: seat["name"])
async def test_a_stored_database_opens_whole(released_tables, site, seat):
    await site.start()
    player = Player(site.session, site.url, seat["name"])
    player.token = seat["token"]
    await player.connect_as_client(seat["table"])
    view, you = player.view, player.view["you"]
    assert (view["phase"], view["givens"]) == (seat["phase"], seat["givens"])
    assert you["seat"] == seat["seat"]
    marks = {
        str(at): {key: cell[key] for key in ("digit", "notes", "corner", "colours") if cell[key]}
        for at, cell in enumerate(you["sheet"]["cells"] if you["sheet"] else [])
        if not cell["given"]
    }
    assert {at: held for at, held in marks.items() if held} == seat["marks"]
