"""The functions and constants that sudoku.h declares."""

import re
from pathlib import Path
from typing import NamedTuple

INCLUDE = Path(__file__).parents[1] / "include"


class Parameter(NamedTuple):
    type: str
    name: str


class Function(NamedTuple):
    returns: str
    name: str
    parameters: list[Parameter]


def _code() -> str:
    return re.sub(r"/\*.*?\*/", "", (INCLUDE / "sudoku.h").read_text(), flags=re.DOTALL)


def _parameter(text: str) -> Parameter:
    found = re.fullmatch(r"(.*?)(\w+)", " ".join(text.replace("struct ", "").split()))
    assert found, text
    return Parameter(found[1].strip(), found[2])


def functions() -> list[Function]:
    found = re.findall(r"^SUDOKU_API\s+([^;(]*?)(sudoku_\w+)\(([^)]*)\);", _code(), re.MULTILINE)
    return [
        Function(returns.strip(), name, [_parameter(p) for p in rest.split(",") if p != "void"])
        for returns, name, rest in found
    ]


def constants() -> list[str]:
    return re.findall(r"^#define (SUDOKU_\w+) -?\d+$", _code(), re.MULTILINE)
