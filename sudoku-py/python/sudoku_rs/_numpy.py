"""NumPy, which is optional."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING, Any, TypeGuard

if TYPE_CHECKING:
    from numpy.typing import NDArray


def is_array(value: object) -> TypeGuard[NDArray[Any]]:
    """Whether `value` is a NumPy array. It cannot be if nobody has imported NumPy."""
    numpy = sys.modules.get("numpy")
    return numpy is not None and isinstance(value, numpy.ndarray)


def as_rows(puzzles: Any) -> Any:
    """`puzzles` in a form whose items are the rows that its owner sees.

    A masked cell is a blank. Iterating over a data frame would give its columns or their names.
    """
    if hasattr(puzzles, "columns") and hasattr(puzzles, "__array__"):
        require()
        import numpy as np

        puzzles = np.asarray(puzzles)
        if puzzles.dtype.kind not in "iu":
            raise TypeError(
                "a data frame of puzzles must hold only integers, with 0 for a blank; "
                "for puzzles as text, pass their column"
            )
    masked = sys.modules.get("numpy.ma")
    if masked is not None and masked.isMaskedArray(puzzles) and puzzles.dtype.kind in "iu":
        return puzzles.filled(0)
    return puzzles


def require() -> None:
    try:
        import numpy  # noqa: F401
    except ImportError as cause:
        raise ImportError("arrays need NumPy: pip install numpy") from cause
