"""A server process and players with no browser, for the tests and the load benchmark."""

import asyncio
import json
import math
import re
import secrets
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import aiohttp
import sudoku_rs as sk

Frame = dict[str, Any]
Cell = tuple[int, int]

PATIENCE_SECONDS = 60


class Server:
    """The real server, on loopback. It comes back on the same port if it is started again."""

    _process: asyncio.subprocess.Process

    def __init__(self, database: Path) -> None:
        self.database = database
        self.port = 0

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}"

    async def start(self) -> None:
        self._process = await asyncio.create_subprocess_exec(
            *[sys.executable, "-m", "sudoku_web", "--port", str(self.port)],
            *["--database", str(self.database)],
            cwd=Path(__file__).parent,
            stdout=asyncio.subprocess.PIPE,
        )
        assert self._process.stdout is not None
        greeting = await asyncio.wait_for(self._process.stdout.readline(), PATIENCE_SECONDS)
        port = re.search(rb"127\.0\.0\.1:(\d+)", greeting)
        if port is None:
            raise RuntimeError("the server did not start")
        self.port = int(port[1])

    async def kill(self) -> None:
        """Sends SIGKILL, so the server has no chance to tidy up."""
        if self._process.returncode is None:
            self._process.kill()
        await self._process.wait()


class Closed(Exception):
    """The connection ended. The argument is its close code."""


class Player:
    """Speaks to a table as a page with no engine does."""

    socket: aiohttp.ClientWebSocketResponse
    view: Frame
    sheet: Frame

    def __init__(self, session: aiohttp.ClientSession, url: str, name: str) -> None:
        self.name = name
        self.token = secrets.token_hex(24)
        self.frames: list[Frame] = []
        self._session = session
        self._url = url

    async def open_table(self, kind: str = "classic", level: str = "easy", **more: object) -> str:
        """Returns the table's path."""
        body = {"token": self.token, "name": self.name, "kind": kind, "level": level, **more}
        async with self._session.post(
            f"{self._url}/tables", json=body, headers={"Origin": self._url}, raise_for_status=True
        ) as response:
            return response.headers["Location"]

    async def connect(self, table: str) -> None:
        self.socket = await self._session.ws_connect(f"{self._url}{table}/socket", origin=self._url)
        await self.socket.send_json({"type": "hello", "token": self.token, "name": self.name})
        await self.until(lambda frame: frame["type"] == "table")

    async def connect_as_client(self, table: str) -> None:
        """Connects as our own page does, to be sent the engine's messages as they are."""
        self.socket = await self._session.ws_connect(f"{self._url}{table}/socket", origin=self._url)
        hello = {"type": "hello", "token": self.token, "name": self.name, "client": True}
        await self.socket.send_json(hello)
        self.view = await self.until(lambda frame: frame["type"] == "view")

    async def until(self, is_wanted: Callable[[Frame], bool]) -> Frame:
        while True:
            message = await self.socket.receive(timeout=PATIENCE_SECONDS)
            if message.type is not aiohttp.WSMsgType.TEXT:
                raise Closed(self.socket.close_code)
            frame: Frame = json.loads(message.data)
            self.frames.append(frame)
            if frame["type"] == "table":
                self.view = frame["view"]
            if "sheet" in frame:
                self.sheet = frame["sheet"]
            if is_wanted(frame):
                return frame

    async def answer(self) -> Frame:
        return await self.until(lambda frame: frame["type"] in ("sheet", "refused"))

    async def command(self, kind: str, **fields: object) -> Frame:
        await self.socket.send_json({"type": "command", "command": {"type": kind, **fields}})
        return await self.answer()

    async def press(self, **pressed: object) -> Frame:
        await self.socket.send_json({"type": "input", "input": pressed})
        return await self.answer()

    async def write(self, cell: Cell, digit: int) -> Frame:
        await self.press(type="tap", cell=cell)
        return await self.press(type="digit", digit=digit)


async def start_race(players: list[Player], kind: str = "classic") -> str:
    """Seats the players at a new table, the first as its host, and returns its path."""
    host, *friends = players
    table = await host.open_table(kind)
    await host.connect(table)
    for friend in friends:
        await friend.connect(table)
        await friend.command("ready")
    await host.command("start")
    for friend in friends:
        await friend.until(lambda frame: frame.get("view", {}).get("phase") == "racing")
    return table


def answers(puzzle: Frame) -> list[tuple[Cell, int]]:
    """Each empty cell with its digit in the solution, from anything with rules and givens."""
    rules, givens = puzzle["rules"], puzzle["givens"]
    solution = str(sk.Puzzle(json.dumps({"rules": rules, "givens": givens})).solve())
    return [
        (divmod(index, math.isqrt(len(givens))), int(digit, 36))
        for index, digit in enumerate(solution)
        if givens[index] != digit
    ]
