"""Runs each job of the command at a usual size and at ten times that, under caps.

    cargo build --release
    python benches/python/scaling.py [WORD...]

It needs GNU time and valgrind. Work is counted in instructions, because a clock's noise would hide
a doubling. With words, it runs only the jobs that have one of them in their name.
"""

from __future__ import annotations

import json
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

SUDOKU = Path(__file__).parents[2] / "target/release/sudoku"
MEMORY_CAP = 2 << 30
SECONDS_CAP = 120
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
FORMATS = "lines grid pencil_marks sukaku sdk sdm sdx ss opensudoku csv json jsonl solo"
JUNK = {
    "one long line": (b"", b"1"),
    "lines of text": (b"", b"no puzzle\n"),
    "empty lines": (b"", b"\n"),
    "rows of nine": (b"", b"1........\n"),
    "open brackets": (b"", b"["),
    "an open quote": (b'puzzle,title\n"', b"a\n"),
    "XML comments": (b"<opensudoku>", b"<!-- a -->"),
}


@dataclass(frozen=True)
class Job:
    name: str
    usual: int
    arguments: str
    """The command's arguments, in which `{n}` is the size and `{file}` is a scratch file."""
    stdin: Callable[[int], bytes] = lambda _: b""
    stored: Callable[[int], bytes] | None = None
    """What the scratch file holds at the start."""
    statuses: tuple[int, ...] = (0,)


def sudoku(arguments: str, stdin: bytes = b"") -> bytes:
    command = [str(SUDOKU), *arguments.split()]
    return subprocess.run(command, input=stdin, capture_output=True, check=True).stdout


def puzzles(count: int, kind: str = "--level hard", file_format: str = "lines") -> bytes:
    lines = sudoku(f"deal {kind} --seed 1 --count 100") * (count // 100)
    return sudoku(f"convert --to {file_format}", lines)


def junk(start: bytes, piece: bytes, size: int) -> bytes:
    return start + piece * (size // len(piece))


def json_lines(requests: Iterable[object]) -> bytes:
    return "".join(json.dumps(request) + "\n" for request in requests).encode()


def handle(who: str, kind: str, **fields: object) -> object:
    return {"type": "handle", "who": who, "command": {"type": kind, **fields}}


def solo_moves(count: int) -> bytes:
    return json_lines({"type": "pencil", "cell": [0, 2], "digit": 1 + n % 9} for n in range(count))


def race_moves(count: int) -> bytes:
    cell = divmod(sudoku("deal --seed 1").index(b"."), 9)
    start = [handle("bo", "join"), handle("bo", "ready"), handle("ann", "start")]
    moves = (handle("bo", "pencil", cell=cell, digit=1 + n % 9) for n in range(count))
    return json_lines([*start, *moves])


def visits(people: int) -> bytes:
    """Each person comes and goes, and then each does so again."""
    each = [handle(f"p{n}", kind) for n in range(people) for kind in ("join", "leave")]
    return json_lines(each * 2)


def races(count: int) -> bytes:
    race = [
        handle("bo", "ready"),
        handle("ann", "start"),
        handle("bo", "resign"),
        handle("ann", "change_settings"),
    ]
    return json_lines([handle("bo", "join"), *race * count])


def saved(arguments: str, requests: Callable[[int], bytes], key: str, count: int) -> bytes:
    answers = sudoku(arguments, requests(count) + json_lines([{"type": "save"}]))
    save: str = json.loads(answers.rstrip().rpartition(b"\n")[2])[key]
    return save.encode() + b"\n"


def jobs() -> Iterator[Job]:
    for name in FORMATS.split():
        yield Job(f"read {name}", 2_000, "convert", partial(puzzles, file_format=name))
        yield Job(f"write {name}", 2_000, f"convert --to {name}", puzzles)
    for name, (start, piece) in JUNK.items():
        yield Job(f"junk: {name}", 200_000, "solve", partial(junk, start, piece), statuses=(0, 1))
    for name in ("solve", "count", "grade", "symmetry", "random-equivalent --seed 1"):
        yield Job(name, 20_000, name, puzzles)
    for name in ("score", "explain", "canon", "minimise"):
        yield Job(name, 500, name, puzzles)
    yield Job("grade killers", 200, "grade", partial(puzzles, kind="--variant killer"))
    yield Job("grade 16×16", 200, "grade", partial(puzzles, kind="--size 16"))
    yield Job("solutions", 100_000, "solutions --limit {n} " + "." * 81)
    yield Job("deal", 500, "deal --level hard --seed 1 --count {n}")
    yield Job("deal killers", 200, "deal --variant killer --seed 1 --count {n}")
    yield Job("print a book", 1_000, "print -o {file}.pdf", puzzles)

    play, race = f"play {PUZZLE} --json --now 0", "race ann --seed 1 --now 0"
    yield Job("solo moves", 2_000, play, solo_moves)
    game = partial(saved, play, solo_moves, "save")
    yield Job("load a game", 5_000, play + " --save {file}", stored=game)
    yield Job("race moves", 10_000, race, race_moves)
    table = partial(saved, race, race_moves, "snapshot")
    yield Job("load a table", 10_000, race + " --save {file}", stored=table)
    yield Job("visits to a table", 1_000, race, visits)
    yield Job("races at a table", 500, race, races)


def cap() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS_CAP, SECONDS_CAP))


def report(job: Job, size: int, tool: str, limits: Callable[[], None] | None = None) -> str:
    """Runs a job under a tool, and returns what the tool writes to `{log}`."""
    with tempfile.TemporaryDirectory() as folder:
        source, file, log = (Path(folder, name) for name in ("input", "file", "log"))
        source.write_bytes(job.stdin(size))
        if job.stored:
            file.write_bytes(job.stored(size))
        before = [word.format(log=log) for word in tool.split()]
        after = [word.format(n=size, file=file) for word in job.arguments.split()]
        with source.open("rb") as stdin:
            status = subprocess.call(
                [*before, SUDOKU, *after],
                stdin=stdin,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                preexec_fn=limits,
            )
        if status not in job.statuses:
            sys.exit(f"{job.name}, at {size:,}: exit status {status}")
        return log.read_text()


def megabytes(job: Job, size: int) -> float:
    return int(report(job, size, "/usr/bin/time --quiet -f %M -o {log}", cap)) / 1024


def instructions(job: Job, size: int) -> int:
    counter = "valgrind --tool=cachegrind --cache-sim=no --cachegrind-out-file={log}"
    return int(report(job, size, counter).rpartition("summary:")[2])


def main() -> None:
    words = sys.argv[1:] or [""]
    print(f"{'Job':28}{'Usual':>9}{'Work':>9}{'Megabytes':>14}")
    for job in jobs():
        if any(word in job.name for word in words):
            memory, more_memory = megabytes(job, job.usual), megabytes(job, 10 * job.usual)
            growth = instructions(job, 10 * job.usual) / instructions(job, job.usual)
            row = f"{job.name:28}{job.usual:9,}{growth:8.1f}×{memory:7.0f}{more_memory:7.0f}"
            print(row, flush=True)


if __name__ == "__main__":
    main()
