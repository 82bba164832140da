import io
import itertools
import os
import signal
import subprocess
import sys

import pytest
import sudoku_rs as sk


@pytest.mark.parametrize("format", sk.Format)
def test_every_format_gives_back_the_solution(puzzle, format, tmp_path):
    path = tmp_path / f"puzzle.{format}"
    sk.write_file(path, [puzzle])
    assert path.read_text() == sk.write_text(puzzle, format=format)
    (record,) = sk.read_file(path)
    assert record.puzzle.solve() == puzzle.solve()


def test_a_record_keeps_its_words_and_a_players_work(puzzle):
    position = puzzle.explain()[5].position
    candidates = {cell: position.candidates(cell) for cell in puzzle.rules.cells()}
    record = sk.Record(puzzle, progress=position.digits, candidates=candidates, title="<é>", id="7")
    (read,) = sk.read_text(sk.write_text(record, format="json").encode("utf-16"))
    assert read == record and read.fields == {"title": "<é>", "id": "7"}
    assert read.progress.filled == read.digits.filled - puzzle.givens.filled > 0
    assert read.position() == position
    with pytest.raises(sk.InvalidArgument, match="colour"):
        sk.Record(puzzle, colour="red")


def test_a_damaged_record_names_its_line_and_need_not_stop_the_rest(puzzle):
    text = f"{puzzle}\n{str(puzzle)[1:]}\n{puzzle}\n"
    with pytest.raises(sk.ReadError, match=r"^line 2: .*80"):
        list(sk.read_text(text))
    errors = []
    assert [record.line for record in sk.read_text(text, on_error=errors.append)] == [1, 3]
    assert [(error.line, error.kind) for error in errors] == [(2, sk.ReadErrorKind.DAMAGED)]


def test_options_name_the_column_and_the_rules(puzzle):
    other = sk.deal("easy", seed=1)
    (record,) = sk.read_text(f"a,b\n{other},{puzzle}\n", column="b", rules="diagonal")
    assert record.puzzle == sk.Puzzle(puzzle, rules="diagonal")


def test_a_pasted_grid_is_one_puzzle(puzzle):
    grid = sk.write_text(puzzle, format="grid")
    assert sk.Puzzle.parse(grid) == sk.Puzzle(grid) == puzzle
    with pytest.raises(sk.InvalidPuzzle, match="more than one puzzle"):
        sk.Puzzle.parse(f"{grid}\n{grid}")


def test_reading_streams_and_passes_on_the_files_own_exception(puzzle):
    class Failing:
        reads = 0

        def read(self, size):
            self.reads += 1
            if self.reads > 50:
                raise ConnectionResetError
            return f"{puzzle}\n" * 100

    records = sk.read_file(Failing())
    assert len(list(itertools.islice(records, 150))) == 150
    with pytest.raises(ConnectionResetError):
        list(records)


@pytest.mark.parametrize("kind", [io.BytesIO, io.StringIO])
def test_open_files_of_bytes_and_of_text(puzzle, kind):
    file = kind()
    sk.write_file(file, [puzzle, str(puzzle)], format="csv")
    file.seek(0)
    assert [record.puzzle for record in sk.read_file(file)] == [puzzle] * 2


def test_a_failed_write_leaves_the_old_file(puzzle, tmp_path):
    path = tmp_path / "old.sdm"
    path.write_text("old")
    with pytest.raises(sk.UnsupportedFormat, match="diagonal"):
        sk.write_file(path, [puzzle, sk.Puzzle(rules="diagonal")])
    assert list(tmp_path.iterdir()) == [path] and path.read_text() == "old"


def test_a_process_that_is_killed_while_it_writes_leaves_nothing(tmp_path):
    script = """
import os, signal, sudoku_rs as sk
def puzzles():
    yield from ["1.....2..3.....4"] * 1000
    os.kill(os.getpid(), signal.SIGTERM)
sk.write_file("new.txt", puzzles())
"""
    run = subprocess.run([sys.executable, "-c", script], cwd=tmp_path)
    assert (run.returncode, list(tmp_path.iterdir())) == (-signal.SIGTERM, [])


def test_a_missing_folder_is_reported_with_the_files_own_name(puzzle, tmp_path):
    with pytest.raises(FileNotFoundError, match=r"nowhere.one\.txt"):
        sk.write_file(tmp_path / "nowhere" / "one.txt", puzzle)


@pytest.mark.parametrize("format", ["lines", "grid"])
def test_a_live_file_gives_each_record_before_the_next_is_sent(puzzle, format):
    reading, writing = os.pipe()
    with open(reading) as source, open(writing, "w") as sink:
        records = sk.read_file(source, live=True)
        for sent in (puzzle, puzzle.canonical()):
            print(sk.write_text(sent, format=format), file=sink, flush=True)
            assert next(records).puzzle == sent
