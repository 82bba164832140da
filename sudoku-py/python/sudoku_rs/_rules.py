"""The layout of one puzzle."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeAlias, cast

from . import _native
from ._call import ask
from ._cell import Cell, CellLike, cell_on, cell_set
from ._check import U32, U64, text, whole
from ._clue import Clue
from ._enums import HouseKind, RuleKind, Theme
from ._errors import InvalidRules
from ._glyphs import Glyphs
from ._grid import GridLike, values_of
from ._json import JsonValue, dumps
from ._variant import Variant, VariantLike
from ._words import Words

if TYPE_CHECKING:
    from typing_extensions import Self

RulesLike: TypeAlias = "Rules | VariantLike"
_Place: TypeAlias = tuple[int, int]


@dataclass(frozen=True)
class House:
    """Cells that hold every digit once. `number` is its place among those of its kind, from 0.

    Among overlapping grids it counts within one of them, whose top left cell is `grid`.
    """

    kind: HouseKind
    number: int
    cells: frozenset[Cell]
    grid: Cell | None = None

    @classmethod
    def _read(cls, data: Mapping[str, Any]) -> Self:
        return cls._of(data["kind"], data["number"], data["cells"], data.get("grid"))

    @classmethod
    def _of(cls, kind: str, number: int, cells: Sequence[_Place], grid: _Place | None) -> Self:
        return cls(HouseKind(kind), number, cell_set(cells), None if grid is None else Cell(*grid))

    def __repr__(self) -> str:
        grid = "" if self.grid is None else f" grid={self.grid}"
        return f"<House kind={self.kind!r} number={self.number}{grid}>"


@dataclass(frozen=True, init=False)
class Cage:
    """Cells that hold no digit twice, and whose digits come to a sum or a product."""

    cells: tuple[Cell, ...]
    sum: int | None
    product: int | None

    def __init__(
        self, cells: Iterable[CellLike], *, sum: int | None = None, product: int | None = None
    ) -> None:
        if (sum is None) == (product is None):
            raise InvalidRules("a cage needs either a sum or a product")
        vars(self).update(
            cells=tuple(sorted(cell_on(_native.MAX_SIZE, cell, InvalidRules) for cell in cells)),
            sum=None if sum is None else whole("sum", sum, 1, U32, InvalidRules),
            product=None if product is None else whole("product", product, 1, U64, InvalidRules),
        )

    def combinations(self, size: int = 9) -> list[frozenset[int]]:
        """Every set of different digits, from 1 to `size`, that fills it and makes its total."""
        size = whole("size", size, _native.MIN_SIZE, _native.MAX_SIZE)
        return list(map(frozenset, ask("combinations", cage=self._form(), size=size)))

    def _form(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if value is not None}

    @classmethod
    def _read(cls, data: Mapping[str, Any]) -> Self:
        return cls(**data)


class Rules(JsonValue):
    """One puzzle's houses, cages and marks.

    The variant gives the size, the boxes, and any diagonals, windows and colour groups. The rest
    is laid out here, and its kinds of rule need not be named:

    - `grids`: the top left cells of overlapping grids, unless the variant names them
    - `regions`: a jigsaw's region for each cell, as rows or as one flat list of any labels
    - `houses`: further sets of cells that hold every digit once
    - `cages`: they may overlap, and may leave gaps
    - `consecutive`: the neighbours whose digits differ by one; no others do
    - `odd`, `even`, `pencil_marks`, `segments`: cells that are limited to some digits
    - `magic_square`: the top left cell of a 3×3 block that is a magic square
    - `clues`: thermometers, arrows and the rest, each as a `Clue` or a plain dict like one

    >>> Rules("4+diagonal", cages=[Cage([(0, 0), (0, 1)], sum=3)]).variant
    Variant('2x2+diagonal+killer')
    >>> Rules(6, clues=[{"rule": "thermo", "cells": [(0, 0), (1, 1)]}]).variant
    Variant('2x3+thermo')
    """

    __slots__ = ("_core",)
    _core: _native.Rules

    def __init__(
        self,
        variant: VariantLike = "classic",
        *,
        grids: Iterable[CellLike] = (),
        regions: Iterable[int | str] | Iterable[Iterable[int | str]] | None = None,
        houses: Iterable[Iterable[CellLike]] = (),
        cages: Iterable[Cage] = (),
        consecutive: Iterable[tuple[CellLike, CellLike]] | None = None,
        odd: Iterable[CellLike] = (),
        even: Iterable[CellLike] = (),
        pencil_marks: Mapping[tuple[int, int], Iterable[int]] | None = None,
        segments: Mapping[tuple[int, int], str] | None = None,
        magic_square: CellLike | None = None,
        clues: Iterable[Clue | Mapping[str, object]] = (),
    ) -> None:
        implied = {RuleKind.JIGSAW: regions, RuleKind.CONSECUTIVE: consecutive}
        variant = Variant(variant, *(kind for kind, part in implied.items() if part is not None))
        if corners := [str(cell_on(_native.MAX_SIZE, it, InvalidRules)) for it in grids]:
            variant = Variant(variant, ":".join(["grids", *corners]))
        size, side, cages = variant.size, variant.side, list(cages)
        if not all(isinstance(cage, Cage) for cage in cages):
            raise TypeError("cages must be Cage objects, such as Cage([(0, 0), (0, 1)], sum=3)")
        clues = list(clues)
        if not all(isinstance(clue, Mapping) for clue in clues):
            raise TypeError('clues must be a list of dicts, such as [{"rule": "anti_king"}]')

        def place(cell: CellLike) -> Cell:
            return cell_on(side, cell, InvalidRules)

        def places(cells: Iterable[CellLike]) -> list[Cell]:
            return list(map(place, cells))

        layout = {
            "regions": None if regions is None else _numbered(regions),
            "houses": list(map(places, houses)),
            "sums": [(places(it.cells), it.sum) for it in cages if it.sum],
            "products": [(places(it.cells), it.product) for it in cages if it.product],
            "consecutive": [(place(a), place(b)) for a, b in consecutive or ()],
            "odd": places(odd),
            "even": places(even),
            "pencil_marks": [
                (place(cell), [whole("a pencil mark", it, 1, size, InvalidRules) for it in digits])
                for cell, digits in (pencil_marks or {}).items()
            ],
            "segments": [
                (place(cell), text("segments", lit, InvalidRules))
                for cell, lit in (segments or {}).items()
            ],
            "magic_square": None if magic_square is None else place(magic_square),
            "clues": dumps(clues, InvalidRules),
        }
        # No marks at all is a layout too, but one so strict that it is seldom meant.
        if RuleKind.CONSECUTIVE in variant.rules and consecutive is None:
            raise InvalidRules("the consecutive rule needs a layout: give `Rules` its marks, or []")
        self._core = _native.Rules(str(variant), layout)

    @classmethod
    def _of(cls, core: _native.Rules) -> Self:
        rules = object.__new__(cls)
        rules._core = core
        return rules

    @classmethod
    def from_json(cls, source: str | bytes) -> Self:
        """Reads the JSON form. A rule that the engine does not have is refused by name."""
        return cls._of(_native.Rules.from_json(dumps(source, InvalidRules)))

    def to_json(self) -> str:
        """The JSON form, on one line."""
        return self._core.to_json()

    @property
    def variant(self) -> Variant:
        """The size, the box shape and the kinds of rule that it has."""
        return Variant(self._core.variant())

    @property
    def size(self) -> int:
        """The side of a grid, which is also the largest digit."""
        return self._core.size()

    @property
    def side(self) -> int:
        """The side of the whole board: 21 for a samurai, and `size` for a single grid."""
        return self._core.side()

    @property
    def grids(self) -> tuple[Cell, ...]:
        """The top left cell of each grid, in reading order. Most puzzles have one."""
        return tuple(map(Cell._read, self._part("grids") or [(0, 0)]))

    @property
    def holes(self) -> frozenset[Cell]:
        """The cells of the board that are in none of its grids. They never hold a digit."""
        return cell_set(self._ask("puzzle.layout")["holes"])

    @property
    def houses(self) -> tuple[House, ...]:
        """The rows, the columns, the boxes or regions, and then any other stated houses."""
        return self._houses(implied=False)

    @property
    def implied_houses(self) -> tuple[House, ...]:
        """The houses that are not drawn but follow from the others, as between windows."""
        return self._houses(implied=True)

    def _houses(self, *, implied: bool) -> tuple[House, ...]:
        return tuple(House._of(*parts) for parts in self._core.houses(implied))

    @property
    def regions(self) -> tuple[int, ...]:
        """The number of each cell's box or region, in reading order, or 255 for a hole."""
        return tuple(self._core.regions())

    @property
    def cages(self) -> tuple[Cage, ...]:
        """The cages, in the order of their first cells."""
        return tuple(map(Cage._read, self._part("cages")))

    @property
    def consecutive(self) -> tuple[tuple[Cell, Cell], ...]:
        """The neighbours that are marked as consecutive."""
        return tuple((Cell(*a), Cell(*b)) for a, b in self._part("consecutive"))

    @property
    def odd(self) -> frozenset[Cell]:
        """The cells that are marked as odd."""
        return cell_set(self._part("odd"))

    @property
    def even(self) -> frozenset[Cell]:
        """The cells that are marked as even."""
        return cell_set(self._part("even"))

    @property
    def pencil_marks(self) -> dict[tuple[int, int], frozenset[int]]:
        """The printed pencil marks of the cells that have them."""
        return {Cell(*it["cell"]): frozenset(it["digits"]) for it in self._part("pencil_marks")}

    @property
    def segments(self) -> dict[tuple[int, int], str]:
        """The segments shown in cells: `a` on top, `b` to `f` clockwise, and `g` in the middle."""
        return {Cell(*it["cell"]): it["lit"] for it in self._part("segments")}

    @property
    def magic_square(self) -> Cell | None:
        """The top left cell of the magic square."""
        corner = self._part("magic_square")
        return Cell(*corner) if corner else None

    @property
    def clues(self) -> tuple[Clue, ...]:
        """The clues, in their JSON form and in the order in which they were given."""
        return tuple(self._part("clues"))

    def statement(self) -> Words:
        """What it asks of someone who can see the grid. It prints in English."""
        return Words._read(self._ask("puzzle.statement")["brief"]["words"])

    def statements(self) -> list[Words]:
        """The whole layout for someone who cannot see it: a sentence for each cage and clue."""
        return [Words._read(it["words"]) for it in self._ask("puzzle.statement")["full"]]

    def glyphs(
        self, *, colour: bool = True, theme: Theme | str = Theme.LIGHT, width: int | None = None
    ) -> Glyphs:
        """The grid and all that is drawn on it, as a few kinds of shape.

        With the grid's `width` in pixels, totals are made large enough to read at that width.
        """
        style = {"colour": bool(colour), "theme": Theme(theme), "width": width}
        return Glyphs._read(self._ask("puzzle.glyphs", style=style))

    def _ask(self, name: str, **arguments: Any) -> Any:
        puzzle = _native.Puzzle(bytes(self.side**2), self._core)
        return ask(name, puzzle, **arguments)

    def _part(self, name: str) -> Sequence[Any]:
        return cast("Sequence[Any]", self.to_dict().get(name, ()))

    def cells(self) -> Iterator[Cell]:
        """Every cell of the board in reading order, holes included."""
        return (Cell(row, column) for row in range(self.side) for column in range(self.side))

    def peers(self, cell: CellLike) -> frozenset[Cell]:
        """The cells that a house, a cage, the magic square or a clue keeps apart from `cell`."""
        return cell_set(self._core.peers(cell_on(self.side, cell)))

    def allowed(self, cell: CellLike) -> frozenset[int]:
        """The digits that the marks in `cell` allow."""
        return frozenset(self._core.allowed(cell_on(self.side, cell)))

    def clashes(self, grid: GridLike) -> frozenset[Cell]:
        """The filled cells of `grid` that can be seen to break a rule."""
        return cell_set(self._core.clashes(values_of(grid)))

    def is_solved_by(self, grid: GridLike) -> bool:
        """Whether `grid` is full and breaks no rule."""
        return self._core.is_solved_by(values_of(grid))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self._core.variant()}>"

    def __eq__(self, other: object) -> bool:
        return self._core == other._core if isinstance(other, Rules) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._core)

    def __reduce__(self) -> tuple[Any, ...]:
        return self.from_json, (self.to_json(),)


def rules_of(rules: RulesLike) -> Rules:
    """`rules` itself, or those of a variant that needs no layout."""
    return rules if isinstance(rules, Rules) else Rules(rules)


def _numbered(regions: Iterable[Any]) -> list[int]:
    """Numbers the regions in the order in which their labels first appear."""
    labels = [it for row in regions for it in (row if isinstance(row, Iterable) else [row])]
    numbers = {label: number for number, label in enumerate(dict.fromkeys(labels))}
    if len(numbers) > _native.MAX_SIZE:
        raise InvalidRules(f"there are {len(numbers)} regions, but a grid has one for each digit")
    return [numbers[label] for label in labels]
