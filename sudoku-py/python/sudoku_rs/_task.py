"""How a batch is handed to the engine, from a list or from an array."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypedDict

from . import _native, _numpy
from ._check import search, whole
from ._enums import Kernel, Method, Status
from ._errors import InvalidPuzzle, SudokuError
from ._puzzle import Puzzle, puzzle_of
from ._record import Record
from ._results import STATUSES
from ._rules import Rules, RulesLike, rules_of

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Progress = Callable[[int], object]

MAX_THREADS = 1024
_INVALID = STATUSES.index(Status.INVALID)
_ROWS_TO_NARROW = 1 << 16


class BatchOptions(TypedDict, total=False):
    threads: int | None
    progress: Progress | None
    rules: RulesLike | None
    budget: int | None
    method: Method | str | None
    kernel: Kernel | str | None


def checked_progress(progress: Progress | None) -> Progress | None:
    if progress is not None and not callable(progress):
        raise TypeError("progress must be a function of one number, such as a tqdm bar's `update`")
    return progress


def run_of(threads: int | None, progress: Progress | None, search: _native.Search) -> _native.Run:
    threads = None if threads is None else whole("threads", threads, 0, MAX_THREADS)
    return _native.Run(threads or None, checked_progress(progress), search)


@dataclass(frozen=True)
class Task:
    """A question for every puzzle, and the forms of its answers."""

    name: str
    read: Callable[[Puzzle, Any], Any]
    """Makes a list's answer from the engine's values."""
    dtype: str
    shape: tuple[int, ...] | None = None
    """The shape of a row's answer in an array. None is the shape of a row of the input."""
    blank: float = 0
    """What an array has where there is no answer."""
    missing: object = None
    """What a list has there."""
    argument: str = ""

    def on(
        self,
        puzzles: Any,
        *,
        threads: int | None = None,
        progress: Progress | None = None,
        rules: RulesLike | None = None,
        budget: int | None = None,
        method: Method | str | None = None,
        kernel: Kernel | str | None = None,
    ) -> tuple[Any, Any, dict[int, Exception]]:
        """The status codes, the answers and the errors."""
        run = run_of(threads, progress, search(budget, method, kernel))
        rules = None if rules is None else rules_of(rules)
        puzzles = _numpy.as_rows(puzzles)
        # An array of strings or objects is a list in all but name.
        if _numpy.is_array(puzzles) and puzzles.dtype.kind not in "OUT":
            return *self._on_array(puzzles, rules, run), {}
        if isinstance(puzzles, (str, bytes, Puzzle)):
            raise TypeError("a batch takes a list or an array of puzzles, not one puzzle")
        codes, answers, errors = self._on_list(puzzles, rules, run)
        if isinstance(puzzles, Mapping) and puzzles and len(errors) == len(puzzles):
            raise TypeError("the keys of this mapping are not puzzles: pass its `values()`")
        if errors and progress is not None:
            progress(len(errors))
        return codes, answers, errors

    def _on_list(
        self, items: Iterable[Any], rules: Rules | None, run: _native.Run
    ) -> tuple[list[int], list[Any], dict[int, Exception]]:
        puzzles: dict[int, Puzzle] = {}
        errors: dict[int, Exception] = {}
        for index, item in enumerate(items):
            try:
                puzzles[index] = item.puzzle if isinstance(item, Record) else puzzle_of(item, rules)
            except (SudokuError, TypeError) as error:
                errors[index] = error.with_traceback(None)

        rows = len(puzzles) + len(errors)
        codes: list[int] = [_INVALID] * rows
        answers: list[Any] = [self.missing] * rows
        cores = [puzzle._core for puzzle in puzzles.values()]
        found = _native.run_on_list(self.name, self.argument, cores, run)
        for (index, puzzle), (code, values) in zip(puzzles.items(), found, strict=True):
            codes[index] = code
            if values is not None:
                answers[index] = self.read(puzzle, values)
        return codes, answers, errors

    def _on_array(
        self, array: NDArray[Any], rules: Rules | None, run: _native.Run
    ) -> tuple[NDArray[np.uint8], NDArray[Any]]:
        import numpy as np

        grids = rows_of(array, rules)
        shape = array.shape[1:] if self.shape is None else self.shape
        codes = np.empty(len(array), np.uint8)
        answers = np.zeros((len(array), math.prod(shape)), self.dtype)
        if self.blank:
            answers.fill(self.blank)
        _native.run_on_array(self.name, self.argument, (*grids, codes, answers), run)
        return codes, answers.reshape(len(array), *shape)


def rows_of(array: NDArray[Any], rules: Rules | None) -> tuple[_native.Rules, NDArray[np.uint8]]:
    """An array of grids and their rules, as the engine takes them."""
    import numpy as np

    size = _size_of(array)
    rules = Rules(size) if rules is None else rules
    if rules.side != size:
        raise InvalidPuzzle(f"the array has grids of size {size}, and the rules {rules.side}")
    return rules._core, _as_bytes(np.asarray(array)).reshape(len(array), size**2)


def _size_of(array: NDArray[Any]) -> int:
    if array.dtype.kind not in "iu":
        raise TypeError(f"an array of puzzles must hold integers, not {array.dtype}")
    size = math.isqrt(math.prod(array.shape[1:]))
    if array.shape[1:] not in ((size**2,), (size, size)) or size < _native.MIN_SIZE:
        raise InvalidPuzzle(
            f"an array of puzzles has a shape like (n, 81) or (n, 9, 9), not {array.shape}"
        )
    return size


def _as_bytes(array: NDArray[Any]) -> NDArray[np.uint8]:
    """`array` as contiguous bytes. A value that no byte can hold stays too large for a digit."""
    import numpy as np

    if array.dtype.itemsize == 1:
        return np.ascontiguousarray(array).view(np.uint8)
    unsigned = array.view(array.dtype.str.replace("i", "u"))
    narrow = np.empty(array.shape, np.uint8)
    for start in range(0, len(array), _ROWS_TO_NARROW):  # In parts, so that Ctrl-C is heard.
        part = slice(start, start + _ROWS_TO_NARROW)
        np.minimum(unsigned[part], 255, out=narrow[part], casting="unsafe")
    return narrow
