"""One client's WebSocket, within the limits."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from enum import IntEnum

import sudoku_rs as sk
from aiohttp import WSMsgType, web

from .limits import Limits
from .messages import BadMessage, Message, frame, parse

CLOSE_SECONDS = 2
MOST_REASON_BYTES = 123


class Close(IntEnum):
    """Why a link is closed. The page tries again after any code below 4000."""

    DONE = 1000
    TOO_FAST = 1008
    RESTARTING = 1012
    REPLACED = 4001
    LEFT = 4002
    NO_TABLE = 4003
    REFUSED = 4004


class Link:
    """Sending never waits: frames queue for a task of their own, so a slow client delays nobody."""

    def __init__(self, request: web.Request, socket: web.WebSocketResponse, limits: Limits) -> None:
        self._transport = request.transport
        self._socket = socket
        self._limits = limits
        self._outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._backlog = 0
        self._closing: tuple[Close, str] | None = None
        self._allowance = float(limits.message_burst)
        self._counted_at = time.monotonic()

    @classmethod
    @asynccontextmanager
    async def accept(
        cls, request: web.Request, limits: Limits, message_bytes: int
    ) -> AsyncIterator["Link"]:
        socket = web.WebSocketResponse(
            heartbeat=limits.heartbeat_seconds,
            max_msg_size=message_bytes + 1,  # aiohttp refuses a message of this size itself.
            timeout=CLOSE_SECONDS,
            compress=False,
        )
        await socket.prepare(request)
        link = cls(request, socket, limits)
        writer = asyncio.create_task(link._write())
        try:
            yield link
        finally:
            link.close(Close.DONE, "")
            await asyncio.wait([writer], timeout=CLOSE_SECONDS)
            writer.cancel()

    @property
    def response(self) -> web.WebSocketResponse:
        return self._socket

    def send(self, text: str) -> None:
        if self._closing:
            return
        self._backlog += len(text)
        if self._backlog > self._limits.backlog_bytes:
            self._closing = (Close.DONE, "")
            self._abort()
        else:
            self._outbox.put_nowait(text)

    def close(self, code: Close, reason: str) -> None:
        """Takes no more messages, and closes once what is queued has been sent."""
        if not self._closing:
            self._closing = (code, reason)
            self._outbox.put_nowait(None)
            asyncio.get_running_loop().call_later(CLOSE_SECONDS, self._abort)

    async def receive(self) -> str | None:
        """The next message, or None if there will be no more."""
        message = await self._socket.receive()
        if message.type is WSMsgType.BINARY:
            self.close(Close.REFUSED, "messages must be text")
        elif not self._is_within_rate():
            self.close(
                Close.TOO_FAST, f"over {self._limits.messages_per_second:g} messages a second"
            )
        if self._closing or message.type is not WSMsgType.TEXT:
            return None
        text: str = message.data
        return text

    async def serve(self, answer: Callable[[Message], Awaitable[None]]) -> None:
        """Passes on each message in turn, and tells the sender why if it is refused."""
        while (text := await self.receive()) is not None:
            try:
                await answer(parse(text))
            except (BadMessage, sk.SudokuError) as error:
                self.send(frame("refused", message=str(error)))

    def _is_within_rate(self) -> bool:
        now = time.monotonic()
        earned = (now - self._counted_at) * self._limits.messages_per_second
        self._allowance = min(self._allowance + earned, self._limits.message_burst) - 1
        self._counted_at = now
        return self._allowance >= 0

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while (text := await self._outbox.get()) is not None:
                await self._socket.send_str(text)
                self._backlog -= len(text)
            code, reason = self._closing or (Close.DONE, "")
            whole_characters = reason.encode()[:MOST_REASON_BYTES].decode(errors="ignore")
            await self._socket.close(code=code, message=whole_characters.encode())

    def _abort(self) -> None:
        if self._transport is not None:
            self._transport.abort()
