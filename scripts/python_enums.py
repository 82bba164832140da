"""Writes the members of Python's longest enums from the engine's schema."""

import json
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SCHEMA = ROOT / "sudoku-engine/src/call/schema.json"
ENUMS = ROOT / "sudoku-py/python/sudoku_rs/_enums.py"


def main() -> None:
    types, source = json.loads(SCHEMA.read_text())["$defs"], ENUMS.read_text()
    for enum in ("RuleKind", "Technique"):
        names = [member["const"] for member in types[enum]["oneOf"]]
        members = "".join(f'    {name.upper()} = "{name}"\n' for name in names)
        block = rf'(class {enum}\(\w+\):\n.*\n\n)(?:    \w+ = "\w+"\n)+'
        source = re.sub(block, rf"\g<1>{members}", source)
    ENUMS.write_text(source)


if __name__ == "__main__":
    main()
