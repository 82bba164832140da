"""Times sudoku_rs against the same calls in Rust, and against other Python packages.

    pip install . numpy rustoku py-sudoku
    cargo build --release -p sudoku-benches --bin python_baseline
    python benches/python/compare.py

Every figure is the best of several rounds, in which the contenders take turns.
"""

from __future__ import annotations

import argparse
import contextlib
import importlib
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import sudoku_rs as sk
from numpy.typing import NDArray

Rows = NDArray[np.uint8]
BASELINE = Path(__file__).parents[2] / "target/release/python_baseline"


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    _result = work()
    return time.perf_counter() - start


def each(call: Callable[[Any], object], items: Iterable[object]) -> None:
    for item in items:
        call(item)


def against_rust(task: str, threads: int, rows: Rows, work: Callable[[], object]) -> list[float]:
    """Microseconds a puzzle, in Rust and in Python."""
    pipe = subprocess.PIPE
    with (
        tempfile.NamedTemporaryFile() as file,
        subprocess.Popen([BASELINE], stdin=pipe, stdout=pipe, text=True) as rust,
    ):
        assert rust.stdin and rust.stdout
        rows.tofile(file.name)
        rounds = []
        for _ in range(7):
            print(task, threads, file.name, file=rust.stdin, flush=True)
            rounds.append((float(rust.stdout.readline()), seconds(work)))
    return [min(times) / len(rows) * 1e6 for times in zip(*rounds, strict=True)]


def report_overhead(sets: dict[str, Rows]) -> None:
    print("| Call | Puzzles | Threads | Rust, µs | Python, µs | Difference |\n" + "|---" * 6 + "|")
    cases: list[tuple[str, str, int, Callable[..., object]]] = [
        ("solve_many", "easy", 1_000_000, sk.solve_many),
        ("solve_many", "beyond", 200_000, sk.solve_many),
        ("grade_many", "hard", 50_000, sk.grade_many),
        ("deal_many", "hard", 1_000, deal_as_many),
    ]
    for task, level, count, call in cases:
        rows = np.resize(sets[level], (count, 81))
        for threads in (1, 2):
            rust, python = against_rust(task, threads, rows, partial(call, rows, threads=threads))
            figures = f"{rust:.3f} | {python:.3f} | {python / rust - 1:+.0%}"
            print(f"| `{task}` | {count:,} {level} | {threads} | {figures} |")

    for level in ("easy", "beyond"):
        puzzles = list(map(sk.Puzzle, sets[level]))
        rust, python = against_rust(
            "solve", 1, sets[level], partial(each, sk.Puzzle.solve, puzzles)
        )
        figures = f"{rust:.3f} | {python:.3f} | {python - rust:+.2f} µs"
        print(f"| `Puzzle.solve` | {len(puzzles):,} {level} | 1 | {figures} |")


def deal_as_many(rows: Rows, threads: int) -> object:
    return sk.deal_many("hard", len(rows), seed=1, as_array=True, threads=threads)


def report_peers(sets: dict[str, Rows]) -> None:
    rustoku, py_sudoku = map(importlib.import_module, ("rustoku", "sudoku"))

    def by_py_sudoku(line: str) -> str:
        digits = [int(symbol) for symbol in line.replace(".", "0")]
        board = [digits[start : start + 9] for start in range(0, 81, 9)]
        return "".join(
            str(it) for row in py_sudoku.Sudoku(3, board=board).solve().board for it in row
        )

    solvers: dict[str, tuple[Callable[[str], str], int]] = {
        "sudoku_rs": (lambda line: str(sk.Puzzle(line).solve()), 2000),
        "rustoku": (rustoku.solve, 2000),
        "py-sudoku": (by_py_sudoku, 50),
    }
    print("\n| µs a puzzle | " + " | ".join(solvers) + " |\n" + "|---" * 4 + "|")
    for level in ("easy", "beyond"):
        lines = [str(sk.Puzzle(row)) for row in sets[level]]
        figures = []
        for solve, count in solvers.values():
            assert [solve(it) for it in lines[:20]] == list(map(str, sk.solve_many(lines[:20])))
            best = min(seconds(partial(each, solve, lines[:count])) for _ in range(3))
            figures.append(f"{best / count * 1e6:,.1f}")
        print(f"| Solve {level}, from text to text | " + " | ".join(figures) + " |")

    def generate(level: str) -> None:
        # rustoku sometimes gives up, and a caller would then try again.
        for _ in range(20):
            with contextlib.suppress(ValueError):
                rustoku.generate(level)
                return
        raise RuntimeError(f"rustoku dealt no {level} puzzle in 20 tries")

    dealers: list[tuple[Callable[[Any], object], int]] = [(sk.deal, 200), (generate, 20)]
    means = [seconds(partial(each, deal, ["hard"] * count)) / count for deal, count in dealers]
    print(f"| Deal at its own Hard | {means[0] * 1e6:,.0f} | {means[1] * 1e6:,.0f} | no levels |")


def main() -> None:
    parser = argparse.ArgumentParser(description="Times sudoku_rs against Rust and its peers.")
    parser.add_argument("--only", choices=["rust", "peers"])
    only = parser.parse_args().only
    levels = ("easy", "hard", "beyond")
    sets = {level: sk.deal_many(level, 2000, seed=1, as_array=True).puzzles for level in levels}
    if only != "peers":
        report_overhead(sets)
    if only != "rust":
        report_peers(sets)


if __name__ == "__main__":
    main()
