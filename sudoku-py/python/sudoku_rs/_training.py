"""Labels for many puzzles, positions or moves at once, for those who train models."""

# An array is an iterable too, so each call has its overload for arrays first.
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

import math
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any, cast, overload

from . import _native, _numpy
from ._check import Techniques, search, techniques_text
from ._enums import Status
from ._errors import InvalidArgument, InvalidPuzzle
from ._labels import Judgement, Rating
from ._puzzle import rating_version
from ._results import LEVELS, STATUSES, Column, Flags, Results, Statuses
from ._rules import RulesLike, rules_of
from ._task import BatchOptions, Progress, Task, rows_of, run_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray
    from typing_extensions import Unpack

    from ._batch import _Array, _List, _Mask, _Names

_VERDICTS = ("illegal", "wrong", "right")


class Rated(Results[Column, Statuses, Flags]):
    """The results of `rate_many`. A puzzle that is not classic is INVALID."""

    @property
    def ratings(self) -> Column:
        """Each `Rating`, or an array with columns for ER, EP and ED, and NaN for none."""
        return cast("Column", self._answers)


class Guessed(Results[Column, Statuses, Flags]):
    """The results of `count_guesses_many`. A puzzle that is not classic is INVALID."""

    @property
    def guesses(self) -> Column:
        """Each number of guesses."""
        return cast("Column", self._answers)


class Traces(Results["list[NDArray[np.uint16]]", "_Names", "_Mask"]):
    """The results of `trace_many`. `traces[i]` is the part of `events` that is puzzle i's."""

    def __init__(self, codes: Any, events: Any, offsets: Any) -> None:
        super().__init__(codes, events)
        self._offsets = offsets

    @property
    def events(self) -> NDArray[np.uint16]:
        """A row for each digit placed or candidate removed, in order.

        The columns are its step, from 0; its technique's place in this release's `list(Technique)`;
        1 if it is placed or 0 if it is removed; its cell's place in reading order; and its digit.
        """
        return cast("NDArray[np.uint16]", self._answers)

    @property
    def offsets(self) -> NDArray[np.int64]:
        """Puzzle i has the events from `offsets[i]` up to `offsets[i + 1]`."""
        return cast("NDArray[np.int64]", self._offsets)

    @cached_property
    def _parts(self) -> list[NDArray[np.uint16]]:
        ends = zip(self.offsets[:-1], self.offsets[1:], strict=True)
        return [self.events[start:stop] for start, stop in ends]

    def _column(self) -> Any:
        return self._parts


class Judged(Results["list[Judgement]", "_Names", "_Mask"]):
    """The results of `judge_many`. `judged[i]` is a `Judgement`."""

    @property
    def verdict_codes(self) -> NDArray[np.int8]:
        """0 for an illegal move, 1 for a wrong one and 2 for a right one; -1 for no verdict."""
        return cast("NDArray[np.int8]", self._answers[:, 0])

    @property
    def level_codes(self) -> NDArray[np.int8]:
        """Each right move's level, from 0 for EASY to 4 for BEYOND; -1 for any other."""
        return cast("NDArray[np.int8]", self._answers[:, 1])

    @cached_property
    def _judgements(self) -> list[Judgement]:
        return [_judgement(*codes) for codes in self._answers.tolist()]

    def _column(self) -> Any:
        return self._judgements


@cache
def _judgement(verdict: int, level: int) -> Judgement:
    shown_at = {} if level < 0 else {"level": LEVELS[level].value}
    return Judgement._read({"verdict": _VERDICTS[verdict], **shown_at})


@overload
def rate_many(
    puzzles: _Array, *, version: int | None = None, **options: Unpack[BatchOptions]
) -> Rated[NDArray[np.float64], _Names, _Mask]: ...
@overload
def rate_many(
    puzzles: _List, *, version: int | None = None, **options: Unpack[BatchOptions]
) -> Rated[list[Rating | None], list[Status], list[bool]]: ...
def rate_many(
    puzzles: _Array | _List, *, version: int | None = None, **options: Unpack[BatchOptions]
) -> Rated[Any, Any, Any]:
    """Rates classic puzzles as `Puzzle.rate` does. The options are those of `solve_many`."""
    way = rating_version(version)
    task = Task("rate", lambda _, it: Rating(*it), "float64", (3,), blank=math.nan, argument=way)
    return Rated(*task.on(puzzles, **options))


@overload
def count_guesses_many(
    puzzles: _Array, **options: Unpack[BatchOptions]
) -> Guessed[NDArray[np.uint64], _Names, _Mask]: ...
@overload
def count_guesses_many(
    puzzles: _List, **options: Unpack[BatchOptions]
) -> Guessed[list[int | None], list[Status], list[bool]]: ...
def count_guesses_many(
    puzzles: _Array | _List, **options: Unpack[BatchOptions]
) -> Guessed[Any, Any, Any]:
    """Counts as `Puzzle.count_guesses` does. The options are those of `solve_many`."""
    return Guessed(*Task("guesses", lambda _, it: it[0], "uint64", ()).on(puzzles, **options))


def candidates_many(
    positions: _Array,
    *,
    rules: RulesLike | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> NDArray[np.bool_]:
    """Which digits no peer holds and no limit bars, for each empty cell of an array of grids.

    The result has one more axis, with digit d at `d - 1`. The grids need no solution.
    """
    array, rows = _rows(positions, rules)
    codes, _, flags = _native.candidates_of_rows(rows, run_of(threads, progress, search(None)))
    if codes.any():
        raise InvalidPuzzle(f"row {codes.argmax()}, counting from 0, has a value that is no digit")
    return cast("NDArray[np.bool_]", flags.reshape(*array.shape, rows[0].size()))


def trace_many(
    puzzles: _Array,
    *,
    techniques: Techniques = "all",
    rules: RulesLike | None = None,
    budget: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Traces:
    """What each step of `Puzzle.explain` places and removes, for an array of puzzles."""
    import numpy as np

    run, allowed = run_of(threads, progress, search(budget)), techniques_text(techniques)
    codes, lengths, numbers = _native.trace_rows(_rows(puzzles, rules)[1], allowed, run)
    return Traces(codes, numbers.reshape(-1, 5), np.append(0, lengths.cumsum() // 5))


def judge_many(
    positions: _Array,
    cells: ArrayLike,
    digits: ArrayLike,
    *,
    rules: RulesLike | None = None,
    budget: int | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Judged:
    """Judges one move in each grid of an array, as `Puzzle.judge` does.

    Each of `cells` is a place in reading order. A cell or a digit out of range is an illegal move.
    """
    import numpy as np

    array, rows = _rows(positions, rules)
    columns = [np.asarray(cells), np.asarray(digits)]
    if any(it.shape != (len(array),) or (it.size and it.dtype.kind not in "iu") for it in columns):
        raise InvalidArgument(f"cells and digits must each be {len(array)} whole numbers")
    moves = np.stack([it.astype(np.int64) for it in columns], axis=1)
    codes, _, values = _native.judge_rows(rows, moves, run_of(threads, progress, search(budget)))
    answers = np.full((len(array), 2), -1, np.int8)
    answers[codes == STATUSES.index(Status.UNIQUE)] = values.view(np.int8).reshape(-1, 2)
    return Judged(codes, answers)


def _rows(grids: Any, rules: RulesLike | None) -> tuple[Any, tuple[_native.Rules, Any]]:
    array = _numpy.as_rows(grids)
    if not _numpy.is_array(array):
        raise TypeError(
            "this batch takes an array of a shape like (n, 81) or (n, 9, 9), "
            "such as `numpy.array(puzzles)`"
        )
    return array, rows_of(array, None if rules is None else rules_of(rules))
