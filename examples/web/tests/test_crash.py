"""The server is killed in mid-race, with moves on their way."""

import asyncio
import contextlib
import random
import sqlite3
from functools import partial

import pytest
import sudoku_rs as sk
from scripted import Closed, Player, answers, start_race
from sudoku_web import hall, hosted
from sudoku_web.hosted import ENTRIES_PER_SNAPSHOT


def contents(cells):
    return [(cell["digit"], cell["notes"]) for cell in cells]


class Scribe:
    """Makes endless moves, and knows what the sheet holds after any number of them."""

    def __init__(self, player, seed):
        self.player = player
        self.acknowledged = 0
        self.puzzle = {"rules": player.view["rules"], "givens": player.view["givens"]}
        cells, dice = [cell for cell, _ in answers(player.view)[1:]], random.Random(seed)
        self.moves = []
        for _ in range(1_000):
            # Undo always follows a pen digit, so every one of these changes the sheet.
            kind = dice.choice(["pen", "pencil"])
            self.moves.append(
                {"type": kind, "cell": dice.choice(cells), "digit": dice.randint(1, 9)}
            )
            if kind == "pen" and dice.random() < 0.2:
                self.moves.append({"type": "undo"})

    async def play(self):
        with contextlib.suppress(Closed, ConnectionError):
            for move in self.moves[self.acknowledged :]:
                fields = {name: value for name, value in move.items() if name != "type"}
                assert (await self.player.command(move["type"], **fields))["type"] == "sheet"
                self.acknowledged += 1

    def expected(self, count):
        game = sk.Game(sk.Puzzle(self.puzzle["givens"]))
        for move in self.moves[:count]:
            arguments = (move["cell"], move["digit"]) if "cell" in move else ()
            getattr(game, move["type"])(*arguments)
        return contents(game.view().to_dict()["cells"])


async def test_every_acknowledged_move_survives_sigkill(server, session):
    players = [Player(session, server.url, name) for name in ("Ann", "Bo", "Cy", "Di")]
    table = await start_race(players)
    scribes = [Scribe(player, seed) for seed, player in enumerate(players)]

    # The kills fall before and after the journal is folded into a snapshot.
    for total in (150, 400, ENTRIES_PER_SNAPSHOT + 100):
        playing = asyncio.gather(*(scribe.play() for scribe in scribes))
        while sum(scribe.acknowledged for scribe in scribes) < total:
            assert not playing.done()
            await asyncio.sleep(0.001)
        await server.kill()
        await playing
        await server.start()

        for scribe in scribes:
            await scribe.player.connect(table)
            view = scribe.player.view
            assert (view["phase"], view["givens"]) == ("racing", scribe.puzzle["givens"])
            # One more may have been stored whose answer never left.
            stored = view["you"]["sheet"]["history"]["revision"]
            assert stored in (scribe.acknowledged, scribe.acknowledged + 1)
            assert contents(scribe.player.sheet["cells"]) == scribe.expected(stored)
            scribe.acknowledged = stored


async def test_a_commit_waits_for_the_disk(site):
    await site.start()
    full = 2
    assert site.store._database.execute("PRAGMA synchronous").fetchone() == (full,)


@pytest.mark.parametrize("is_sudden", [False, True], ids=["stopped", "crashed"])
async def test_a_restart_keeps_the_time_since_the_last_move(site, monkeypatch, is_sudden):
    await site.start(clock_seconds=0.05 if is_sudden else 600)
    ann, bo = site.players("Ann", "Bo")
    table = await start_race([ann, bo])
    clock = hosted.now
    for module in (hosted, hall):
        monkeypatch.setattr(module, "now", lambda: clock() + 300_000)

    def power_cut(_):
        raise sqlite3.OperationalError("disk I/O error")

    if is_sudden:
        stored, commit = asyncio.Event(), site.store._commit
        notify = partial(asyncio.get_running_loop().call_soon_threadsafe, stored.set)
        monkeypatch.setattr(site.store, "_commit", lambda writes: (commit(writes), notify()))
        await asyncio.wait_for(stored.wait(), 30)
        monkeypatch.setattr(site.store, "_commit", power_cut)
    await asyncio.gather(site.stop(), ann.socket.close(), bo.socket.close())
    await site.start(port=site.port)
    await ann.connect(table)
    assert ann.view["phase"] == "racing"
    assert 300_000 <= ann.view["elapsed_ms"] < 360_000
