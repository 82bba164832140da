"""Raises `MemoryError` before the engine runs out of memory, which would end the process."""

from __future__ import annotations

import mmap
from collections.abc import Iterator

_BYTES_A_PART = 1 << 24
_FEWEST_ROWS = 256
# Less than this is not worth a look.
_LITTLE = 1 << 20
# An allocator may ask for this much at once, to give a thread a heap of its own.
_HEAP = 1 << 27


def parts(count: int, bytes_each: int) -> Iterator[tuple[int, int]]:
    """The first row and the length of each part of `count` rows, once there is room for it."""
    length = max(_BYTES_A_PART // bytes_each, _FEWEST_ROWS)
    for done in range(0, count, length):
        rows = min(length, count - done)
        if count * bytes_each > _LITTLE:
            try:
                mmap.mmap(-1, _HEAP + 2 * rows * bytes_each).close()
            except OSError as cause:
                raise MemoryError(f"no room for {count} puzzles, after {done}") from cause
        yield done, rows
