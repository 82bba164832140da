"""Writes a C program that gives every function in sudoku.h every kind of bad argument.

Each bad call must fail with the right status, write no output, and leave its handles as they were.
The good call that follows must then work. A parameter that is not known here is an error, so a new
function cannot be missed.
"""

import re
from collections.abc import Iterator

from declarations import HEADER, INCLUDE, Function, Variable

# Text that must make sense, by the parameter's name.
TEXT = {
    "text": "CLASSIC",
    "list": '"level"',
    "technique": '"hidden_single"',
    "techniques": '"easy"',
    "variant": '"9"',
    "method": '"auto"',
    "kernel": '"portable"',
    "symmetry": '"none"',
    "seed": '"7"',
    "level_name": '"Hard"',
    "step_json": "step_json",
    "save": "save",
    "snapshot": "snapshot",
    "view_json": "view_json",
    "message": "view_json",
    "log": "race_log",
    "symbols": '"letters"',
    "notes": '"dots"',
    "page": '"a5"',
    "margin": '"1cm"',
    "gutter": '"1cm"',
    "field": '"title"',
    "format": '"csv"',
    "host": '"ann"',
}
# Any text will do for these. A table answers a bad `who` or `json` with a refusal, and a
# session a bad `request` with an error.
FREE_TEXT = {"name", "title", "subtitle", "author", "caption", "words", "heading", "who", "request"}
JSON = r'"{\"type\": \"undo\"}"'

# A good value and then bad ones, by the parameter's type or else its name.
NUMBERS = {
    "SudokuLevel": ["0", "-1", "5", "INT32_MAX"],
    "SudokuCageKind": ["0", "-1", "2"],
    "SudokuLimitKind": ["0", "-1", "4"],
    "SudokuKey": ["'4'", "-9", "0xd800", "0x110000", "INT32_MIN"],
    "SudokuModifiers": ["0", "-1", "16"],
    "SudokuButton": ["4", "0", "-10", "26", "260"],
    "SudokuGesture": ["1", "-1", "3"],
    "bool": ["true"],
    "double least": ["1", "NAN"],
    "double most": ["3", "NAN"],
    "row": ["0", "25", "256", "UINT32_MAX"],
    "column": ["2", "25", "258", "UINT32_MAX"],
    "other_row": ["0", "25"],
    "other_column": ["3", "25"],
    "digit": ["4", "0", "26", "260"],
    "mask": ["0", "UINT32_MAX"],
    "target": ["8", "UINT64_MAX"],
    "least": ["30", "41"],
    "most": ["40", "626"],
    "version": ["1", "0", "UINT32_MAX"],
    "score_version": ["1", "0", "UINT32_MAX"],
    "pixels": ["300", "65536"],
    "per_page": ["4", "0", "3"],
    "turn": ["0", "SIZE_MAX"],
    "start": ["0", "UINT64_MAX"],
    "count": ["1", "SIZE_MAX"],
}
# Every value of these has a meaning.
ANY_NUMBER = {
    "now",
    "index",
    "limit",
    "steps",
    "threads",
    "attempts",
    "history_cap",
    "first_number",
}

# An array and its length, and then any arrays with a bad item.
ARRAYS = {
    "givens": ["solution", "81"],
    "digits": ["solution", "81"],
    "regions": ["regions", "81"],
    "candidates": ["masks", "81"],
    "notes": ["masks", "81"],
    "rows": ["rows", "162"],
    "bytes": ["rows", "162"],
    "cells": ["cells", "2"],
    "file": ["(const uint8_t *)CLASSIC", "81"],
    "font": ["font", "font_length"],
    "puzzles": ["(const SudokuPuzzle *[]){f.puzzle}", "1", "(const SudokuPuzzle *[]){NULL}"],
    "pictures": ["(const SudokuPicture *[]){f.picture}", "1", "(const SudokuPicture *[]){NULL}"],
    "records": ["(const SudokuRecord *[]){f.record}", "1", "(const SudokuRecord *[]){NULL}"],
    "journal": ["(const char *[]){entry_json}", "1", "(const char *[]){NULL}"],
}
BAD_COMMANDS = [
    (".kind = -1", "RANGE"),
    (".kind = 25", "RANGE"),
    (".kind = SUDOKU_COMMAND_CORNER", "INVALID"),
    (".kind = SUDOKU_COMMAND_PEN, .row = 256, .digit = 1", "RANGE"),
    (".kind = SUDOKU_COMMAND_PENCIL, .digit = 0", "RANGE"),
    (".kind = SUDOKU_COMMAND_SET_LEVEL, .level = 5", "RANGE"),
    (".kind = SUDOKU_COMMAND_UNSEAT", "NULL"),
    (r'.kind = SUDOKU_COMMAND_JOIN, .text = "\xff"', "UTF8"),
]
# These cannot be looked at without being used up, or have nothing to show.
UNSEEN = {"solutions", "reader", "writer", "read_options", "session"}
# The constants that `sudoku_names` does not name.
UNNAMED = {
    "OK",
    "ERROR",
    "MAX",
    "NONE",
    "UNGRADED",
    "CAGE",
    "LIMIT",
    "KEY",
    "MODIFIER",
    "BUTTON",
    "GESTURE",
}

Bad = list[tuple[str, str]]
"""Bad values, each with its error. An empty one stands for any error."""


def noun(c_type: str) -> str:
    """`table_options` for `const SudokuTableOptions *`."""
    return "_".join(re.findall("[A-Z][a-z]+", c_type)[1:]).lower()


def is_output(parameter: Variable) -> bool:
    scalar = r"(bool|double|size_t|u?int(32|64)_t|SudokuLevel|SudokuKey) \*"
    return bool(re.fullmatch(rf"Sudoku\w+ \*\*|{scalar}", parameter.type))


def pointer_values(parameter: Variable, name: str) -> tuple[str, Bad]:
    """A good value and the bad ones, apart from NULL."""
    if is_output(parameter):
        return f"&out_{name}", []
    if parameter.type == "const char *":
        bad = [(r'"9\xff"', "UTF8")]
        if name in FREE_TEXT or name == "json":
            return JSON if name == "json" else '"bo"', bad
        return TEXT[name], [*bad, ('" "' if name == "host" else '"??"', "INVALID")]
    if name in ARRAYS:
        return ARRAYS[name][0], [(array, "NULL") for array in ARRAYS[name][2:]]
    if name == "command":
        return "&note", [(f"&(SudokuCommand){{{one}}}", error) for one, error in BAD_COMMANDS]
    special = {
        "buffer": "(void *)room",
        "verdicts": "verdict_room",
        "read": "read_nothing",
        "write": "write_nowhere",
        "progress": "NULL",
        "context": "NULL",
    }
    return special.get(name, f"f.{noun(parameter.type)}"), []


def values(parameter: Variable, before: Variable) -> tuple[str, Bad]:
    name = parameter.name.removesuffix("_or_null")
    if "*" in parameter.type or parameter.type.endswith("Function"):
        good, bad = pointer_values(parameter, name)
        return good, bad if parameter.name.endswith("_or_null") else [("NULL", "NULL"), *bad]
    array = before.name.removesuffix("_or_null")
    if name in ("length", "count") and array in ARRAYS:
        return ARRAYS[array][1], [("SIZE_MAX", "")]
    if name in ("capacity", "verdict_capacity"):
        room = "room" if name == "capacity" else "verdict_room"
        return f"sizeof {room}", [("0", "SHORT_BUFFER"), ("1", "SHORT_BUFFER")]
    if name in ANY_NUMBER:
        return "0" if name == "now" else "100", []
    good, *wrong = NUMBERS.get(parameter.type) or NUMBERS.get(" ".join(parameter)) or NUMBERS[name]
    return good, [(value, "RANGE") for value in wrong]


def sweep_of(function: Function) -> Iterator[str]:
    parameters = function.parameters
    known = list(map(values, parameters, [parameters[0], *parameters]))
    outputs = [
        (p.type[:-1], "out_" + p.name.removesuffix("_or_null")) for p in parameters if is_output(p)
    ]
    changeable = [
        noun(p.type)
        for p in parameters
        if re.fullmatch(r"Sudoku\w+ \*", p.type) and not is_output(p)
    ]
    seen = [one for one in changeable if one not in UNSEEN]
    names = [parameter.name for parameter in parameters]

    def call(**replaced: str) -> str:
        arguments = [replaced.get(name, good) for name, (good, _) in zip(names, known, strict=True)]
        return f"{function.name}({', '.join(arguments)})"

    yield "set_up();"
    yield from (f"uint64_t {one}_before = state_of_{one}();" for one in seen)
    for c_type, output in outputs:
        yield f"{c_type} {output}; memset(&{output}, POISON, sizeof {output});"
    yield "memset(room, POISON, 4096); memset(verdict_room, POISON, sizeof verdict_room);"
    for name, (_, bad) in zip(names, known, strict=True):
        for value, error in bad:
            expected = f"== SUDOKU_ERROR_{error}" if error else "!= SUDOKU_OK"
            yield f"CHECK(({call(**{name: value})}) {expected} && *sudoku_last_error());"
    if "needed_or_null" in names:
        yield f'FAILS({call(buffer="NULL", capacity="0")}, SHORT_BUFFER, "needs");'
        yield f'FAILS({call(capacity="out_needed - 1")}, SHORT_BUFFER, "needs");'
    yield "CHECK(is_poison(room, 4096) && is_poison(verdict_room, sizeof verdict_room));"
    yield from (f"CHECK(is_poison(&{o}, sizeof {o}));" for _, o in outputs if o != "out_needed")
    yield from (f"CHECK(state_of_{one}() == {one}_before);" for one in seen)
    if "needed_or_null" in names:
        yield "room[out_needed] = POISON;"
        yield f"OK({call(capacity='out_needed')});"
        yield "CHECK(room[out_needed] == POISON);"
    else:
        yield f"OK({call()});"
    yield from (f"sudoku_{noun(t)}_free({output});" for t, output in outputs if t.endswith("*"))
    yield "tear_down();"


def constant_checks() -> Iterator[str]:
    """Each constant has its name, and the engine has no value that lacks a constant."""
    groups: dict[str, list[str]] = {}
    for constant in HEADER.constants:
        groups.setdefault(constant.split("_")[1], []).append(constant)
    for prefix in sorted(groups.keys() - UNNAMED):
        yield f'{{ SudokuTexts *names; OK(sudoku_names("{prefix.lower()}", &names));'
        yield f"CHECK(names->count == {len(groups[prefix])});"
        for constant in groups[prefix]:
            yield f'SAME(names->items[{constant}], "{constant.split("_", 2)[2].lower()}");'
        yield "sudoku_texts_free(names); }"


def program() -> str:
    lines = ["#include <math.h>", '#include "fixtures.h"', "static void tear_down(void) {"]
    fixtures = (INCLUDE.parent / "tests/programs/fixtures.h").read_text()
    held = re.findall(r"^    Sudoku\w+ \*(\w+);$", fixtures.split("} f;")[0], re.MULTILINE)
    lines += [*(f"sudoku_{one}_free(f.{one});" for one in held), "}"]
    main = [
        "int main(int count, char **arguments) {",
        "CHECK(count == 2);",
        "prepare(arguments[1]);",
    ]
    for function in HEADER.functions:
        if function.returns == "void":
            main.append(f"{function.name}(NULL);")
        elif function.returns == "const char *":
            bad = ", ".join(values(one, one)[1][-1][0] for one in function.parameters)
            main.append(f"CHECK({function.name}({bad}) != NULL);")
        else:
            lines += [f"static void try_{function.name}(void) {{", *sweep_of(function), "}"]
            main.append(f"try_{function.name}();")
    return "\n".join([*lines, *main, *constant_checks(), "return 0; }", ""])
