"""A puzzle, and the questions that can be asked of it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from . import _native
from ._call import ask, call
from ._cell import Cell, CellLike, Extent, cell_on
from ._check import (
    U32,
    Seed,
    Techniques,
    search,
    seed_text,
    technique_names,
    techniques_text,
    text,
    whole,
)
from ._enums import Kernel, Level, Method, Status, Symmetry, Technique
from ._errors import IllegalMove, InvalidPuzzle
from ._grid import Grid, GridLike, values_of
from ._json import JsonValue, dumps
from ._labels import Judgement, Rating
from ._picture import Drawable
from ._position import Position
from ._rules import Rules, RulesLike, rules_of
from ._setter import Conflict, Estimate, PuzzlePart, SearchStatistics
from ._steps import Candidate, Explanation
from ._variant import Variant

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import DTypeLike, NDArray
    from typing_extensions import Self

PuzzleLike: TypeAlias = "Puzzle | GridLike"

DEFAULT_LIMIT = 1000
_MOST_SOLUTIONS_AT_ONCE = 1024


class Verdict(NamedTuple):
    """Whether a puzzle has no solution, one or more, with none of them, the one, or two."""

    status: Status
    solutions: tuple[Grid, ...]


class Puzzle(JsonValue, Drawable):
    """Rules and givens. It may have any number of solutions, and it never changes.

    The givens are a line or a grid of text, rows or one flat list with 0 or None for a blank, or a
    NumPy array. Text may also be the JSON form, which holds its own rules. Without `rules` a puzzle
    has the usual boxes for its size; `rules` may be a variant that needs no layout: "diagonal".

    >>> puzzle = Puzzle("1.....2..3.....4")
    >>> puzzle.solve()
    Grid('1243342143122134')

    Calls that search take a `budget` of guesses, and raise `BudgetSpent` if they use it up.
    """

    __slots__ = ("_core",)
    _core: _native.Puzzle

    def __init__(self, givens: PuzzleLike | None = None, *, rules: RulesLike | None = None) -> None:
        if rules is None and isinstance(givens, Puzzle):
            self._core = givens._core
        elif isinstance(givens, str) and _needs_the_reader(givens):
            self._core = Puzzle.parse(givens, rules=rules)._core
        elif rules is None and isinstance(givens, str):
            self._core = _native.Puzzle.parse(text("a puzzle", givens, InvalidPuzzle))
        elif givens is None:
            rules = Rules() if rules is None else rules_of(rules)
            self._core = _native.Puzzle(bytes(rules.side**2), rules._core)
        else:
            values = values_of(givens.givens if isinstance(givens, Puzzle) else givens)
            self._core = _native.Puzzle(values, None if rules is None else rules_of(rules)._core)

    @classmethod
    def _of(cls, core: _native.Puzzle) -> Self:
        puzzle = object.__new__(cls)
        puzzle._core = core
        return puzzle

    @classmethod
    def from_json(cls, source: str | bytes) -> Self:
        """Reads the JSON form."""
        return cls._of(_native.Puzzle.from_json(dumps(source, InvalidPuzzle)))

    @property
    def givens(self) -> Grid:
        """Its given digits."""
        return Grid._of(self._core.givens())

    @property
    def rules(self) -> Rules:
        """Its layout."""
        return Rules._of(self._core.rules())

    @property
    def variant(self) -> Variant:
        """Its size, box shape and kinds of rule."""
        return self.rules.variant

    @property
    def size(self) -> int:
        """The side of a grid, which is also the largest digit."""
        return self._core.size()

    @property
    def side(self) -> int:
        """The side of the whole board: 21 for a samurai, and `size` for a single grid."""
        return self._core.side()

    @property
    def _extent(self) -> Extent:
        return Extent(self._core.side(), self._core.size())

    def clashes(self) -> frozenset[Cell]:
        """The givens that can be seen to break a rule."""
        return self.rules.clashes(self.givens)

    def is_solved_by(self, grid: GridLike) -> bool:
        """Whether `grid` is full, keeps the givens and breaks no rule."""
        return self._core.is_solved_by(values_of(grid))

    def solve(
        self,
        *,
        budget: int | None = None,
        method: Method | str | None = None,
        kernel: Kernel | str | None = None,
        threads: int = 1,
    ) -> Grid:
        """Its solution, proved to be the only one. Raises `NoSolution` or `MultipleSolutions`."""
        return Grid._of(self._core.solve(search(budget, method, kernel, threads)), self._core)

    def verdict(self, *, budget: int | None = None, threads: int = 1) -> Verdict:
        """Whether it has no solution, one, or more."""
        found = tuple(map(Grid._of, self._core.verdict(search(budget, threads=threads))))
        return Verdict((Status.NONE, Status.UNIQUE, Status.MULTIPLE)[len(found)], found)

    def count_solutions(
        self,
        *,
        limit: int = DEFAULT_LIMIT,
        budget: int | None = None,
        method: Method | str | None = None,
        kernel: Kernel | str | None = None,
        threads: int = 1,
    ) -> int:
        """How many solutions it has, or `limit` if it has at least that many."""
        how = search(budget, method, kernel, threads)
        return self._core.count_solutions(whole("limit", limit, 1), how)

    def solutions(self, *, budget: int | None = None) -> Iterator[Grid]:
        """Its solutions, as they are asked for. The budget is for all of them together."""
        found, most = self._core.solutions(search(budget)), 1
        while True:
            taken, error = found.take(most)
            yield from map(Grid._of, taken)
            if error is not None:
                raise error
            if len(taken) < most:
                return
            most = min(2 * most, _MOST_SOLUTIONS_AT_ONCE)

    def search_statistics(
        self, *, limit: int = 2, budget: int | None = None, threads: int = 1
    ) -> SearchStatistics:
        """The size of the search for up to `limit` solutions."""
        return SearchStatistics._read(
            self._ask("search_statistics", limit=limit, budget=budget, threads=threads)
        )

    def true_candidates(
        self, *, limit: int = 1, budget: int | None = None, threads: int = 1
    ) -> dict[tuple[int, int], dict[int, int]]:
        """Each cell's digits in some solution, and in how many solutions up to `limit`."""
        found = self._ask("true_candidates", limit=limit, budget=budget, threads=threads)
        cells = enumerate(zip(found["candidates"], found["counts"], strict=True))
        return {Cell(*divmod(at, self.side)): dict(zip(*it, strict=True)) for at, it in cells}

    def redundant(self, *, budget: int | None = None, threads: int = 1) -> list[PuzzlePart]:
        """The givens and clues that can each go, on their own, and leave the same solutions."""
        return [
            PuzzlePart._read(it) for it in self._ask("redundant", budget=budget, threads=threads)
        ]

    def conflict(self, *, budget: int | None = None, threads: int = 1) -> Conflict | None:
        """The fewest givens and clues that leave no solution, or `None` if there is one."""
        found = self._ask("conflict", budget=budget, threads=threads)
        return None if found is None else Conflict._read(found)

    def estimate_solutions(
        self, *, samples: int | None = None, seed: Seed = 0, budget: int | None = None
    ) -> Estimate:
        """About how many solutions it has. Four times the `samples`, of 32, halve the error."""
        found = self._ask("estimate", samples=samples, seed=seed_text(seed), budget=budget)
        return Estimate._read(found)

    def grade(self, *, budget: int | None = None) -> Level:
        """Its level. Like everything below, this needs a puzzle with exactly one solution."""
        return Level(self._core.grade(search(budget)))

    def score(self, *, version: int | None = None, budget: int | None = None) -> float:
        """A person's effort on a classic puzzle, from about 1 to 12. One more doubles the time.

        Each `version` gives the same scores in every release, and the default is always 1.
        """
        return self._core.score(score_version(version), search(budget))

    def rate(self, *, version: int | None = None, budget: int | None = None) -> Rating:
        """A classic puzzle's ER, EP and ED, as Sudoku Explainer 1.2.1 gives them.

        Each `version` gives the same ratings in every release, and the default is always 1.
        """
        return Rating(**self._ask("rate", version=rating_version(version), budget=budget))

    def rate_up_to(
        self, ceiling: float, *, version: int | None = None, budget: int | None = None
    ) -> Rating | None:
        """Like `rate`, but None as soon as ER must be above `ceiling`, which is far quicker."""
        way = rating_version(version)
        rating = self._ask("rate_up_to", ceiling=ceiling, version=way, budget=budget)
        return None if rating is None else Rating(**rating)

    def count_guesses(self, *, budget: int | None = None) -> int:
        """How many guesses a fixed search makes for a classic puzzle. It is the same for good."""
        return int(self._ask("guesses", budget=budget))

    def backdoors(
        self, *, techniques: Techniques = "easy", most: int = 3, budget: int | None = None
    ) -> list[tuple[Candidate, ...]]:
        """Every smallest set of up to `most` right digits after which `techniques` finish it."""
        names = technique_names(techniques)
        sets = self._ask("backdoors", techniques=names, most=most, budget=budget)
        return [tuple(map(Candidate._read, it)) for it in sets]

    def judge(self, cell: CellLike, digit: int, *, budget: int | None = None) -> Judgement:
        """Whether a move is illegal, wrong or right, where the givens are all the digits so far."""
        cell = cell_on(self.side, cell, IllegalMove)
        digit = whole("digit", digit, 1, self.size, IllegalMove)
        return Judgement._read(self._ask("judge", cell=cell, digit=digit, budget=budget))

    def _ask(self, name: str, **arguments: object) -> Any:
        return ask(f"puzzle.{name}", self._core, slow=True, **arguments)

    def explain(
        self, *, techniques: Techniques = "all", budget: int | None = None, short: bool = False
    ) -> Explanation:
        """The steps to its solution, or as far towards it as `techniques` can go.

        A `short` path leaves out the steps whose eliminations nothing later uses.
        """
        if short:
            names = technique_names(techniques)
            return self._explanation(
                call("puzzle.explain_short", self._core, slow=True, techniques=names, budget=budget)
            )
        return self._explanation(self._core.explain(techniques_text(techniques), search(budget)))

    def _explanation(self, form: str) -> Explanation:
        return Explanation._of(form, _position=Position(self, known_unique=True))

    def needs(self, technique: Technique | str, *, budget: int | None = None) -> bool:
        """Whether the other techniques of its level cannot finish it without this one."""
        return self._core.needs(Technique(technique), search(budget))

    def canonical(self) -> Self:
        """The form that all the equivalents of a classic puzzle share. It is the same for good."""
        return self._of(_native.canonical(self._core))

    def random_equivalent(self, *, seed: Seed | None = None, index: int = 0) -> Self:
        """The same puzzle in disguise: shuffled, turned and relabelled as its rules allow."""
        core = _native.random_equivalent(self._core, seed_text(seed), whole("index", index))
        return self._of(core)

    def minimise(
        self, *, symmetry: Symmetry | str = Symmetry.NONE, seed: Seed = 0, budget: int | None = None
    ) -> Self:
        """The puzzle less every given that can go, keeping its one solution and `symmetry`."""
        core = _native.minimise(self._core, Symmetry(symmetry), seed_text(seed), search(budget))
        return self._of(core)

    def is_minimal(self, *, budget: int | None = None) -> bool:
        """Whether removing any one given would leave more than one solution."""
        return _native.is_minimal(self._core, search(budget))

    def symmetry(self) -> Symmetry:
        """The whole symmetry of the pattern that its givens make."""
        return Symmetry(_native.symmetry(self._core))

    def to_list(self) -> list[list[int]]:
        """The rows of givens, with 0 for a blank."""
        return self.givens.to_list()

    def to_numpy(self) -> NDArray[np.uint8]:
        """The givens as a new `(side, side)` array, with 0 for a blank."""
        return self.givens.to_numpy()

    @classmethod
    def parse(cls, source: str | bytes, *, rules: RulesLike | None = None) -> Self:
        """Reads one puzzle in any format that `read_text` knows, such as a pasted grid."""
        from ._files import only_record

        return cls._of(only_record(source, rules=rules).puzzle._core)

    def to_text(self) -> str:
        """One line that `Puzzle` reads back: the givens if they say it all, or else the JSON."""
        return self._core.to_text()

    def to_json(self) -> str:
        """The JSON form, on one line."""
        return self._core.to_json()

    def _picture(self) -> _native.Picture:
        return _native.Picture(self._core)

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        return self.givens.__array__(dtype, copy)

    def __getitem__(self, cell: CellLike) -> int | None:
        """The given in a cell, or None."""
        return self.givens[cell]

    def __iter__(self) -> Iterator[list[int]]:
        """The rows of givens, with 0 for a blank."""
        return iter(self.givens)

    def __str__(self) -> str:
        """The line of its givens. `to_text` keeps a variant's rules too."""
        return str(self.givens)

    def __repr__(self) -> str:
        name, line = type(self).__name__, str(self)
        return f"{name}({line!r})" if line == self.to_text() else f"<{name} {self.variant} {line}>"

    def __eq__(self, other: object) -> bool:
        return self._core == other._core if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._core)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.to_text(),)


def _needs_the_reader(text: str) -> bool:
    """Whether it is a link or a grid of several lines, and not a line or JSON."""
    text = text.strip()
    return text.startswith(("https:", "http:")) or ("\n" in text and "{" not in text)


def puzzle_of(puzzle: PuzzleLike, rules: Rules | None = None) -> Puzzle:
    """`puzzle` itself, or the puzzle with those givens and `rules`."""
    if puzzle is None:
        raise TypeError("a puzzle is a Puzzle, a string, a list or an array, not None")
    return puzzle if isinstance(puzzle, Puzzle) else Puzzle(puzzle, rules=rules)


def score_version(version: int | None) -> str:
    return _native.SCORE_VERSION if version is None else str(whole("version", version, 1, U32))


def rating_version(version: int | None) -> str:
    return str(whole("version", 1 if version is None else version, 1, U32))
