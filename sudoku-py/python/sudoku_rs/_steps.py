"""Deductions, as data to draw and as sentences to read."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, overload

from . import _native
from ._cell import Cell
from ._enums import Level, Technique
from ._json import Struct
from ._picture import Drawable
from ._rules import Cage, House
from ._words import Worded

if TYPE_CHECKING:
    from ._position import Position


class Candidate(NamedTuple):
    """A digit in a cell."""

    cell: Cell
    digit: int

    @classmethod
    def _read(cls, data: Mapping[str, Any]) -> "Candidate":
        return cls(Cell(*data["cell"]), data["digit"])


class Link(NamedTuple):
    """One link of a chain. At least one end of a strong link is true; at most one of a weak."""

    start: Candidate
    end: Candidate
    strong: bool

    @classmethod
    def _read(cls, data: Mapping[str, Any]) -> "Link":
        return cls(Candidate._read(data["from"]), Candidate._read(data["to"]), data["strong"])


class Blocker(Struct):
    """A digit on the grid, and the cells that it keeps that digit out of."""

    cell: Cell
    digit: int
    blocks: frozenset[Cell]


class ChainNode(Struct):
    """A place in a chain: that a digit is in one of some cells, or that it is in none of them."""

    digit: int
    cells: frozenset[Cell]
    holds: bool
    """Whether the digit is there, if the chain's first node is as it says."""
    set: frozenset[Cell]
    """The almost locked set in which its strong link lies, which may be one cell or none."""


class Contradiction(Worded):
    """A cell with no digit left, a house with no place for a digit, or a cell against a rule."""

    type: Literal["no_digit", "no_place", "broken_rule"]
    cell: Cell | None
    house: House | None
    digit: int | None
    text: str


class Supposition(Struct):
    """The argument of a what-if: if `candidate` were true, `steps` would lead to the impossible."""

    _in_repr = ("candidate", "contradiction")

    candidate: Candidate
    contradiction: Contradiction

    @cached_property
    def steps(self) -> "tuple[Step, ...]":
        """What follows, in order. A step here may be another what-if."""
        position: Position = vars(self)["_position"].copy()
        position.place(*self.candidate)
        return steps_from(position, self._fields()["steps"])


class Step(Worded, Drawable):
    """One deduction. It prints as a plain sentence."""

    _in_repr = ("technique", "text")
    _absent: ClassVar[Mapping[str, object]] = dict.fromkeys(
        ("clues", "blockers", "combinations", "added", "taken"), ()
    )

    technique: Technique
    title: str
    level: Level
    text: str
    placements: tuple[Candidate, ...]
    eliminations: tuple[Candidate, ...]
    """What a placement removes from its cell and its peers is not listed."""
    houses: tuple[House, ...]
    cages: tuple[Cage, ...]
    clues: tuple[int, ...]
    """The clues to look at, by their places in `Rules.clues`."""
    cells: frozenset[Cell]
    """The cells that make the pattern."""
    digits: frozenset[int]
    colours: tuple[tuple[Candidate, ...], ...]
    """The candidates that make the pattern, by role: a fish and its fins, or a chain's sides."""
    links: tuple[Link, ...]
    eureka: str | None
    """Its chain in Eureka notation."""
    blockers: tuple[Blocker, ...]
    """For a single, the digits that rule out its other cells or its other digits."""
    combinations: tuple[tuple[int, ...], ...]
    """For a total, the ways in which its empty cells can make up the rest, unless they are many."""
    added: tuple[House, ...]
    """For an implied house, the houses to add up."""
    taken: tuple[House, ...]
    """For an implied house, the houses to take away."""

    @cached_property
    def chains(self) -> tuple[tuple[ChainNode, ...], ...]:
        """The nodes of chains that may pass through groups or sets. A link then stands for two."""
        return tuple(tuple(map(ChainNode._read, it)) for it in self._fields().get("chains", ()))

    @property
    def position(self) -> "Position":
        """The position in which it was found."""
        position: Position = vars(self)["_position"]
        return position.copy()

    @cached_property
    def supposition(self) -> Supposition | None:
        """For a what-if, what was supposed and where that led."""
        data = self._fields()["supposition"]
        return None if data is None else Supposition._read(data, _position=self.position)

    def _picture(self) -> _native.Picture:
        return self.position._picture(self.to_json()).labelled(self.title, self.text)

    def _lines(self) -> Iterator[str]:
        yield f"{self.title}: {self.text}"
        for step in self.supposition.steps if self.supposition else ():
            yield from (f"    {line}" for line in step._lines())

    def __str__(self) -> str:
        return self.text


def steps_from(start: "Position", forms: Iterable[dict[str, Any]]) -> tuple[Step, ...]:
    """Steps that are taken one after another, each with the position in which it is taken."""
    position, steps = start.copy(), []
    for form in forms:
        steps.append(Step._read(form, _position=position.copy()))
        position.apply(steps[-1])
    return tuple(steps)


class Explanation(Struct, Sequence[Step]):
    """The steps through a puzzle, each by the simplest allowed technique that changes anything.

    It is a sequence of steps, and prints as a numbered list.
    """

    _in_repr = ("level", "solved")

    solved: bool
    """Whether it reaches the solution. It may not, if some techniques were not allowed."""
    level: Level
    """The level of its hardest step, or BEYOND if it stops short."""
    counts: dict[Technique, int]
    """How many steps each technique made, simplest first."""
    contradiction: Contradiction | None
    """What shows that its position had no solution, if it stopped for that."""

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """Its steps, in order."""
        return steps_from(vars(self)["_position"], self._fields()["steps"])

    def by_technique(self) -> dict[Technique, list[Step]]:
        """The steps of each technique, simplest first."""
        return {it: [step for step in self if step.technique == it] for it in self.counts}

    @property
    def end(self) -> "Position":
        """The position after its last step."""
        position: Position = vars(self)["_position"].copy()
        for step in self:
            position.apply(step)
        return position

    def __len__(self) -> int:
        return len(self._fields()["steps"])

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> tuple[Step, ...]: ...
    def __getitem__(self, index: int | slice) -> Step | tuple[Step, ...]:
        return self.steps[index]

    def __str__(self) -> str:
        lines = [f"{n}. " + "\n".join(step._lines()) for n, step in enumerate(self, 1)]
        if self.contradiction:
            lines.append(f"Contradiction: {self.contradiction.text}.")
        return "\n".join(lines)
