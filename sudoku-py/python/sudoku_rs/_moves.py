"""The JSON forms of moves and inputs, from checked arguments."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, Generic, TypeVar

from ._cell import CellLike, Extent, cell_on
from ._check import text, whole
from ._errors import IllegalMove

Form = Mapping[str, Any] | str | bytes
T = TypeVar("T")


def at(kind: str, extent: Extent, cell: CellLike) -> dict[str, Any]:
    return {"type": kind, "cell": cell_on(extent.side, cell, IllegalMove)}


def writing(kind: str, extent: Extent, cell: CellLike, digit: int) -> dict[str, Any]:
    return {**at(kind, extent, cell), "digit": whole("digit", digit, 1, extent.digits, IllegalMove)}


def marking(kind: str, extent: Extent, cells: Iterable[CellLike], digit: int) -> dict[str, Any]:
    return {
        **over(kind, extent, cells),
        "digit": whole("digit", digit, 1, extent.digits, IllegalMove),
    }


def coloured(form: dict[str, Any], colour: int) -> dict[str, Any]:
    return {**form, "colour": whole("colour", colour, 1, 9, IllegalMove)}


def over(kind: str, extent: Extent, cells: Iterable[CellLike]) -> dict[str, Any]:
    cells = list(cells)
    if any(isinstance(cell, int) for cell in cells):
        raise TypeError("cells must be a collection of cells: put a single one in a list")
    return {"type": kind, "cells": [cell_on(extent.side, cell, IllegalMove) for cell in cells]}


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
    def _extent(self) -> Extent: ...

    def pen(self, cell: CellLike, digit: int) -> T:
        """Writes a digit, and removes that note from the cell's peers. The same again erases it."""
        return self.play(writing("pen", self._extent(), cell, digit))

    def pencil(self, cell: CellLike, digit: int) -> T:
        """Adds or removes a note."""
        return self.play(writing("pencil", self._extent(), cell, digit))

    def centre(self, cells: Iterable[CellLike], digit: int) -> T:
        """Adds a note to each empty cell, unless they all have it: then removes it."""
        return self.play(marking("centre", self._extent(), cells, digit))

    def corner(self, cells: Iterable[CellLike], digit: int) -> T:
        """Like `centre`, for a corner mark."""
        return self.play(marking("corner", self._extent(), cells, digit))

    def colour(self, cells: Iterable[CellLike], colour: int) -> T:
        """Like `centre`, for a colour from 1 to 9."""
        form = over("colour", self._extent(), cells)
        return self.play(coloured(form, colour))

    def note_colour(self, cells: Iterable[CellLike], digit: int, colour: int) -> T:
        """Like `centre`, for the colour of a note, in the cells that show it."""
        form = marking("note_colour", self._extent(), cells, digit)
        return self.play(coloured(form, colour))

    def erase(self, cell: CellLike) -> T:
        """Clears a cell's digit or all its notes."""
        return self.play(at("erase", self._extent(), cell))

    def undo(self) -> T:
        """Takes back the last move, with its side effects."""
        return self.play({"type": "undo"})

    def redo(self) -> T:
        """Reverses the last undo."""
        return self.play({"type": "redo"})

    def tap(self, cell: CellLike) -> T:
        """Picks a cell."""
        return self.input(at("tap", self._extent(), cell))

    def select(self, cells: Iterable[CellLike]) -> T:
        """Selects these cells and no others."""
        return self.input(over("select", self._extent(), cells))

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
