"""Fresh puzzles at an exact level."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict, overload

from . import _memory, _native, _numpy
from ._cell import Cell
from ._check import DEFAULT_SEARCH, U32, Seed, seed_text, whole
from ._enums import Level, RuleKind, Status, Symmetry, Technique
from ._errors import InvalidArgument
from ._grid import Grid, GridLike, values_of
from ._puzzle import Puzzle
from ._results import Dealt
from ._task import MAX_THREADS, Progress, checked_progress, run_of
from ._variant import Variant, VariantLike, variant_text

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack

Ends = tuple[float | None, float | None]
Givens = int | range | tuple[int, int]
_DealtLists: TypeAlias = "Dealt[list[Puzzle | None], list[Grid | None], list[Status], list[bool]]"
_DealtArrays: TypeAlias = (
    "Dealt[NDArray[np.uint8], NDArray[np.uint8], NDArray[np.str_], NDArray[np.bool_]]"
)

MAX_DEALS = 100_000_000
# Generous sizes of a dealt puzzle, for each of its cells.
_BYTES_A_CELL, _BYTES_A_CELL_WITH_LAYOUT = 16, 1024
_RULES_WITH_NO_LAYOUT = (
    RuleKind.DIAGONAL,
    RuleKind.WINDOWS,
    RuleKind.COLOUR_GROUPS,
    RuleKind.SAMURAI,
    RuleKind.BUTTERFLY,
    RuleKind.TWINS,
    RuleKind.FLOWER,
    RuleKind.GRIDS,
)


class _Unstated(str):
    """The default symmetry, where it must be told from the same one asked for by name."""

    def __repr__(self) -> str:
        return repr(Symmetry(self))


_UNSTATED = _Unstated(Symmetry.ROTATE180.value)


class DealOptions(TypedDict, total=False):
    """The keyword arguments of `Dealer`."""

    variant: VariantLike
    symmetry: Symmetry | str
    givens: Givens | None
    minimal: bool
    needs: Technique | str | None
    score: Ends | None
    crafted: bool
    key_steps: int | None
    path: Literal["narrow", "wide"] | None
    pattern: str | None
    sparse: bool
    rating: Ends | None
    word: str | None
    word_in: Literal["row", "diagonal"] | None
    version: int | None
    attempts: int | None


class Dealer:
    """What kind of puzzle to deal. A request that cannot be met raises `ImpossibleDeal` at once.

    - `level`: it may be left to follow from `needs`, `score` or `rating`
    - `variant`: the size and the kinds of rule; regions, cages and marks are dealt with the givens
    - `symmetry`: that of the givens; with `pattern` or `sparse` there is none unless it is given
    - `givens`: how many, as a number, a `range`, or the least and the most
    - `minimal`: whether every given must be needed, together with its images under the symmetry
    - `needs`: a technique that the puzzle cannot be finished without
    - `score`: the least and the most `Puzzle.score`
    - `crafted`: whether singles open it, one key step follows, and singles finish it
    - `key_steps`, `path`: a crafted puzzle with more key steps, or with few or many singles in view
    - `pattern`: the cells of the givens, as `x` or `.` for each cell, or one of `SHAPES`
    - `sparse`: whether to swap givens for others until there are very few
    - `rating`: the least and the most ER of `Puzzle.rate`; here and in `score`, None is no bound
    - `word`, `word_in`: a word for the solution to spell, and where; see `letters`
    - `version`: which dealer; each gives the same puzzles for a seed in every release
    - `attempts`: how many fresh grids one deal may try before it raises `DealFailed`

    It holds no seed and no state, so threads and processes can share one.
    """

    VERSION = _native.DEALER_VERSION
    """The default version of the dealer. It never changes."""

    SHAPES = tuple(_native.SHAPES)
    """The names of the ready-made patterns."""

    def __init__(
        self,
        level: Level | str | None = None,
        *,
        variant: VariantLike = "classic",
        symmetry: Symmetry | str = _UNSTATED,
        givens: Givens | None = None,
        minimal: bool = False,
        needs: Technique | str | None = None,
        score: Ends | None = None,
        crafted: bool = False,
        key_steps: int | None = None,
        path: Literal["narrow", "wide"] | None = None,
        pattern: str | None = None,
        sparse: bool = False,
        rating: Ends | None = None,
        word: str | None = None,
        word_in: Literal["row", "diagonal"] | None = None,
        version: int | None = None,
        attempts: int | None = None,
    ) -> None:
        if symmetry is _UNSTATED:
            symmetry = "none" if sparse or pattern is not None else Symmetry.ROTATE180
        if word is None and word_in is not None:
            raise InvalidArgument("word_in takes a word")
        wishes = {
            "crafted": bool(crafted) or None,
            "key_steps": None if key_steps is None else whole("key_steps", key_steps, 0, U32),
            "path": path,
            "pattern": pattern,
            "sparse": bool(sparse) or None,
            "rating": None if rating is None else _ends("rating", rating),
            "word": word,
            "word_in": word_in,
        }
        self._options: dict[str, Any] = {
            "level": None if level is None else Level(level),
            "variant": variant_text(variant),
            "symmetry": Symmetry(symmetry),
            "givens": None if givens is None else _givens_range(givens),
            "minimal": bool(minimal),
            "needs": None if needs is None else Technique(needs),
            "score": None if score is None else _ends("score", score),
            "version": self.VERSION if version is None else whole("version", version, 1, U32),
            "attempts": None if attempts is None else whole("attempts", attempts, 1),
            **{name: wish for name, wish in wishes.items() if wish is not None},
        }
        self._core = _native.Dealer(self._options)
        self._options["level"] = self._core.level()

    @property
    def level(self) -> Level:
        """The level of its puzzles."""
        return Level(self._options["level"])

    @property
    def variant(self) -> Variant:
        """The kind of its puzzles."""
        return Variant(self._options["variant"])

    @property
    def letters(self) -> str | None:
        """What the digits of its word sudokus stand for, from 1 up: the `symbols` to draw with."""
        return self._core.letters()

    def word_cells(self, solution: GridLike) -> tuple[Cell, ...] | None:
        """The cells in which `solution` spells the word, if it does."""
        cells = self._core.word_cells(values_of(solution))
        return None if cells is None else tuple(Cell(*cell) for cell in cells)

    def deal(self, *, seed: Seed | None = None, index: int = 0) -> Puzzle:
        """Puzzle number `index` of `seed`, which is the same on every machine.

        A seed is a number below 2**64 or 64 hexadecimal digits. The default is a new one.
        """
        return Puzzle._of(self._core.deal(seed_text(seed), whole("index", index)))

    @overload
    def deal_many(
        self,
        count: int,
        *,
        seed: Seed | None = None,
        start: int = 0,
        as_array: Literal[False] = False,
        threads: int | None = None,
        progress: Progress | None = None,
    ) -> _DealtLists: ...
    @overload
    def deal_many(
        self,
        count: int,
        *,
        seed: Seed | None = None,
        start: int = 0,
        as_array: Literal[True],
        threads: int | None = None,
        progress: Progress | None = None,
    ) -> _DealtArrays: ...
    def deal_many(
        self,
        count: int,
        *,
        seed: Seed | None = None,
        start: int = 0,
        as_array: bool = False,
        threads: int | None = None,
        progress: Progress | None = None,
    ) -> Dealt[Any, Any, Any, Any]:
        """Puzzles `start` to `start + count - 1` of `seed`, as in the function `deal_many`."""
        return self._deal_many(
            count, seed, start, as_array, run_of(threads, progress, DEFAULT_SEARCH)
        )

    def deal_distinct(
        self,
        count: int,
        *,
        seed: Seed | None = None,
        start: int = 0,
        allow_equivalents: bool = False,
        threads: int | None = None,
        progress: Progress | None = None,
    ) -> dict[int, Puzzle]:
        """The first `count` puzzles of `seed` from `start` that repeat no earlier one, by index.

        With `allow_equivalents` one may be another in disguise. If there are too few, as on a 4x4,
        it raises `DealFailed`. `threads` and `progress` are as in `solve_many`.
        """
        indices = whole("start", start), whole("count", count, 0, MAX_DEALS)
        most_threads = 0 if threads is None else whole("threads", threads, 0, MAX_THREADS)
        deals = self._core.deal_distinct(
            seed_text(seed),
            indices,
            bool(allow_equivalents),
            most_threads,
            checked_progress(progress),
        )
        return {index: Puzzle._of(puzzle) for index, puzzle in deals}

    def _deal_many(
        self, count: int, seed: Seed | None, start: int, as_array: bool, run: _native.Run
    ) -> Dealt[Any, Any, Any, Any]:
        seed, start = seed_text(seed), whole("start", start)
        count = whole("count", count, 0, MAX_DEALS)
        whole("start + count", start + count)
        columns = (_deal_arrays if as_array else _deal_lists)(self, seed, start, count, run)
        return Dealt(*columns, seed, start)

    def to_dict(self) -> dict[str, Any]:
        """All its options, as plain values: `Dealer(**dealer.to_dict()) == dealer`."""
        options = {**self._options, "variant": str(self.variant)}
        return {name: str(it) if isinstance(it, str) else it for name, it in options.items()}

    def __getstate__(self) -> dict[str, Any]:
        return self._options

    def __setstate__(self, options: dict[str, Any]) -> None:
        self._options, self._core = options, _native.Dealer(options)

    def __eq__(self, other: object) -> bool:
        return self.to_dict() == other.to_dict() if isinstance(other, Dealer) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self.to_dict().values()))

    def __repr__(self) -> str:
        options = ", ".join(f"{name}={value!r}" for name, value in self.to_dict().items() if value)
        return f"{type(self).__name__}({options})"


def deal(
    level: Level | str | None = None,
    *,
    seed: Seed | None = None,
    index: int = 0,
    **options: Unpack[DealOptions],
) -> Puzzle:
    """A puzzle with one solution, at exactly `level`: number `index` of `seed`, or a new one.

    The options are those of `Dealer`.

    >>> deal("hard", seed=7).grade()
    Level.HARD
    """
    return Dealer(level, **options).deal(seed=seed, index=index)


@overload
def deal_many(
    level: Level | str | None = None,
    count: int = 1,
    *,
    seed: Seed | None = None,
    start: int = 0,
    as_array: Literal[False] = False,
    threads: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[DealOptions],
) -> _DealtLists: ...
@overload
def deal_many(
    level: Level | str | None = None,
    count: int = 1,
    *,
    seed: Seed | None = None,
    start: int = 0,
    as_array: Literal[True],
    threads: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[DealOptions],
) -> _DealtArrays: ...
def deal_many(
    level: Level | str | None = None,
    count: int = 1,
    *,
    seed: Seed | None = None,
    start: int = 0,
    as_array: bool = False,
    threads: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[DealOptions],
) -> Dealt[Any, Any, Any, Any]:
    """Puzzles `start` to `start + count - 1` of `seed`, each as `deal` gives it, and solutions.

    With `as_array` they are `(count, side * side)` arrays. Those hold no layouts, so jigsaws,
    killers and the like need lists. `threads` and `progress` are as in `solve_many`, and the other
    options are those of `Dealer`.

    >>> deal_many("easy", 3, seed=7, start=10)[2] == deal("easy", seed=7, index=12)
    True
    """
    run = run_of(threads, progress, DEFAULT_SEARCH)
    return Dealer(level, **options)._deal_many(count, seed, start, as_array, run)


def _deal_lists(
    dealer: Dealer, seed: str, start: int, count: int, run: _native.Run
) -> tuple[Any, Any, Any]:
    variant = dealer.variant
    has_layout = any(rule not in _RULES_WITH_NO_LAYOUT for rule in variant.rules)
    bytes_each = variant.side**2 * (_BYTES_A_CELL_WITH_LAYOUT if has_layout else _BYTES_A_CELL)
    codes: list[int] = []
    puzzles: list[Puzzle | None] = []
    solutions: list[Grid | None] = []
    for done, rows in _memory.parts(count, bytes_each):
        for code, it in _native.deal_list(dealer._core, seed, start + done, rows, run):
            codes.append(code)
            puzzles.append(None if it is None else Puzzle._of(it[0]))
            solutions.append(None if it is None else Grid._of(it[1]))
    return codes, puzzles, solutions


def _deal_arrays(
    dealer: Dealer, seed: str, start: int, count: int, run: _native.Run
) -> tuple[Any, Any, Any]:
    _numpy.require()
    import numpy as np

    variant = dealer.variant
    if laid_out := [rule for rule in variant.rules if rule not in _RULES_WITH_NO_LAYOUT]:
        raise InvalidArgument(f"an array has no room for each puzzle's {laid_out[0]} layout")
    codes = np.empty(count, np.uint8)
    puzzles, solutions = (np.zeros((count, variant.side**2), np.uint8) for _ in range(2))
    _native.deal_arrays(dealer._core, seed, start, codes, puzzles, solutions, run)
    return codes, puzzles, solutions


def random_seed() -> str:
    """A new seed from the operating system, as 64 hexadecimal digits."""
    return seed_text(None)


def _givens_range(givens: Givens) -> tuple[int, int]:
    if isinstance(givens, range):
        if givens.step != 1:
            raise InvalidArgument(f"a range of givens must have a step of 1, not {givens.step}")
        givens = givens.start, givens.stop - 1
    least, most = givens if isinstance(givens, (tuple, list)) else (givens, givens)
    cells = _native.MAX_SIZE**2
    return whole("givens", least, 0, cells), whole("givens", most, 0, cells)


def _ends(name: str, pair: Ends) -> tuple[float, float]:
    try:
        least, most = pair
    except (TypeError, ValueError):
        raise TypeError(f"{name} must be a (least, most) pair, not {pair!r:.40}") from None
    least, most = 0 if least is None else least, math.inf if most is None else most
    for end in (least, most):
        if end != math.inf and not 0 <= end <= U32:
            raise InvalidArgument(
                f"the ends of a {name} range must be from 0 to {U32}, or infinite"
            )
    return float(least), float(most)
