"""Checks on arguments, so that a negative or huge number is refused like any other bad one."""

from __future__ import annotations

import copy
import operator
import time
from collections.abc import Iterable
from typing import SupportsIndex

from . import _native
from ._enums import Kernel, Level, Method, Technique
from ._errors import InvalidArgument, SudokuError

U32 = 2**32 - 1
U64 = 2**64 - 1

Seed = SupportsIndex | str
Techniques = str | Iterable[str]


def quoted(number: int) -> str:
    """A number for a message. Python refuses to print the very longest."""
    return str(number) if number.bit_length() <= 128 else f"a number of {number.bit_length()} bits"


def whole(
    name: str,
    value: SupportsIndex,
    least: int = 0,
    most: int = U64,
    error: type[SudokuError] = InvalidArgument,
) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be an integer, not {type(value).__name__}") from None
    if not least <= number <= most:
        raise error(f"{name} must be from {least} to {most}, not {quoted(number)}")
    return number


def text(name: str, value: str, error: type[SudokuError] = InvalidArgument) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{name} must be a string, not {type(value).__name__}")
    if not value.isascii():
        try:
            value.encode()
        except UnicodeEncodeError as cause:
            raise error(f"{name} has a lone surrogate at position {cause.start + 1}") from None
    return value


def seed_text(seed: Seed | None) -> str:
    """The text form of `seed`, or of a new one from the system."""
    if seed is None:
        return _native.seed_text(None)
    if isinstance(seed, str):
        return _native.seed_text(text("seed", seed))
    return str(whole("seed", seed))


def techniques_text(techniques: Techniques) -> str:
    if isinstance(techniques, str):
        return text("techniques", techniques)
    return ",".join(it if isinstance(it, Level) else Technique(it) for it in techniques)


def technique_names(techniques: Techniques) -> list[str]:
    return _native.technique_names(techniques_text(techniques))


DEFAULT_SEARCH = _native.Search(_native.DEFAULT_BUDGET, Method.AUTO, None, 1)


def search(
    budget: int | None,
    method: Method | str | None = None,
    kernel: Kernel | str | None = None,
    threads: int = 1,
) -> _native.Search:
    if budget is None and method is None and kernel is None and threads == 1:
        return DEFAULT_SEARCH
    return _native.Search(
        _native.DEFAULT_BUDGET if budget is None else whole("budget", budget),
        Method.AUTO if method is None else Method(method),
        None if kernel is None else Kernel(kernel),
        whole("threads", threads, 0, U32),
    )


class Clock:
    """Gives `now` its default, and remembers which clock the caller is on."""

    def __init__(self) -> None:
        self.latest: int | None = 0
        """The last time passed in, or None if that call left it to the monotonic clock."""

    def __call__(self, now: int | None) -> int:
        if now is None:
            self.latest = None
            return time.monotonic_ns() // 1_000_000
        self.latest = whole("now", now)
        return self.latest

    def copy(self) -> Clock:
        return copy.copy(self)
