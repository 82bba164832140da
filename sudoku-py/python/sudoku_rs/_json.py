"""Typed, read-only objects over the engine's JSON."""

from __future__ import annotations

import inspect
import json
import typing
from collections.abc import Callable, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Any, ClassVar, NoReturn

from ._check import text
from ._errors import InvalidData, SudokuError
from ._field_docs import field_docs

if TYPE_CHECKING:
    from typing_extensions import Self


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"{type(value).__name__} has no JSON form")


_encode = json.JSONEncoder(separators=(",", ":"), default=_plain).encode


def dumps(data: Any, error: type[SudokuError] = InvalidData) -> str:
    """The JSON for `data`, which may be JSON already."""
    if isinstance(data, Struct):
        return data.to_json()
    if isinstance(data, bytes):
        data = data.decode(errors="surrogateescape")
    if isinstance(data, str):
        return text("the JSON", data, error)
    try:
        return _encode(data)
    except (ValueError, RecursionError) as cause:
        raise error(f"the value has no JSON form: {cause}") from None


class JsonValue:
    """A value that callers can make, and so can also read from its JSON form."""

    __slots__ = ()

    @classmethod
    def from_json(cls, source: str | bytes) -> Self:
        raise NotImplementedError

    def to_json(self) -> str:
        raise NotImplementedError

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> Self:
        """Reads the JSON form from dicts and lists."""
        return cls.from_json(typing.cast("str", data))  # Each passes its source through `dumps`.

    _read = from_dict

    def to_dict(self) -> dict[str, Any]:
        """The JSON form as new dicts and lists."""
        return typing.cast("dict[str, Any]", json.loads(self.to_json()))


def _reader(kind: Any) -> Callable[[Any], Any]:
    """What turns a JSON value into one of this annotated type."""
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if origin in (UnionType, typing.Union):
        (read,) = (_reader(argument) for argument in arguments if argument is not NoneType)
        return lambda value: None if value is None else read(value)
    if origin in (tuple, frozenset):
        read = _reader(arguments[0])
        return lambda values: origin(map(read, values))
    if origin is dict:
        read_key = _reader(arguments[0])
        return lambda values: {read_key(key): value for key, value in values.items()}
    if origin is typing.Literal:
        return str
    return typing.cast("Callable[[Any], Any]", getattr(kind, "_read", kind))


@cache
def _readers(cls: type) -> dict[str, Callable[[Any], Any]]:
    # Quoted annotations are looked up in `sudoku_rs`, so they may use only its public names.
    hints = typing.get_type_hints(cls)
    return {name: _reader(kind) for name, kind in hints.items() if not name.startswith("_")}


class _Field:
    # Reads one field when it is first asked for, and leaves the value in its place.

    def __init__(self, owner: type, name: str) -> None:
        self.owner, self.module, self.name = owner, owner.__module__, name

    @property
    def __doc__(self) -> str | None:  # type: ignore[override]
        return field_docs(self.module).get((self.owner.__name__, self.name))

    def __repr__(self) -> str:
        kind = typing.get_type_hints(self.owner)[self.name]
        return f"<field: {inspect.formatannotation(kind).replace('sudoku_rs.', '')}>"

    def __get__(self, struct: Struct | None, owner: type) -> Any:
        if struct is None:
            return self
        value = _readers(owner)[self.name](
            struct._fields().get(self.name, struct._absent.get(self.name))
        )
        vars(struct)[self.name] = value
        return value


class Struct:
    """A value from the engine, whose annotated attributes are the fields of its JSON form.

    Nothing is parsed until a field is read, so passing `to_json()` on costs nothing.
    """

    _in_repr: ClassVar[tuple[str, ...] | None] = None
    # What stands for a field that a pickle or a message from an earlier release lacks.
    _absent: ClassVar[Mapping[str, object]] = {}

    def __init_subclass__(cls) -> None:
        for name in cls.__annotations__:
            if not name.startswith("_"):
                setattr(cls, name, _Field(cls, name))

    def __init__(self, *args: NoReturn, **kwargs: NoReturn) -> None:
        raise TypeError(f"a {type(self).__name__} is made by the engine, not by its callers")

    @classmethod
    def _of(cls, source: str, **context: object) -> Self:
        struct = object.__new__(cls)
        vars(struct).update(context, _json=source)
        return struct

    @classmethod
    def _read(cls, data: dict[str, Any], **context: object) -> Self:
        struct = object.__new__(cls)
        vars(struct).update(context, _data=data)
        return struct

    def _fields(self) -> dict[str, Any]:
        state = vars(self)
        if "_data" not in state:
            state["_data"] = json.loads(state["_json"])
        return typing.cast("dict[str, Any]", state["_data"])

    def to_json(self) -> str:
        """The engine's JSON form, on one line."""
        return vars(self).get("_json") or _encode(self._fields())

    def to_dict(self) -> dict[str, Any]:
        """The JSON form as new dicts and lists."""
        return typing.cast("dict[str, Any]", json.loads(self.to_json()))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Struct) or type(other) is not type(self):
            return NotImplemented
        return self._fields() == other._fields()

    def __hash__(self) -> int:
        return hash(json.dumps(self._fields(), sort_keys=True))

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    def __repr__(self) -> str:
        if self._in_repr is None:
            kind: type = type(self)
            fields = ((name, getattr(self, name)) for name in _readers(kind))
            shown = [(name, value) for name, value in fields if _says_something(value)]
        else:
            shown = [(name, getattr(self, name)) for name in self._in_repr]
        return f"<{' '.join([type(self).__name__, *(f'{k}={v!r}' for k, v in shown)])}>"


def _says_something(value: object) -> bool:
    return value is not None and value is not False and value not in ((), frozenset(), "none")
