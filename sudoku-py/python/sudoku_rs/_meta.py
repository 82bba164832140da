"""Meta-sudoku: finishing the borders of a 5×5 jigsaw."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from . import _native
from ._call import ask, call
from ._cell import Cell, CellLike
from ._check import Seed, seed_text, whole
from ._errors import InvalidArgument, InvalidPuzzle
from ._grid import Grid, GridLike
from ._json import JsonValue, Struct, dumps
from ._picture import Drawable
from ._puzzle import Puzzle
from ._words import Worded

if TYPE_CHECKING:
    from typing_extensions import Self

BorderLike: TypeAlias = Sequence[CellLike]


class MetaSolution(Struct):
    """One way to finish the borders of a meta-sudoku."""

    _in_repr = ("solution",)

    regions: tuple[int, ...]
    """The number of each cell's region, from 0 in reading order."""
    borders: tuple[tuple[Cell, Cell], ...]
    """All the borders between those."""
    solution: Grid

    @cached_property
    def puzzle(self) -> Puzzle:
        """The jigsaw sudoku that its regions make, to be played like any other."""
        return Puzzle.from_dict(self._fields()["puzzle"])


class MetaFault(Worded):
    """One thing that is wrong with the borders of a meta-sudoku."""

    _in_repr = ("kind", "text")

    kind: Literal["wrong_size", "border_inside", "same_shape", "no_solution", "multiple_solutions"]
    regions: tuple[frozenset[Cell], ...]
    """The regions at fault, if only some are."""
    border: tuple[Cell, Cell] | None
    text: str

    def __str__(self) -> str:
        return self.text


class MetaHint(Worded):
    """A border of a meta-sudoku to draw, or to erase if the `reason` is "wrong"."""

    _in_repr = ("reason", "text")

    border: tuple[Cell, Cell]
    reason: Literal["wrong", "shapes", "givens", "solvable", "unique"]
    text: str

    def __str__(self) -> str:
        return self.text


class MetaPuzzle(Drawable, JsonValue):
    """5×5 givens and some borders, each a pair of cells. It never changes.

    The player draws the rest, so that they make five pentominoes, no two of one shape, and leave a
    jigsaw sudoku with exactly one solution.

    >>> puzzle = MetaPuzzle.deal(seed=7)
    >>> puzzle.check(puzzle.solve().borders)
    []
    """

    __slots__ = ("_json",)

    def __init__(self, givens: GridLike, borders: Iterable[BorderLike] = ()) -> None:
        borders = list(borders)
        is_json = isinstance(givens, str) and givens.lstrip().startswith("{") and not borders
        form = givens if is_json else {"givens": str(Grid(givens)), "borders": borders}
        self._json = call("meta.read", puzzle=dumps(form, InvalidPuzzle))

    @classmethod
    def from_json(cls, source: str | bytes | Mapping[str, Any]) -> "Self":
        """Reads `{"givens": "25 characters", "borders": [[[0, 0], [0, 1]]]}`."""
        return cls(**ask("meta.read", puzzle=dumps(source, InvalidPuzzle)))

    @classmethod
    def deal(cls, *, seed: Seed | None = None, index: int = 0) -> "Self":
        """A puzzle with one solution, and no border or given to spare."""
        return cls(**ask("meta.deal", seed=seed_text(seed), index=whole("index", index))["puzzle"])

    def to_json(self) -> str:
        """Its JSON form, on one line."""
        return self._json

    @property
    def givens(self) -> Grid:
        """Its given digits."""
        return Grid(self.to_dict()["givens"])

    @property
    def borders(self) -> tuple[tuple[Cell, Cell], ...]:
        """The borders that it comes with, in reading order."""
        return tuple((Cell(*one), Cell(*other)) for one, other in self.to_dict()["borders"])

    def solve(self) -> MetaSolution:
        """The one way to finish its borders. It raises `NoSolution` or `MultipleSolutions`."""
        return MetaSolution._read(self._ask("meta.solve"))

    def solutions(self) -> list[MetaSolution]:
        """Every way to finish its borders."""
        return list(map(MetaSolution._read, self._ask("meta.solutions")))

    def count_solutions(self) -> int:
        """How many ways there are to finish its borders."""
        return int(self._ask("meta.count"))

    def check(self, drawn: Iterable[BorderLike]) -> list[MetaFault]:
        """What is wrong with the borders that a player has added: nothing, if they solve it."""
        return list(map(MetaFault._read, self._ask("meta.check", drawn=list(drawn))))

    def hint(self, drawn: Iterable[BorderLike] = ()) -> MetaHint | None:
        """A wrong border among `drawn`, or else the next one to draw, until all are right."""
        hint = self._ask("meta.hint", drawn=list(drawn))
        return None if hint is None else MetaHint._read(hint)

    def showing(self, drawn: Iterable[BorderLike]) -> Drawable:
        """Its picture with the borders that a player has added, for a notebook or `svg`."""
        return _Shown(_native.Picture.of_meta(self._json, dumps(list(drawn), InvalidArgument)))

    def _picture(self) -> _native.Picture:
        return _native.Picture.of_meta(self._json, "[]")

    def _ask(self, name: str, /, **arguments: Any) -> Any:
        return ask(name, puzzle=self._json, **arguments)

    def __eq__(self, other: object) -> bool:
        return self._json == other._json if isinstance(other, MetaPuzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._json)

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return type(self).from_json, (self._json,)

    def __str__(self) -> str:
        """Its JSON form, which `MetaPuzzle` reads back."""
        return self._json

    def __repr__(self) -> str:
        return f"MetaPuzzle({str(self.givens)!r}, {self.to_dict()['borders']})"


class _Shown(Drawable):
    def __init__(self, picture: _native.Picture) -> None:
        self._shown = picture

    def _picture(self) -> _native.Picture:
        return self._shown
