"""One puzzle of a file, with all that the file says about it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from . import _native
from ._check import search, text
from ._enums import Format
from ._errors import InvalidPuzzle
from ._grid import Grid, GridLike, values_of
from ._json import JsonValue, dumps
from ._picture import Drawable
from ._position import Position, candidate_lists
from ._puzzle import Puzzle, PuzzleLike, puzzle_of

if TYPE_CHECKING:
    from typing_extensions import Self


class Record(JsonValue, Drawable):
    """A puzzle, what its file says about it in words, and how far a player has got.

    The keywords for words are title, author, description, comment, date, source, url, level,
    rating and id. Records are equal whatever lines they came from.

    >>> Record("1.....2..3.....4", title="Tiny").fields
    {'title': 'Tiny'}
    """

    __slots__ = ("_core", "_line", "_notes")
    _core: _native.Record
    _line: int | None
    _notes: tuple[str, ...]

    def __init__(
        self,
        puzzle: PuzzleLike,
        *,
        progress: GridLike | None = None,
        candidates: Mapping[tuple[int, int], Iterable[int]] | None = None,
        **fields: str,
    ) -> None:
        puzzle = puzzle_of(puzzle)
        self._line, self._notes = None, ()
        self._core = _native.Record(
            puzzle._core,
            {name: text(name, words) for name, words in fields.items()},
            None if progress is None else values_of(progress),
            candidate_lists(puzzle._extent, candidates, unlisted=()),
        )

    @classmethod
    def _of(cls, core: _native.Record) -> Self:
        record = object.__new__(cls)
        record._core, record._line, record._notes = core, core.line(), tuple(core.notes())
        return record

    @classmethod
    def from_json(cls, source: str | bytes) -> Self:
        """Reads the JSON form."""
        from ._files import only_record

        return cls._of(only_record(dumps(source, InvalidPuzzle), format=Format.JSON)._core)

    @property
    def puzzle(self) -> Puzzle:
        """The rules and the givens."""
        return Puzzle._of(self._core.puzzle())

    @property
    def line(self) -> int | None:
        """The line of its file where it starts, from 1."""
        return self._line

    @property
    def notes(self) -> tuple[str, ...]:
        """What the reader guessed or left out of a link, in words that its user should see."""
        return self._notes

    @property
    def fields(self) -> dict[str, str]:
        """Everything that the file says about it in words."""
        return self._core.fields()

    @property
    def title(self) -> str | None:
        """Its name, or the name of its collection."""
        return self.fields.get("title")

    @property
    def author(self) -> str | None:
        """Who made it."""
        return self.fields.get("author")

    @property
    def progress(self) -> Grid | None:
        """The digits that a player has written, without the givens."""
        values = self._core.progress()
        return None if values is None else Grid._of(values)

    @property
    def digits(self) -> Grid:
        """The givens and the player's digits together."""
        return Grid._of(self._core.digits())

    @property
    def candidates(self) -> dict[tuple[int, int], frozenset[int]] | None:
        """The candidates of each cell that has any, or None if the file has none."""
        sets = self._core.candidates()
        if sets is None:
            return None
        cells = self.puzzle.rules.cells()
        return {cell: frozenset(it) for cell, it in zip(cells, sets, strict=True) if it}

    def position(self, *, budget: int | None = None) -> Position:
        """Where the player stands, to be explained. Raises `NoSolution` if they have gone wrong."""
        return Position._proved_unique(self.puzzle, self._core.position(search(budget)))

    def to_json(self) -> str:
        """The puzzle's JSON form, with the fields, the progress and the candidates."""
        return self._core.to_json()

    def __eq__(self, other: object) -> bool:
        return self._core == other._core if isinstance(other, Record) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.to_json())

    def __getstate__(self) -> tuple[Any, ...]:
        play = {"progress": self.progress, "candidates": self.candidates}
        return self.puzzle, {**self.fields, **play}, self._line, *self._notes

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        puzzle, keywords, self._line, *notes = state
        self._notes = tuple(notes)
        self._core = Record(puzzle, **keywords)._core

    def _picture(self) -> _native.Picture:
        return _native.Picture.of_record(self._core).labelled(self.title, None)

    def __repr__(self) -> str:
        fields = "".join(f" {name}={words!r}" for name, words in self.fields.items())
        return f"<{type(self).__name__} {self.puzzle}{fields}>"
