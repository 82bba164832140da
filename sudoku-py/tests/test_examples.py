import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import dataset
import pyarrow.parquet as pq
import pytest
import sudoku_rs as sk
from distributed import Client, LocalCluster

EXAMPLES = Path(dataset.__file__).parent
DEALER = sk.Dealer("medium")


def run(program, *arguments):
    command = [sys.executable, EXAMPLES / program, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


def build(folder, indices, dealer=DEALER, **options):
    with ThreadPoolExecutor(1) as executor:
        dataset.build(folder, dealer, indices, executor=executor, **options)
    return pq.read_table(folder).to_pylist()


def test_the_tour_runs():
    tour = run("tour.py")
    assert (tour.returncode, tour.stderr) == (0, "")
    assert "winner='bo'" in tour.stdout and "<Solved unique=1000 invalid=1>" in tour.stdout


def test_row_i_is_puzzle_i_of_the_seed(tmp_path):
    rows = build(tmp_path, range(10, 35), seed=7, shard_size=10)
    puzzles = {index: DEALER.deal(seed=7, index=index) for index in range(10, 35)}
    assert rows == [
        {"index": index, "puzzle": str(it), "solution": str(it.solve()), "level": "medium"}
        for index, it in puzzles.items()
    ]


def test_labels_are_those_of_each_puzzle_and_a_folder_keeps_to_one_kind(tmp_path):
    for row in build(tmp_path, range(3), seed=7, labels=True):
        puzzle = sk.Puzzle(row["puzzle"])
        assert (row["rating"], row["guesses"]) == (puzzle.rate().er, puzzle.count_guesses())
        assert row["trace"][-5] + 1 == len(puzzle.explain()) and len(row["candidates"]) == 92
    with pytest.raises(ValueError, match="labels"):
        build(tmp_path, range(3, 5))


def test_a_build_resumes_with_only_what_is_missing(tmp_path):
    def crash(shard):
        raise KeyboardInterrupt

    folder, written = tmp_path / "resumed", []
    with pytest.raises(KeyboardInterrupt):
        build(folder, range(5, 30), seed=7, shard_size=10, in_flight=1, written=crash)
    rows = build(folder, range(40), shard_size=20, written=written.append)
    assert rows == build(tmp_path / "whole", range(40), seed=7)
    assert sum(pq.read_metadata(shard).num_rows for shard in written) == 30


def test_a_folder_is_never_mixed_up(tmp_path):
    build(tmp_path, range(5), seed=7)
    with pytest.raises(ValueError, match="another seed"):
        build(tmp_path, range(9), seed=8)
    with pytest.raises(ValueError, match="0 to 4 are medium"):
        build(tmp_path, range(9), sk.Dealer("easy"))
    assert len(build(tmp_path, range(5, 9), sk.Dealer("easy"))) == 9


def test_a_dask_cluster_writes_the_rows_of_a_single_process(tmp_path):
    expected = build(tmp_path / "alone", range(200), seed=7)
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster,
        Client(cluster) as client,
    ):
        executor = client.get_executor()
        dataset.build(
            tmp_path / "api", DEALER, range(200), executor=executor, seed=7, shard_size=30
        )
        options = ["--level=medium", "--count=200", "--seed=7", "--shard-size=45"]
        command = run(
            "dataset.py", tmp_path / "command", *options, "--dask", cluster.scheduler_address
        )
    assert command.returncode == 0, command.stderr
    assert pq.read_table(tmp_path / "api").to_pylist() == expected
    assert pq.read_table(tmp_path / "command").to_pylist() == expected
