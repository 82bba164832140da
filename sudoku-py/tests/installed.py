"""Checks a fresh installation, in an environment that has nothing else: not even NumPy."""

import sys
from importlib.metadata import files
from pathlib import Path

import sudoku_rs as sk

package = Path(sk.__file__).parent
assert package.is_relative_to(sys.prefix), package
assert (package / "py.typed").exists() and (package / "_native.pyi").exists()
shipped = {file.name for file in files("sudoku-rs")}
assert shipped >= {"LICENSE-APACHE", "LICENSE-MIT", "THIRD-PARTY-NOTICES.txt"}, shipped

puzzle = sk.deal("hard", seed=7)
assert puzzle.grade() == "hard"
assert sk.solve_many([puzzle]).solutions == [puzzle.solve()]
print(sk.__version__, puzzle)
