"""What a copy of sudoku.h declares."""

import re
from pathlib import Path
from typing import NamedTuple

INCLUDE = Path(__file__).parents[1] / "include"


class Variable(NamedTuple):
    """A parameter or a field."""

    type: str
    name: str


class Function(NamedTuple):
    returns: str
    name: str
    parameters: list[Variable]


class Struct(NamedTuple):
    name: str
    fields: list[Variable]
    is_fixed: bool
    """Whether the header says that its size is fixed."""


def _tidy(code: str) -> str:
    return " ".join(code.replace("struct ", "").split())


def _variable(code: str) -> Variable:
    found = re.fullmatch(r"(.*?)(\w+)(\[\d+\])?", _tidy(code))
    assert found, code
    return Variable(found[1].strip() + (found[3] or ""), found[2])


def _function(returns: str, name: str, parameters: str) -> Function:
    variables = [_variable(one) for one in parameters.split(",") if one != "void"]
    return Function(_tidy(returns), name, variables)


def _struct(comment: str, name: str, body: str) -> Struct:
    fields = re.sub("///.*", "", body).split(";")[:-1]
    is_fixed = "Its size is fixed." in _tidy(comment.replace("///", ""))
    return Struct(name, [_variable(field) for field in fields], is_fixed)


class Header:
    """Any declaration of a form that is not known here is an error, so that none is missed."""

    def __init__(self, text: str) -> None:
        self._rest = re.sub(r"/\*.*?\*/", "", text, flags=re.DOTALL)
        structs = self._take(r"((?:///.*\n)*)typedef struct (\w+) \{\n((?: .*\n)*)\} \2;")
        self.structs = [_struct(*parts) for parts in structs]
        self.handles = [name for (name,) in self._take(r"typedef struct (\w+) \1;")]
        self.aliases = [_variable(*parts) for parts in self._take(r"typedef (\w+ \w+);")]
        callbacks = self._take(r"typedef (\w+) \(\*(\w+)\)\(([^)]*)\);")
        self.callbacks = [_function(*parts) for parts in callbacks]
        functions = self._take(r"SUDOKU_API\s+([^;(]*?)(sudoku_\w+)\(([^)]*)\);")
        self.functions = [_function(*parts) for parts in functions]
        constants = self._take(r"#define (SUDOKU_(?!API)\w+) (\S+)$")
        self.constants = {parts[0]: parts[1] for parts in constants}
        unread = [line for line in re.sub("//.*", "", self._rest).splitlines() if ";" in line]
        assert not unread, unread

    def _take(self, pattern: str) -> list[tuple[str, ...]]:
        declaration = re.compile(f"^{pattern}", re.MULTILINE)
        found = [one.groups() for one in declaration.finditer(self._rest)]
        self._rest = declaration.sub("", self._rest)
        return found


HEADER = Header((INCLUDE / "sudoku.h").read_text())
