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


def require() -> None:
    try:
        import numpy  # noqa: F401
    except ImportError as cause:
        raise ImportError("arrays need NumPy: pip install numpy") from cause
