"""What batches return: a status for every row, and columns of answers."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from ._enums import Level, Status

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Column = TypeVar("Column", covariant=True)
Statuses = TypeVar("Statuses", covariant=True)
Flags = TypeVar("Flags", covariant=True)

STATUSES = tuple(Status)
LEVELS = tuple(Level)


class Results(Generic[Column, Statuses, Flags]):
    """One row for each puzzle, in order. `results[i]` is its answer, or None if it has none.

    From a list, the columns are lists, with None for a missing answer. From an array they are
    arrays, with zeros for a missing answer unless the column says otherwise.
    """

    _answered: tuple[Status, ...] = (Status.UNIQUE,)

    def __init__(
        self,
        codes: list[int] | NDArray[np.uint8],
        answers: Any,
        errors: Mapping[int, Exception] | None = None,
    ) -> None:
        self._codes, self._answers = codes, answers
        self._errors = dict(errors or {})

    @property
    def errors(self) -> dict[int, Exception]:
        """Why each item of a list that is not a puzzle could not be read, by its index."""
        return self._errors

    @property
    def status_codes(self) -> list[int] | NDArray[np.uint8]:
        """Each row's status: 0 for UNIQUE, 1 NONE, 2 MULTIPLE, 3 INVALID and 4 UNKNOWN."""
        return self._codes

    @cached_property
    def statuses(self) -> Statuses:
        """Each row's `Status`. In an array it is a string, so `statuses == "none"` is a mask."""
        return cast("Statuses", self._by_status(lambda status: status))

    @cached_property
    def ok(self) -> Flags:
        """Whether each row has an answer."""
        return cast("Flags", self._by_status(lambda status: status in self._answered))

    def _by_status(self, value: Callable[[Status], object]) -> Any:
        return _looked_up(list(map(value, STATUSES)), self._codes)

    def _column(self) -> Any:
        return self._answers

    def __len__(self) -> int:
        return len(self._codes)

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return [self[row] for row in range(len(self))[index]]
        return self._column()[index] if STATUSES[self._codes[index]] in self._answered else None

    def __iter__(self) -> Iterator[Any]:
        return map(self.__getitem__, range(len(self)))

    def __repr__(self) -> str:
        codes = bytes(self._codes)
        counts = (f" {it}={codes.count(code)}" for code, it in enumerate(STATUSES) if code in codes)
        return f"<{type(self).__name__}{''.join(counts)}>"


def _looked_up(table: Sequence[Any], codes: list[int] | NDArray[Any]) -> Any:
    if isinstance(codes, list):
        return [table[code] for code in codes]
    import numpy as np

    return np.array([str(it) if isinstance(it, str) else it for it in table])[codes]


class Solved(Results[Column, Statuses, Flags]):
    """The results of `solve_many`."""

    @property
    def solutions(self) -> Column:
        """Grids, or an array in the shape of the input."""
        return cast("Column", self._answers)


class Graded(Results[Column, Statuses, Flags]):
    """The results of `grade_many`."""

    @property
    def level_codes(self) -> list[int] | NDArray[np.int8]:
        """Each level, from 0 for EASY to 4 for BEYOND; -1 where there is none."""
        return cast("list[int] | NDArray[np.int8]", self._answers)

    @cached_property
    def levels(self) -> Column:
        """Each `Level`. In an array it is a string, which is empty where there is none."""
        missing = None if isinstance(self._answers, list) else ""
        return cast("Column", _looked_up([*LEVELS, missing], self._answers))

    def _column(self) -> Any:
        return self.levels


class Scored(Results[Column, Statuses, Flags]):
    """The results of `score_many`. A puzzle that is not classic is INVALID."""

    @property
    def scores(self) -> Column:
        """Floats. An array has NaN where there is none."""
        return cast("Column", self._answers)


class Counted(Results[Column, Statuses, Flags]):
    """The results of `count_solutions_many`."""

    _answered = (Status.UNIQUE, Status.NONE, Status.MULTIPLE)

    @property
    def counts(self) -> Column:
        """Each number of solutions, or the limit where there are at least that many."""
        return cast("Column", self._answers)


class TechniqueCounts(Results[Column, Statuses, Flags]):
    """The results of `count_techniques_many`."""

    @property
    def counts(self) -> Column:
        """Dicts by technique, or an array whose columns are this release's `list(Technique)`."""
        return cast("Column", self._answers)


class Explained(Results[Column, Statuses, Flags]):
    """The results of `explain_many`."""

    @property
    def explanations(self) -> Column:
        """Each `Explanation`."""
        return cast("Column", self._answers)


class CanonicalForms(Results[Column, Statuses, Flags]):
    """The results of `canonical_many`. Every classic puzzle has a form; any other is INVALID."""

    _answered = (Status.UNIQUE, Status.NONE, Status.MULTIPLE, Status.UNKNOWN)

    @property
    def puzzles(self) -> Column:
        """Puzzles, or an array in the shape of the input."""
        return cast("Column", self._answers)


Solutions = TypeVar("Solutions", covariant=True)


class Dealt(Results[Column, Statuses, Flags], Generic[Column, Solutions, Statuses, Flags]):
    """The results of `deal_many`. A deal that ran out of attempts is UNKNOWN."""

    def __init__(self, codes: Any, puzzles: Any, solutions: Any, seed: str, start: int) -> None:
        super().__init__(codes, puzzles)
        self._solutions, self._seed, self._start = solutions, seed, start

    @property
    def puzzles(self) -> Column:
        """Puzzles, or an array of their givens."""
        return cast("Column", self._answers)

    @property
    def solutions(self) -> Solutions:
        """Grids, or an array like that of the puzzles."""
        return cast("Solutions", self._solutions)

    @property
    def seed(self) -> str:
        """The seed as text, which gives these puzzles again."""
        return self._seed

    @property
    def start(self) -> int:
        """The index of the first puzzle."""
        return self._start
