"""The JSON forms of moves and inputs, from checked arguments."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from ._cell import CellLike, cell_on
from ._check import text, whole
from ._errors import IllegalMove

Form = Mapping[str, Any] | str | bytes
T = TypeVar("T")


def at(kind: str, size: int, cell: CellLike) -> dict[str, Any]:
    return {"type": kind, "cell": cell_on(size, cell, IllegalMove)}


def writing(kind: str, size: int, cell: CellLike, digit: int) -> dict[str, Any]:
    return {**at(kind, size, cell), "digit": whole("digit", digit, 1, size, IllegalMove)}


def press(name: str, **modifiers: bool) -> dict[str, Any]:
    held = {modifier: bool(down) for modifier, down in modifiers.items()}
    return {"type": "key", "key": text("key", name), **held}


class Player(ABC, Generic[T]):
    """The moves and inputs of whatever needs no clock for them."""

    @abstractmethod
    def play(self, move: Form) -> T: ...

    @abstractmethod
    def input(self, input: Form) -> T: ...

    @abstractmethod
    def _size(self) -> int: ...

    def pen(self, cell: CellLike, digit: int) -> T:
        """Writes a digit, and removes that note from the cell's peers. The same again erases it."""
        return self.play(writing("pen", self._size(), cell, digit))

    def pencil(self, cell: CellLike, digit: int) -> T:
        """Adds or removes a note."""
        return self.play(writing("pencil", self._size(), cell, digit))

    def erase(self, cell: CellLike) -> T:
        """Clears a cell's digit or all its notes."""
        return self.play(at("erase", self._size(), cell))

    def undo(self) -> T:
        """Takes back the last move, with its side effects."""
        return self.play({"type": "undo"})

    def redo(self) -> T:
        """Reverses the last undo."""
        return self.play({"type": "redo"})

    def tap(self, cell: CellLike) -> T:
        """Picks a cell."""
        return self.input(at("tap", self._size(), cell))

    def key(
        self,
        key: str,
        *,
        shift: bool = False,
        ctrl: bool = False,
        meta: bool = False,
        alt: bool = False,
    ) -> T:
        """Takes a key: a character, a name such as "left" or "delete", or a browser's key code."""
        return self.input(press(key, shift=shift, ctrl=ctrl, meta=meta, alt=alt))
