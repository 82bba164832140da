"""Identity, limits and failures, with no browser."""

import asyncio
import contextlib
import json
import re
import sqlite3
import subprocess
import sys
from pathlib import Path

import aiohttp
import pytest
from scripted import Closed, answers, start_race
from secrecy import check_secrecy
from sudoku_web import hosted
from sudoku_web.link import Close


async def close_code(player):
    with pytest.raises(Closed) as closed:
        await player.until(lambda _: False)
    return closed.value.args[0]


def event(kind):
    return lambda frame: frame.get("event", {}).get("type") == kind


async def test_links_are_long_and_a_wrong_one_finds_nothing(site):
    await site.start()
    (ann,) = site.players("Ann")
    tables = {await ann.open_table() for _ in range(5)}
    assert len(tables) == 5
    assert all(re.fullmatch(r"/t/[\w-]{22}", table) for table in tables)
    with pytest.raises(Closed, match=str(Close.NO_TABLE.value)):
        await ann.connect("/t/" + "A" * 22)


async def test_a_player_cannot_act_as_another(site):
    await site.start()
    ann, bo, impostor = site.players("Ann", "Bo", "Ann")
    table = await start_race([ann, bo])
    anns_id = ann.view["you"]["id"]
    assert ann.token not in json.dumps([ann.view, bo.view])

    impostor.token = anns_id
    await impostor.connect(table)
    assert (impostor.view["you"]["role"], impostor.view["you"]["sheet"]) == ("watcher", None)
    assert (await impostor.command("resign"))["message"] == "you are only watching"
    assert (await bo.command("resign", id=anns_id))["type"] == "refused"

    await bo.socket.send_json({"type": "command", "who": anns_id, "command": {"type": "resign"}})
    await bo.answer()
    assert bo.view["result"]["winner"] == anns_id


async def test_a_page_with_no_engine_is_sent_no_secret(site):
    await site.start()
    ann, bo, cy = site.players("Ann", "Bo", "Cy")
    await cy.connect(await start_race([ann, bo], "mini"))
    (row, column), digit = answers(ann.view)[0]
    await bo.write((row, column), digit)
    await bo.command("resign")
    for player in (ann, cy):
        await player.until(lambda frame: frame.get("view", {}).get("result"))
    await ann.command("change_settings")
    await cy.until(lambda frame: frame.get("view", {}).get("phase") == "lobby")
    check_secrecy(bo.frames, {(6 * row + column, digit)}, is_racer=True)
    check_secrecy(ann.frames, set(), is_racer=True)
    check_secrecy(cy.frames, set(), is_racer=False)


@pytest.mark.parametrize("key", ["thermo", "kropki", "samurai"])
async def test_the_variants_are_raced_and_a_client_gets_the_engines_replies(site, key):
    await site.start()
    ann, bo = site.players("Ann", "Bo")
    await bo.connect_as_client(await start_race([ann, bo], key))
    cell, digit = answers(bo.view)[-1]
    move = {"type": "pen", "cell": cell, "digit": digit, "seq": 1}
    for status in ("applied", "duplicate"):
        await bo.socket.send_json({"type": "command", "command": move})
        assert (await bo.until(lambda frame: frame["type"] == "reply"))["status"] == status


async def test_a_short_token_or_a_bad_name_is_refused(site):
    await site.start()
    ann, bo, blank = site.players("Ann", "Bo", " ")
    table = await ann.open_table()
    bo.token = "1234"
    for player in (bo, blank):
        with pytest.raises(Closed, match=str(Close.REFUSED.value)):
            await player.connect(table)
        with pytest.raises(aiohttp.ClientResponseError, match="400"):
            await player.open_table()


async def test_a_new_connection_takes_over_the_seat_and_the_old_one_is_told(site):
    await site.start()
    ann, bo, new_tab = site.players("Ann", "Bo", "Bo")
    table = await start_race([ann, bo])
    await bo.write(*answers(bo.view)[0])
    new_tab.token = bo.token
    await new_tab.connect(table)
    assert await close_code(bo) == Close.REPLACED
    assert new_tab.view["you"]["sheet"]["can_undo"]

    await new_tab.command("offer_draw")
    await ann.until(lambda frame: frame.get("view", {}).get("draw_offer"))
    assert [seat["away_ms"] for seat in ann.view["seats"]] == [None, None]


@pytest.mark.parametrize("origin", [None, "null", "http://elsewhere.invalid"])
async def test_another_origin_is_refused(site, origin):
    await site.start()
    headers = {"Origin": origin} if origin else {}
    for path in ("/solo/socket", "/t/any/socket"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await site.session.ws_connect(site.url + path, headers=headers)
    async with site.session.post(f"{site.url}/tables", headers=headers) as response:
        assert response.status == 403


async def test_named_origins_replace_the_default(site):
    await site.start(origins=["https://sudoku.invalid"])
    await site.session.ws_connect(f"{site.url}/solo/socket", origin="https://sudoku.invalid")
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await site.socket("/solo")


async def test_bad_messages_are_answered_and_the_connection_lives_on(site):
    await site.start()
    ann, bo = site.players("Ann", "Bo")
    await start_race([ann, bo])
    bad = [
        "{",
        "[" * 3000,
        "7",
        '{"type": ["input"]}',
        '{"type": "input", "input": 4}',
        '{"type": "input", "input": {"type": "tap", "cell": [9, 9]}}',
        '{"type": "input", "input": {"type": "digit", "digit": 1e400}}',
        '{"type": "input", "input": {"type": "key", "key": "\\ud800"}}',
        '{"type": "command", "command": {"type": "dance"}}',
        '{"type": "command", "command": {"type": {}}}',
        '{"type": "command", "command": {"type": "set_level", "level": "beyond"}}',
    ]
    for text in bad:
        await ann.socket.send_str(text)
        assert (await ann.answer())["type"] == "refused", text
    assert (await ann.write(*answers(ann.view)[0]))["sheet"]["can_undo"]


async def test_a_message_past_the_size_limit_closes_the_connection(site):
    await site.start()
    (ann,) = site.players("Ann")
    await ann.connect(await ann.open_table())
    await ann.socket.send_str('{"type": "ping"}'.ljust(4096))
    await ann.until(lambda frame: frame["type"] == "pong")
    await ann.socket.send_str('{"type": "ping"}'.ljust(4097))
    assert await close_code(ann) == aiohttp.WSCloseCode.MESSAGE_TOO_BIG


async def test_messages_past_the_rate_limit_close_the_connection(site):
    await site.start(messages_per_second=0.01, message_burst=5)
    (ann,) = site.players("Ann")
    await ann.connect(await ann.open_table())
    for _ in range(4):
        await ann.press(type="unpick")
    await ann.socket.send_json({"type": "ping"})
    assert await close_code(ann) == Close.TOO_FAST


async def test_tables_are_limited_and_a_deserted_one_makes_room(site):
    await site.start(tables=2)
    ann, bo = site.players("Ann", "Bo")
    first = await ann.open_table()
    await ann.open_table()
    with pytest.raises(aiohttp.ClientResponseError, match="503"):
        await bo.open_table()

    await ann.connect(first)
    await ann.socket.send_json({"type": "command", "command": {"type": "leave"}})
    assert await close_code(ann) == Close.LEFT
    await bo.open_table()
    with pytest.raises(Closed, match=str(Close.NO_TABLE.value)):
        await ann.connect(first)


async def test_connections_are_limited_at_a_table_and_in_all(site):
    await site.start(connections_per_table=1, connections=2)
    ann, bo = site.players("Ann", "Bo")
    table = await ann.open_table()
    await ann.connect(table)
    async with site.socket("/solo") as solo:
        await solo.send_json({"type": "ping"})
        await solo.receive_json()
        with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
            await site.socket("/solo")
    with pytest.raises(Closed, match=str(Close.REFUSED.value)):
        await bo.connect(table)


@pytest.mark.parametrize(("most_files", "granted"), [(1000, "556 300"), (520, "520 264")])
def test_the_server_asks_for_a_file_for_each_connection_or_takes_fewer(most_files, granted):
    program = f"""
from resource import RLIMIT_NOFILE, getrlimit, setrlimit
from sudoku_web.limits import Limits, with_files_for
setrlimit(RLIMIT_NOFILE, (100, {most_files}))
limits = with_files_for(Limits(connections=300))
print(getrlimit(RLIMIT_NOFILE)[0], limits.connections, end="")
"""
    folder = Path(__file__).parents[1]
    assert (
        subprocess.check_output([sys.executable, "-c", program], cwd=folder, text=True) == granted
    )


async def test_an_idle_table_expires_and_leaves_the_database(site):
    await site.start(idle_seconds=1)
    (ann,) = site.players("Ann")
    await ann.connect(await ann.open_table())
    assert await close_code(ann) == Close.NO_TABLE
    await site.stop()
    with sqlite3.connect(site.database) as database:
        assert database.execute("SELECT * FROM snapshots").fetchall() == []
        assert database.execute("SELECT * FROM journal").fetchall() == []


async def test_a_dead_connection_is_noticed_by_heartbeat(site):
    await site.start(heartbeat_seconds=1.5)
    ann, bo = site.players("Ann", "Bo")
    table = await ann.open_table()
    await bo.connect(table)
    await ann.connect(table)
    # Bo reads no more, and so answers no ping.
    assert (await ann.until(event("disconnected")))["event"]["id"] == bo.view["you"]["id"]


async def test_the_countdown_ends_the_race_with_no_message_from_anyone(site, monkeypatch):
    await site.start()
    ann, bo = site.players("Ann", "Bo")
    await start_race([ann, bo])
    await bo.socket.close()
    await ann.until(event("disconnected"))
    await ann.until(lambda frame: frame["type"] == "table")
    assert 55_000 < ann.view["seats"][1]["countdown_ms"] <= 60_000

    clock = hosted.now
    monkeypatch.setattr(hosted, "now", lambda: clock() + 59_000)
    await ann.command("reconnect")
    finished = await ann.until(event("finished"))
    assert finished["event"]["result"]["standings"][1]["out"] == "forfeited"


async def test_a_client_that_does_not_read_is_dropped_and_holds_up_nobody(site):
    await site.start(backlog_bytes=200_000, message_burst=100_000, heartbeat_seconds=600)
    ann, bo = site.players("Ann", "Bo")
    await start_race([ann, bo])
    cell, digit = answers(ann.view)[0]
    await ann.press(type="tap", cell=cell)

    # Each tap is answered with a sheet that Bo never reads, until every buffer is full.
    for _ in range(2_000):
        if ann.view["seats"][1]["away_ms"] is not None:
            break
        with contextlib.suppress(ConnectionError):
            for _ in range(5):
                await bo.socket.send_json({"type": "input", "input": {"type": "unpick"}})
        assert (await ann.press(type="digit", digit=digit))["type"] == "sheet"
    assert ann.view["seats"][1]["away_ms"] is not None


async def test_a_move_that_cannot_be_stored_is_not_acknowledged(site, monkeypatch):
    await site.start()
    ann, bo = site.players("Ann", "Bo")
    table = await start_race([ann, bo])
    first, second, third = answers(ann.view)[:3]
    await ann.write(*first)

    def full_disk(_):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(site.store, "_commit", full_disk)
        with pytest.raises(Closed, match=str(Close.RESTARTING.value)):
            await ann.write(*second)
    await ann.connect(table)
    sheet = (await ann.write(*third))["sheet"]

    await asyncio.gather(site.stop(), close_code(ann), close_code(bo))
    await site.start()
    (back,) = site.players("Ann")
    back.token = ann.token
    await back.connect(table)
    assert back.sheet["remaining"] == sheet["remaining"]
