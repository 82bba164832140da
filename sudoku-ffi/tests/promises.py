"""What a header promises to the programs that are built with it, one line for each promise.

A later header is compatible if it makes every promise of an earlier one.
"""

from collections.abc import Iterator
from pathlib import Path
from tempfile import mkdtemp

from declarations import Header, Struct
from installed import WORK, run


def _fields(struct: Struct) -> list[tuple[int, str, str]]:
    """The place, type and name of each. A later release may turn `reserved` into fields."""
    return [(place, *one) for place, one in enumerate(struct.fields) if one.name != "reserved"]


def _declared(header: Header) -> Iterator[str]:
    yield from (f"{name} is a handle" for name in header.handles)
    yield from (f"{alias.name} is {alias.type}" for alias in header.aliases)
    yield from (f"{name} is {value}" for name, value in header.constants.items())
    for returns, name, parameters in header.functions + header.callbacks:
        yield f"{name} is {returns} ({', '.join(one.type for one in parameters)})"
        for place, parameter in enumerate(parameters):
            if parameter.name.endswith("_or_null"):
                yield f"{name} takes NULL as parameter {place}"
    for struct in header.structs:
        for place, c_type, name in _fields(struct):
            yield f"{struct.name}.{name} is field {place}, of {c_type}"


def _laid_out(header: Header, text: str) -> list[str]:
    """Offsets and sizes, as the compiler has them."""
    measures = []
    for struct in header.structs:
        measures += [f"offsetof({struct.name}, {name})" for _, _, name in _fields(struct)]
        if struct.is_fixed:
            measures.append(f"sizeof({struct.name})")
    prints = "".join(f'printf("{one} is %zu\\n", {one});' for one in measures)
    program = Path(mkdtemp(dir=WORK)) / "layout"
    source = f"{text}\n#include <stdio.h>\nint main(void) {{ {prints} }}\n"
    run("cc", "-xc", "-", "-o", program, text=source)
    return run(program).splitlines()


def promises(text: str) -> set[str]:
    header = Header(text)
    return {*_declared(header), *_laid_out(header, text)}
