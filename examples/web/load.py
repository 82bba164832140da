"""Measures the replies of a server of its own, on loopback, while tables of four race.

Every second each player writes a digit. The time of a move runs from the moment at which it was due
to be sent to the arrival of the reply, which waits for the disk, so a stall is not hidden by the
sender falling behind.
"""

import argparse
import asyncio
import gc
import itertools
import random
import resource
import statistics
import sys
import tempfile
import time
from collections import deque
from pathlib import Path

import aiohttp
import uvloop
from scripted import Player, Server, answers, start_race


class Racer:
    """Reads all that it is sent as it comes, as a page does, but parses only what it must."""

    def __init__(self, player: Player) -> None:
        self.moves: list[float] = []
        self._socket = player.socket
        # One cell is left out, so that nobody wins. Writing a digit again erases it.
        self._answers = itertools.cycle(answers(player.view)[1:])
        self._due: deque[float] = deque()

    async def play(self, start: float, seconds: int) -> None:
        for second, (cell, digit) in zip(range(seconds), self._answers, strict=False):
            await asyncio.sleep(start + second - time.monotonic())
            self._due.append(start + second)
            move = {"type": "pen", "cell": cell, "digit": digit, "seq": second + 1}
            await self._socket.send_json({"type": "command", "command": move})

    async def listen(self, seconds: int) -> None:
        while len(self.moves) < seconds:
            text = await self._socket.receive_str()
            if text.startswith('{"type":"reply"'):
                self.moves.append(time.monotonic() - self._due.popleft())
                if '"status":"applied"' not in text:
                    raise RuntimeError(f"a move that was timed did not change the sheet: {text}")


async def race(players: list[Player]) -> None:
    table = await start_race(players)
    for player in players:
        await player.connect_as_client(table)


async def measure(url: str, tables: int, seconds: int) -> list[Racer]:
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        players = [Player(session, url, f"Player {number}") for number in range(4 * tables)]
        await asyncio.gather(*(race(players[4 * at : 4 * at + 4]) for at in range(tables)))
        racers = [Racer(player) for player in players]
        gc.freeze()
        start, offsets = time.monotonic() + 0.5, random.Random(1)
        playing = [racer.play(start + offsets.random(), seconds) for racer in racers]
        listening = [racer.listen(seconds) for racer in racers]
        await asyncio.wait_for(asyncio.gather(*playing, *listening), seconds + 30)
        return racers


def report(name: str, times: list[float]) -> None:
    cuts = statistics.quantiles(times, n=100, method="inclusive")
    figures = {"median": cuts[49], "99th percentile": cuts[98], "worst": max(times)}
    listed = ", ".join(f"{label} {1000 * value:.1f} ms" for label, value in figures.items())
    print(f"{len(times)} {name}: {listed}")


async def main(tables: int, seconds: int) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 4 * tables + 256), most_files))
    # Not in /tmp, which may be kept in memory.
    with tempfile.TemporaryDirectory(dir=".") as folder:
        server = Server(Path(folder).resolve() / "tables.sqlite")
        await server.start()
        try:
            racers = await measure(server.url, tables, seconds)
        finally:
            await server.kill()
    report("moves", [one for racer in racers for one in racer.moves])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=250, help="from 1 to 1000 (default: 250)")
    parser.add_argument("--seconds", type=int, default=60, help="from 1 to 600 (default: 60)")
    options = parser.parse_args()
    if not (1 <= options.tables <= 1000 and 1 <= options.seconds <= 600):
        sys.exit("--tables is from 1 to 1000, and --seconds from 1 to 600")
    uvloop.run(main(options.tables, options.seconds))
