"""Builds a data set of puzzles, solutions and levels as Parquet shards.

    python dataset.py puzzles/ --level hard --count 1000000 --seed 7

Row i is puzzle i of the seed, whoever deals it, so `build` takes any `concurrent.futures` executor,
such as a Dask cluster's `client.get_executor()`. Run it again to resume, or to add more indices.
With `--labels` a classic puzzle also gets its rating, its guesses, its candidates and a trace.
It needs pyarrow, with NumPy for `--labels`, and for `--dask` Dask's `distributed`.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
import sudoku_rs as sk

# Parquet readers pass over files whose names start with an underscore.
MANIFEST = "_dataset.json"
SHARD = re.compile(r"(\d+)-(\d+)-(\w+)\.parquet")


def labels_for(puzzles: list[sk.Puzzle]) -> dict[str, Any]:
    """Columns to train on. A trace is five numbers for each change: see `sk.Traces.events`."""
    import numpy as np

    rows = np.array([puzzle.givens.to_numpy() for puzzle in puzzles])
    rated, guessed = sk.rate_many(rows, threads=1), sk.count_guesses_many(rows, threads=1)
    traces = sk.trace_many(rows, threads=1)
    if not (rated.ok & guessed.ok & traces.ok).all():
        raise sk.BudgetSpent("a puzzle is too hard to label")
    candidates = np.packbits(sk.candidates_many(rows, threads=1).reshape(len(rows), -1), axis=1)
    return {
        "rating": rated.ratings[:, 0],
        "guesses": guessed.guesses,
        "candidates": [bits.tobytes() for bits in candidates],
        "trace": [events.ravel() for events in traces],
    }


def deal_shard(dealer: sk.Dealer, seed: str, indices: range, labels: bool = False) -> bytes:
    """One shard's file. Workers return it, so they need not share a disk with the caller."""
    dealt = dealer.deal_many(len(indices), seed=seed, start=indices.start, threads=1)
    if not all(dealt.ok):
        raise sk.DealFailed(f"puzzle {indices[dealt.ok.index(False)]} ran out of attempts")
    columns: dict[str, pa.Array[pa.Scalar[pa.DataType]]] = {
        "index": pa.array(indices, pa.uint64()),
        "puzzle": pa.array([puzzle.to_text() for puzzle in dealt.puzzles if puzzle]),
        "solution": pa.array([str(solution) for solution in dealt.solutions]),
        "level": pa.array([str(dealer.level)] * len(indices)),
    }
    if labels:
        columns |= labels_for([puzzle for puzzle in dealt.puzzles if puzzle])
    file = pa.BufferOutputStream()
    pq.write_table(pa.table(columns), file, compression="zstd")
    return file.getvalue().to_pybytes()


def build(
    folder: Path,
    dealer: sk.Dealer,
    indices: range,
    *,
    executor: Executor,
    seed: int | str | None = None,
    labels: bool = False,
    shard_size: int = 10_000,
    in_flight: int = 64,
    written: Callable[[Path], object] = lambda shard: None,
) -> None:
    """Writes shards for the `indices` that `folder` lacks. The seed defaults to the folder's."""
    if labels and dealer.variant != sk.Variant("classic"):
        raise ValueError("only classic puzzles have labels")
    folder.mkdir(parents=True, exist_ok=True)
    seed = agree_on_seed(folder, dealer, seed, labels)
    missing = missing_shards(folder, dealer.level, indices, shard_size)
    running: dict[Future[bytes], range] = {}
    try:
        while True:
            for shard in islice(missing, in_flight - len(running)):
                running[executor.submit(deal_shard, dealer, seed, shard, labels)] = shard
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                shard = running.pop(future)
                path = folder / f"{shard.start:012}-{shard.stop:012}-{dealer.level}.parquet"
                write_whole(path, future.result())
                written(path)
    finally:
        for future in running:
            future.cancel()


def agree_on_seed(folder: Path, dealer: sk.Dealer, seed: int | str | None, labels: bool) -> str:
    """Records the seed and the options of a new folder, or checks them against an old one's."""
    path = folder / MANIFEST
    recorded = json.loads(path.read_text()) if path.exists() else None
    if seed is None:
        seed = recorded["seed"] if recorded else sk.random_seed()
    wanted = json.loads(json.dumps({**dealer.to_dict(), "seed": str(seed)}))
    del wanted["level"]
    # A trace numbers the techniques as this release lists them.
    wanted["labels"] = {"techniques": list(sk.Technique)} if labels else None
    if recorded is None:
        dealer.deal(seed=seed)  # A bad seed must fail before it is recorded.
        write_whole(path, json.dumps(wanted, indent=2).encode())
    elif differences := [name for name in wanted if wanted[name] != recorded.get(name)]:
        raise ValueError(f"{folder} was built with another {' and '.join(differences)}")
    return str(seed)


def missing_shards(folder: Path, level: sk.Level, indices: range, size: int) -> Iterator[range]:
    """Cuts the indices that no shard holds into new shards."""
    names = filter(None, map(SHARD.fullmatch, os.listdir(folder)))
    gaps, start = [], indices.start
    for first, stop, held in sorted((int(name[1]), int(name[2]), name[3]) for name in names):
        if first < indices.stop and stop > indices.start:
            # One index can have the same solution at two levels, which would leak between splits.
            if held != level:
                raise ValueError(f"indices {first} to {stop - 1} are {held}; start after them")
            gaps.append(range(start, first))
            start = stop
    gaps.append(range(start, indices.stop))
    return (range(first, min(first + size, gap.stop)) for gap in gaps for first in gap[::size])


def write_whole(path: Path, contents: bytes) -> None:
    """A file that has its name is complete, even after a crash."""
    draft = path.with_name(f"_{path.name}.part")
    with draft.open("wb") as file:
        file.write(contents)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


@contextmanager
def executor_for(scheduler: str | None) -> Iterator[Executor]:
    if scheduler is None:
        # Dealing releases the GIL, so threads use every core.
        with ThreadPoolExecutor(os.cpu_count()) as threads:
            yield threads
    else:
        from distributed import Client

        with Client(scheduler) as client:  # type: ignore[no-untyped-call]
            yield client.get_executor()


def number_from(least: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if int(text) < least:
            raise argparse.ArgumentTypeError(f"must be at least {least}")
        return int(text)

    return number


def main() -> None:
    parser = argparse.ArgumentParser(description="Builds a data set of puzzles as Parquet shards.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--level", required=True, choices=list(map(str, sk.Level)))
    parser.add_argument("--count", required=True, type=number_from(1))
    parser.add_argument("--start", default=0, type=number_from(0), help="the first index")
    parser.add_argument("--seed", help="the default is the folder's, or else a new one")
    parser.add_argument("--variant", default="classic", help="such as 6 or 9+killer")
    parser.add_argument("--labels", action="store_true", help="add columns to train on")
    parser.add_argument("--shard-size", default=10_000, type=number_from(1))
    parser.add_argument("--dask", metavar="ADDRESS", help="the scheduler of a Dask cluster")
    options = parser.parse_args()
    try:
        with executor_for(options.dask) as executor:
            build(
                options.folder,
                sk.Dealer(options.level, variant=options.variant),
                range(options.start, options.start + options.count),
                executor=executor,
                seed=options.seed,
                labels=options.labels,
                shard_size=options.shard_size,
                written=print,
            )
    except (OSError, ValueError) as error:
        sys.exit(f"{parser.prog}: {error}")
    except KeyboardInterrupt:
        sys.exit(f"{parser.prog}: stopped; run it again to resume")


if __name__ == "__main__":
    main()
