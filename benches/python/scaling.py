"""Runs each job of the command at a usual size and at ten times that, under caps.

    cargo build --release
    python benches/python/scaling.py [WORD...]

SUDOKU names another build of the command. It needs GNU time and valgrind. Work is counted in
instructions, because a clock's noise would hide a doubling. With words, it runs only the jobs that
have one of them in their name.
"""

from __future__ import annotations

import base64
import json
import os
import re
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

SUDOKU = Path(os.environ.get("SUDOKU", Path(__file__).parents[2] / "target/release/sudoku"))
MEMORY_CAP = 2 << 30
SECONDS_CAP = 120
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
LINKS = ("fpuzzles", "sudokupad")
CLUES = "--variant thermo+kropki --level easy"
JUNK = {
    "one long line": (b"", b"1"),
    "lines of text": (b"", b"no puzzle\n"),
    "empty lines": (b"", b"\n"),
    "rows of nine": (b"", b"1........\n"),
    "open brackets": (b"", b"["),
    "an open quote": (b'puzzle,title\n"', b"a\n"),
    "ISS and empty lines": (b".Shape~4x4", b"\n"),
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


@cache
def sudoku(arguments: str, stdin: bytes = b"") -> bytes:
    command = [str(SUDOKU), *arguments.split()]
    return subprocess.run(command, input=stdin, capture_output=True, check=True).stdout


def formats() -> list[str]:
    """Those that the command can write."""
    listed = re.findall(r"--to <.*?possible values: (.*?)\]", sudoku("convert -h").decode(), re.S)
    return re.findall(r"\w+", listed[0])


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


def call(name: str, on: object = None, **arguments: object) -> dict[str, object]:
    return {"call": name, "on": on, "with": arguments}


def many_clues(count: int) -> bytes:
    """One puzzle, with that many clues that its solution obeys."""
    digits = sudoku(f"solve {PUZZLE}").decode()
    pairs = ((n % 80, n % 80 + 1) for n in range(count))
    clues = [
        {
            "rule": "sum",
            "cells": [divmod(a, 9), divmod(b, 9)],
            "value": int(digits[a]) + int(digits[b]),
        }
        for a, b in pairs
    ]
    return json_lines([{"rules": {"size": 9, "clues": clues}, "givens": PUZZLE}])


def rows(name: str, extra: bytes, count: int) -> bytes:
    values = bytes.maketrans(b".123456789", bytes(range(10)))
    packed = b"".join(line.translate(values) + extra for line in puzzles(count).split())
    return json_lines([call(name, threads=1) | {"bytes": base64.b64encode(packed).decode()}])


def logged_game(count: int, then: str, every: int = 0, **arguments: object) -> bytes:
    """Rich moves with the log on, and a call after `every` so many, or else after them all."""
    requests = [call("game.new", puzzle=PUZZLE, settings={"log": True})]
    for n in range(1, count + 1):
        move = {"type": "corner", "cells": [[0, 2], [0, 3]], "digit": 1 + n % 9}
        requests.append(call("game.play", 1, move=move, now=n))
        if n % (every or count) == 0:
            requests.append(call(then, 1, **arguments))
    return json_lines(requests)


def logged_save(count: int) -> bytes:
    answers = sudoku("call", logged_game(count, "game.save", now=count))
    return json_lines(
        [call("game.load", save=json.loads(answers.split(b"\n")[-2])["gives"], now=0)]
    )


def sheets(count: int) -> bytes:
    """They are all made, and then all freed."""
    made = [call("sheet.new", puzzle=PUZZLE)] * count
    return json_lines([*made, *(call("free", object=n + 1) for n in range(count))])


def catalogue(count: int) -> bytes:
    source = "".join(f"key-{n} = {{ key-{n // 2} }} and {{ $cell }}\n" for n in range(count))
    return json_lines([call("catalogue.new", language="fr", source=source)])


def book(parts: int = 1, words: int = 10) -> bytes:
    part = {"title": "Part", "text": "seven " * words, "puzzles": [PUZZLE]}
    return json_lines([call("book.pdf", title="Book", parts=[part] * parts)])


def images(count: int) -> bytes:
    return json_lines([call("book.images", puzzles=[PUZZLE] * count, format="svg")])


def jobs() -> Iterator[Job]:
    yield from file_jobs()
    yield from puzzle_jobs()
    yield from variant_jobs()
    yield from play_jobs()
    yield from session_jobs()


def variant_jobs() -> Iterator[Job]:
    with_clues = partial(puzzles, kind=CLUES)
    for name in ("convert --to json", "grade", "rules"):
        yield Job(f"clue files: {name.split()[0]}", 100, name, with_clues)
    for name in LINKS:
        yield Job(f"clue links: {name}", 100, "convert", partial(with_clues, file_format=name))
    for name in ("explain", "rules", "print --to svg", "convert --to sudokupad"):
        yield Job(f"one puzzle's clues: {name.split()[0]}", 200, name, many_clues)
    yield Job("ISS items", 400, "convert", lambda count: b".Shape~9x9" + b".~R1C1_1_2" * count)
    yield Job("grade samurai", 100, "grade", partial(puzzles, kind="--variant samurai"))
    yield Job("deal distinct", 100, "deal --level easy --seed 1 --distinct --count {n}")


def session_jobs() -> Iterator[Job]:
    for name, extra in (("candidates", b""), ("trace", b""), ("judge", b"\x02\x04")):
        yield Job(f"labels: {name}", 100, "call", partial(rows, f"rows.{name}", extra))
    for name in ("log", "statistics"):
        yield Job(f"history: {name}", 500, "call", partial(logged_game, then=f"game.{name}"))
    for name in ("view", "clear", "undo_mistakes", "svg"):
        time = {} if name == "svg" else {"now": 0}
        often = partial(logged_game, then=f"game.{name}", every=10, **time)
        yield Job(f"history: {name}, often", 500, "call", often)
    yield Job("history: load", 2_000, "call", logged_save)
    yield Job("a session's objects", 500, "call", sheets)
    yield Job("a catalogue's messages", 2_000, "call", catalogue)
    yield Job("a book's parts", 100, "call", book)
    yield Job("a book's text", 800, "call", lambda words: book(words=words))
    yield Job("a book's images", 100, "call", images)


def file_jobs() -> Iterator[Job]:
    for name in formats():
        usual = 100 if name in LINKS else 2_000
        yield Job(f"read {name}", usual, "convert", partial(puzzles, file_format=name))
        yield Job(f"write {name}", usual, f"convert --to {name}", puzzles)
    for name, (start, piece) in JUNK.items():
        yield Job(f"junk: {name}", 200_000, "solve", partial(junk, start, piece), statuses=(0, 1))


def puzzle_jobs() -> Iterator[Job]:
    for name in ("solve", "count", "grade", "symmetry", "random-equivalent --seed 1"):
        yield Job(name, 20_000, name, puzzles)
    for name in ("score", "explain", "canon", "minimise", "rate", "guesses"):
        yield Job(name, 500, name, puzzles)
    yield Job("grade killers", 200, "grade", partial(puzzles, kind="--variant killer"))
    yield Job("grade 16×16", 200, "grade", partial(puzzles, kind="--size 16"))
    yield Job("solutions", 100_000, "solutions --limit {n} " + "." * 81)
    yield Job("deal", 500, "deal --level hard --seed 1 --count {n}")
    yield Job("deal killers", 200, "deal --variant killer --seed 1 --count {n}")
    yield Job("print a book", 1_000, "print -o {file}.pdf", puzzles)


def play_jobs() -> Iterator[Job]:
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
    print(f"{'Job':30}{'Usual':>9}{'Work':>9}{'Megabytes':>14}")
    for job in jobs():
        if any(word in job.name for word in words):
            memory, more_memory = megabytes(job, job.usual), megabytes(job, 10 * job.usual)
            growth = instructions(job, 10 * job.usual) / instructions(job, job.usual)
            row = f"{job.name:30}{job.usual:9,}{growth:8.1f}×{memory:7.0f}{more_memory:7.0f}"
            print(row, flush=True)


if __name__ == "__main__":
    main()
