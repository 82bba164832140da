"""A solo game for a page with no engine, which keeps the save. Our own pages do not use it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import sudoku_rs as sk

from .link import Close, Link
from .menu import kind_of, kind_with_key
from .messages import BadMessage, Message, field, frame, now, parse

T = TypeVar("T")

# Solo games have their own threads, so that however long they think, races are still dealt.
THINKERS = ThreadPoolExecutor(2, "solo")


async def think(work: Callable[[], T]) -> T:
    return await asyncio.wrap_future(THINKERS.submit(work))


def deal(message: Message) -> tuple[sk.Game, str]:
    kind = kind_with_key(message.get("kind"))
    level = kind.check_level(message.get("level"))
    return sk.Game(sk.deal(level, variant=kind.variant)), level


def load(message: Message) -> tuple[sk.Game, str]:
    save = field(message, "save", str)
    # Loading solves the puzzle, so one that this site would not have dealt is refused first.
    kind_of(sk.Puzzle.from_dict(field(parse(save), "puzzle", dict)).variant)
    game = sk.Game.load(save, now=now())
    return game, str(game.puzzle.grade())


class Solo:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._game: sk.Game | None = None

    async def answer(self, message: Message) -> None:
        game = self._game
        match message.get("type"):
            case "deal":
                await self._begin(lambda: deal(message))
            case "load":
                await self._begin(lambda: load(message))
            case "ping" if game is None:
                self._link.send(frame("pong"))
            case _ if game is None:
                raise BadMessage("there is no game yet: send deal or load first")
            case "ping":
                # The time played since the last move would otherwise be lost with the page.
                elapsed = game.view(now=now()).elapsed_ms
                self._link.send(frame("pong", save=game.save(now=now()), elapsed_ms=elapsed))
            case _:
                await self._play(game, message)
                self._show(game)

    async def _begin(self, make: Callable[[], tuple[sk.Game, str]]) -> None:
        try:
            game, level = await think(make)
        except (BadMessage, sk.SudokuError) as error:
            return self._link.close(Close.REFUSED, str(error))
        self._game, kind = game, kind_of(game.puzzle.variant)
        rules = game.puzzle.rules
        self._link.send(frame("puzzle", rules=rules, kind=kind.key, title=kind.title, level=level))
        self._show(game)

    async def _play(self, game: sk.Game, message: Message) -> None:
        match message.get("type"):
            case "input":
                game.input(field(message, "input", dict), now=now())
            case "hint":
                await think(game.hint)
            case "apply_hint":
                await think(lambda: game.apply_hint(now=now()))
            case "check":
                self._link.send(frame("checked", wrong=len(game.check())))
            case "fill_notes":
                game.fill_notes(now=now())
            case "show_answer":
                game.show_answer(now=now())
            case "pause":
                game.pause(now=now())
            case "resume":
                game.resume(now=now())
            case _:
                raise BadMessage("a solo game has no message of that type")

    def _show(self, game: sk.Game) -> None:
        self._link.send(frame("game", view=game.view(now=now()), save=game.save(now=now())))
