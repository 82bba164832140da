"""Work on many puzzles at once, on every core.

Each call takes a list of anything that `Puzzle` does, or an integer array of shape `(n, 81)` or
`(n, size, size)` with 0 for a blank. A bad row gets a status, and does not lose the rest. Other
Python threads run meanwhile, and Ctrl-C stops the work.
"""

# An array is an iterable too, so each call has its overload for arrays first.
# mypy: disable-error-code="overload-overlap"

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeAlias, overload

from . import _numpy
from ._check import Techniques, techniques_text, whole
from ._enums import Level, Status, Technique
from ._grid import Grid
from ._puzzle import DEFAULT_LIMIT, Puzzle, PuzzleLike, score_version
from ._record import Record
from ._results import CanonicalForms, Counted, Explained, Graded, Scored, Solved, TechniqueCounts
from ._steps import Explanation
from ._task import BatchOptions, Task

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack

_List: TypeAlias = "Iterable[PuzzleLike | Record]"
_Array: TypeAlias = "NDArray[np.integer[Any]]"
_Names: TypeAlias = "NDArray[np.str_]"
_Mask: TypeAlias = "NDArray[np.bool_]"

_TECHNIQUES = tuple(Technique)


@overload
def solve_many(
    puzzles: _Array, **options: Unpack[BatchOptions]
) -> Solved[NDArray[np.uint8], _Names, _Mask]: ...
@overload
def solve_many(
    puzzles: _List, **options: Unpack[BatchOptions]
) -> Solved[list[Grid | None], list[Status], list[bool]]: ...
def solve_many(puzzles: _Array | _List, **options: Unpack[BatchOptions]) -> Solved[Any, Any, Any]:
    """Solves a list or an array of puzzles. A contiguous `uint8` array is read where it lies.

    Every batch takes these options:

    - `threads`: the most to use; the default, or 0, is one for each core
    - `progress`: called with how many more rows are done, so a tqdm bar's `update` fits
    - `rules`: for the puzzles that are only givens
    - `budget`, `method` and `kernel`: as in `Puzzle.solve`, for each puzzle

    >>> solved = solve_many(["1.....2..3.....4", "11..............", "?"])
    >>> solved.statuses
    [Status.UNIQUE, Status.NONE, Status.INVALID]
    """
    task = Task("solve", lambda puzzle, values: Grid._of(values, puzzle._core), "uint8")
    return Solved(*task.on(puzzles, **options))


@overload
def grade_many(
    puzzles: _Array, **options: Unpack[BatchOptions]
) -> Graded[_Names, _Names, _Mask]: ...
@overload
def grade_many(
    puzzles: _List, **options: Unpack[BatchOptions]
) -> Graded[list[Level | None], list[Status], list[bool]]: ...
def grade_many(puzzles: _Array | _List, **options: Unpack[BatchOptions]) -> Graded[Any, Any, Any]:
    """Grades a list or an array of puzzles. The options are those of `solve_many`."""
    task = Task("grade", _only, "int8", (), blank=-1, missing=-1)
    return Graded(*task.on(puzzles, **options))


@overload
def score_many(
    puzzles: _Array, *, version: int | None = None, **options: Unpack[BatchOptions]
) -> Scored[NDArray[np.float64], _Names, _Mask]: ...
@overload
def score_many(
    puzzles: _List, *, version: int | None = None, **options: Unpack[BatchOptions]
) -> Scored[list[float | None], list[Status], list[bool]]: ...
def score_many(
    puzzles: _Array | _List, *, version: int | None = None, **options: Unpack[BatchOptions]
) -> Scored[Any, Any, Any]:
    """Scores classic puzzles. The options are those of `solve_many`."""
    task = Task("score", _only, "float64", (), blank=math.nan, argument=score_version(version))
    return Scored(*task.on(puzzles, **options))


@overload
def count_solutions_many(
    puzzles: _Array, *, limit: int = DEFAULT_LIMIT, **options: Unpack[BatchOptions]
) -> Counted[NDArray[np.uint64], _Names, _Mask]: ...
@overload
def count_solutions_many(
    puzzles: _List, *, limit: int = DEFAULT_LIMIT, **options: Unpack[BatchOptions]
) -> Counted[list[int | None], list[Status], list[bool]]: ...
def count_solutions_many(
    puzzles: _Array | _List, *, limit: int = DEFAULT_LIMIT, **options: Unpack[BatchOptions]
) -> Counted[Any, Any, Any]:
    """Counts solutions up to `limit`, at least 2. The options are those of `solve_many`."""
    task = Task("count", _only, "uint64", (), argument=str(whole("limit", limit, 2)))
    return Counted(*task.on(puzzles, **options))


@overload
def count_techniques_many(
    puzzles: _Array, *, techniques: Techniques = "all", **options: Unpack[BatchOptions]
) -> TechniqueCounts[NDArray[np.uint32], _Names, _Mask]: ...
@overload
def count_techniques_many(
    puzzles: _List, *, techniques: Techniques = "all", **options: Unpack[BatchOptions]
) -> TechniqueCounts[list[dict[Technique, int] | None], list[Status], list[bool]]: ...
def count_techniques_many(
    puzzles: _Array | _List, *, techniques: Techniques = "all", **options: Unpack[BatchOptions]
) -> TechniqueCounts[Any, Any, Any]:
    """Counts each explanation's steps by technique. The options are those of `solve_many`."""

    def by_technique(_: Puzzle, counts: list[int]) -> dict[Technique, int]:
        return {it: steps for it, steps in zip(_TECHNIQUES, counts, strict=True) if steps}

    allowed = techniques_text(techniques)
    task = Task("techniques", by_technique, "uint32", (len(_TECHNIQUES),), argument=allowed)
    return TechniqueCounts(*task.on(puzzles, **options))


@overload
def canonical_many(
    puzzles: _Array, **options: Unpack[BatchOptions]
) -> CanonicalForms[NDArray[np.uint8], _Names, _Mask]: ...
@overload
def canonical_many(
    puzzles: _List, **options: Unpack[BatchOptions]
) -> CanonicalForms[list[Puzzle | None], list[Status], list[bool]]: ...
def canonical_many(
    puzzles: _Array | _List, **options: Unpack[BatchOptions]
) -> CanonicalForms[Any, Any, Any]:
    """Finds the canonical forms of classic puzzles. The options are those of `solve_many`."""
    task = Task("canonical", lambda _, values: Puzzle(Grid._of(values)), "uint8")
    return CanonicalForms(*task.on(puzzles, **options))


def explain_many(
    puzzles: _List, *, techniques: Techniques = "all", **options: Unpack[BatchOptions]
) -> Explained[list[Explanation | None], list[Status], list[bool]]:
    """Explains puzzles, always as lists. The options are those of `solve_many`."""

    def explanation(puzzle: Puzzle, form: bytes) -> Explanation:
        return puzzle._explanation(form.decode())

    task = Task("explain", explanation, "uint8", argument=techniques_text(techniques))
    rows = _numpy.as_rows(puzzles)
    return Explained(*task.on(list(rows) if _numpy.is_array(rows) else rows, **options))


def _only(_: Puzzle, values: list[Any]) -> Any:
    return values[0]
