"""Lists the package's public surface, and compares it with `frozen/surface.txt`.

Run this file to print the lines that are not frozen yet, and add them at the end of that one.
"""

import ast
import inspect
import re
from enum import Enum
from pathlib import Path

import sudoku_rs as sk

FROZEN = Path(__file__).with_name("frozen") / "surface.txt"
MADE_BY_CALLERS = (
    *(sk.Cage, sk.Candidate, sk.Cell, sk.Dealer, sk.Game, sk.Grid, sk.Position, sk.Puzzle),
    *(sk.RaceClient, sk.Record, sk.Rules, sk.Sheet, sk.Table, sk.Variant),
    *(sk.BookPart, sk.Catalogue, sk.MetaPuzzle, sk.Settings),
)
OUTSIDE_BASES = ("ValueError", "UserWarning", "str", "tuple", "Enum", "Sequence")
PROTOCOLS = (
    *("__array__", "__bool__", "__bytes__", "__eq__", "__getitem__", "__hash__", "__iter__"),
    *("__len__", "__lt__", "__str__", "_repr_svg_"),
)
Parameter = inspect.Parameter


def surface():
    """Each promise is a line of text, or a call's label and its parameters."""
    for name in sorted(sk.__all__):
        thing = getattr(sk, name)
        if isinstance(thing, type):
            yield from class_surface(name, thing)
        elif callable(thing):
            yield f"function {name}", parameters_of(thing)
        else:
            yield f"constant {name}: {type(thing).__name__}"


def class_surface(name, cls):
    yield f"class {name}"
    for base in cls.__mro__[1:]:
        is_ours = getattr(sk, base.__name__, None) is base
        if is_ours or base.__name__ in OUTSIDE_BASES:
            yield f"base {name}: {base.__name__}"
    if cls in MADE_BY_CALLERS:
        yield f"constructor {name}", parameters_of(cls)
    if issubclass(cls, tuple):
        yield f"tuple {name}: {', '.join(cls._fields)}"
    values = cls.__members__ if issubclass(cls, Enum) else {}
    yield from (f"value {name}.{member} = {it.value!r}" for member, it in values.items())

    members = {}
    for base in reversed(cls.__mro__):
        if base.__module__.startswith("sudoku_rs"):
            members |= dict.fromkeys(inspect.get_annotations(base), ...) | vars(base)
    for member, value in sorted(members.items()):
        label = f"{name}.{member}"
        if member in PROTOCOLS and value is not None:
            yield f"protocol {label}"
        elif member.startswith("_") or member in values:
            continue
        elif isinstance(value, classmethod | staticmethod):
            yield f"classmethod {label}", parameters_of(getattr(cls, member))
        elif inspect.isfunction(value):
            yield f"method {label}", parameters_of(value)[1:]
        else:
            yield f"attribute {label}"


def parameters_of(call):
    """With each key of `**options: Unpack[Keys]` as a parameter of its own."""
    parameters = []
    for it in inspect.signature(call).parameters.values():
        if keys := re.fullmatch(r"Unpack\[(\w+)\]", str(it.annotation)):
            options = call.__globals__[keys[1]]
            for key in options.__annotations__:
                default = ... if key in options.__optional_keys__ else Parameter.empty
                parameters.append(Parameter(key, Parameter.KEYWORD_ONLY, default=default))
        else:
            parameters.append(it.replace(annotation=Parameter.empty))
    return parameters


def line_of(label, parameters):
    """Keywords are sorted, since their order means nothing to a caller."""
    ordered = sorted(parameters, key=lambda it: (it.kind, it.name * (it.kind == it.KEYWORD_ONLY)))
    return f"{label}{inspect.Signature(ordered)}".replace("=Ellipsis", "=...")


def as_first_called(parameters, frozen_line):
    """The parameters, less any later ones that a caller of the frozen form need not know of."""
    signature = frozen_line[frozen_line.index("(") :]
    known = {
        it.arg for it in ast.walk(ast.parse(f"def f{signature}: ...")) if isinstance(it, ast.arg)
    }
    last_known = max(
        (at for at, it in enumerate(parameters) if it.name in known and it.kind < it.KEYWORD_ONLY),
        default=-1,
    )
    return [
        it
        for at, it in enumerate(parameters)
        if it.name in known or it.default is it.empty or at < last_known
    ]


def frozen_lines():
    return FROZEN.read_text(encoding="utf-8").splitlines()


def broken(frozen):
    """Each frozen line that no longer holds, with what stands in its place."""
    promises = list(surface())
    lines = {it for it in promises if isinstance(it, str)}
    calls = dict(it for it in promises if not isinstance(it, str))
    for line in frozen:
        label = line.partition("(")[0]
        if label in calls:
            if (now := line_of(label, as_first_called(calls[label], line))) != line:
                yield f"{line} is now {now}"
        elif line not in lines:
            yield f"{line} is gone"


if __name__ == "__main__":
    frozen = set(frozen_lines())
    for promise in surface():
        if (line := promise if isinstance(promise, str) else line_of(*promise)) not in frozen:
            print(line)
