"""The engine's call layer, over which typed methods are written."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from . import _errors, _native
from ._json import dumps

Subject = (
    _native.Catalogue
    | _native.Game
    | _native.Position
    | _native.Puzzle
    | _native.RaceClient
    | _native.Sheet
    | _native.Table
)
Arguments = Mapping[str, object]

_ERRORS: dict[str, type[_errors.SudokuError]] = {
    "invalid_puzzle": _errors.InvalidPuzzle,
    "invalid_data": _errors.InvalidData,
    "newer_version": _errors.InvalidData,
    "no_solution": _errors.NoSolution,
    "multiple_solutions": _errors.MultipleSolutions,
    "budget_spent": _errors.BudgetSpent,
    "not_classic": _errors.NotClassic,
    "unsupported": _errors.UnsupportedFormat,
    "impossible_deal": _errors.ImpossibleDeal,
    "deal_failed": _errors.DealFailed,
    "illegal_move": _errors.IllegalMove,
    "game_over": _errors.GameOver,
    "paused": _errors.GamePaused,
}


def _exception(error: dict[str, Any]) -> _errors.SudokuError:
    if "refusal" in error:
        return _errors.Refused(error["message"], error["refusal"], None, dumps(error["words"]))
    message = f"{error['field']}: {error['message']}" if error["field"] else error["message"]
    return _ERRORS.get(error["kind"], _errors.InvalidArgument)(message)


def _answer(
    session: _native.Session, name: str, on: Subject | None, arguments: Arguments, slow: bool
) -> str:
    given = {key: value for key, value in arguments.items() if value is not None}
    request = dumps({"call": name, "with": given}, _errors.InvalidArgument)
    worked, text = session.call(request, on, slow)
    if not worked:
        raise _exception(json.loads(text)["error"])
    return text


def call(
    name: str, on: Subject | None = None, /, *, slow: bool = False, **arguments: object
) -> str:
    """The JSON of what a call gives. An argument that is None is left out.

    A `slow` call runs on a thread of its own, so that other threads go on and Ctrl-C stops it.
    """
    return _answer(_native.Session(), name, on, arguments, slow)


def ask(name: str, on: Subject | None = None, /, *, slow: bool = False, **arguments: object) -> Any:
    """Like `call`, but it gives dicts and lists."""
    return json.loads(call(name, on, slow=slow, **arguments))


def make(
    name: str, on: Subject | None = None, /, *, slow: bool = False, **arguments: object
) -> Any:
    """Like `call`, for one that makes an object: it returns the native class that holds it."""
    session = _native.Session()
    return session.take(int(_answer(session, name, on, arguments, slow)))
